"""The live agent, one pair at a time: when to sample it again, and what its whole history then shows.

benchmarks/verdicts.py measures the error rates, and must be run again after a change to a constant.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.domain import nights
from bot.domain.odds import SPANS, Bar, Spread
from storage.records.baselines import History, ProblemState
from storage.records.grades import Tally

DEFAULT_ATTEMPTS = 30
ENOUGH_SAMPLES = 3  # In a first measurement, and in the shortest confirmation.
SMALL_SUITE = 20  # Fewer pairs get no lower bar: their extra samples are cheap.
RELIABLE = 0.8

# The odds that confirm a change. The first two are for each pair in the run.
_BREAK, _FIX, _MENDED = 17, 20, 10_000
# Odds that are worth another sample: of a failing streak, of a change tonight, and of one in the last few nights.
_ODD_STREAK, _SUDDEN, _LATELY = 2.5, 10, 25
_LATE_SPANS, _GRACE_NIGHTS = SPANS[:7], 2
# Shares of the bar: worth another sample; where a break turns out to be noise; where that is no longer likely.
_NEARLY, _WITHDRAWN, _SETTLED = 0.25, 0.05, 30
_SECOND_LOOK = 12  # Samples a night, of a break that may yet be noise.
_BACK_TO_NORMAL = 0.85  # The share of its old pass rate at which a broken pair is mended.
# A few failures cannot reach a large suite's bar, however many passes follow. With this many in a row, these odds do.
_CLEAN_STREAK, _CLEAN_FIX = 16, 100
_NOTHING_TO_MEND = 0.95
_PASSING, _STREAK = 0.9, 5  # A pair that has failed passes again at this rate, with this many passes in a row.
_NEVER = 12  # With no pass in this many samples, a pair is failing and not just unstable.


class LiveRule:
    """For one run. `records` says how many of its pairs have each tally so far.

    In each history that it is given, the last night is tonight.
    """

    def __init__(self, records: Mapping[Tally, int], pairs: int, attempts: int) -> None:
        self.attempts = attempts
        self._spread = Spread.fit(records)
        self._breaks, self._fixes = (Bar(odds * max(pairs, SMALL_SUITE)) for odds in (_BREAK, _FIX))

    def wants_sample(self, pair: object, history: History) -> bool:
        """Call it after each sample, since it also tells the bars of this pair."""
        now = nights.present(history)
        doubt = self._break_in_doubt(history, now) if history.broke_at is not None else self._in_doubt(pair, now)
        return doubt and len(nights.last(now)) < self.attempts

    def wants_proof(self, history: History) -> bool:
        """For a problem on the first night of a new version, which may well have mended it."""
        tonight = nights.last(history.nights)
        undecided = self.settled(history).start == history.start and not nights.tally(tonight).failed
        return undecided and len(tonight) < min(_CLEAN_STREAK, self.attempts)

    def settled(self, history: History) -> History:
        """With tonight's break, fix or withdrawn alarm marked in it, if there is one."""
        now, total = nights.present(history), nights.count(history)
        tonight = nights.tally(nights.last(now))
        if history.broke_at is not None:
            odds, span = self._mending(history, now) if tonight.passed else (0, 0)
            if odds >= _MENDED:
                return History(nights=history.nights, start=total - span)
            # Failures and then only passes are a fix that is not confirmed yet, and no false alarm.
            # Nor is an alarm false that came with a fall of the whole suite.
            unexplained = tonight.passed and odds < _SUDDEN and history.slid_at is None
            if unexplained and self._break_odds(history, now) < self._breaks.alone * _WITHDRAWN:
                return replace(history, broke_at=None)
        elif tonight.failed:
            odds, span = self._spread.of_change_within(now, fell=True)
            if (
                odds >= self._breaks.height
                and nights.tally(nights.between(history, total - span)).failed >= ENOUGH_SAMPLES
            ):
                return replace(history, broke_at=total - span)
        else:
            odds, span = self._rising(now)
            if (
                odds >= self._fixes.height
                and nights.tally(nights.between(history, total - span)).passed >= ENOUGH_SAMPLES
            ):
                return History(nights=history.nights, start=total - span)
        return history

    def replayed(self, letters: str, start: int) -> History:
        """As if these nights had come one by one, from `start` on."""
        history, words = History(start=start), letters.split()
        for end in range(start + 1, len(words) + 1):
            history = self.settled(replace(history, nights=" ".join(words[:end])))
        return history

    def _in_doubt(self, pair: object, now: str) -> bool:
        whole, tonight = nights.tally(now), nights.tally(nights.last(now))
        if whole.total < ENOUGH_SAMPLES or not (whole.passed and whole.failed):
            return whole.total < ENOUGH_SAMPLES
        earlier, fell = whole - tonight, tonight.failed > 0
        bar = self._breaks if fell else self._fixes
        odds = (self._spread.of_change_within(now, fell=True) if fell else self._rising(now))[0]
        self._fixes.note(pair, 0)
        bar.note(pair, odds)
        if odds >= bar.height:
            return tonight.total < ENOUGH_SAMPLES
        if odds >= bar.alone * _NEARLY or self._spread.of_change(earlier, tonight, fell=fell) >= _SUDDEN:
            return True
        # A pair that has never passed is always worth a second look.
        if self._streak_is_odd(now) if fell else not earlier.passed:
            return True
        return odds >= _LATELY and self._spread.of_change_within(now, fell=fell, spans=_LATE_SPANS)[0] >= _LATELY

    def _streak_is_odd(self, now: str) -> bool:
        """A shaky pair gets a few nights' grace, since it fails this way all the time."""
        before, streak = nights.failing_streak(now)
        if streak and before.rate >= RELIABLE:
            return True
        due = before.failed <= 2 or streak.count(" ") >= _GRACE_NIGHTS
        return due and self._spread.of_change(before, nights.tally(streak), fell=True) >= _ODD_STREAK

    def _break_in_doubt(self, history: History, now: str) -> bool:
        hope = self._mending(history, now)[0] if now[-1] in "Pp" else 0
        if hope >= _MENDED:
            return False
        tonight, share = nights.tally(nights.last(now)), self._break_odds(history, now) / self._breaks.alone
        may_be_noise = nights.tally(now).passed > 0 and tonight.total < _SECOND_LOOK and _WITHDRAWN <= share < _SETTLED
        return not tonight.failed or hope >= _SUDDEN or (may_be_noise and history.slid_at is None)

    def _break_odds(self, history: History, now: str) -> float:
        odds = self._spread.of_change(nights.before_break(history), since := nights.tally(now), fell=True)
        # A break that was confirmed among many has low odds of its own, and a stray pass must not end it.
        return odds if since.passed >= ENOUGH_SAMPLES else max(odds, self._breaks.alone)

    def _mending(self, history: History, now: str) -> tuple[float, int]:
        normal = _BACK_TO_NORMAL * nights.before_break(history).rate
        odds, span = self._spread.of_change_within(now, fell=False, reaching=normal)
        return max(odds, _MENDED) if odds >= _SUDDEN and _is_clean(now) else odds, span

    def _rising(self, now: str) -> tuple[float, int]:
        if nights.tally(now).rate > _NOTHING_TO_MEND:
            return 0, 0
        odds, span = self._spread.of_change_within(now, fell=False, reaching=_PASSING)
        return max(odds, self._fixes.alone) if odds >= _CLEAN_FIX and _is_clean(now) else odds, span


def _is_clean(now: str) -> bool:
    return not nights.tally(now.replace(" ", "")[-_CLEAN_STREAK:]).failed


def state_of(history: History) -> ProblemState | None:
    """None for a pair that has never failed, or is confirmed to pass."""
    if history.broke_at is not None:
        return ProblemState.BROKEN
    now = nights.present(history)
    whole = nights.tally(now)
    if not whole.failed:
        return None
    letters = now[-2 * _NEVER :].replace(" ", "")
    # While the whole suite is down, its failures are no noise, however many passes came before.
    down = history.slid_at is not None and nights.tally(nights.between(history, history.slid_at)).failed
    if whole.rate >= _PASSING and not down and not nights.tally(letters[-_STREAK:] + nights.last(now)).failed:
        return None
    return ProblemState.UNSTABLE if nights.tally(letters[-_NEVER:]).passed else ProblemState.FAILING


def after_slide(history: History) -> History:
    """Once the suite has recovered, a pair that was sound before it slid, and has passed since, is mended with it."""
    before, since = nights.between(history, history.start, history.slid_at), nights.between(history, history.level_from)
    sound = nights.tally(before).rate >= _PASSING and not nights.tally(since).failed
    if history.broke_at is None and sound and state_of(history):
        return History(nights=history.nights, start=history.level_from)
    return replace(history, slid_at=None)


def looks_broken(history: History) -> bool:
    """A reliable pair has only failed of late, and sampling ended before that was confirmed or cleared."""
    before, streak = nights.failing_streak(nights.present(history))
    return bool(streak) and before.rate >= RELIABLE
