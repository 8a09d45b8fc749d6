"""Operations on flags. Each leaves the notices that keep Slack in step with it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.config import Config
from bot.domain.redaction import redact, redact_thread
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _
from bot.suite import cases
from storage.database import Tx
from storage.queries import flags as stored
from storage.queries import notices
from storage.records.flags import Flag, FlagState, Thread
from storage.records.suite import Case, Source

CARD_NOTICE = "flag_card"  # Read the thread if that is still to do, and bring the triage card up to date.
COMMENT_CHARS = 6000


def get(tx: Tx, flag_id: int) -> Flag:
    flag = stored.get(tx, flag_id)
    if flag is None:
        raise UserError(_("This flag has been erased."))
    return flag


def get_open(tx: Tx, flag_id: int) -> Flag:
    flag = get(tx, flag_id)
    if flag.state is FlagState.ADDED:
        raise UserError(_("This flag has already become case {id}.").format(id=flag.case_id))
    if flag.state is FlagState.DISMISSED:
        raise UserError(_("This flag has been dismissed. Reopen it on its card first."))
    return flag


def hold(tx: Tx, config: Config, key: str, source: Source, thread: Thread) -> None:
    """Keep a message while its reporter is still typing, since it may be the only copy that we ever get."""
    if stored.by_key(tx, key) is None:
        stored.add(tx, key, FlagState.COLLECTING, source, _protected(config, thread), "")


def drop_held(tx: Tx, key: str) -> None:
    if (flag := stored.by_key(tx, key)) and not flag.reports:
        stored.delete(tx, flag.id)


def report(
    tx: Tx,
    config: Config,
    key: str,
    source: Source,
    thread: Thread,
    reporter: str,
    comment: str = "",
    *,
    state: FlagState = FlagState.OPEN,
    agent: str = "",
) -> tuple[Flag, bool]:
    """Make a flag, or join the one with this key. Also says whether this reporter is new to it."""
    flag = stored.by_key(tx, key)
    earlier = next((one for one in flag.reports if one.reporter == reporter), None) if flag else None
    if earlier is None and reporter:
        _check_rate(tx, reporter, config.limits.flags_per_minute)
    flag_id = flag.id if flag else stored.add(tx, key, state, source, _protected(config, thread), agent)
    comment = comment.strip()[:COMMENT_CHARS]
    comment = redact(comment) if config.privacy.redact else comment
    if earlier is None or comment not in earlier.comment:
        whole = f"{earlier.comment}\n{comment}".strip() if earlier else comment
        stored.save_report(tx, flag_id, reporter, shorten(whole, COMMENT_CHARS))
        notices.add(tx, CARD_NOTICE, flag_id)
    return get(tx, flag_id), earlier is None


def set_thread(tx: Tx, config: Config, flag_id: int, thread: Thread, source: Source | None = None) -> Flag:
    flag = get(tx, flag_id)
    state = FlagState.OPEN if flag.state is FlagState.COLLECTING else flag.state
    return _save(tx, flag, replace(flag, state=state, thread=_protected(config, thread), source=source or flag.source))


def add_case(tx: Tx, actor: str, flag_id: int, new: cases.NewCase, limit: int) -> Case:
    flag = get_open(tx, flag_id)
    case = cases.create(tx, actor, replace(new, source=flag.source), limit)
    _save(tx, flag, replace(flag, state=FlagState.ADDED, case_id=case.id, closed_by=actor))
    return case


def dismiss(tx: Tx, actor: str, flag_id: int, reason: str) -> Flag:
    flag = get_open(tx, flag_id)
    return _save(tx, flag, replace(flag, state=FlagState.DISMISSED, closed_by=actor, reason=reason.strip()))


def reopen(tx: Tx, flag_id: int) -> Flag:
    flag = get(tx, flag_id)
    if flag.state is not FlagState.DISMISSED:
        raise UserError(_("This flag is not dismissed, so there is nothing to reopen."))
    return _save(tx, flag, replace(flag, state=FlagState.OPEN, closed_by="", reason=""))


def _save(tx: Tx, before: Flag, after: Flag) -> Flag:
    if after != before:
        stored.save(tx, after)
        notices.add(tx, CARD_NOTICE, after.id)
    return after


def _protected(config: Config, thread: Thread) -> Thread:
    return redact_thread(thread) if config.privacy.redact else thread


def _check_rate(tx: Tx, reporter: str, limit: int) -> None:
    if stored.reports_since(tx, reporter, datetime.now(UTC) - timedelta(minutes=1)) >= limit:
        message = _("You have flagged {limit} replies in a minute, which is the limit. Wait a minute and flag again.")
        raise UserError(message.format(limit=limit))
