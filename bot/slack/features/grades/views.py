"""Everything about one Grade, in an operator's own modal."""

from dataclasses import replace

from bot.domain.context import context_text
from bot.domain.text import one_line
from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.reports import explanation
from bot.reports.comparison import load_comparison
from bot.reports.explanation import MARKS
from bot.reviews import acceptance, review
from bot.reviews.review import Review
from bot.slack import buttons, pieces
from bot.slack.audience import OPERATOR
from bot.slack.blocks import (
    TEXT,
    Json,
    Mrkdwn,
    actions,
    context,
    divider,
    joined,
    md,
    modal,
    person,
    quote,
    section,
)
from bot.slack.features.runs import evidence
from storage.database import Tx
from storage.records.grades import Grade, LineVerdict
from storage.records.reviews import DistinctReply
from storage.records.runs import RunState

DETAILS = "grade.view"
REPLIES_SHOWN = 12
LINES_PER_BLOCK = 5
BRIEF = 150  # Of a line of the Standard, or a quote.
EXCERPT = 1000  # Of each reply after the first.


def details(tx: Tx, run_id: int, case_id: int, tester_id: int, *, can_diagnose: bool) -> Json:
    seen, comparison = review.load(tx, run_id, case_id, tester_id), load_comparison(tx, run_id)
    one, result, case = seen.evidence, seen.evidence.result, seen.evidence.case.content
    facts = [
        md(_("Run {id}"), id=run_id),
        md(_("Tester: {names}"), names=comparison.testers[tester_id].name),
        explanation.counts(comparison, result) if result and result.samples else "",
    ]
    blocks = [section(evidence.title(comparison, one, OPERATOR)), context(*facts)]
    if seen.run.state is RunState.RUNNING:
        blocks.append(context(_("This run is still in progress. You can overrule its Grades once it has ended.")))
    elif result is None or result.cause:
        blocks.append(section(explanation.cause_of(result) if result else explanation.explanation(comparison, one)))
    blocks += [context(f"⚠️ {doubt}")] if (doubt := explanation.doubt_about_steps(comparison, one)) else []
    blocks += _standing(tx, seen, can_diagnose)
    blocks += [divider(), *pieces.earlier_turns(case.history), quote(_("Customer"), case.input)]
    if case.context:
        blocks.append(quote(_("Context"), context_text(case.context), EXCERPT))
    if case.expected_output:
        blocks.append(quote(_("Expected output"), case.expected_output, EXCERPT))
    # With no graded reply to list below, this also shows the one that is waiting for a judge.
    blocks += evidence.replies(comparison, replace(one, reply=None) if seen.replies else one, OPERATOR, TEXT)
    # Those that still fail come first, so that none is left out of reach.
    numbered = sorted(enumerate(seen.replies, 1), key=lambda pair: seen.grade(pair[1]) is Grade.PASS)
    for position, (number, reply) in enumerate(sorted(numbered[:REPLIES_SHOWN], key=lambda pair: pair[0])):
        blocks += [divider(), *_reply(seen, number, reply, in_full=not position)]
    if (hidden := len(numbered) - REPLIES_SHOWN) > 0:
        sentence = ngettext("{count} more reply is not shown.", "{count} more replies are not shown.", hidden)
        blocks.append(context(md(sentence, count=hidden)))
    return modal(_("Grade"), blocks, callback=DETAILS)


def _standing(tx: Tx, seen: Review, can_diagnose: bool) -> list[Json]:
    blocks, accept, result = [], None, seen.evidence.result
    if accepted := seen.acceptance:
        blocks.append(section(pieces.accepted_by(accepted)))
    elif result and acceptance.can_accept(seen.run, result):
        try:
            acceptance.acceptable(tx, seen.run.id, seen.ids[1:])
            accept = buttons.accept(*seen.ids)
        except UserError as obstacle:
            blocks.append(context(str(obstacle)))
    failed = explanation.grade_of(seen.evidence) is Grade.FAIL
    diagnose = buttons.diagnose_grade(*seen.ids) if failed and can_diagnose else None
    fix = buttons.fix([seen.evidence.case.id]) if diagnose and seen.run.options.live else None
    return [*blocks, actions(fix, diagnose, accept, buttons.open_case(seen.evidence.case.id))]


def _reply(seen: Review, number: int, one: DistinctReply, *, in_full: bool) -> list[Json]:
    grade, limit, version = seen.grade(one), TEXT if in_full else EXCERPT, seen.run.version.name
    label = _("Reply {number} ({version})") if len(seen.replies) > 1 else _("Reply ({version})")
    blocks = [quote(label.format(number=number, version=version), one.reply.text, limit)]
    if one.reply.steps:
        blocks.append(pieces.tool_steps(one.reply.steps, OPERATOR, limit))
    lines = (
        one.scorecard.lines
        if in_full
        else [line for line in one.scorecard.lines if not line.met] or one.scorecard.lines
    )
    # A section for each line would not fit: a Standard may have fifty, and a view only a hundred blocks.
    groups = [lines[start : start + LINES_PER_BLOCK] for start in range(0, len(lines), LINES_PER_BLOCK)]
    for group in groups if in_full else groups[:1]:
        room = TEXT // len(group) - 2 * BRIEF - 50
        blocks.append(section(joined((_verdict(line, room) for line in group), "\n")))
    blocks.append(context(*_facts(one, grade)))
    if seen.run.state is not RunState.RUNNING:
        choices = {Grade.PASS: [False], Grade.FAIL: [True], Grade.UNCHECKED: [True, False]}[grade]
        blocks.append(actions(*(buttons.correct(*seen.ids, one.samples[0], to_pass=to_pass) for to_pass in choices)))
    return blocks


def _verdict(line: LineVerdict, room: int) -> Mrkdwn:
    by = _("judge") if line.judged else _("code")
    head = md("{mark} *{line}* ({by})", mark=MARKS[line.met], line=one_line(line.line, BRIEF), by=by)
    quoted = md(_("Quote: “{quote}”"), quote=one_line(line.quote, BRIEF)) if line.quote else ""
    return joined([head, one_line(explanation.reason_of(line), room), quoted], "\n")


def _facts(one: DistinctReply, grade: Grade) -> list[str]:
    count, said = len(one.samples), one.correction
    facts: list[str] = [
        md("*{grade}*", grade=explanation.grade_name(grade)),
        md(ngettext("{count} sample", "{count} samples", count), count=count),
    ]
    if said:
        sentence = _("{who} said that it should pass.") if said.passed else _("{who} said that it should fail.")
        facts.append(md(sentence, who=person(said.author)))
        facts.append(one_line(said.reason, EXCERPT))
    if one.scorecard.model:
        facts.append(md(_("Judge model: {model}"), model=one.scorecard.model))
    return [*facts, _("The agent called no tool.") if one.reply.steps == () else ""]
