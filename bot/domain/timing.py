"""When a schedule is due."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from bot.domain.names import near_miss
from bot.domain.text import fold, shorten
from bot.errors import UserError
from bot.i18n import _

KINDS = ("daily", "weekdays", "cron")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")


def parse_timing(words: Sequence[str], own_zone: str) -> tuple[str, str]:
    """The cron expression and zone meant by words such as `daily 02:00 Asia/Tokyo`."""
    kind, *rest = fold(" ".join(words)).split()
    size = 5 if kind == "cron" else 1
    fields, extra = rest[:size], rest[size:]
    if kind == "cron":
        cron = " ".join(fields if len(extra) < 2 and not re.match(r"[\d*]", "".join(extra)) else rest)
    elif clock := _CLOCK.fullmatch("".join(fields)):
        cron = f"{int(clock[2])} {int(clock[1])} * * {'1-5' if kind == 'weekdays' else '*'}"
    else:
        raise UserError(_("Give the time on a 24-hour clock, such as `daily 02:00`."))
    next_due(cron, "UTC", datetime.now(UTC))
    return cron, _zone(" ".join(extra) or own_zone)


def next_due(cron: str, zone: str, after: datetime) -> datetime:
    """Once for each due time on the zone's clock, also in an hour that is skipped or repeated."""
    try:
        if len(cron.split()) != 5:
            raise CronSimError
        times = (time.astimezone(UTC) for time in CronSim(cron, after.astimezone(ZoneInfo(zone))))
        return next(time for time in times if time > after)
    except (CronSimError, StopIteration, ValueError):
        message = _("`{cron}` names no time. Give five cron fields, such as `cron 0 2 * * 1-5`.")
        raise UserError(message.format(cron=shorten(f"cron {cron}".strip(), 80))) from None


def describe_timing(cron: str, zone: str) -> str:
    if not (plain := re.fullmatch(r"(\d+) (\d+) \* \* (\*|1-5)", cron)):
        return f"cron {cron} ({zone})"
    sentence = _("daily at {time} ({zone})") if plain[3] == "*" else _("weekdays at {time} ({zone})")
    return sentence.format(time=f"{int(plain[2]):02}:{int(plain[1]):02}", zone=zone)


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def _zone(typed: str) -> str:
    if zone := _zones().get(typed.lower()):
        return zone
    likely = near_miss(typed, _zones().values()) or "Asia/Tokyo"
    message = _('There is no time zone "{zone}". Use a name such as {example}.')
    raise UserError(message.format(zone=shorten(typed, 80), example=likely))
