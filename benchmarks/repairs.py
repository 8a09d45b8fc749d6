"""Measures how often a repair is wrong, on simulated agents and scripted Copilots. docs/fixing.md has the results.

python -m benchmarks.repairs [--seed N] [--tries 400]
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from statistics import fmean

from benchmarks.simulation import candidate_run, lived
from benchmarks.verdicts import HISTORY, RELIABLE_RATE, SPREADS
from bot.domain import fix_rule
from bot.domain.live_rule import state_of
from storage.records.baselines import History
from storage.records.drafts import Finding, Trial
from storage.records.grades import Tally

CASES, TRIES_FOR_A_SUITE = 50, 10
OTHER_CALLS = 4  # The edit, the rewordings and the judge's two controls.


def repair(
    live: Sequence[float], draft: Sequence[float], case: int, histories: Sequence[History], random: Random
) -> tuple[bool, int]:
    """Whether it is called a fix, and its calls if that was the first try. Every try is as good as the first."""
    probes = next((number for number in range(1, fix_rule.PROBES + 1) if random.random() >= live[case]), 0)
    on_live = Trial()
    for number in range(fix_rule.ROUNDS if probes else 0):
        on_draft = Trial()
        while not (finding := fix_rule.finding(on_live, on_draft)):
            is_draft, numbers = fix_rule.next_samples(on_live, on_draft)
            if is_draft:
                on_draft = sampled(on_draft, draft[case], numbers, random)
            else:
                on_live = sampled(on_live, live[case], numbers, random)
        if finding is Finding.UNPROVEN:
            break
        if finding is Finding.HOLDS:
            run = candidate_run(live, draft, histories, random)
            if not run.red and case not in run.failing:
                return True, (OTHER_CALLS + 2 * (probes + on_live.total.total + on_draft.total.total)) * (not number)
    return False, 0


def sampled(trial: Trial, rate: float, numbers: range, random: Random) -> Trial:
    original, reworded = (Tally.of([random.random() < rate for at in numbers if at % 2 == odd]) for odd in (0, 1))
    return replace(trial, original=trial.original + original, reworded=trial.reworded + reworded)


def measure(spread: tuple[float, float], seed: int, tries: int) -> dict[str, str]:
    random, seen, calls = Random(f"{seed} {spread}"), dict[str, list[bool]](), dict[str, list[int]]()
    for _ in range(tries // TRIES_FOR_A_SUITE):
        rates = [0.0, *(random.betavariate(*spread) for _ in range(CASES - 1))]
        before = lived(rates, HISTORY, random)
        problems = [at for at, one in enumerate(before) if at and state_of(one)]
        reliable = [at for at, rate in enumerate(rates) if rate >= RELIABLE_RATE]
        for _ in range(TRIES_FOR_A_SUITE if problems and reliable else 0):
            case, other = (
                random.choice(problems),
                random.choice([at for at in reliable if at not in problems] or reliable),
            )
            for name, target, edit in (
                ("An edit that does nothing is called a fix", case, {}),
                ("An edit that also breaks a reliable case is called a fix", 0, {0: 1.0, other: 0.0}),
                ("The same, where that case falls to 25%", 0, {0: 1.0, other: 0.25}),
                ("A true fix of a case that always fails is accepted", 0, {0: 1.0}),
                ("A true fix of any problem, unstable ones too, is accepted", case, {case: 1.0}),
                ("The same, where the fix passes 95% of the time", case, {case: 0.95}),
            ):
                fixed, spent = repair(
                    rates, [edit.get(at, rate) for at, rate in enumerate(rates)], target, before, random
                )
                seen.setdefault(name, []).append(fixed)
                if spent and "true fix" in name:
                    calls.setdefault(f"Calls: {name}", []).append(spent)
    shares = {name: f"{fmean(found):.1%}" for name, found in seen.items()}
    return shares | {name: f"mean {fmean(one):.0f}, most {max(one)}" for name, one in calls.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=400)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        columns = list(pool.map(measure, SPREADS, [options.seed] * 4, [options.tries] * 4))
    for name in columns[0]:
        print(f"| {name} | {' | '.join(column[name] for column in columns)} |")


if __name__ == "__main__":
    main()
