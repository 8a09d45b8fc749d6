from tests.support.models import error


async def test_a_starting_tester_is_added_edited_and_deleted(deployment):
    cli = deployment.cli
    assert (await cli("tester", "add", "口調", "--from", "tones")).code == 2
    await cli("tester", "add", "口調", "--from", "tone", "--sees-steps")
    await cli("tester", "edit", "口調", "--name", "Manners", "--model", "judge-b")

    shown = (await cli("tester", "show", "manners")).out
    for expected in ("how the reply treats the customer", "judge-b", "Sees Tool Steps: yes", "edited name model"):
        assert expected in shown

    assert (await cli("tester", "delete", "manners")).code == 2
    assert "Manners" in (await cli("tester", "list")).out
    await cli("tester", "delete", "manners", typed="y\n")
    assert (await cli("tester", "list")).out == ""
    assert (await cli("tester", "add", "Manners")).code == 0


async def test_a_rerun_takes_a_few_of_each_kind(deployment, models):
    odd = {"input": '"critical":true,"recorded_steps"'}
    await deployment.add_cases(odd, {"input": "Critical", "critical": "true"}, "Corrected", "Failing", *"abcdefghijklm")
    models.replies = {"Corrected": "No.", "Failing": "No."}
    await deployment.run()
    await deployment.cli("correct", 1, 3, "pass")

    rerun = await deployment.cli("tester", "rerun", "handoff", "--json")

    assert rerun.json["partial"]
    assert set(rerun.each("grade")) == {"Critical", "Corrected", "Failing", *"efghijklm"}


async def test_the_default_judge_stands_in_for_a_pinned_one_that_is_gone(deployment, models):
    await deployment.cli("tester", "add", "handoff", "--model", "judge-old")
    await deployment.add_cases({"input": "Hello", "rubric": "Must be polite"})
    await deployment.run()
    usual = models.judge
    models.judge = lambda call: error(404, "Gone", "model_not_found") if call.model == "judge-old" else usual(call)
    models.agent = lambda call: "Good day"

    night = await deployment.run()

    assert (night.code, night.json["verdict"]) == (0, "same")
    assert "judge-old is gone, so judge graded instead" in night.json["notes"][0]
    await deployment.cli("tester", "edit", "handoff", "--model", "judge-new")
    assert (await deployment.run()).json["notes"] == []
    assert models.calls["judge"][-1].model == "judge-new"
