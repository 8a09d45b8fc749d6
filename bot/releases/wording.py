"""A release's evidence in words, the same in Slack and on the command line. It quotes no case."""

from collections.abc import Sequence
from math import ceil

from bot.domain.candidate_rule import RULED_OUT
from bot.i18n import _, ngettext
from storage.records.releases import Concern, Objection, TesterRun
from storage.records.runs import Verdict


def questions() -> dict[str, str]:
    """The checklist's questions, by the field that holds each answer."""
    return {
        "scope": _("Supported scope"),
        "handoffs": _("Who answers handoffs"),
        "stop_conditions": _("Stop conditions"),
        "rollback_plan": _("How to roll back"),
    }


def outcome(found: TesterRun) -> str:
    sentences = {
        Verdict.FIRST: _("{passed} of {total} pass in run {run}, a first measurement."),
        Verdict.SAFER: _("{passed} of {total} pass in run {run}, safer than the live agent."),
        Verdict.SAME: _("{passed} of {total} pass in run {run}, and none broke."),
    }
    sentence = sentences.get(found.verdict) or _("{passed} of {total} pass in run {run}.")
    return " ".join(
        filter(
            None,
            (sentence.format(passed=found.passed, total=found.total, run=found.run_id), hidden_fall(found.hidden_fall)),
        )
    )


def hidden_fall(share: float) -> str:
    """Empty where a fall that matters is ruled out."""
    sentence = _("The samples cannot rule out a fall of up to {points} points in the pass rate.")
    return sentence.format(points=ceil(share * 100)) if share >= RULED_OUT else ""


def taken_out(case_ids: Sequence[int]) -> str:
    return (
        _("Taken out of the suite while it was a problem: {cases}.").format(cases=_cases(case_ids)) if case_ids else ""
    )


def objection(concern: Concern) -> str:
    count = concern.count
    sentences = {
        Objection.WORSE: _("Run {run} is worse: a case broke, or the suite as a whole passes less often."),
        Objection.UNKNOWN: _("Run {run} could not tell: cases were not checked, or not compared."),
        Objection.CRITICAL: ngettext(
            "{count} critical case fails in run {run}: {cases}.",
            "{count} critical cases fail in run {run}: {cases}.",
            count,
        ),
        Objection.FAILING: ngettext(
            "{count} case does not pass, and nobody has accepted that: {cases}.",
            "{count} cases do not pass, and nobody has accepted that: {cases}.",
            count,
        ),
        Objection.LATER_RUN: _("A later run of this version, {run}, is worse or fails a critical case."),
        Objection.BASELINE_MOVED: ngettext(
            "{count} case that fails in run {run} passes in today's baseline.",
            "{count} cases that fail in run {run} pass in today's baseline.",
            count,
        ),
        Objection.AGAINST: _("Run {run} used --against, so it was not compared with the baseline."),
        Objection.FEW_SAMPLES: _("Run {run} took too few samples to confirm its Grades."),
        Objection.VERSION_CHANGED: _("The version's config, instructions, tools or revision differ from run {run}."),
        Objection.TESTER_CHANGED: _("The Tester has changed since run {run}."),
        Objection.JUDGE_CHANGED: _("The judge model has changed since run {run}."),
        Objection.JUDGE_LAPSED: _("In run {run}, the judge had begun to pass replies that people called bad."),
        Objection.CASES_CHANGED: ngettext(
            "{count} case has changed since run {run}.", "{count} cases have changed since run {run}.", count
        ),
        Objection.STANDARDS_CHANGED: ngettext(
            "{count} Standard has changed since run {run}.", "{count} Standards have changed since run {run}.", count
        ),
        Objection.CASES_ADDED: ngettext(
            "{count} case was added or assigned since run {run}.",
            "{count} cases were added or assigned since run {run}.",
            count,
        ),
    }
    return (
        sentences[concern.objection]
        .format(run=concern.run_id, count=count, cases=_cases(concern.case_ids))
        .replace(": .", ".")
    )


def _cases(case_ids: Sequence[int]) -> str:
    return ", ".join(_("case {id}").format(id=case_id) for case_id in case_ids)
