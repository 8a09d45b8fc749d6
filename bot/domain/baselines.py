"""How a baseline gains a night, and how its Grades change with the grading. No sample is ever merged or dropped."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.domain import nights
from storage.records.baselines import Baseline, History, SampleRef

RECENT_SAMPLES = 12  # Those whose replies are graded again when the Standard or the judge changes.
TRACED_NIGHTS = 100  # Those in which a person's correction can still find its reply.

Grades = Mapping[tuple[int, int], bool]  # By run and sample.


def other_side(position: int) -> int:
    """The number of a sample of the other side, from its position among them, and back."""
    return -1 - position


def with_night(baseline: Baseline, run_id: int, night: str) -> Baseline:
    runs = f"{baseline.runs} {run_id}".strip()
    runs = runs.partition(" ")[2] if runs.count(" ") >= TRACED_NIGHTS else runs
    return replace(baseline, history=nights.with_night(baseline.history, night), runs=runs)


def without_run(baseline: Baseline, run_id: int) -> Baseline:
    """For a version that is not live. A resumed run replaces the night that it had left."""
    if run_id not in (runs := baseline.run_ids):
        return baseline
    words, at = baseline.history.nights.split(), runs.index(run_id) - len(runs)
    adopted = baseline.adopted - (len(words) + at < baseline.adopted)
    del words[at], runs[at]
    history = replace(baseline.history, nights=" ".join(words))
    return replace(baseline, history=history, runs=" ".join(map(str, runs)), adopted=adopted)


def traced(baseline: Baseline) -> list[tuple[int, str]]:
    """Each night with its run, oldest first."""
    words, runs = baseline.history.nights.split(), baseline.run_ids
    return list(zip([0] * (len(words) - len(runs)) + runs, words, strict=True))


def recent(baseline: Baseline) -> list[SampleRef]:
    """Newest night first. Of a night that does not fit, its first samples."""
    found: list[SampleRef] = []
    for run, night in zip(
        nights.newest_first(baseline.runs), nights.newest_first(baseline.history.nights), strict=False
    ):
        if len(found) >= RECENT_SAMPLES or run == "0":
            break
        found += _refs(int(run), night)
    return found[:RECENT_SAMPLES]


def typical(baseline: Baseline) -> SampleRef | None:
    """The latest sample with the pair's usual Grade. For a broken pair, from when it passed."""
    history = baseline.history
    usual = history.broke_at is not None or nights.tally(nights.present(history)).usual
    known = zip(nights.newest_first(baseline.runs), nights.newest_first(history.nights), strict=False)
    refs = (ref for run, night in known if run != "0" for ref in _refs(int(run), night))
    return next((ref for ref in refs if usual in (None, ref.passed)), None)


def regraded(baseline: Baseline, grading_key: str, grades: Grades) -> tuple[Baseline, bool | None]:
    """Under another way of grading, given how its recent replies fare there. Also its new Grade, if that flipped."""
    graded: list[tuple[int, str, str]] = []
    for run, night in traced(baseline):
        now = [grades.get((ref.run_id, ref.sample)) for ref in _refs(run, night)]
        if known := {at: bool(one) for at, one in enumerate(now[: now.index(None)] if None in now else now)}:
            graded.append((run, night[: len(known)], nights.regraded(night[: len(known)], known)))
    if all(was == new for _run, was, new in graded):  # The two agree on every reply, so the whole history stands.
        return replace(baseline, grading_key=grading_key), None
    had_passed, passes = (not nights.tally(night).failed for night in graded[-1][1:])
    fresh = Baseline(
        conversation=baseline.conversation,
        grading_key=grading_key,
        version=baseline.version,
        passed_at=baseline.passed_at,
    )
    if (broke_at := baseline.history.broke_at) is not None:
        since = graded[-(nights.count(baseline.history) - broke_at) :]
        if nights.tally("".join(new for _run, _was, new in since)).failed:  # It still fails, so it is still broken.
            graded, before = since, nights.between(baseline.history, 0, broke_at)
            fresh = replace(fresh, history=replace(baseline.history, nights=before))
    for run, _was, new in graded:
        fresh = with_night(fresh, run, new)
    return _ending_as(fresh, baseline), None if passes == had_passed else passes


def _ending_as(baseline: Baseline, other: Baseline) -> Baseline:
    """With the other's marks, for two records that share their latest nights."""
    longer_by = nights.count(baseline.history) - nights.count(other.history)
    return replace(
        baseline,
        version=other.version,
        version_since=max(0, other.version_since + longer_by),
        adopted=max(0, other.adopted + longer_by) * bool(other.adopted),
    )


def succeeding(new: Baseline, old: Baseline | None) -> Baseline:
    """As it is stored in place of the old one, which is set aside if an edit has cost it a failure."""
    if old is None:
        return new
    former = old.former
    if (old.conversation, old.grading_key) != (new.conversation, new.grading_key):
        former = tuple(one for one in former if one is not former_of(old, new.conversation, new.grading_key))
        whole = old.conversation == new.conversation and new.history.nights.startswith(old.history.nights)
        if nights.tally(old.history.nights).failed and not whole:
            # On the live agent, a slide is the suite's, and may be over by the time that this returns.
            history = replace(old.history, slid_at=None, lowered_at=None) if old.version else old.history
            former += (replace(old, history=history, former=()),)
    return new if new.former == former else replace(new, former=former)


def former_of(baseline: Baseline, conversation: str, grading_key: str) -> Baseline | None:
    """The record that an edit has returned to. Of an earlier wording, one that was graded otherwise will do."""
    if (baseline.conversation, baseline.grading_key) == (conversation, grading_key):
        return None
    worded = [one for one in reversed(baseline.former) if one.conversation == conversation]
    nearest = worded[0] if worded and baseline.conversation != conversation else None
    return next((one for one in worded if one.grading_key == grading_key), nearest)


def resumed(former: Baseline, since: Baseline) -> Baseline:
    """A record that was set aside, with the nights that the same conversation has had since."""
    newest = max(map(abs, former.run_ids), default=0)
    later = [(run, night) for run, night in traced(since) if abs(run) > newest]
    for run, night in later:
        former = with_night(former, run, night)
    return _ending_as(former, since) if later else former


def corrected(baseline: Baseline, grades: Grades) -> str:
    """Its nights, with people's Grades in place of the judge's."""
    words = []
    for run, night in traced(baseline):
        refs = enumerate(_refs(run, night))
        words.append(nights.regraded(night, {at: grades.get((ref.run_id, ref.sample), ref.passed) for at, ref in refs}))
    return " ".join(words)


def carried_over(baseline: Baseline, conversation: str, grading_key: str) -> Baseline:
    """For a problem whose replies cannot be graded again. Its samples stay, so that the edit itself ends nothing."""
    return replace(baseline, conversation=conversation, grading_key=grading_key, runs="0")


def at_lower_level(history: History) -> History:
    """Once a person has accepted a slide, what came before it is no longer the measure."""
    if history.slid_at is None:
        return history
    return replace(history, level_from=history.slid_at, lowered_at=history.lowered_at or history.slid_at, slid_at=None)


def at_former_level(history: History) -> History:
    """Once that acceptance has ended."""
    if history.lowered_at is None:
        return history
    return replace(history, level_from=0, slid_at=history.lowered_at, lowered_at=None)


def _refs(run: int, night: str) -> Iterator[SampleRef]:
    for at, letter in enumerate(night):
        yield SampleRef(run_id=abs(run), sample=other_side(at) if run < 0 else at, passed=letter in "Pp")
