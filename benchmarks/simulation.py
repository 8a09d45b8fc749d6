"""Runs of simulated agents. The product's own rules choose each sample and draw each conclusion."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.domain import nights
from bot.domain.candidate_rule import FIRST_ROUNDS, CandidateRule, Side, Sides
from bot.domain.live_rule import DEFAULT_ATTEMPTS, ENOUGH_SAMPLES, LiveRule, looks_broken, state_of
from bot.domain.slide import LiveSlide
from storage.records.baselines import History, ProblemState, TrackRecord
from storage.records.grades import Tally
from storage.records.runs import Change

SUITE = -1  # Among the cases that are red.


@dataclass(frozen=True, kw_only=True)
class Outcome:
    red: set[int]
    calls: float  # For each case.
    histories: Sequence[History] = ()
    failing: frozenset[int] = frozenset()  # Of a candidate: the cases that failed any sample.


def tallies(histories: Sequence[History]) -> Counter[Tally]:
    return Counter(nights.tally(nights.between(one, one.start)) for one in histories if one.nights)


def live_round(rule: LiveRule, case: int, before: History, tonight: str, rate: float, random: Random) -> str:
    """Tonight's letters, after one more round."""
    known, due = nights.tally(nights.present(before)).total, len(tonight) < rule.attempts
    while due or rule.wants_sample(case, nights.with_night(before, tonight)):
        tonight += ("FP" if due or known + len(tonight) < ENOUGH_SAMPLES else "fp")[random.random() < rate]
        due = False
    return tonight


def is_red(history: History) -> bool:
    """As a confirmed break, or as one that sampling ended too soon to confirm."""
    state = state_of(history)
    return state is ProblemState.BROKEN or (state is not None and looks_broken(history))


def live_night(rates: Sequence[float], before: Sequence[History], random: Random) -> Outcome:
    rule, tonight, rounds = LiveRule(tallies(before), len(rates), DEFAULT_ATTEMPTS), [""] * len(rates), 0
    while True:
        tonight = [live_round(rule, at, before[at], tonight[at], rate, random) for at, rate in enumerate(rates)]
        settled = [rule.settled(nights.with_night(*one)) for one in zip(before, tonight, strict=True)]
        slide, rounds = LiveSlide([one] for one in settled), rounds + 1
        if not slide.wants_round(rounds, rule.attempts):
            break
    red = {at for at, one in enumerate(settled) if is_red(one)} | (
        {SUITE} if slide.slide and slide.slide.slid else set()
    )
    return Outcome(red=red, calls=sum(map(len, tonight)) / len(rates), histories=list(map(slide.marked, settled)))


def lived(rates: Sequence[float], count: int, random: Random) -> Sequence[History]:
    """After this many nights of an unchanged agent, its first measurement among them."""
    histories: Sequence[History] = [History()] * len(rates)
    for _ in range(count):
        histories = live_night(rates, histories, random).histories
    return histories


def candidate_run(
    live: Sequence[float], rates: Sequence[float], histories: Sequence[History], random: Random, critical: int = -1
) -> Outcome:
    rule = CandidateRule(tallies(histories), len(rates), DEFAULT_ATTEMPTS)
    pairs = [
        Sides(
            now=TrackRecord(),
            other=nights.track_record(nights.level(one)),
            critical=at == critical,
            broken_live=one.broke_at is not None,
        )
        for at, one in enumerate(histories)
    ]
    asked: Counter[int] = Counter()  # Of the live agent.

    def sample(case: int, rounds: int, *, confirming: bool) -> None:
        while True:
            side, letters = rule.short_side(sides := pairs[case], rounds), "FP"
            if side is None and confirming:
                side, letters = rule.side_to_sample(case, sides), "fp"
            if side is Side.OTHER and asked[case] < rule.attempts:
                asked[case] += 1
                pairs[case] = replace(
                    sides, other=sides.other + nights.track_record(letters[random.random() < live[case]])
                )
            elif side and sides.now.samples.total < rule.attempts:
                pairs[case] = replace(
                    sides, now=sides.now + nights.track_record(letters[random.random() < rates[case]])
                )
            else:
                return

    rounds, wanted = FIRST_ROUNDS - 1, True
    while wanted:
        rounds += 1
        for case in range(len(pairs)):
            sample(case, rounds, confirming=False)
        slide, wanted = rule.suite(([one] for one in pairs), rounds)
    for case, sides in enumerate(pairs):
        rule.side_to_sample(case, sides)
    for case in range(len(pairs)):
        sample(case, rounds, confirming=True)
    red = {case for case, sides in enumerate(pairs) if rule.change(sides)[0] is Change.REGRESSED}
    calls = asked.total() + sum(one.now.samples.total for one in pairs)
    failing = frozenset(case for case, sides in enumerate(pairs) if sides.now.samples.failed)
    return Outcome(red=red | ({SUITE} if slide and slide.slid else set()), calls=calls / len(pairs), failing=failing)
