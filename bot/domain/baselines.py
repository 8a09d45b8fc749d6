"""How a pair's baseline moves. Last night's failure never becomes today's normal."""

from collections.abc import Sequence
from dataclasses import replace

from bot.domain.confirm import Decision, advance
from storage.records.baselines import Baseline, SampleRef, TrackRecord
from storage.records.grades import Tally
from storage.records.runs import Change, Result

RECENT_SAMPLES = 12  # Those whose replies are graded again when the Standard or the judge changes.


def after_run(stored: Baseline | None, result: Result, run_id: int, *, slid: bool) -> Baseline | None:
    """The baseline once a run of the live version has had its say."""
    if result.change is Change.UNKNOWN:
        return stored
    baseline = stored
    if stored and not stored.is_comparable(result.conversation, result.grading_key):
        if stored.latest_run_id > run_id:
            return stored  # A later run has already moved on to a newer case or Standard.
        baseline = result.regraded
    record = advance(baseline.record if baseline else None, result.samples, Decision(result.change, result.confirmed))
    if baseline is None:
        return from_samples(result, run_id) if result.change is Change.NEW else stored
    if _overtaken(baseline, result):
        return baseline
    if result.change is Change.REGRESSED:
        return replace(baseline, broken_run_id=baseline.broken_run_id or run_id)
    if record is None or (slid and result.change is not Change.FIXED):
        return baseline
    if result.change is Change.FIXED:
        return from_samples(result, run_id)
    return replace(baseline, record=record, recent=_recent(baseline.recent, result, run_id), broken_run_id=None)


def from_samples(result: Result, run_id: int, earlier: Baseline | None = None) -> Baseline:
    """A baseline made of one run's samples, on top of an earlier one that is like it."""
    if earlier is None or not earlier.is_comparable(result.conversation, result.grading_key):
        earlier = Baseline(
            conversation=result.conversation, grading_key=result.grading_key, record=TrackRecord(), recent=()
        )
    record = TrackRecord(
        earlier.record.samples + Tally.of(result.samples), earlier.record.openers + Tally.of(result.samples[:1])
    )
    return Baseline(
        conversation=result.conversation,
        grading_key=result.grading_key,
        record=record,
        recent=_recent(earlier.recent, result, run_id),
    )


def regraded(baseline: Baseline, grading_key: str, recent: Sequence[SampleRef]) -> Baseline:
    """The baseline under a new grading key, given how its recent replies fare there."""
    if tuple(recent) == baseline.recent:
        return replace(baseline, grading_key=grading_key)  # The two agree on every reply, so the whole record stands.
    record = TrackRecord(
        Tally.of([ref.passed for ref in recent]), Tally.of([ref.passed for ref in recent if ref.sample == 0])
    )
    return Baseline(conversation=baseline.conversation, grading_key=grading_key, record=record, recent=tuple(recent))


def _overtaken(baseline: Baseline, result: Result) -> bool:
    """Another run has turned the record since this result was decided, and these samples would blur it untested."""
    compared = result.record.samples.usual if result.record else None
    return baseline.usual not in (None, compared, Tally.of(result.samples).usual)


def _recent(earlier: tuple[SampleRef, ...], result: Result, run_id: int) -> tuple[SampleRef, ...]:
    new = tuple(SampleRef(run_id=run_id, sample=sample, passed=passed) for sample, passed in enumerate(result.samples))
    return (earlier + new)[-RECENT_SAMPLES:]
