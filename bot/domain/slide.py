"""Many cases each getting somewhat worse, though no single one is confirmed.

Only samples from rounds count: the others were taken because of a result, which would bias the mean.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import sqrt
from statistics import NormalDist

from bot.domain import nights
from bot.domain.live_rule import after_slide
from storage.records.baselines import Ending, History, Slide
from storage.records.grades import Tally

CONFIDENCE = 0.9  # Of the interval, so that each of its ends holds 19 times in 20.
FEWEST_CASES = 5
SMALLEST_SLIDE = 0.03

_SPANS = (1, 2, 3, 6, 12, 24, 50, 100, 200)  # How many nights ago a slide may have begun.
_CHASED_NIGHTS = 3  # One more round says little about a longer span.
_CHASED_SHARE = 0.16  # A smaller fall is left for the coming nights to show.
_MOST_ROUNDS = 5  # In one night.
_BLUNTNESS, _KEEN_FLOOR = 0.2, 0.25  # The failure rate that halves a case's weight, and the least variance.
# In standard errors.
_DOUBT, _ALARM, _WITHDRAWN, _SETTLED, _RECOVERED = 1.4, 2.6, 1.9, 3.5, 2.5


class Difference:
    """A stratified (Cochran-Mantel-Haenszel) comparison of two sets of samples, gathered case by case."""

    def __init__(self) -> None:
        self.cases = 0
        self._gap = self._weight = self._before = 0.0
        # As if one more sample had flipped, or cases that never vary would leave no doubt at all.
        self._variance = 0.75
        self._keen_gap, self._keen_variance = 0.0, _KEEN_FLOOR

    def add(self, testers: Iterable[tuple[Tally, Tally]]) -> None:
        """One case, before and after for each Tester. They grade the same replies, so they count as one."""
        gap = weight = error = rate = pooled = 0.0
        count = 0
        for before, after in testers:
            had, has = before.passed + before.failed, after.passed + after.failed
            if had and has:
                total, passed, count = had + has, before.passed + after.passed, count + 1
                gap += after.passed - has * passed / total
                weight += had * has / total
                rate += before.passed / had
                pooled += passed / total
                error += sqrt(had * has * passed * (total - passed) / (total * total * (total - 1)))
        if count:
            self.cases += 1
            self._before += rate / count
            self._gap += gap / count
            self._weight += weight / count
            self._variance += (error / count) ** 2
            # A failure says more, the more rarely its case fails. Both sides set the weight, so it favours neither.
            keenness = _BLUNTNESS / (_BLUNTNESS + 1 - pooled / count)
            self._keen_gap += keenness * gap / count
            self._keen_variance += (keenness * error / count) ** 2

    @property
    def change(self) -> float:
        return self._gap / (self._weight or 1)

    @property
    def score(self) -> float:
        """The change, in standard errors."""
        return self._gap / sqrt(self._variance)

    def fell_by(self, errors: float, *, keen: bool = False) -> bool:
        score = self._keen_gap / sqrt(self._keen_variance) if keen else self.score
        return self.cases >= FEWEST_CASES and self.change <= -SMALLEST_SLIDE and score <= -errors

    @property
    def share_lost(self) -> float:
        """Of the passes that there were before."""
        return -self.change * self.cases / (self._before or 1)

    def as_slide(self, *, slid: bool) -> Slide | None:
        if not self.cases:
            return None
        margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * sqrt(self._variance) / self._weight
        low, high = max(self.change - margin, -1.0), min(self.change + margin, 1.0)
        return Slide(cases=self.cases, change=self.change, low=low, high=high, slid=slid)


class LiveSlide:
    """The live agent's latest nights against those before them. A slide stays until it is shown to be over."""

    def __init__(self, cases: Iterable[Sequence[History]]) -> None:
        """Each case is its Testers' histories, with tonight in them."""
        self._recent: defaultdict[int, Difference] = defaultdict(Difference)  # By span.
        # For a slide under way: all since against before, and each span against before and against the low nights.
        self._standing = Difference()
        self._regained: defaultdict[int, Difference] = defaultdict(Difference)
        self._risen: defaultdict[int, Difference] = defaultdict(Difference)
        whole = [[one for one in testers if one.broke_at is None] for testers in cases]  # A break is told of by name.
        self._is_down = any(one.slid_at is not None for testers in whole for one in testers)
        for testers in whole:
            self._add(testers)

    def _fell_at(self, history: History) -> int | None:
        """An accepted slide stops nothing, but its end is still looked for."""
        return history.slid_at if self._is_down else history.lowered_at

    def _add(self, whole: Sequence[History]) -> None:
        _compare(self._recent, [_spans(nights.between(one, _first(one))) for one in whole])
        if down := [(one, at) for one in whole if (at := self._fell_at(one)) is not None]:
            before = [
                _in_rounds(nights.between(one, _first(one) if self._is_down else one.start, at)) for one, at in down
            ]
            since = [nights.between(one, at) for one, at in down]
            if self._is_down:
                self._standing.add(zip(before, map(_in_rounds, since), strict=True))
            spans = list(map(_spans, since))
            _compare(self._risen, spans)
            _compare(
                self._regained, [[(had, now) for _low, now in one] for had, one in zip(before, spans, strict=True)]
            )

    @property
    def cases_down(self) -> int:
        """Those that were part of a slide before tonight."""
        return self._standing.cases

    def wants_round(self, rounds: int, attempts: int) -> bool:
        if rounds >= min(_MOST_ROUNDS, attempts):
            return False
        rising = any(one.score >= _DOUBT for span, one in self._risen.items() if span <= _CHASED_NIGHTS)
        if self._standing.cases:
            return self.ending is None and (rising or not self._standing.fell_by(_SETTLED))
        if rising and not self._recovery_span:
            return True
        chased = (one for span, one in self._recent.items() if span <= _CHASED_NIGHTS)
        return self._new_span is None and any(one.fell_by(_DOUBT) and one.share_lost >= _CHASED_SHARE for one in chased)

    @property
    def ending(self) -> Ending | None:
        if self._recovery_span:
            return Ending.MENDED
        return Ending.NOISE if self._standing.cases and self._standing.score > -_WITHDRAWN else None

    @property
    def slide(self) -> Slide | None:
        if self._standing.cases and not self.ending:
            return self._standing.as_slide(slid=True)
        return self._recent.get(self._new_span or 1, Difference()).as_slide(slid=self._new_span is not None)

    def marked(self, history: History) -> History:
        """With tonight's slide, or its end."""
        total = nights.count(history)
        if (fell_at := self._fell_at(history)) is not None and self._recovery_span:
            lowered_at, level_from = history.lowered_at if self._is_down else None, total - self._recovery_span
            return after_slide(
                replace(history, slid_at=fell_at, lowered_at=lowered_at, level_from=max(fell_at, level_from))
            )
        if history.slid_at is not None and self.ending:
            return replace(history, slid_at=None)
        if self._new_span and history.slid_at is None and total > _first(history) + 1:
            return replace(history, slid_at=max(_first(history) + 1, total - self._new_span))
        return history

    @cached_property
    def _new_span(self) -> int | None:
        fallen = [(one.score, span) for span, one in self._recent.items() if one.fell_by(_ALARM)]
        over = fallen and self._recent[1].score >= _DOUBT  # Tonight is better than the nights before it.
        return min(fallen)[1] if fallen and not over and not self._standing.cases else None

    @cached_property
    def _recovery_span(self) -> int | None:
        risen = [(one.score, span) for span, one in self._risen.items() if one.score >= _RECOVERED]
        back = [(score, span) for score, span in risen if self._regained[span].change > -SMALLEST_SLIDE]
        return max(back)[1] if back else None


def _first(history: History) -> int:
    return max(history.start, history.level_from)


def _in_rounds(letters: str) -> Tally:
    return Tally(letters.count("P"), letters.count("F"))


@lru_cache(maxsize=256)  # Most pairs of a large suite have the very same letters.
def _spans(letters: str) -> list[tuple[Tally, Tally]]:
    """For each span: the nights before it, and those in it."""
    whole = _in_rounds(letters)
    recent = (_in_rounds(some) for _span, some in nights.latest(letters, _SPANS))
    return [(whole - one, one) for one in recent]


def _compare(by_span: defaultdict[int, Difference], testers: Sequence[Sequence[tuple[Tally, Tally]]]) -> None:
    for at in range(max(map(len, testers), default=0)):
        by_span[_SPANS[at]].add(one[at] for one in testers if at < len(one))
