"""Tells a broken case from a flaky one: when to sample a pair again, and what its samples mean.

A sample is *contrary* when it differs from the usual Grade in the pair's record. docs/verdict-rule.md has the
reasoning and the measured error rates; benchmarks/verdicts.py measures them again after a change to a constant.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import comb, exp, lgamma, log

from storage.records.baselines import TrackRecord
from storage.records.grades import Tally
from storage.records.runs import Change

DEFAULT_ATTEMPTS = 12

ENOUGH_SAMPLES = 3  # In a first measurement, in the shortest confirmation, and free of the budget.
_MEMORY = 30  # The most samples that a record counts for, since real agents drift.
_STEADY = 0.85  # A record with this share on one side is nearly unanimous.
_GUARDED = 0.8  # A young record with one slip, such as 4 of 5, must still be able to break.
_FALSE_ALARMS = 0.025  # Shared among a run's pairs, this is how improbable samples must be.
_SMALL_SUITE = 40  # Fewer pairs get no laxer threshold: their extra samples are cheap.
_SHAPES = (0.3, 0.45, 0.65, 1.0, 1.5, 2.0)  # Bounded, so that a uniform suite cannot make a short streak look rare.


@dataclass(frozen=True)
class Decision:
    change: Change
    confirmed: bool = True


@dataclass(frozen=True, kw_only=True)
class Rule:
    """The test for one run. Pass rates are taken to be spread over its pairs as Beta(passes, failures)."""

    passes: float
    failures: float
    threshold: float
    attempts: int

    @classmethod
    def fit(cls, records: Mapping[Tally, int], pairs: int, attempts: int) -> "Rule":
        """`records` says how many of the run's pairs have each baseline tally."""
        counts: Counter[Tally] = Counter()
        for tally, count in records.items():
            counts[_remembered(tally)] += count

        def plausibility(shape: tuple[float, float]) -> float:
            a, b = shape
            fitness = sum(n * (_log_beta(a + t.passed, b + t.failed) - _log_beta(a, b)) for t, n in counts.items())
            return fitness - log(a) ** 2 - log(b) ** 2  # With few records, lean to an even spread.

        passes, failures = max(product(_SHAPES, _SHAPES), key=plausibility)
        return cls(
            passes=passes, failures=failures, threshold=_FALSE_ALARMS / max(pairs, _SMALL_SUITE), attempts=attempts
        )

    def wants_sample(self, record: TrackRecord | None, samples: Sequence[bool]) -> bool:
        taken = len(samples)
        if taken >= self.attempts:
            return False
        history = record.samples if record else Tally()
        # Failing cases too, or a noisy one that failed its only sample would look fixed the next night.
        if history.total + taken < ENOUGH_SAMPLES:
            return True
        contrary = _contrary(history, samples)
        # Agreeing samples end the doubt: the first one for a mixed record, a majority for a steady one.
        in_doubt = contrary * 2 >= taken if _steady(history) else contrary == taken
        if not in_doubt or self._confirms(history, contrary, taken):
            return False
        return self._could_confirm(history, contrary, taken)

    def decide(self, record: TrackRecord | None, samples: Sequence[bool]) -> Decision:
        if record is None or not record.samples.total:
            return Decision(Change.NEW)
        history, taken = record.samples, len(samples)
        contrary = _contrary(history, samples)
        change = Change.REGRESSED if history.passed > history.failed else Change.FIXED
        if self._confirms(history, contrary, taken):
            return Decision(change)
        if contrary == taken and (self.attempts == 1 or _steady(history)):
            return Decision(change, confirmed=False)
        if change is Change.REGRESSED and contrary == taken and self._could_confirm(history, contrary, taken):
            return Decision(Change.UNSTABLE, confirmed=False)  # Cut short. In the record, these would hide the break.
        return Decision(Change.UNCHANGED if _steady(history) and not contrary else Change.UNSTABLE)

    def _could_confirm(self, history: Tally, contrary: int, taken: int) -> bool:
        # Low attempts cannot confirm much, but one agreeing sample still clears a false alarm.
        horizon = max(self.attempts, DEFAULT_ATTEMPTS)
        return self._confirms(history, contrary + horizon - taken, horizon)

    def _confirms(self, history: Tally, contrary: int, taken: int) -> bool:
        if self.attempts == 1 or contrary < min(ENOUGH_SAMPLES, self.attempts):
            return False
        if contrary == taken >= DEFAULT_ATTEMPTS and (_steady(history) or history.passed >= _GUARDED * history.total):
            return True
        history = _remembered(history)
        passes, failures = self.passes + history.passed, self.failures + history.failed
        usual, other = (passes, failures) if history.passed > history.failed else (failures, passes)
        return _chance(usual, other, contrary, taken) <= self.threshold


class Budget:
    """The agent calls that one run may spend on confirming."""

    def __init__(self, cases: int, *, live: bool) -> None:
        self._live = live
        self._pool = 18 + cases // 4
        # Cases are sampled side by side, so a pool alone could run dry with every one of them half confirmed.
        self._places = 1 + cases // 40
        self._asked: Counter[int] = Counter()

    def allows(self, samples: Sequence[bool]) -> bool:
        """Whether a case with these samples may have another. A yes is counted as spent."""
        if self._live and all(samples):
            return True  # A fix of the live version is paid for once, and left unconfirmed it would not be guarded.
        taken = len(samples)
        self._asked[taken] += 1
        if taken < ENOUGH_SAMPLES or self._asked[taken] <= self._places:
            return True
        self._pool -= 1
        return self._pool >= 0


def advance(record: TrackRecord | None, samples: Sequence[bool], decision: Decision) -> TrackRecord | None:
    """The record after a run of `current`, or None when these samples do not join it."""
    if decision.change is Change.REGRESSED or not decision.confirmed:
        return None
    kept = TrackRecord() if record is None or decision.change is Change.FIXED else record
    return TrackRecord(kept.samples + Tally.of(list(samples)), kept.openers + Tally.of([samples[0]]))


def _contrary(history: Tally, samples: Sequence[bool]) -> int:
    """An even record has no usual Grade, so nothing contradicts it."""
    return 0 if history.passed == history.failed else samples.count(history.passed < history.failed)


def _steady(history: Tally) -> bool:
    return max(history.passed, history.failed) >= _STEADY * history.total


def _remembered(history: Tally) -> Tally:
    if history.total <= _MEMORY:
        return history
    passed = round(history.passed * _MEMORY / history.total)
    return Tally(passed, _MEMORY - passed)


@lru_cache(maxsize=16384)
def _chance(usual: float, other: float, contrary: int, taken: int) -> float:
    """The beta-binomial chance of at least this many contrary samples."""
    return sum(
        exp(log(comb(taken, k)) + _log_beta(usual + taken - k, other + k) - _log_beta(usual, other))
        for k in range(contrary, taken + 1)
    )


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)
