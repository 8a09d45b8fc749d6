from collections import Counter
from itertools import chain, cycle, repeat

import pytest

from bot.domain.confirm import DEFAULT_ATTEMPTS, Budget, Decision, Rule, advance
from storage.records.baselines import TrackRecord
from storage.records.grades import Tally
from storage.records.runs import Change

SUITES = [
    {Tally(3, 0): 1},
    {Tally(3, 0): 20},
    {Tally(0, 1): 20},
    {Tally(500, 0): 20},
    {Tally(5, 5): 5000},
    {Tally(30, 0): 4000, Tally(0, 30): 1000},
]
SMALL_SUITES = SUITES[:4]
PASSING = {Tally(3, 0): 8}


def fit(suite, attempts=DEFAULT_ATTEMPTS):
    return Rule.fit(suite, sum(suite.values()), attempts)


def grades(script):
    return [letter == "P" for letter in script]


def sample(rule, tally, script):
    """Samples for as long as the rule asks, from an agent that follows the script and then repeats its end."""
    record = TrackRecord(tally) if tally else None
    samples = []
    for passed in chain(grades(script), repeat(script[-1] == "P")):
        samples.append(passed)
        if not rule.wants_sample(record, samples):
            break
    return rule.decide(record, samples), len(samples)


def sample_suite(cases, tally, passed):
    """Samples every case side by side under one budget."""
    rule, budget, record = fit({tally: cases}), Budget(cases, live=False), TrackRecord(tally)
    waiting = everything = [[] for _ in range(cases)]
    while waiting:
        for samples in waiting:
            samples.append(passed)
        waiting = [s for s in waiting if rule.wants_sample(record, s) and budget.allows(s)]
    return Counter(rule.decide(record, samples) for samples in everything), sum(map(len, everything))


@pytest.mark.parametrize(("script", "taken"), [("P", 3), ("F", 3), ("PF", 3)])
def test_a_first_measurement_takes_three_samples(script, taken):
    assert sample(Rule.fit({}, 5, DEFAULT_ATTEMPTS), None, script) == (Decision(Change.NEW), taken)


@pytest.mark.parametrize(
    ("tally", "script", "taken"),
    [(Tally(1, 0), "P", 2), (Tally(3, 0), "P", 1), (Tally(0, 1), "F", 2), (Tally(0, 3), "F", 1)],
)
def test_an_agreeing_pair_is_sampled_again_only_to_top_up_a_short_record(tally, script, taken):
    assert sample(fit(PASSING), tally, script) == (Decision(Change.UNCHANGED), taken)


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.parametrize("size", [1, 3, 30, 10**6])
def test_a_unanimous_record_that_reverses_is_always_confirmed(suite, size):
    broke, failures = sample(fit(suite), Tally(size, 0), "F")
    mended, passes = sample(fit(suite), Tally(0, size), "P")
    assert (broke, mended) == (Decision(Change.REGRESSED), Decision(Change.FIXED))
    assert 3 <= failures <= 12
    assert 3 <= passes <= 12


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.parametrize("position", range(1, 12))
def test_thirty_of_thirty_falling_to_one_of_twelve_is_a_regression(suite, position):
    assert sample(fit(suite), Tally(30, 0), "F" * position + "PF")[0] == Decision(Change.REGRESSED)


@pytest.mark.parametrize("suite", SMALL_SUITES)
@pytest.mark.parametrize("script", ["FP", "FFP", "FFFP", "FFFFP", "FP" * 6, "FFP" * 4])
def test_a_short_streak_against_a_short_record_is_unstable(suite, script):
    assert sample(fit(suite), Tally(3, 0), script)[0] == Decision(Change.UNSTABLE)


def test_a_pair_that_alternates_night_after_night_never_regresses():
    record, agent = TrackRecord(Tally(3, 0)), cycle([False, True])
    for _ in range(30):
        rule, samples = fit({record.samples: 1, Tally(30, 0): 7}), [next(agent)]
        while rule.wants_sample(record, samples):
            samples.append(next(agent))
        decision = rule.decide(record, samples)
        assert decision == Decision(Change.UNSTABLE)
        record = advance(record, samples, decision)


def test_years_of_passes_do_not_make_two_slips_a_regression():
    assert sample(fit({Tally(9000, 0): 8}), Tally(9000, 0), "FFP")[0] == Decision(Change.UNSTABLE)


def test_a_larger_suite_needs_more_evidence():
    small, large = (sample(fit({Tally(8, 0): pairs}), Tally(8, 0), "F")[1] for pairs in (50, 5000))
    assert small < large


def test_a_noisier_suite_needs_more_evidence():
    steady, noisy = (sample(fit({tally: 50}), Tally(5, 0), "F")[1] for tally in (Tally(10, 0), Tally(5, 5)))
    assert steady < noisy


@pytest.mark.parametrize("tally", [Tally(5, 5), Tally(3, 2), Tally(2, 3)])
@pytest.mark.parametrize("script", ["P", "F"])
def test_no_sample_is_spent_on_a_record_too_mixed_to_contradict(tally, script):
    assert sample(fit(PASSING), tally, script) == (Decision(Change.UNSTABLE), 1)


@pytest.mark.parametrize(("tally", "script"), [(Tally(9, 1), "P"), (Tally(1, 9), "F")])
def test_one_old_slip_does_not_keep_a_pair_unstable(tally, script):
    assert sample(fit(PASSING), tally, script) == (Decision(Change.UNCHANGED), 1)


def test_one_old_slip_does_not_hide_a_break_in_a_large_suite():
    assert sample(fit({Tally(5, 5): 5000}), Tally(7, 1), "F")[0] == Decision(Change.REGRESSED)


@pytest.mark.parametrize(
    ("tally", "script", "change"),
    [(Tally(900, 0), "F", Change.REGRESSED), (Tally(2, 1), "F", Change.REGRESSED), (Tally(0, 1), "P", Change.FIXED)],
)
def test_with_one_attempt_a_changed_grade_is_an_unconfirmed_change(tally, script, change):
    assert sample(fit(PASSING, attempts=1), tally, script) == (Decision(change, confirmed=False), 1)


@pytest.mark.parametrize("attempts", [2, 3])
def test_few_attempts_still_report_a_break_and_still_clear_a_slip(attempts):
    rule = fit(PASSING, attempts)
    assert sample(rule, Tally(3, 0), "F") == (Decision(Change.REGRESSED, confirmed=False), attempts)
    assert sample(rule, Tally(30, 0), "F") == (Decision(Change.REGRESSED), attempts)
    assert sample(rule, Tally(3, 0), "FP")[0] == Decision(Change.UNSTABLE)


@pytest.mark.parametrize(("cases", "runs"), [(10, 6), (25, 5), (60, 4), (1000, 4)])
@pytest.mark.parametrize("tally", [Tally(1, 0), Tally(3, 0), Tally(30, 0)])
def test_breaking_everything_costs_a_few_runs_and_every_case_regresses(cases, runs, tally):
    decisions, calls = sample_suite(cases, tally, passed=False)
    assert {decision.change for decision in decisions} == {Change.REGRESSED}
    assert calls <= cases * runs


@pytest.mark.parametrize(("cases", "confirmed"), [(3, 3), (200, 6)])
def test_the_budget_always_lets_some_cases_reach_a_confirmation(cases, confirmed):
    decisions, _ = sample_suite(cases, Tally(0, 1), passed=True)
    assert decisions[Decision(Change.FIXED)] >= confirmed


KEPT = TrackRecord(Tally(4, 1), Tally(2, 1))


@pytest.mark.parametrize(
    ("record", "script", "decision", "expected"),
    [
        (None, "PPF", Decision(Change.NEW), TrackRecord(Tally(2, 1), Tally(1, 0))),
        (KEPT, "P", Decision(Change.UNCHANGED), TrackRecord(Tally(5, 1), Tally(3, 1))),
        (KEPT, "FPP", Decision(Change.UNSTABLE), TrackRecord(Tally(6, 2), Tally(2, 2))),
        (TrackRecord(Tally(0, 9), Tally(0, 9)), "PPPP", Decision(Change.FIXED), TrackRecord(Tally(4, 0), Tally(1, 0))),
        (KEPT, "FFFF", Decision(Change.REGRESSED), None),
        (KEPT, "F", Decision(Change.REGRESSED, confirmed=False), None),
        (TrackRecord(Tally(0, 1)), "P", Decision(Change.FIXED, confirmed=False), None),
    ],
)
def test_what_a_run_adds_to_the_record(record, script, decision, expected):
    assert advance(record, grades(script), decision) == expected


def test_a_young_record_with_one_slip_can_still_break_in_a_large_suite():
    young = TrackRecord(Tally(4, 1), Tally(1, 1))
    rule = Rule.fit({Tally(8, 0): 160, Tally(0, 8): 39, young.samples: 1}, 200, 12)
    assert all(rule.wants_sample(young, [False] * taken) for taken in range(1, 12))
    assert rule.decide(young, [False] * 12) == Decision(Change.REGRESSED)


def test_failures_that_were_cut_short_stay_out_of_a_mixed_record():
    record, samples = TrackRecord(Tally(8, 2), Tally(5, 1)), [False] * 3
    decision = Rule.fit({record.samples: 8}, 8, 12).decide(record, samples)
    assert decision == Decision(Change.UNSTABLE, confirmed=False)
    assert advance(record, samples, decision) is None
