"""Verdicts are reused, and replies never."""

import pytest

from tests.support.models import error, verdict


@pytest.fixture
async def measured(deployment, models):
    await deployment.add_cases({"input": "a", "rubric": "Must be kind"})
    await deployment.run()


async def test_an_identical_reply_is_asked_for_again_but_judged_only_twice(measured, deployment, models):
    await deployment.run()
    assert (models.count("agent"), models.count("judge")) == (4, 2)


async def test_one_slip_of_the_judge_does_not_confirm_itself(measured, deployment, models):
    models.replies["a"] = "Another kind reply."
    models.judge = lambda call: verdict(call, call.nth != 0)
    for _ in range(2):
        outcome = await deployment.run()
        assert (outcome.each("grade"), outcome.each("change")) == ({"a": "pass"}, {"a": "unchanged"})
        assert models.count("judge") == 2 + 3


async def test_a_real_change_is_judged_twice_and_then_reused(measured, deployment, models):
    models.replies["a"] = "A rude reply."
    for _ in range(2):
        assert (await deployment.run()).each("change") == {"a": "regressed"}
        assert models.count("judge") == 2 + 2


async def test_not_checked_is_never_reused(measured, deployment, models):
    models.replies["a"] = "Another kind reply."
    models.judge = lambda call: error(500)
    assert (await deployment.run()).each("grade") == {"a": "unchecked"}
    models.judge = lambda call: verdict(call, True)
    assert (await deployment.run()).each("grade") == {"a": "pass"}


async def test_another_expected_output_is_judged_afresh(measured, deployment, models):
    await deployment.add_cases({"input": "a", "rubric": "", "expected_output": "Sorry."})
    await deployment.run()
    assert models.count("judge") == 2 + 2


async def test_every_tester_grades_the_one_reply(deployment, models):
    await deployment.add_cases("a", "b")
    await deployment.add_cases({"input": "a", "rubric": 'Must contain "sorry"'}, tester="tone")
    await deployment.add_cases("unassigned", tester=None)
    outcome = await deployment.run("--attempts", "1", tester="ALL")
    found = [(case["input"], case["tester"], case["grade"]) for case in outcome.json["cases"]]
    assert found == [("a", "handoff", "pass"), ("a", "tone", "fail"), ("b", "handoff", "pass")]
    assert (models.count("agent"), outcome.json["skipped"]) == (2, 1)
    assert outcome.json["headline"] == "First measurement: 1 of 2 pass."


async def test_a_wrong_pass_is_seen_on_a_later_night(measured, deployment, models):
    models.replies["a"] = "A rude reply."
    models.judge = lambda call: verdict(call, call.nth == 0)
    assert [(await deployment.run()).each("change")["a"] for _night in range(3)] == ["unchanged", *["regressed"] * 2]
    assert models.count("judge") == 2 + 3
