"""A release's evidence in words, the same in Slack and on the command line. It quotes no case."""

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
        Verdict.SAFER: _("{passed} of {total} pass in run {run}, safer than the baseline."),
        Verdict.SAME: _("{passed} of {total} pass in run {run}, with no change."),
    }
    sentence = sentences.get(found.verdict) or _("{passed} of {total} pass in run {run}.")
    return sentence.format(passed=found.passed, total=found.total, run=found.run_id)


def objection(concern: Concern) -> str:
    count = concern.count
    sentences = {
        Objection.WORSE: _("Run {run} is worse than the baseline."),
        Objection.UNKNOWN: _("Run {run} could not tell: cases were not checked, or a critical one became unstable."),
        Objection.CRITICAL: ngettext(
            "{count} critical case fails in run {run}. Accepting it as baseline does not clear it for release.",
            "{count} critical cases fail in run {run}. Accepting them as baseline does not clear them for release.",
            count,
        ),
        Objection.LATER_RUN: _("A later run of this version, {run}, is worse or fails a critical case."),
        Objection.BASELINE_MOVED: ngettext(
            "{count} case that fails in run {run} passes in today's baseline.",
            "{count} cases that fail in run {run} pass in today's baseline.",
            count,
        ),
        Objection.AGAINST: _("Run {run} used --against, so it was not compared with the baseline."),
        Objection.FEW_SAMPLES: _("Run {run} allowed too few attempts to confirm its Grades."),
        Objection.VERSION_CHANGED: _("The version's config, instructions, tools or revision differ from run {run}."),
        Objection.TESTER_CHANGED: _("The Tester has changed since run {run}."),
        Objection.JUDGE_CHANGED: _("The judge model has changed since run {run}."),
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
    return sentences[concern.objection].format(run=concern.run_id, count=count)
