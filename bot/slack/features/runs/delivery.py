"""Bringing a run's messages up to date, in every channel that waits for it."""

from functools import partial

from slack_sdk.errors import SlackApiError

from bot.i18n import _, speaking
from bot.reports.comparison import Comparison, load_comparison
from bot.reports.findings import load_findings
from bot.reports.headline import headline
from bot.runs.lifecycle import waiting_for
from bot.runs.plan import RUN_NOTICE
from bot.slack import buttons
from bot.slack.audience import audience_of
from bot.slack.blocks import Message, channel, joined, md, person, section
from bot.slack.directory import UNREACHABLE, error_code
from bot.slack.features.runs import evidence, messages
from bot.slack.hub import Hub
from bot.slack.poster import Sent
from bot.slack.routes import Routes
from storage.records.runs import RunState
from storage.records.work import Notice

routes = Routes()


@routes.notice(RUN_NOTICE)
async def deliver_run(hub: Hub, notice: Notice) -> None:
    run_id = int(notice.subject)
    if not (waiting := await hub.store.read(waiting_for, run_id)):
        return
    comparison = await hub.store.read(load_comparison, run_id)
    origin = comparison.run.origin
    for where, people in waiting.items():
        try:
            with speaking(await hub.locale(where)):
                await _report(hub, comparison, where, people)
        except SlackApiError as error:
            if error_code(error) not in UNREACHABLE:
                raise
            if comparison.run.state is not RunState.RUNNING:
                for user in people or [origin.requester]:
                    await hub.tell(f"run {run_id} undelivered {user}", user, partial(_undelivered, comparison, where))


async def _report(hub: Hub, comparison: Comparison, where: str, people: list[str]) -> None:
    run = comparison.run
    key = f"run {run.id} {where}"
    if run.state is RunState.RUNNING:
        if people:  # Editing a message notifies nobody, so a scheduled run's first message is its verdict.
            await hub.poster.show(key, where, messages.progress(comparison))
        return
    findings, audience = await hub.store.read(load_findings, run.id, evidence.IN_ALL), await audience_of(hub, where)
    sent = await hub.poster.show(key, where, messages.verdict(comparison, findings, audience, hub.workspace.config))
    if run.state is not RunState.FINISHED or (messages.is_quiet(comparison) and not people):
        return
    summary = comparison.summary
    if run.origin.schedule_id and (findings.new_break or summary.circumstances.slide_is_news):
        people = sorted({*people, run.origin.requester})
    if people:
        mention = joined([*map(person, people), headline(comparison, audience.may_see)], " ")
        await hub.poster.say(f"{key} mention {run.finished_at}", where, Message(mention), sent.ts)
    thread = evidence.thread_messages(comparison, findings, audience, can_diagnose=hub.workspace.has_copilot)
    await _show_thread(hub, f"{key} evidence", sent, thread)


async def _show_thread(hub: Hub, key: str, parent: Sent, thread: list[Message]) -> None:
    for position, message in enumerate(thread):
        await hub.poster.show(f"{key} {position}", parent.channel, message, parent.ts)
    # A resumed or corrected run may have less to say than it did.
    position = len(thread)
    while await hub.poster.find(f"{key} {position}", parent.ts):
        await hub.poster.show(f"{key} {position}", parent.channel, Message(_("(No longer applies.)")), parent.ts)
        position += 1


def _undelivered(comparison: Comparison, where: str) -> Message:
    run = comparison.run
    cause = md(_("I could not post this in {channel}: it is archived, or I am not in it."), channel=channel(where))
    scheduled_there = run.origin.schedule_id and where == run.origin.channel
    advice = (
        _("Invite me, or schedule it in another channel.") if scheduled_there else _("Invite me before the next run.")
    )
    said = joined([headline(comparison), joined([cause, advice], " ")], "\n")
    report = run.state is RunState.FINISHED and comparison.summary.total
    return Message(said, [section(said, buttons.send_report(run.id) if report else None)])
