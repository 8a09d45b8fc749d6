import pytest

from tests.support.releasing import approve, failing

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


@pytest.mark.parametrize("version", ["current", "v2"])
async def test_accepting_one_missed_line_does_not_accept_another(deployment, models, version):
    rubric = 'Must contain "callback"\nMust not contain "refund"'
    await deployment.add_cases({"input": "a", "critical": "true", "rubric": rubric})
    models.agent = lambda call: "No."
    await deployment.run()
    await deployment.cli("accept", 1, 1, "--reason", "Only the wording.")
    assert (await deployment.run("--version", version)).code == 0
    for reply in ("A full refund.", "No."):
        models.agent = lambda call, reply=reply: reply
        assert (await deployment.run("--version", version)).code == 1
    assert (await approve(deployment, version=version)).code == 2


async def test_a_break_that_a_candidate_only_shares_can_be_accepted_after_its_run(deployment, models):
    await deployment.add_cases("a", "b")
    await deployment.run()
    failing(models, current="a", v2="a")
    await deployment.run()
    assert (await deployment.run("--version", "v2")).code == 1
    await deployment.cli("accept", 2, 1, "--reason", "It can wait.")
    assert (await approve(deployment)).code == 0


async def test_accepting_a_reply_that_a_person_failed_accepts_no_missed_line(deployment, models):
    await deployment.add_cases("a")
    await deployment.run()
    await deployment.cli("correct", 1, 1, "fail")
    await deployment.cli("accept", 1, 1, "--reason", "Only its tone.")
    assert (await deployment.run()).each("accepted") == {"a": True}
    failing(models, v2="a")
    assert "It misses more of case 1 than was accepted." in (await deployment.run("--version", "v2")).json["headline"]
    assert (await approve(deployment)).code == 2
    failing(models, current="a")
    assert (await deployment.run()).each("accepted") == {"a": False}
