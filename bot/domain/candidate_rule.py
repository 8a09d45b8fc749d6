"""A candidate beside another version, which is usually the live one: how long to sample both, and what that shows.

Its samples from earlier runs count too. So that they cannot dilute a fall, this run's are also weighed alone.
benchmarks/verdicts.py measures the error rates, and must be run again after a change to a constant.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.domain.live_rule import ENOUGH_SAMPLES, RELIABLE, SMALL_SUITE
from bot.domain.odds import SMALLEST_CHANGE, Bar, Spread
from bot.domain.slide import Difference
from storage.records.baselines import Slide, TrackRecord
from storage.records.grades import Tally
from storage.records.runs import Change

FIRST_ROUNDS, MOST_ROUNDS = 2, 8
CRITICAL_SAMPLES = 5
RULED_OUT = 0.05  # The fall across the suite that a candidate must be shown not to have.

_BREAK, _FIX = 40, 25  # The odds that confirm a change, for each pair in the run.
_CRITICAL_BREAK = 20  # Its failure stops a release anyway, so this only chooses the words.
_DOUBT, _HOPE = 1, 10  # Odds of a fall, and of a rise, that are worth another sample.
_STEADY, _SECOND_LOOK, _CRITICAL_LOOK = 0.85, 6, 12  # One failure of a steady pair earns it this many samples.
# A break of the live agent is the candidate's too, if it passes less often than this in this many samples.
_STILL_BROKEN, _BROKEN_LOOK = 0.1, 20
_NOISY = 0.1  # With this share of cases varying, two samples would too often both be lucky.
_WORSE_EARLY, _WORSE_AT_LAST = 3.0, 2.35  # In standard errors. Looking after each round needs the stricter one.


class Side(Enum):
    CANDIDATE = auto()
    OTHER = auto()


@dataclass(frozen=True, kw_only=True)
class Sides:
    """One pair's samples."""

    now: TrackRecord
    other: TrackRecord
    earlier: TrackRecord = field(default_factory=TrackRecord)
    critical: bool = False
    broke_earlier: bool = False  # An earlier run of this candidate confirmed it.
    slid_earlier: bool = False
    broken_live: bool = False  # Nobody has accepted that, so failing as the live agent does is no pass.

    @property
    def own(self) -> TrackRecord:
        return self.earlier + self.now


class CandidateRule:
    """For one run. `records` says how many of its pairs have each tally on the live agent."""

    def __init__(self, records: Mapping[Tally, int], pairs: int, attempts: int) -> None:
        self.attempts = attempts
        self._spread, self._most_rounds = Spread.fit(records), min(MOST_ROUNDS, attempts)
        self._breaks, self._fixes = (Bar(odds * max(pairs, SMALL_SUITE)) for odds in (_BREAK, _FIX))

    def short_side(self, sides: Sides, rounds: int) -> Side | None:
        """The side that still lacks a sample for this many rounds."""
        least = 0 if sides.other.samples.total else ENOUGH_SAMPLES
        if sides.critical or sides.broken_live:
            least = _BROKEN_LOOK if sides.broken_live else CRITICAL_SAMPLES
        if sides.now.rounds.total < min(rounds, self.attempts) or (
            sides.own.samples.total < least and sides.now.samples.total < self.attempts
        ):
            return Side.CANDIDATE
        return Side.OTHER if sides.other.rounds.total < min(max(ENOUGH_SAMPLES, rounds), self.attempts) else None

    def suite(self, cases: Iterable[Sequence[Sides]], rounds: int) -> tuple[Slide | None, bool]:
        """The change across the suite, and whether another round is wanted. Each case is its Testers' pairs."""
        pooled, alone, slid_earlier, mixed = Difference(), Difference(), False, 0
        for testers in cases:
            pooled.add((one.other.rounds, one.own.rounds) for one in testers)
            alone.add((one.other.rounds, one.now.rounds) for one in testers)
            slid_earlier = slid_earlier or any(one.slid_earlier for one in testers)
            mixed += any(0 < one.other.samples.rate < 1 for one in testers)
        errors = _WORSE_EARLY if rounds < self._most_rounds else _WORSE_AT_LAST
        both = (
            pooled.as_slide(slid=pooled.fell_by(0) if slid_earlier else pooled.fell_by(errors, keen=True)),
            alone.as_slide(slid=alone.fell_by(errors, keen=True)),
        )
        slide = min(filter(None, both), key=lambda one: (not one.slid, one.low), default=None)
        if slide is None or slide.slid or rounds >= self._most_rounds:
            return slide, False
        return slide, slide.low <= -RULED_OUT or (rounds == FIRST_ROUNDS and mixed >= _NOISY * slide.cases)

    def side_to_sample(self, pair: object, sides: Sides) -> Side | None:
        """After the rounds, for a pair that may have changed by itself. It also tells the bars of this pair."""
        own, other = sides.own.samples, sides.other.samples
        fall, rise = self._fall(sides), self._rise(sides)
        self._breaks.note(pair, fall)
        self._fixes.note(pair, rise)
        if not other.total or self._confirmed(sides):
            return None
        if sides.critical:
            suspect = own.rate < other.rate - (SMALLEST_CHANGE / 2 if own.total >= _CRITICAL_LOOK else 0)
        else:
            suspect = own.failed > 0 and other.rate >= _STEADY and own.total < _SECOND_LOOK
        if suspect or fall >= _DOUBT or rise >= _HOPE or _looks_broken(sides) or not (own.failed or other.passed):
            return Side.OTHER if other.total < own.total else Side.CANDIDATE
        return None

    def change(self, sides: Sides) -> tuple[Change, bool]:
        """And whether that is confirmed."""
        own, other = sides.own.samples, sides.other.samples
        if not other.total:
            return Change.NEW, True
        if confirmed := self._confirmed(sides):
            return confirmed, True
        if _looks_broken(sides):
            return Change.REGRESSED, False
        if not (own.failed or other.passed):
            return Change.FIXED, False
        agrees = other.usual is not None and not (own.failed if other.usual else own.passed)
        return Change.UNCHANGED if agrees else Change.UNSTABLE, True

    def _confirmed(self, sides: Sides) -> Change | None:
        own, other = sides.own.samples, sides.other.samples
        if (sides.broke_earlier and own.rate < other.rate) or (sides.broken_live and own.rate < _STILL_BROKEN):
            return Change.REGRESSED
        bar = min(self._breaks.height, _CRITICAL_BREAK) if sides.critical else self._breaks.height
        if own.failed >= ENOUGH_SAMPLES and self._fall(sides) >= bar:
            return Change.REGRESSED
        return Change.FIXED if own.passed >= ENOUGH_SAMPLES and self._rise(sides) >= self._fixes.height else None

    def _fall(self, sides: Sides) -> float:
        return max(
            self._spread.of_change(sides.other.samples, one.samples, fell=True) for one in (sides.own, sides.now)
        )

    def _rise(self, sides: Sides) -> float:
        own = sides.own.samples
        return 0 if own.failed else self._spread.of_change(sides.other.samples, own, fell=False)


def _looks_broken(sides: Sides) -> bool:
    return not sides.now.samples.passed and sides.other.samples.rate >= RELIABLE
