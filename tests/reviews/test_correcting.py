import asyncio

import pytest

from tests.support.models import error, verdict

POLITE = {"input": "Hello", "rubric": "Must be polite"}


def says(models, text, *, varied=False):
    models.agent = lambda call: f"{text} ({models.count('agent')})" if varied else text


async def state(deployment, run):
    """A past run's verdict, and its one case."""
    report = (await deployment.cli("report", run, "--json")).json
    return report["verdict"], report["cases"][0]["grade"], report["cases"][0]["change"]


async def tonight(deployment):
    outcome = await deployment.run()
    return outcome.json["verdict"], outcome.each("grade")["Hello"], outcome.each("change")["Hello"]


@pytest.fixture
async def measured(deployment, models):
    await deployment.add_cases(POLITE)
    says(models, "Good day")
    await deployment.run()


async def test_a_correction_flips_every_identical_sample_with_no_model_call(deployment, models, measured):
    says(models, "Not rude at all")
    assert await tonight(deployment) == ("worse", "fail", "regressed")
    calls = models.count("agent"), models.count("judge")

    corrected = await deployment.cli("correct", 2, 1, "pass")

    assert "Case 1 passes only because it is graded differently." in corrected.out
    assert await state(deployment, 2) == ("same", "pass", "unchanged")
    assert (models.count("agent"), models.count("judge")) == calls
    assert await tonight(deployment) == ("same", "pass", "unchanged")


async def test_a_repeat_changes_nothing_and_a_change_of_mind_restores_the_break(deployment, models, measured):
    says(models, "rude")
    await deployment.run()
    for grade in ("pass", "pass", "fail"):
        assert (await deployment.cli("correct", 2, 1, grade)).code == 0

    assert await state(deployment, 2) == ("worse", "fail", "regressed")
    assert "Agreed on 1 of 1." in (await deployment.cli("tester", "list")).out
    assert "baseline passed 3 of 3" in (await deployment.cli("run", "handoff")).out


async def test_excusing_one_of_many_different_failures_leaves_the_break(deployment, models, measured):
    says(models, "rude", varied=True)
    await deployment.run()
    unclear = await deployment.cli("correct", 2, 1, "pass")
    assert (unclear.code, "Reply 5: Fail" in unclear.err) == (2, True)

    await deployment.cli("correct", 2, 1, "pass", "--reply", 1)

    assert await state(deployment, 2) == ("worse", "fail", "regressed")
    assert await tonight(deployment) == ("worse", "fail", "regressed")


@pytest.mark.parametrize("corrected_run", [2, 4])
async def test_a_break_that_the_judge_missed_for_nights_does_not_become_normal(
    deployment, models, measured, corrected_run
):
    says(models, "Go away")
    for _night in range(3):
        await deployment.run()

    await deployment.cli("correct", corrected_run, 1, "fail")

    assert await state(deployment, corrected_run) == await state(deployment, 4) == ("worse", "fail", "regressed")
    assert await tonight(deployment) == ("worse", "fail", "regressed")


async def test_a_reply_that_was_always_wrong_is_a_known_failure_and_its_mending_a_fix(deployment, models, measured):
    await deployment.run()
    await deployment.cli("correct", 2, 1, "fail")
    assert await state(deployment, 2) == ("same", "fail", "unchanged")
    says(models, "Good day to you")
    assert await tonight(deployment) == ("safer", "pass", "fixed")


async def test_the_live_version_follows_a_correction_of_the_same_reply_elsewhere(deployment, measured):
    await deployment.run("--version", "v2")
    await deployment.cli("correct", 2, 1, "fail")
    assert await state(deployment, 1) == ("first", "fail", "new")
    assert await state(deployment, 2) == await tonight(deployment) == ("same", "fail", "unchanged")


async def test_a_false_fix_is_taken_back(deployment, models):
    await deployment.add_cases(POLITE)
    says(models, "rude")
    await deployment.run()
    says(models, "Go away")
    assert await tonight(deployment) == ("safer", "pass", "fixed")

    await deployment.cli("correct", 2, 1, "fail")

    assert await state(deployment, 2) == ("same", "fail", "unchanged")
    assert await tonight(deployment) == ("same", "fail", "unchanged")


async def test_one_excused_reply_is_no_proof_of_a_fix(deployment, models):
    await deployment.add_cases(POLITE)
    says(models, "rude", varied=True)
    await deployment.run()
    await deployment.run()
    await deployment.cli("correct", 2, 1, "pass")
    assert await state(deployment, 2) == ("same", "pass", "unstable")


async def test_correcting_another_version_leaves_the_baseline_alone(deployment, models, measured):
    models.agent = lambda call: "Go away" if call.model == "agent-v2" else "Good day"
    await deployment.run("--version", "v2", "--against", "current")
    await deployment.cli("correct", 2, 1, "fail")
    assert await state(deployment, 2) == ("worse", "fail", "regressed")
    says(models, "Good day")
    again = await deployment.cli("run", "handoff")
    assert (again.code, again.out) == (0, "The 1 case passes.\n")


@pytest.mark.parametrize(
    ("grade", "expected"), [("pass", ("same", "pass", "unchanged")), ("fail", ("unknown", "fail", "unknown"))]
)
async def test_a_person_can_grade_what_the_judge_could_not(deployment, models, measured, grade, expected):
    says(models, "Hm")
    models.judge = lambda call: "No idea."
    assert await tonight(deployment) == ("unknown", "unchecked", "unknown")
    await deployment.cli("correct", 2, 1, grade)
    assert await state(deployment, 2) == expected
    assert "Nobody has checked" in (await deployment.cli("tester", "list")).out


async def test_with_no_reply_there_is_nothing_to_pass(deployment, models, measured):
    models.agent = lambda call: error(400)
    await deployment.run()
    refused = await deployment.cli("correct", 2, 1, "pass")
    assert (refused.code, "nothing to overrule" in refused.err) == (2, True)
    assert await state(deployment, 2) == ("unknown", "unchecked", "unknown")
    for wrong in ((9, 1), (2, 9), (2, 10**30)):
        assert (await deployment.cli("correct", *wrong, "pass")).code == 2


async def test_a_run_in_progress_is_refused_and_a_cancelled_one_stays_incomplete(team, slack, deployment, models):
    await deployment.add_cases(POLITE, POLITE | {"input": "Slow"})
    await deployment.run()
    models.agent = lambda call: asyncio.sleep(60) if call.input == "Slow" else "rude"
    await team.olga.command("/codeer run handoff", team.reports)
    await slack.message(team.reports, "Running")
    while "Fail" not in (await deployment.cli("correct", 2, 1)).out:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    assert "still in progress" in (await deployment.cli("correct", 2, 1, "pass")).err

    await deployment.cli("cancel", 2)
    corrected = await deployment.cli("correct", 2, 1, "pass")

    assert "Can't tell: only 1 of 2 checked. The run was cancelled." in corrected.out


async def test_a_correction_outlives_a_change_of_judge(deployment, models, measured):
    await deployment.cli("correct", 1, 1, "pass")
    models.judge = lambda call: verdict(call, False)
    trial = await deployment.cli("tester", "edit", "handoff", "--instructions", "Be harsh.")
    assert (trial.code, "it would fail a reply that you passed" in trial.out) == (2, True)
    assert "Be harsh" not in (await deployment.cli("tester", "show", "handoff")).out

    await deployment.cli("tester", "edit", "handoff", "--instructions", "Be harsh.", "--yes")

    assert await tonight(deployment) == ("same", "pass", "unchanged")
