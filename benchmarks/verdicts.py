"""Measures the verdict's error rates on simulated agents. docs/verdict-rule.md has the method and the results.

python -m benchmarks.verdicts [--seed N] [--effort 0.1]
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import fmean

from benchmarks.simulation import candidate_run, is_red, live_night, live_round, lived, tallies
from bot.domain import nights
from bot.domain.live_rule import DEFAULT_ATTEMPTS, LiveRule
from storage.records.baselines import History

# Beta shapes fitted to published trials of real agents. The third is the retail agent's.
SPREADS = ((0.64, 0.86), (0.42, 0.31), (0.84, 0.30), (0.91, 0.48))
SIZES = (50, 114, 500)
RETAIL_KEPT = 0.89  # On tau2-bench retail, gpt-4.1 passes 74% and gpt-4.1-mini 66%.
RELIABLE_RATE = 0.9
HISTORY = 5  # Nights before each trial.


class Trials:
    """For one spread and one size of suite."""

    def __init__(self, spread: tuple[float, float], cases: int, seed: int, effort: float) -> None:
        self.spread, self.cases, self.effort = spread, cases, effort
        self.random = Random(f"{seed} {spread} {cases}")
        self.seen: defaultdict[str, list[float]] = defaultdict(list)

    def measure(self) -> dict[str, float]:
        for trial, count in (
            (self._candidates, max(150, 50_000 // self.cases)),
            (self._unchanged_month, max(20, 8000 // self.cases)),
            (self._single_cases, 10),
        ):
            for _ in range(max(1, round(count * self.effort))):
                trial()
        return {name: fmean(values) for name, values in self.seen.items()}

    def _rates(self) -> list[float]:
        return [self.random.betavariate(*self.spread) for _ in range(self.cases)]

    def _candidates(self) -> None:
        rates, random, seen = self._rates(), self.random, self.seen
        before = lived(rates, HISTORY, random)
        for name, kept in (("every rate falls by a quarter", 0.75), ("every rate falls by 11%", RETAIL_KEPT)):
            fallen = candidate_run(rates, [rate * kept for rate in rates], before, random)
            seen[f"Candidate: {name}: worse"].append(bool(fallen.red))
        if reliable := [case for case, rate in enumerate(rates) if rate > RELIABLE_RATE]:
            case = random.choice(reliable)
            changed = [*rates[:case], 0.25, *rates[case + 1 :]]
            for name, critical in (("a reliable case", -1), ("a reliable critical case", case)):
                found = candidate_run(rates, changed, before, random, critical)
                seen[f"Candidate: {name} falls to 25%: broke"].append(case in found.red)
        same = candidate_run(rates, rates, before, random)
        seen["Candidate as good as live: worse"].append(bool(same.red))
        seen["Candidate as good as live: calls a case (number)"].append(same.calls)
        for _night in range(3):
            night = live_night([rate * 0.75 for rate in rates], before, random)
            before = night.histories
        seen["Live: every rate falls by a quarter: red on night 3"].append(bool(night.red))

    def _unchanged_month(self) -> None:
        rates, red = self._rates(), list[set[int]]()
        histories = lived(rates, 1, self.random)
        for at in range(33):
            night = live_night(rates, histories, self.random)
            histories = night.histories
            red.append(night.red)
            if at < 30:
                self.seen["Live, unchanged: extra calls"].append(night.calls - 1)
        begun = [(at, case) for at in range(30) for case in red[at] - (red[at - 1] if at else set())]
        self.seen["Live, unchanged: false alarms in 30 nights (number)"].append(len(begun))
        self.seen["Live, unchanged: red nights of 30 (number)"].append(sum(map(bool, red[:30])))
        for at, case in begun:
            withdrawn = any(case not in later for later in red[at + 1 : at + 4])
            self.seen["Live, unchanged: alarms withdrawn within three nights"].append(withdrawn)
        steady = [float(rate > 0.5) for rate in rates]
        same = candidate_run(steady, steady, lived(steady, HISTORY, self.random), self.random)
        self.seen["Candidate that never varies: calls a case (number)"].append(same.calls)

    def _single_cases(self) -> None:
        """Alone under the bar of its whole suite, which other cases could only lower."""
        rule = LiveRule(tallies(lived(self._rates(), HISTORY, self.random)), self.cases, DEFAULT_ATTEMPTS)
        for at in range(100):
            reliable = next(
                rate for rate in iter(lambda: self.random.betavariate(*self.spread), None) if rate > RELIABLE_RATE
            )
            self.seen["Live: a reliable case breaks: red that night"].append(
                self._red(rule, [reliable] * HISTORY + [0])[-1]
            )
            self.seen["Live: a case at 70% breaks: red on night 3"].append(self._red(rule, [0.7] * 10 + [0] * 3)[-1])
            red = self._red(rule, [1] * 7 + [0.25] * 20)[7:]
            for night in (7, 20):
                self.seen[f"Live: a case falls from 100% to 25%: red on night {night}"].append(red[night - 1])
            for length in (10, 90) if at % 4 == 0 else (10,):
                sliding = [1] * 3 + [1 - night / length for night in range(1, length)] + [0] * 3
                self.seen[f"Live: a case slides to 0 over {length} nights: red 3 nights later"].append(
                    self._red(rule, sliding)[-1]
                )

    def _red(self, rule: LiveRule, rates: Sequence[float]) -> list[bool]:
        history, red = History(), []
        for rate in rates:
            history = rule.settled(nights.with_night(history, live_round(rule, 0, history, "", rate, self.random)))
            red.append(is_red(history))
        return red


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=202, help="the constants were chosen on seed 1")
    parser.add_argument("--effort", type=float, default=1, help="scales the number of trials")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    options = parser.parse_args()
    every = [Trials(spread, cases, options.seed, options.effort) for cases, spread in product(options.sizes, SPREADS)]
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(Trials.measure, every))
    print("| Measure |", " | ".join(f"{cases} cases" for cases in options.sizes), "|")
    print("|---" * (len(options.sizes) + 1) + "|")
    for name in sorted({name for one in found for name in one}):
        shown = [
            ("{:.1f}" if "(number)" in name else "{:.1%}").format(one[name]) if name in one else "-" for one in found
        ]
        by_size = (" ".join(shown[at : at + len(SPREADS)]) for at in range(0, len(shown), len(SPREADS)))
        print(f"| {name.removesuffix(' (number)')} |", " | ".join(by_size), "|")


if __name__ == "__main__":
    main()
