"""Measures the verdict rule's error rates on simulated agents. docs/verdict-rule.md has the method and the results."""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean

from bot.domain.confirm import DEFAULT_ATTEMPTS, Budget, Decision, Rule, advance
from bot.domain.slide import slide
from storage.records.baselines import TrackRecord
from storage.records.runs import Change

# Beta shapes fitted to published trials of real agents, and the number of cases.
RETAIL_SPREAD = (0.84, 0.30, 114)
SPREADS = ((0.64, 0.86, 50), (0.42, 0.31, 50), RETAIL_SPREAD, (0.91, 0.48, 114))
RETAIL_AGENTS = ("gpt-4.1-2025-04-14", "gpt-4.1-mini-2025-04-14")

Records = Sequence[TrackRecord | None]


@dataclass(frozen=True)
class Night:
    samples: list[list[bool]]
    decisions: list[Decision]
    slid: bool

    @property
    def regressed(self) -> int:
        return sum(decision.change is Change.REGRESSED for decision in self.decisions)

    @property
    def worse(self) -> bool:
        return self.slid or self.regressed > 0

    @property
    def calls_per_case(self) -> float:
        return fmean(map(len, self.samples))


def run(rates: Sequence[float], records: Records, random: Random) -> Night:
    """One run, with its cases sampled side by side so that they compete for the budget."""
    rule = Rule.fit(Counter(record.samples for record in records if record), len(rates), DEFAULT_ATTEMPTS)
    budget = Budget(len(rates), live=True)
    samples: list[list[bool]] = [[] for _ in rates]
    waiting = list(range(len(rates)))
    while waiting:
        for case in waiting:
            samples[case].append(random.random() < rates[case])
        waiting = [c for c in waiting if rule.wants_sample(records[c], samples[c]) and budget.allows(samples[c])]
    trend = slide((case, record, samples[case][0]) for case, record in enumerate(records) if record)
    return Night(samples, list(map(rule.decide, records, samples)), slid=bool(trend and trend.slid))


def history(rates: Sequence[float], nights: int, random: Random) -> Records:
    """The records after this many runs of an unchanged agent, the first measurement among them."""
    records: Records = [None] * len(rates)
    for _ in range(nights):
        night = run(rates, records, random)
        records = [
            record
            if night.slid and decision.change not in (Change.FIXED, Change.NEW)
            else advance(record, samples, decision) or record
            for record, samples, decision in zip(records, night.samples, night.decisions, strict=True)
        ]
    return records


def measure(spread: tuple[float, float, int], nights: int, suites: int, random: Random) -> dict[str, str]:
    a, b, cases = spread
    seen: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(suites):
        rates = [random.betavariate(a, b) for _ in range(cases)]
        records = history(rates, nights, random)
        ordinary = run(rates, records, random)
        seen["plain"].append(sum(rate * (1 - rate) for rate in rates))
        seen["regressed"].append(ordinary.regressed)
        seen["worse"].append(ordinary.worse)
        seen["safer"].append(not ordinary.worse and any(d.change is Change.FIXED for d in ordinary.decisions))
        seen["extra"].append(ordinary.calls_per_case - 1)
        if reliable := [case for case, rate in enumerate(rates) if rate > 0.9]:
            broken = random.choice(reliable)
            night = run([*rates[:broken], 0.0, *rates[broken + 1 :]], records, random)
            seen["caught"].append(night.decisions[broken].change is Change.REGRESSED)
        seen["fall"].append(run([rate * 0.75 for rate in rates], records, random).worse)
    mean = {name: fmean(values) for name, values in seen.items()}
    return {
        "False regressions a night: plain comparison": f"{mean['plain']:.1f}",
        "False regressions a night: this rule": f"{mean['regressed']:.3f}",
        "The same, as a share of the plain comparison's": f"{mean['regressed'] / mean['plain']:.2%}",
        "Nights with a false `worse`": f"{mean['worse']:.1%}",
        "Nights with a false `safer`": f"{mean['safer']:.1%}",
        "A reliable case breaks: regressed that night": f"{mean['caught']:.1%}",
        "Extra agent calls": f"{mean['extra']:.1%}",
        "Every rate falls by a quarter: `worse`": f"{mean['fall']:.1%}",
    }


def retail_fall(trials: Path, nights: int, suites: int, random: Random) -> tuple[float, float]:
    """How often a fall from one real agent's pass rates to the other's is `worse`: task by task, and spread evenly."""
    results: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
    with trials.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["source"] == "tau2-bench-retail":
                results[row["agent"], row["task"]].append(row["passed"] == "true")
    tasks = sorted({task for _, task in results})
    before, after = ([fmean(results[agent, task]) for task in tasks] for agent in RETAIL_AGENTS)
    by_task = fmean(run(after, history(before, nights, random), random).worse for _ in range(suites))
    # Four trials overstate how far single tasks moved. The even fall keeps only the change in the mean.
    a, b, cases = RETAIL_SPREAD
    kept = fmean(after) / fmean(before)
    drawn = ([random.betavariate(a, b) for _ in range(cases)] for _ in range(suites))
    evenly = fmean(run([r * kept for r in rates], history(rates, nights, random), random).worse for rates in drawn)
    return by_task, evenly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="?", type=Path, help="CSV of real trials: source, agent, task, passed")
    parser.add_argument("--nights", type=int, default=5, help="runs of history, the first measurement among them")
    parser.add_argument("--suites", type=int, default=1000, help="suites drawn from each spread")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    columns = [measure(spread, options.nights, options.suites, random) for spread in SPREADS]
    print("| Measure |", " | ".join(f"({a}, {b}), {cases} cases" for a, b, cases in SPREADS), "|")
    print("|---" * (len(SPREADS) + 1) + "|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")
    if options.trials:
        by_task, evenly = retail_fall(options.trials, options.nights, options.suites, random)
        print(f"\nFrom gpt-4.1 to gpt-4.1-mini on retail is `worse`: {by_task:.1%} by task, {evenly:.1%} evenly")


if __name__ == "__main__":
    main()
