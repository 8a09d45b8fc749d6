"""`/codeer schedule`, and word of a schedule that could not start."""

from datetime import UTC, datetime
from functools import partial

from slack_sdk.errors import SlackApiError

from bot.domain.text import fold
from bot.domain.timing import KINDS, describe_timing, parse_timing
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs import schedules
from bot.slack.blocks import (
    Json,
    Message,
    Mrkdwn,
    actions,
    button,
    channel,
    context,
    joined,
    md,
    moment,
    packed,
    person,
    section,
)
from bot.slack.commands import parse_command
from bot.slack.directory import UNREACHABLE, error_code
from bot.slack.features.runs.launcher import check_reachable, report_channel
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite.selection import meanings
from storage.database import Tx
from storage.records.runs import Schedule
from storage.records.work import Notice

routes = Routes()

CHANGE = "schedule.change"
CHANGES = ("pause", "resume", "remove")


def _usage() -> dict[str, str]:
    return {
        "schedule <tester> [label] daily 02:00 [zone]": _(
            "Run on a schedule, and report here. Also weekdays 09:00, or cron and five fields."
        ),
        "schedule": _("List the schedules, to pause, resume or remove one."),
    }


@routes.command("schedule", _usage)
async def schedule_command(it: Interaction) -> None:
    words, options = parse_command(it.body["text"]).arguments(("agent", "version"))
    folded = [fold(word) for word in words]
    if folded in ([], ["list"]):
        await _list(it)
    elif len(words) == 2 and folded[0] in CHANGES and folded[1].isdecimal() and len(folded[1]) < 10:
        await _change(it, folded[0], int(folded[1]))
    elif at := max((at for at, word in enumerate(folded) if word in KINDS), default=0):
        await _create(it, words[:at], words[at:], options)
    else:
        raise UserError(_("Say what to run and when, such as `/codeer schedule all daily 02:00`."))


@routes.action(CHANGE)
async def change_button(it: Interaction) -> None:
    change, schedule_id = it.value.split()
    await _change(it, change, int(schedule_id))


@routes.notice(schedules.NOT_STARTED_NOTICE)
async def deliver_not_started(hub: Hub, notice: Notice) -> None:
    schedule = await hub.store.read(schedules.find, int(notice.subject.split()[0]))
    if schedule is None:
        return
    key, message = f"not started {notice.subject}", partial(_not_started, schedule, notice.detail)
    try:
        with speaking(await hub.locale(schedule.channel)):
            await hub.poster.say(key, schedule.channel, message())
    except SlackApiError as error:
        if error_code(error) not in UNREACHABLE:
            raise
        await hub.tell(f"{key} directly", schedule.owner, message)


def _not_started(schedule: Schedule, cause: str) -> Message:
    sentence = _("Can't tell: schedule {id} could not start its run. {cause} {owner}")
    return Message(md(sentence, id=schedule.id, cause=cause, owner=person(schedule.owner)))


async def _create(it: Interaction, names: list[str], timing: list[str], options: dict[str, str]) -> None:
    profile = await it.hub.directory.profile(it.user)
    cron, zone = parse_timing(timing, profile.zone if profile else "UTC")
    meaning, *others = await it.store.read(meanings, names)
    if others:
        ways = ", ".join(f"`{one.quoted}`" for one in (meaning, *others))
        raise UserError(_("Those words can mean more than one thing. Type one of: {ways}.").format(ways=ways))
    config, where = it.hub.workspace.fresh_config(), report_channel(it)
    agent = config.agent_name(options.get("agent"))
    version = config.version(agent, options.get("version"))[0]
    await check_reachable(it, where)
    wanted = Schedule(
        id=0,
        agent=agent,
        version=version,
        tester_id=meaning.tester_id,
        label_id=meaning.label_id,
        cron=cron,
        zone=zone,
        channel=where,
        owner=it.user,
        paused=False,
        next_due=datetime.now(UTC),
    )
    schedule = await it.store.write(schedules.create, wanted)
    await it.tell(Message(_("Scheduled."), [section(_("Scheduled.")), *await it.store.read(schedule_blocks, schedule)]))


async def _list(it: Interaction) -> None:
    groups = await it.store.read(lambda tx: [schedule_blocks(tx, schedule) for schedule in schedules.every(tx)])
    if not groups:
        raise UserError(_("There are no schedules. Add one, such as `/codeer schedule all daily 02:00`."))
    for blocks in packed(groups):
        await it.tell(Message(_("Schedules"), blocks))


async def _change(it: Interaction, change: str, schedule_id: int) -> None:
    if change == "remove":
        await it.store.write(schedules.remove, schedule_id)
        await it.tell(_("Schedule {id} is removed.").format(id=schedule_id))
        return
    schedule = await it.store.write(schedules.set_paused, schedule_id, change == "pause")
    said = (_("Schedule {id} is paused.") if schedule.paused else _("Schedule {id} is running again.")).format(
        id=schedule_id
    )
    await it.tell(Message(said, [section(said), *await it.store.read(schedule_blocks, schedule)]))


def schedule_blocks(tx: Tx, schedule: Schedule) -> list[Json]:
    toggle = (_("Resume"), "resume") if schedule.paused else (_("Pause"), "pause")
    controls = actions(
        button(toggle[0], f"{CHANGE}#toggle", f"{toggle[1]} {schedule.id}"),
        button(
            _("Remove"), f"{CHANGE}#remove", f"remove {schedule.id}", ask=_("Its runs stay. No new one will start.")
        ),
    )
    return [section(schedule_line(tx, schedule)), context(*schedule_facts(schedule)), controls]


def schedule_line(tx: Tx, schedule: Schedule) -> Mrkdwn:
    tester, label = schedules.scope_names(tx, schedule)
    what = joined([tester or _("every Tester"), label], " / ")
    return md(
        _("*Schedule {id}:* {what}, {when}"),
        id=schedule.id,
        what=what,
        when=describe_timing(schedule.cron, schedule.zone),
    )


def schedule_facts(schedule: Schedule) -> list[Mrkdwn]:
    return [
        md(_("Paused")) if schedule.paused else md(_("Next: {time}"), time=moment(schedule.next_due)),
        md(_("Reports in {channel}"), channel=channel(schedule.channel)),
        md(_("Agent: {agent}, {version}"), agent=schedule.agent, version=schedule.version),
    ]
