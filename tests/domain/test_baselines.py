from dataclasses import replace

import pytest

from bot.domain.baselines import after_run
from storage.records.baselines import Baseline, SampleRef, TrackRecord
from storage.records.grades import Grade, Tally
from storage.records.runs import Change, Result


def steady(passed, run_id=1):
    samples = [passed] * 3
    recent = tuple(SampleRef(run_id=run_id, sample=sample, passed=passed) for sample in range(3))
    return Baseline(
        conversation="conversation",
        grading_key="grading_key",
        record=TrackRecord(Tally.of(samples), Tally.of(samples[:1])),
        recent=recent,
    )


def result(change, samples, compared=None):
    record = compared and compared.record
    return Result(
        case_id=1,
        tester_id=1,
        grade=Grade.of(samples),
        change=change,
        samples=samples,
        conversation="conversation",
        grading_key="grading_key",
        record=record,
    )


def test_a_slide_never_becomes_the_normal():
    stored = steady(passed=True)
    flaky = result(Change.UNSTABLE, (False, True, True), stored)
    assert after_run(stored, flaky, 2, slid=True) == stored
    assert after_run(stored, flaky, 2, slid=False).record.samples == Tally(5, 1)


def test_a_fix_is_guarded_even_in_a_run_that_slid():
    stored = steady(passed=False)
    assert after_run(stored, result(Change.FIXED, (True,) * 3, stored), 2, slid=True) == steady(passed=True, run_id=2)


@pytest.mark.parametrize("edited", ["conversation", "grading_key"])
def test_a_run_that_ends_late_does_not_bring_back_an_older_case_or_standard(edited):
    stored, new = replace(steady(passed=True, run_id=3), **{edited: "another"}), result(Change.NEW, (False,) * 3)
    assert after_run(stored, new, 2, slid=False) == stored
    assert after_run(stored, new, 4, slid=False) == steady(passed=False, run_id=4)
