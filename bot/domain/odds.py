"""How much better a change explains some samples than chance does. docs/verdict-rule.md has the method."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import exp, lgamma, log
from typing import NamedTuple

from bot.domain import nights
from storage.records.grades import Tally

SMALLEST_CHANGE = 0.3  # Of a pass rate. Anything less is for the suite as a whole to show.
# How many nights ago a change may have come. Each span stands for those since the one before.
SPANS = (1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30, 40, 55, 75, 100, 140, 200, 300, 500, 1000, 3000, 10_000, 100_000)
_FALLEN, _RISEN = (0.45, 1.8), (1.5, 0.2)  # Beta shapes: where a pass rate goes when it breaks, and when it is mended.
# Bounded, so that no suite makes a pair that always passes look improbable, or one slip look impossible.
_PASSES, _FAILURES = (0.15, 0.3, 0.45, 0.65, 1.0, 1.5, 2.0), (0.15, 0.3, 0.45)
_FITTED_SAMPLES = 30  # Longer records say no more about the spread, and would only slow the fit.


class Spread(NamedTuple):
    """How pass rates are spread over a suite's pairs: the shapes of a beta distribution."""

    passes: float
    failures: float

    @classmethod
    def fit(cls, records: Mapping[Tally, int]) -> "Spread":
        """`records` says how many pairs have each tally."""
        counts: Counter[tuple[int, int]] = Counter()
        for one, pairs in records.items():
            total = min(one.total, _FITTED_SAMPLES)
            counts[round(one.rate * total), total - round(one.rate * total)] += pairs

        def plausibility(shape: tuple[float, float]) -> float:
            fitness = sum(pairs * _log_chance(*seen, shape) for seen, pairs in counts.items())
            return fitness - sum(log(one / 0.5) ** 2 for one in shape)  # With few records, lean to what is usual.

        return cls(*max(product(_PASSES, _FAILURES), key=plausibility))

    def of_change(self, before: Tally, after: Tally, *, fell: bool) -> float:
        """The odds that the pass rate fell, or rose, between two sets of samples."""
        return _odds(before.passed, before.failed, after.passed, after.failed, self, fell)

    def of_change_within(
        self, letters: str, *, fell: bool, reaching: float = 0, spans: Sequence[int] = SPANS
    ) -> tuple[float, int]:
        """The odds of a change on some night, and how many nights ago it likeliest came.

        A rise counts only if it is `reaching` that pass rate.
        """
        whole = nights.tally(letters)
        odds, likeliest, reached = 0.0, (0.0, 0), 0
        for span, recent in nights.latest(letters, spans) if whole.passed and whole.failed else ():
            passed = recent.count("P") + recent.count("p")
            failed = len(recent) - passed
            if passed >= reaching * len(recent):
                here = _odds(whole.passed - passed, whole.failed - failed, passed, failed, self, fell)
                odds, likeliest = odds + here * (span - reached), max(likeliest, (here, span))
            reached = span
        return odds, likeliest[1]


class Bar:
    """The odds that confirm a change. Ten pairs that change together each need a tenth of what one alone does."""

    LOWEST = 12.0

    def __init__(self, alone: float) -> None:
        self.alone = alone
        self._levels: dict[object, int] = {}
        self._pairs_at: Counter[int] = Counter()

    def note(self, pair: object, odds: float) -> None:
        if pair in self._levels:
            self._pairs_at[self._levels.pop(pair)] -= 1
        if odds >= self.LOWEST:
            level = self._levels[pair] = int(log(min(odds, self.alone) / self.LOWEST, 2))
            self._pairs_at[level] += 1

    @property
    def height(self) -> float:
        height, pairs = self.alone, 0
        for level in sorted(self._pairs_at, reverse=True):
            pairs += self._pairs_at[level]
            if pairs > 1 and self.LOWEST * 2**level * pairs >= self.alone:
                height = min(height, self.LOWEST * 2**level)
        return height


@lru_cache(maxsize=65536)
def _odds(had_passed: int, had_failed: int, passed: int, failed: int, spread: Spread, fell: bool) -> float:
    if not (had_passed + had_failed and passed + failed):
        return 0.0
    rise = passed / (passed + failed) - had_passed / (had_passed + had_failed)
    if (-rise if fell else rise) < SMALLEST_CHANGE:
        return 0.0
    apart = _log_chance(had_passed, had_failed, spread) + _log_chance(passed, failed, _FALLEN if fell else _RISEN)
    return exp(min(apart - _log_chance(had_passed + passed, had_failed + failed, spread), 50))


def _log_chance(passed: int, failed: int, shape: tuple[float, float]) -> float:
    a, b = shape
    return (
        lgamma(a + passed)
        + lgamma(b + failed)
        - lgamma(a + b + passed + failed)
        - lgamma(a)
        - lgamma(b)
        + lgamma(a + b)
    )
