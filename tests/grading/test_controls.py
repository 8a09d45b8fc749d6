"""The judge is tested too: on two plain replies, and on what the team has flagged and corrected."""

import pytest

from tests.support.flagging import save_case
from tests.support.models import error, verdict
from tests.support.releasing import approve

LAX = "The judge has begun to pass a reply that people called bad, in case 1."


@pytest.fixture
async def suite(deployment):
    await deployment.add_cases({"input": "a", "rubric": "Must be kind"}, "exact")


@pytest.mark.parametrize(("always", "said"), [(True, "passed a plainly bad"), (False, "failed a plainly good")])
async def test_a_judge_that_fails_its_controls_grades_nothing(suite, deployment, models, always, said):
    right = models.control
    models.judge = models.control = lambda call: verdict(call, always)
    outcome, doctor = await deployment.run(), await deployment.cli("doctor")
    assert (outcome.code, outcome.each("grade")) == (3, {"a": "unchecked", "exact": "pass"})
    for text in (outcome.json["headline"], doctor.out):
        assert f"The judge judge {said} reply, so its Grades do not count. Choose a stronger model." in text
    assert ("✗ Judge" in doctor.out, models.count("judge")) == (True, 0)

    models.control, models.judge = right, lambda call: verdict(call, False)
    assert (await deployment.cli("resume", "--json")).each("grade")["a"] == "fail"


async def test_nor_are_its_earlier_verdicts_reused(suite, deployment, models):
    await deployment.run()
    models.control = lambda call: verdict(call, True)
    assert (await deployment.run()).each("grade")["a"] == "unchecked"


async def test_an_outage_costs_no_settled_verdict_and_lets_no_new_one_count(suite, deployment, models):
    await deployment.run()
    models.control = lambda call: error(500)
    assert (await deployment.run()).each("grade")["a"] == "pass"
    models.replies["a"] = "Something new."
    assert (await deployment.run()).each("grade")["a"] == "unchecked"


async def test_one_slip_on_a_control_is_forgiven(suite, deployment, models):
    models.control = lambda call: verdict(call, "KQ-2000" in call.input or call.nth == 0)
    assert ((await deployment.run()).code, models.count("control")) == (0, 1 + 3)


async def test_each_judge_has_its_own_controls_and_exact_checks_have_none(suite, deployment, models):
    await deployment.cli("tester", "add", "lax", "--model", "judge-lax")
    await deployment.add_cases({"input": "a", "rubric": "Must be brief"}, tester="lax")
    await deployment.add_cases("a", tester="words")
    await deployment.run(tester="words")
    assert models.count("control") == 0
    models.control = lambda call: verdict(call, "KQ-2000" in call.input or call.model == "judge-lax")
    found = (await deployment.run(tester="all")).json["cases"]
    assert [one["tester"] for one in found if one["grade"] == "unchecked"] == ["lax"]


@pytest.mark.parametrize("change", ["judge", "instructions", "nothing"])
async def test_a_judge_that_begins_to_pass_a_flagged_reply_is_told_of(team, slack, deployment, models, change):
    await deployment.cli("tester", "add", "handoff")
    strict, card = models.judge, await team.flag(team.conversation(reply="What a rude question."))
    await save_case(team, card, "Must be kind")
    await slack.until(lambda: "Catches the original reply" in card.text)
    await team.run(expect="First measurement")
    if change == "judge":
        deployment.configure("judge", model="judge-lax")
    elif change == "instructions":
        await deployment.cli("tester", "edit", "handoff", "--instructions", "Be generous.")
    models.judge = lambda call: verdict(call, True)
    for _night in range(2):
        assert "🟢" not in (await team.run(expect=LAX)).text
    assert "begun to pass" in (await approve(deployment, version="current")).err
    models.judge = strict
    assert (await team.run()).notification.endswith("The 1 case passes.")


async def test_a_few_corrections_are_judged_again_each_night_and_all_for_a_new_judge(deployment, models):
    await deployment.add_cases(*({"input": f"q{n}", "rubric": "Must be kind"} for n in range(7)))
    models.agent = lambda call: f"A rude answer to {call.input}."
    await deployment.run()
    for case in range(1, 8):
        await deployment.cli("correct", 1, case, "fail")

    async def rejudged():
        models.calls["judge"].clear()
        outcome = await deployment.run()
        return {call.part("customer") for call in models.calls["judge"]}, outcome.json["headline"]

    assert len((await rejudged())[0]) == 7
    nights = [(await rejudged())[0] for _night in range(3)]
    assert ([len(night) for night in nights], len(set().union(*nights))) == ([3, 3, 3], 7)
    deployment.configure("judge", model="judge-lax")
    models.judge = lambda call: verdict(call, call.part("customer") == "q0")
    assert (await rejudged())[1].endswith(LAX)


async def test_a_standard_that_comes_to_allow_a_flagged_reply_is_not_the_judges_fault(team, slack, deployment, models):
    await deployment.cli("tester", "add", "handoff")
    await save_case(team, await team.flag(team.conversation(reply="What a rude question.")), "Must be kind")
    await team.run()
    await deployment.cli("case", "edit", 1, "--tester", "handoff", "--standard", "Must be short")
    models.judge = lambda call: verdict(call, True)
    assert "begun" not in (await team.run()).notification
