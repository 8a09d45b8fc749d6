"""The top of an operator's Home: what needs attention now."""

from bot.domain.text import one_line
from bot.domain.threads import read_thread
from bot.i18n import _, ngettext
from bot.reports import overview
from bot.reports.case_list import ListPosition
from bot.runs import schedules
from bot.slack import buttons
from bot.slack.blocks import Json, actions, button, context, header, joined, md, moment, section
from bot.slack.features.home.case_list import MOVE, NEW_CASE
from bot.slack.features.runs.controls import run_summary
from bot.slack.features.schedules import schedule_facts, schedule_line
from storage.database import Tx

VERDICTS = 6
IN_PROGRESS = 4
FLAGS = 5
SCHEDULES = 5


def toolbar() -> Json:
    refresh = button(_("Refresh"), f"{MOVE}#refresh", "refresh")
    return actions(
        buttons.open_testers(),
        buttons.open_labels(),
        buttons.open_import(),
        buttons.open_drafts(),
        buttons.open_releases(),
        refresh,
    )


def dashboard(tx: Tx, position: ListPosition) -> list[Json]:
    return [*_in_progress(tx), *_verdicts(tx, position), *open_flags(tx), *_schedules(tx)]


def first_steps(has_tester: bool) -> list[Json]:
    tester = md(_("*1. Add a Tester.* It is one kind of judgement, such as handoff or tone."))
    cases = _("*2. Add cases.* React to a bad reply with 🚩, import a spreadsheet, or write one yourself.")
    run = _("*3. Run them.* Type `/codeer run all` in a channel, and again after each change to your agent.")
    return [
        header(_("Three steps to your first verdict")),
        section(joined([tester, "✅" * has_tester], " "), buttons.open_testers()),
        section(md(cases)),
        actions(buttons.open_import(), button(_("New case"), NEW_CASE)),
        section(md(run)),
    ]


def open_flags(tx: Tx) -> list[Json]:
    waiting, count = overview.waiting_flags(tx, FLAGS)
    if not count:
        return []
    blocks = [header(_("Open flags ({count})").format(count=count))]
    for flag in waiting:
        reading = read_thread(flag.thread)
        about = one_line(reading.input or (reading.reply.text if reading.reply else ""), 150)
        line = md(_("🚩 *Flag {id}:* {about}"), id=flag.id, about=about)
        blocks.append(section(joined([line, moment(flag.created_at)]), buttons.add_case(flag.id)))
    if (more := count - FLAGS) > 0:
        sentence = ngettext("{count} more is in the triage channel.", "{count} more are in the triage channel.", more)
        blocks.append(context(sentence.format(count=more)))
    return blocks


def _in_progress(tx: Tx) -> list[Json]:
    running, count = overview.in_progress(tx, IN_PROGRESS)
    if not count:
        return []
    summaries = [block for one in running for block in run_summary(one)]
    return [header(_("Runs in progress ({count})").format(count=count)), *summaries]


def _verdicts(tx: Tx, position: ListPosition) -> list[Json]:
    latest = overview.latest_verdicts(tx, position.agent, position.tester_id)
    blocks = [header(_("Latest verdicts"))]
    for comparison in latest[:VERDICTS]:
        blocks += run_summary(comparison)
        if comparison.run.options.partial:
            blocks.append(context(_("A partial run is not a release check.")))
    if (more := len(latest) - VERDICTS) > 0:
        sentence = ngettext(
            "{count} more verdict is not shown. Choose a Tester below to see its own.",
            "{count} more verdicts are not shown. Choose a Tester below to see its own.",
            more,
        )
        blocks.append(context(sentence.format(count=more)))
    return blocks if latest else [*blocks, context(md(_("No run has finished yet. Press *Run all* below.")))]


def _schedules(tx: Tx) -> list[Json]:
    every = schedules.every(tx)
    blocks = [section(joined([schedule_line(tx, one), *schedule_facts(one)[:2]])) for one in every[:SCHEDULES]]
    if every:
        advice = _("`/codeer schedule` lists them all, to pause or remove one.")
        return [header(_("Schedules ({count})").format(count=len(every))), *blocks, context(md(advice))]
    return [context(md(_("Nothing is scheduled. For a nightly verdict, type `/codeer schedule all daily 02:00`.")))]
