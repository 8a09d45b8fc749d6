"""What people's Grades do to a pair's result and to its baseline, with no new sample."""

from collections.abc import Mapping
from dataclasses import replace

from bot.domain.baselines import regraded
from bot.domain.confirm import Decision, Rule
from storage.records.baselines import Baseline
from storage.records.grades import Grade
from storage.records.runs import Change, Result

PeoplesGrades = Mapping[tuple[int, int], bool]  # By run and sample.


def corrected_baseline(baseline: Baseline, graded: PeoplesGrades) -> Baseline:
    recent = [replace(ref, passed=graded.get((ref.run_id, ref.sample), ref.passed)) for ref in baseline.recent]
    if last_good_run := max((ref.run_id for ref in recent if ref.passed), default=0):
        # Failures revealed after the last true pass are a break that the judge missed, so they never belonged here.
        recent = [
            now
            for was, now in zip(baseline.recent, recent, strict=True)
            if now.run_id <= last_good_run or not was.passed
        ]
    after = regraded(baseline, baseline.grading_key, recent)
    accepted = baseline.accepted and after.record.samples.failed > 0
    return replace(after, accepted=accepted, broken_run_id=baseline.broken_run_id if after.usual else None)


def corrected_samples(result: Result, run_id: int, graded: PeoplesGrades) -> tuple[bool, ...]:
    """A reply that could not be checked becomes a sample once a person has graded it."""
    samples = tuple(graded.get((run_id, sample), passed) for sample, passed in enumerate(result.samples))
    unchecked = graded.get((run_id, len(samples)))
    return samples if unchecked is None else (*samples, unchecked)


def decided_again(result: Result, samples: tuple[bool, ...], baseline: Baseline | None, rule: Rule) -> Result:
    """`baseline` is the one from before the run, already corrected."""
    record = baseline.record if baseline else None
    if (samples, record) == (result.samples, result.record):
        return result
    after = replace(result, samples=samples, record=record, before=baseline.typical if baseline else None)
    decision = _decide(after, rule)
    newly_broken = decision.change is Change.REGRESSED and result.change is not Change.REGRESSED
    return replace(
        after,
        grade=Grade.of(samples),
        change=decision.change,
        confirmed=decision.confirmed,
        cause=result.cause if decision.change is Change.UNKNOWN else "",
        detail=result.detail if decision.change is Change.UNKNOWN else "",
        accepted=result.accepted and not newly_broken,
        broken_run_id=result.broken_run_id if decision.change is Change.REGRESSED else None,
    )


def _decide(result: Result, rule: Rule) -> Decision:
    """Sampling stopped on the judge's Grades, so these samples may settle less than the rule would take them to."""
    decision, was, samples = rule.decide(result.record, result.samples), result.change, result.samples
    if decision.change in (Change.NEW, Change.UNCHANGED):
        return decision
    if was is Change.UNKNOWN:
        return Decision(Change.UNKNOWN)  # Resuming the run takes the samples that are missing.
    if decision.change is Change.FIXED and not decision.confirmed and rule.attempts > 1:
        return Decision(Change.UNSTABLE, confirmed=False)
    if decision.change is not Change.UNSTABLE:
        return decision
    usually_passes = result.record is not None and result.record.samples.passed > result.record.samples.failed
    if was is Change.REGRESSED and usually_passes and samples.count(False) >= samples.count(True):
        return Decision(Change.REGRESSED, confirmed=False)  # Excusing some replies does not excuse the rest.
    return Decision(Change.UNSTABLE, confirmed=not rule.wants_sample(result.record, samples))
