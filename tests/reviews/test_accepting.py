import pytest

CRITICAL = {"input": "Refund?", "critical": "true"}


async def accept(deployment, *arguments):
    return await deployment.cli("accept", *arguments, "--reason", "Policy changed")


@pytest.fixture
async def broken(deployment, models):
    await deployment.add_cases(CRITICAL, "Order?")
    await deployment.run()
    models.agent = lambda call: "No."
    assert (await deployment.run()).json["verdict"] == "worse"


async def test_an_accepted_break_is_a_known_failure_and_the_other_is_still_a_break(deployment, broken):
    assert (await accept(deployment, 2, 1)).code == 0
    assert (await deployment.run()).each("change") == {"Refund?": "unchanged", "Order?": "regressed"}

    await accept(deployment, 3, "--all")

    night = await deployment.run()
    assert (night.code, night.json["verdict"]) == (0, "same")
    assert night.json["headline"] == "Nothing new: 0 of 2 pass. 2 are accepted."


async def test_acceptance_ends_with_a_fix(deployment, models, broken):
    await accept(deployment, 2, "--all")
    models.agent = lambda call: "A callback."
    assert (await deployment.run()).json["verdict"] == "safer"
    models.agent = lambda call: "No."
    assert "Critical case 1 fails" in (await deployment.run()).json["headline"]


async def test_a_critical_case_that_never_passed_can_be_accepted_and_keeps_its_record(deployment, models):
    await deployment.add_cases(CRITICAL)
    models.agent = lambda call: "No."
    await deployment.run()
    assert (await deployment.run()).code == 1
    await accept(deployment, 2, 1)
    night = await deployment.cli("run", "handoff")
    assert (night.code, "baseline passed 0 of 4" in night.out) == (0, True)


async def test_what_has_got_worse_since_or_is_already_accepted_is_refused(deployment, models):
    await deployment.add_cases("Refund?", "Order?")
    models.replies["Order?"] = "No."
    for _night in range(2):
        await deployment.run()
    models.agent = lambda call: "No." if call.input == "Order?" or call.nth == 4 else "A callback."
    assert (await deployment.run()).each("problem") == {"Refund?": "unstable", "Order?": "failing"}
    models.agent = lambda call: "No."
    assert (await deployment.run()).each("problem")["Refund?"] == "broken"

    assert "Run 4 has found more wrong with case 1 since" in (await accept(deployment, 3, 1)).err
    partly = await accept(deployment, 3, "--all")
    assert ("Cases: 2." in partly.out, "Not accepted: Run 4" in partly.err) == (True, True)
    assert "nothing to accept" in (await accept(deployment, 4, 2)).err


@pytest.mark.parametrize("options", [("--version", "v2"), ("--against", "1")])
async def test_only_a_run_that_moves_baselines_can_be_accepted(deployment, broken, options):
    await deployment.run(*options)
    refused = await accept(deployment, 3, 1)
    assert (refused.code, "did not measure the live agent" in refused.err) == (2, True)
    assert (await accept(deployment, 2, 1)).code == 0


async def test_a_reason_and_a_target_are_needed(deployment, broken):
    assert "Say why" in (await deployment.cli("accept", 2, 1, "--reason", " ")).err
    assert "--all" in (await accept(deployment, 2)).err
    assert set((await deployment.run()).each("change").values()) == {"regressed"}


async def test_a_slide_with_no_single_break_is_accepted_from_its_verdict(team, deployment, models):
    await deployment.add_cases(*(f"Question {number}" for number in range(24)))
    await deployment.run()

    def worsen():
        """Half the cases fail their first sample of a run, and no other."""
        unlucky = {f"Question {number}" for number in range(12)}
        models.agent = lambda call: (unlucky.remove(call.input) or "No.") if call.input in unlucky else "A callback."

    worsen()
    verdict = await team.run(expect="the suite as a whole")
    await team.olga.click("Accept…", on=verdict)
    form = await team.olga.modal("These 12 cases stay listed")
    await form.fill("Why", "A cheaper model")
    await form.submit()
    await team.idle()

    assert "Accept…" not in verdict.buttons
    worsen()
    assert (await deployment.run()).json["verdict"] == "same"
