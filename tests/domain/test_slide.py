from random import Random

import pytest

from bot.domain.slide import slide
from storage.records.baselines import TrackRecord
from storage.records.grades import Tally

PASSING = TrackRecord(Tally(7, 0), Tally(5, 0))


def suite(cases, failing, record=PASSING):
    return [(case, record, case >= failing) for case in range(cases)]


def test_many_small_losses_are_a_slide():
    result = slide(suite(100, failing=20))
    assert (result.cases, result.change, result.slid) == (100, pytest.approx(-0.2), True)
    assert (result.low, result.high) == pytest.approx((-0.296, -0.104), abs=0.001)


def test_a_rise_is_no_slide():
    result = slide(suite(100, failing=0, record=TrackRecord(Tally(0, 5), Tally(0, 5))))
    assert 0 < result.low < result.change == result.high == 1
    assert not result.slid


@pytest.mark.parametrize("cases", [10, 20, 5000])
@pytest.mark.parametrize("failing", [0, 1, 2, 4])
def test_a_few_flakes_in_a_deterministic_suite_are_no_slide(cases, failing):
    assert not slide(suite(cases, failing)).slid


def test_cases_that_nearly_always_fail_and_fail_again_are_no_slide():
    assert not slide(suite(12, failing=12, record=TrackRecord(Tally(1, 9), Tally(1, 9)))).slid


@pytest.mark.parametrize("cases", [0, 1, 9])
def test_a_tiny_suite_is_not_tested(cases):
    assert slide(suite(cases, failing=cases)) is None


def test_more_testers_of_the_same_cases_add_no_evidence():
    assert slide(suite(20, failing=3) * 5) == slide(suite(20, failing=3))


def test_only_first_samples_count():
    resampled = TrackRecord(Tally(5, 40), PASSING.openers)
    regraded = [(case, TrackRecord(Tally(3, 0)), False) for case in range(100, 150)]
    assert slide(suite(30, failing=2, record=resampled) + regraded) == slide(suite(30, failing=2))


def test_an_unchanged_noisy_agent_seldom_slides():
    random = Random(1)

    def pair(case):
        rate = random.betavariate(0.84, 0.3)
        openers = Tally.of([random.random() < rate for _ in range(5)])
        return case, TrackRecord(openers, openers), random.random() < rate

    assert sum(slide(map(pair, range(50))).slid for _ in range(500)) <= 10
