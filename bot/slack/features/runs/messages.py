"""A run's own message: its progress, and then its verdict."""

from bot.config import Config
from bot.domain.verdict import CASES_NAMED, Light, is_open, light
from bot.i18n import _, ngettext
from bot.releases.evidence import could_support_release
from bot.reports.comparison import Comparison
from bot.reports.explanation import age, standing
from bot.reports.findings import Findings
from bot.reports.headline import headline
from bot.reports.trend import cautions
from bot.reviews.acceptance import can_accept_slide
from bot.runs.lifecycle import resumable
from bot.runs.schedules import is_late
from bot.slack import buttons, pieces
from bot.slack.audience import Audience
from bot.slack.blocks import Json, Message, Mrkdwn, actions, context, joined, md, moment, section
from storage.records.runs import Run, RunState, Summary, Verdict

BAR = 12
_ICONS = {Light.RED: "🔴", Light.AMBER: "🟡", Light.GREY: "⚪", Light.GREEN: "🟢"}


def progress(comparison: Comparison) -> Message:
    run = comparison.run
    sentence = ngettext("Running {count} case on {version}.", "Running {count} cases on {version}.", run.cases)
    opening = sentence.format(count=run.cases, version=run.version.name)
    line = md("*{opening}*\n{progress}", opening=opening, progress=progress_line(run))
    blocks = [section(line, buttons.cancel_run(run.id)), context(*subject(comparison), *_scope(run))]
    return Message(" ".join([opening, *_scope(run)]), blocks)


def progress_line(run: Run) -> str:
    if 0 < run.pairs <= run.done:
        return "▰" * BAR + "  " + _("Sampling again, to be sure")
    filled = BAR * min(run.done, run.pairs) // max(run.pairs, 1)
    return (
        "▰" * filled + "▱" * (BAR - filled) + "  " + _("{done} of {total} done").format(done=run.done, total=run.pairs)
    )


def verdict(comparison: Comparison, findings: Findings, audience: Audience, config: Config) -> Message:
    run, summary, decision = comparison.run, comparison.summary, headline(comparison, audience.may_see)
    # The headline is the first thing in the message, so the colour goes beneath it.
    facts = [md("{icon} {run}", icon=icon(summary), run=subject(comparison)[0]), *subject(comparison)[1:], *_scope(run)]
    can_fix = bool(config.copilot.model) and run.options.live
    blocks = [section(decision), *_what_is_wrong(comparison, findings, audience, can_fix), context(*facts)]
    if run.origin.due_at and is_late(run):
        blocks.append(
            context(
                md(_("This report is late: it was due {time}, when I was not running."), time=moment(run.origin.due_at))
            )
        )
    blocks += [context(f"⚠️ {note}") for note in (*run.notes[:5], *cautions(comparison))]
    if run.state is RunState.FINISHED and summary.total and not is_quiet(comparison):
        blocks.append(
            actions(
                buttons.resume_run(run.id) if resumable(run) else None,
                buttons.release(run.id) if could_support_release(run, config) else None,
                buttons.accept_run(run.id) if can_accept_slide(run) else None,
                buttons.send_report(run.id),
            )
        )
    return Message(decision, blocks)


def _what_is_wrong(comparison: Comparison, findings: Findings, audience: Audience, can_fix: bool) -> list[Json]:
    """By name, in a few lines whatever the count."""
    wrong = {one.case.id: one for one in reversed(findings.shown) if one.result and is_open(one.result)}
    if audience.counts_only or not wrong:
        return []
    lines = [
        joined(
            [
                md(_("❌ *Critical*")) if one.case.content.critical else "",
                standing(one),
                pieces.case_title(one.case, audience, 80),
                age(comparison, one.result),
            ]
        )
        for one in findings.shown
        if one.result and wrong.get(one.case.id) is one
    ][:CASES_NAMED]
    if (more := comparison.summary.wrong.count - len(lines)) > 0:
        lines.append(md(ngettext("…and {count} more.", "…and {count} more.", more), count=more))
    return [section(joined(lines, "\n"), buttons.fix(reversed(wrong)) if can_fix else None)]


def icon(summary: Summary) -> str:
    return _ICONS[light(summary)]


def is_quiet(comparison: Comparison) -> bool:
    """A night with no news has no thread and no ping."""
    summary, around = comparison.summary, comparison.summary.circumstances
    news = summary.new_problems or summary.failing_critical or summary.endings or summary.flips.total or summary.fixed
    routine = summary.verdict is Verdict.SAME and not (
        news or around.taken_out or around.slide_ending or around.judge_passes_bad
    )
    return comparison.run.origin.schedule_id is not None and routine


def subject(comparison: Comparison) -> list[Mrkdwn]:
    run = comparison.run
    return [
        md(_("Run {id}"), id=run.id),
        md(_("Tester: {names}"), names=comparison.tester_names),
        *([md(_("Label: {name}"), name=run.options.label)] if run.options.label else []),
        md(_("Agent: {agent}, {version}"), agent=run.version.agent, version=run.version.name),
    ]


def _scope(run: Run) -> list[str]:
    skipped = ngettext("{count} case skipped as unassigned.", "{count} cases skipped as unassigned.", run.skipped)
    said = [skipped.format(count=run.skipped)] if run.skipped else []
    return [*said, _("A partial run is not a release check.")] if run.options.partial else said
