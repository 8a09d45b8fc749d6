"""The thread under a verdict: what failed, why, and what the agent said before."""

from collections.abc import Iterator

from bot.i18n import _, ngettext
from bot.reports import explanation
from bot.reports.comparison import Comparison
from bot.reports.findings import Findings
from bot.reports.trend import interval
from bot.reports.version_changes import changes_in_words, version_changes
from bot.reviews.acceptance import can_accept
from bot.slack import buttons, pieces
from bot.slack.audience import Audience
from bot.slack.blocks import Json, Message, Mrkdwn, actions, context, divider, joined, md, packed, quote, section
from storage.records.runs import Change
from storage.records.work import Evidence

IN_DETAIL = 10
IN_ALL = 70
LINES_PER_BLOCK = 10
EXCERPT = 600

_ICONS = {Change.REGRESSED: "🔴", Change.FIXED: "🟢", Change.UNSTABLE: "🟠", Change.UNKNOWN: "🟡"}


def thread_messages(
    comparison: Comparison, findings: Findings, audience: Audience, *, can_diagnose: bool
) -> list[Message]:
    groups = [[context(trend)]] if (trend := interval(comparison)) else []
    if not audience.counts_only and (changed := _what_changed(comparison)):
        groups.append([context(*changed)])
    if audience.counts_only and findings.shown:
        groups.append([context(_("This channel is shared with another organisation, so it gets counts only."))])
    elif findings.shown:
        groups += _cases(comparison, findings, audience, can_diagnose)
    return [Message(_("Evidence for run {id}").format(id=comparison.run.id), blocks) for blocks in packed(groups)]


def _cases(comparison: Comparison, findings: Findings, audience: Audience, can_diagnose: bool) -> Iterator[list[Json]]:
    # A reply tells nothing about an outage, and a known failure is not news unless a person asked for this run.
    scheduled = comparison.run.origin.schedule_id is not None
    telling = [
        one
        for one in findings.shown
        if one.result
        and one.result.samples
        and not (
            scheduled
            and one.result.change is Change.UNCHANGED
            and not (one.result.critical or one.result.flip or one.result.is_news)
        )
    ][:IN_DETAIL]
    for position, one in enumerate(telling):
        yield [divider()] * bool(position) + in_detail(comparison, one, audience, can_diagnose=can_diagnose)
    lines = [_in_brief(comparison, one, audience) for one in findings.shown if one not in telling]
    for start in range(0, len(lines), LINES_PER_BLOCK):
        yield [divider()] * bool(telling and not start) + [
            section(joined(lines[start : start + LINES_PER_BLOCK], "\n"))
        ]
    if findings.more:
        sentence = ngettext("{count} more is in the report.", "{count} more are in the report.", findings.more)
        yield [context(md(sentence, count=findings.more))]


def in_detail(comparison: Comparison, one: Evidence, audience: Audience, *, can_diagnose: bool) -> list[Json]:
    result, run = one.result, comparison.run
    assert result is not None
    pair = (run.id, one.case.id, one.tester_id)
    facts = [explanation.counts(comparison, result), explanation.age(comparison, result)]
    blocks = [section(title(comparison, one, audience)), context(*facts)]
    if audience.may_see(one.case):
        blocks.append(quote(_("Why"), audience.masked(explanation.explanation(comparison, one)), EXCERPT))
        blocks += replies(comparison, one, audience, EXCERPT)
    failed = False in result.samples
    controls = actions(
        buttons.grade_details(*pair),
        buttons.correct(*pair, result.shown_sample, to_pass=failed) if audience.may_see(one.case) else None,
        buttons.diagnose_grade(*pair) if failed and can_diagnose else None,
        buttons.fix([one.case.id]) if failed and can_diagnose and run.options.live else None,
        buttons.accept(*pair) if can_accept(run, result) else None,
    )
    return [*blocks, controls]


def replies(comparison: Comparison, one: Evidence, audience: Audience, limit: int) -> list[Json]:
    blocks = []
    if one.before and one.result and one.result.change is not Change.UNCHANGED:
        blocks.append(quote(_("Before"), audience.masked(one.before.text[: limit * 2]), limit))
    if one.reply:
        label = _("Now ({version})").format(version=comparison.version_name) if blocks else _("Reply")
        blocks.append(quote(label, audience.masked(one.reply.text[: limit * 2]), limit))
        if one.reply.steps is not None:
            blocks.append(pieces.tool_steps(one.reply.steps, audience, limit))
    return blocks


def title(comparison: Comparison, one: Evidence, audience: Audience, limit: int = 200) -> Mrkdwn:
    wrong, change = bool(one.result and one.result.is_wrong), explanation.change_of(one)
    mark = "✅" if change is Change.UNSTABLE and not wrong else _ICONS.get(change, "❌" if wrong else "✅")
    tester = comparison.testers[one.tester_id].name if len(comparison.testers) > 1 else ""
    critical = _("critical") if one.case.content.critical else ""
    standing = md("{mark} *{standing}*", mark=mark, standing=explanation.standing(one))
    return joined([standing, critical, tester, pieces.case_title(one.case, audience, limit)])


def _in_brief(comparison: Comparison, one: Evidence, audience: Audience) -> Mrkdwn:
    cause = one.result.cause if one.result else ""
    return joined([title(comparison, one, audience, 60), cause[:80] if cause != comparison.summary.cause else ""])


def _what_changed(comparison: Comparison) -> list[str]:
    changes = version_changes(comparison)
    if changes is None:
        return []
    sides = _("From {baseline} to {version}").format(baseline=comparison.baseline_name, version=comparison.version_name)
    return [md("*{sides}*", sides=sides), " ".join(changes_in_words(comparison, changes))]
