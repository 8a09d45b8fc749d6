"""Seeded properties of the two sampling rules. benchmarks/verdicts.py measures their rates properly."""

from random import Random

import pytest

from benchmarks.simulation import SUITE, candidate_run, live_night, lived
from bot.domain import baselines, nights
from storage.records.baselines import Baseline


def noisy(seed, cases=50):
    random = Random(seed)
    return [random.betavariate(0.84, 0.3) for _ in range(cases)], random


@pytest.mark.parametrize("cases", [50, 500])
def test_an_agent_that_never_varies_costs_one_call_a_night_and_two_as_a_candidate(cases):
    rates, random = [float(at % 5 > 0) for at in range(cases)], Random(0)
    histories = lived(rates, 1, random)
    night, candidate = live_night(rates, histories, random), candidate_run(rates, rates, histories, random)
    assert (night.red, night.calls, candidate.red, candidate.calls) == (set(), 1, set(), 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_break_is_red_every_night_and_ends_on_the_night_that_it_is_mended(seed):
    others, random = noisy(seed)
    histories = lived([1, *others], 3, random)
    for rate in (0, 0, 0, 0, 1):
        night = live_night([rate, *others], histories, random)
        histories = night.histories
        assert (0 in night.red) == (rate == 0)
    assert histories[0].start == nights.count(histories[0]) - 1


@pytest.mark.parametrize("seed", range(5))
def test_a_suite_that_has_slid_stays_red_until_it_recovers(seed):
    rates, random = noisy(seed, 114)
    histories, red = lived(rates, 5, random), []
    for kept in [0.75] * 8 + [1] * 4:
        night = live_night([rate * kept for rate in rates], histories, random)
        histories = night.histories
        red.append(SUITE in night.red)
    assert (red[1:8], red[-1]) == ([True] * 7, False)


def test_no_sample_is_dropped_however_long_the_history():
    baseline = Baseline(conversation="", grading_key="")
    for run in range(1, 401):
        baseline = baselines.with_night(baseline, run, "Fp" if run == 1 else "P")
    assert (nights.tally(baseline.history.nights).total, baseline.history.nights[:2]) == (401, "Fp")
    assert [ref.run_id for ref in baselines.recent(baseline)] == list(range(400, 388, -1))


@pytest.mark.parametrize("cases", [20, 200, 2000])
def test_a_case_that_failed_only_its_first_measurement_is_mended_and_no_false_alarm(cases):
    rates, random = [1] * cases, Random(0)
    mended = live_night(rates, lived([0, *rates[1:]], 1, random), random).histories[0]
    assert mended.start == 1
