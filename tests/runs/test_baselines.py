"""Each rule of the verdict, through `run --json`."""

from itertools import cycle

import pytest

from bot.domain.candidate_rule import MOST_ROUNDS
from tests.support.models import error, verdict

GOOD, BAD = "We can arrange a callback.", "No."


async def outcome_of(deployment, *arguments):
    outcome = await deployment.run(*arguments)
    return outcome.json["verdict"], outcome.code, outcome.each("change")


@pytest.fixture
async def measured(deployment, models):
    """Case a passes and case b fails, on record."""
    await deployment.add_cases({"input": "a", "labels": "billing"}, "b")
    models.replies["b"] = BAD
    return await deployment.run()


async def test_a_first_measurement_with_a_failure_is_not_green(measured):
    assert (measured.json["verdict"], measured.code) == ("first", 1)
    assert measured.json["headline"] == "First measurement: 1 of 2 pass."
    assert measured.each("change") == {"a": "new", "b": "new"}


async def test_an_ordinary_night_is_one_call_a_case_and_no_change(measured, deployment, models):
    before = models.count("agent")
    outcome = await deployment.run()
    assert (outcome.json["headline"], outcome.code) == ("Nothing new: 1 of 2 pass. 1 is still wrong.", 0)
    assert models.count("agent") - before == 2


async def test_a_break_is_reported_every_night_until_it_is_mended(measured, deployment, models):
    models.replies["a"] = BAD
    for _ in range(3):
        assert await outcome_of(deployment) == ("worse", 1, {"a": "regressed", "b": "unchanged"})
    models.replies["a"] = GOOD
    assert await outcome_of(deployment) == ("safer", 0, {"a": "fixed", "b": "unchanged"})


async def test_a_confirmed_fix_raises_the_baseline(measured, deployment, models):
    models.replies["b"] = GOOD
    assert await outcome_of(deployment) == ("safer", 0, {"a": "unchanged", "b": "fixed"})
    assert (await outcome_of(deployment))[0] == "same"
    models.replies["b"] = BAD
    assert await outcome_of(deployment) == ("worse", 1, {"a": "unchanged", "b": "regressed"})


async def test_many_fixes_at_once_are_all_guarded(deployment, models):
    await deployment.add_cases(*(f"q{n}" for n in range(20)))
    for reply, expected in ((BAD, "new"), (GOOD, "fixed"), (BAD, "regressed")):
        models.agent = lambda call, reply=reply: reply
        assert set((await deployment.run()).each("change").values()) == {expected}


async def test_another_version_is_compared_with_the_baseline_and_never_moves_it(measured, deployment, models):
    models.agent = lambda call: GOOD if call.model == "agent-v2" or call.input == "a" else BAD
    for _ in range(2):
        outcome = await deployment.run("--version", "V2")
        assert outcome.json["headline"] == "v2 is safer than the live agent: 1 fixed, none broke. 2 of 2 pass."
    assert (await outcome_of(deployment))[0] == "same"


async def test_a_run_narrowed_by_a_label_adds_to_the_record(measured, deployment):
    narrowed = await deployment.run("Ｂｉｌｌｉｎｇ")
    assert (narrowed.json["partial"], list(narrowed.each("grade"))) == (True, ["a"])
    assert (await deployment.run()).each("baseline")["a"] == {"passed": 4, "failed": 0}


async def test_with_one_attempt_a_change_is_unconfirmed_and_its_samples_still_count(measured, deployment, models):
    models.replies.update(a=BAD, b=GOOD)
    before = models.count("agent")
    outcome = await deployment.run("--attempts", "1")
    assert outcome.each("change") == {"a": "regressed", "b": "fixed"}
    assert "2 changes are unconfirmed" in outcome.json["headline"]
    assert models.count("agent") - before == 2
    models.replies.update(a=GOOD, b=BAD)
    assert await outcome_of(deployment) == ("same", 0, {"a": "unstable", "b": "unstable"})


async def test_a_flaky_case_is_unstable_and_a_later_pass_does_not_erase_its_failure(measured, deployment, models):
    replies = iter([BAD])
    models.agent = lambda call: next(replies, GOOD) if call.input == "a" else BAD
    outcome = await deployment.run()
    assert (outcome.json["verdict"], outcome.each("change")["a"], outcome.each("grade")["a"]) == (
        "same",
        "unstable",
        "fail",
    )
    assert outcome.each("samples")["a"] == {"passed": 1, "failed": 1}
    assert outcome.json["headline"].startswith("New problem: case 1 does not pass.")


async def test_a_critical_case_that_is_newly_unstable_or_still_failing_is_not_green(deployment, models):
    await deployment.add_cases({"input": "a", "critical": "true"})
    await deployment.run()
    replies = cycle([BAD, GOOD, GOOD])
    models.agent = lambda call: next(replies)
    outcome = await deployment.run()
    assert (outcome.json["verdict"], outcome.code) == ("same", 1)
    assert outcome.json["headline"].endswith("Critical case 1 fails.")


async def test_a_new_failing_case_is_counted_but_is_no_regression(measured, deployment, models):
    await deployment.add_cases("c")
    models.replies["c"] = BAD
    outcome = await deployment.run()
    assert (outcome.json["verdict"], outcome.each("change")["c"]) == ("same", "new")
    assert outcome.json["headline"].startswith("New problem: case 3 does not pass.")


async def test_an_outage_is_unknown_moves_nothing_and_yields_to_a_real_break(measured, deployment, models):
    models.agent = lambda call: error(500) if call.input == "b" else models.replies.get("a", GOOD)
    assert await outcome_of(deployment) == ("unknown", 3, {"a": "unchanged", "b": "unknown"})
    models.replies["a"] = BAD
    outcome = await deployment.run()
    assert outcome.json["verdict"] == "worse"
    assert "1 of 2 checked. The agent answered HTTP 500." in outcome.json["headline"]
    models.agent = lambda call: BAD
    assert (await deployment.run()).each("baseline")["b"] == {"passed": 0, "failed": 3}


async def test_a_change_that_an_outage_kept_from_being_confirmed_is_unknown(measured, deployment, models):
    replies = iter([BAD])
    models.agent = lambda call: (next(replies, None) or error(500)) if call.input == "a" else BAD
    outcome = await deployment.run()
    assert (outcome.code, outcome.each("grade")["a"], outcome.each("change")["a"]) == (3, "fail", "unknown")


async def test_an_empty_suite_is_not_green(deployment):
    await deployment.cli("tester", "add", "handoff")
    outcome = await deployment.run()
    assert (outcome.json["verdict"], outcome.code) == ("unknown", 3)
    assert "Add or import cases" in outcome.json["headline"]


async def test_a_changed_standard_grades_the_stored_replies_again(measured, deployment, models):
    await deployment.add_cases(
        {"input": "a", "rubric": 'Must contain "refund"'}, {"input": "b", "rubric": 'Must contain "No"'}
    )
    before = models.count("agent")
    outcome = await deployment.run()
    assert outcome.each("grade") == {"a": "fail", "b": "pass"}
    assert outcome.each("change") == {"a": "unchanged", "b": "unchanged"}
    assert models.count("agent") - before == 2


async def test_a_break_is_still_seen_when_the_standard_changed_with_it(measured, deployment, models):
    await deployment.add_cases({"input": "a", "rubric": 'Must contain "arrange"'})
    models.replies["a"] = BAD
    for _ in range(2):
        assert (await deployment.run()).each("change")["a"] == "regressed"


async def test_a_stricter_judge_is_not_blamed_on_the_agent(deployment, models):
    await deployment.add_cases({"input": "a", "rubric": "Must be kind"})
    await deployment.run()
    deployment.configure("judge", model="judge-strict")
    models.judge = lambda call: error(500)
    assert await outcome_of(deployment) == ("unknown", 3, {"a": "unknown"})
    models.judge = lambda call: verdict(call, False)
    outcome = await deployment.run()
    assert [(one["grade"], one["change"], one["judge_model"]) for one in outcome.json["cases"]] == [
        ("fail", "unchanged", "judge-strict")
    ]


async def test_a_changed_input_makes_the_case_new(measured, deployment, models):
    assert (await deployment.cli("case", "edit", "1", "--input", "b!")).code == 0
    models.replies["b!"] = BAD
    assert (await deployment.run()).each("change") == {"b!": "new", "b": "unchanged"}


async def test_a_prompt_changed_under_one_name_is_another_version(measured, deployment, models):
    (deployment.folder / "prompt.md").write_text("Refuse.")
    deployment.configure("agents.support", instructions="prompt.md")
    models.agent = lambda call: BAD if "Refuse." in call.prompt else GOOD
    outcome = await deployment.run()
    assert outcome.json["version_hash"] != measured.json["version_hash"]
    assert outcome.json["headline"].startswith("Broken: 1 case")


async def test_against_a_version_runs_it_where_needed_and_moves_nothing(deployment, models):
    await deployment.add_cases("a")
    models.agent = lambda call: BAD if call.model == "agent-v2" else GOOD
    for _ in range(2):
        outcome = await deployment.run("--version", "v2", "--against", "current")
        assert outcome.json["headline"].startswith("Do not release v2: 1 case broke.")
        assert [call.model for call in models.calls["agent"]].count("agent") == MOST_ROUNDS
    assert (await outcome_of(deployment, "--against", "v2"))[0] == "safer"
    assert (await outcome_of(deployment))[0] == "first"


@pytest.mark.parametrize("nights", [(BAD, BAD, BAD, GOOD), (GOOD, BAD, BAD, GOOD)])
async def test_against_a_version_leaves_out_its_failures_from_before_it_was_mended(deployment, models, nights):
    await deployment.add_cases("a")
    for reply in nights:
        models.replies["a"] = reply
        await deployment.run()
    models.agent = lambda call: BAD if call.model == "agent-v2" else GOOD
    assert await outcome_of(deployment, "--version", "v2", "--against", "current") == ("worse", 1, {"a": "regressed"})


async def test_against_a_version_that_is_down_is_unknown_until_resumed(deployment, models):
    await deployment.add_cases("a")
    models.agent = lambda call: error(500) if call.model == "agent" else BAD
    assert await outcome_of(deployment, "--version", "v2", "--against", "current") == ("unknown", 3, {"a": "unknown"})
    models.agent = lambda call: GOOD if call.model == "agent" else BAD
    assert (await deployment.cli("resume", "--json")).json["verdict"] == "worse"


async def test_against_a_run_uses_that_runs_samples(measured, deployment, models):
    models.replies["b"] = GOOD
    await deployment.run()
    assert await outcome_of(deployment, "--against", "1") == ("safer", 0, {"a": "unchanged", "b": "fixed"})


async def test_many_cases_each_a_little_worse_make_the_run_worse_every_night(deployment, models):
    await deployment.add_cases(*(f"q{n}" for n in range(30)))
    await deployment.run()
    for _ in range(3):
        slips = {f"q{n}" for n in range(12)}
        models.agent = lambda call, slips=slips: slips.remove(call.input) or BAD if call.input in slips else GOOD
        outcome = await deployment.run()
        assert outcome.json["headline"].startswith("Broken: the suite as a whole")
        assert "regressed" not in outcome.each("change").values()


async def test_a_version_that_breaks_everything_does_not_cost_twelve_runs(deployment, models):
    await deployment.add_cases(*(f"q{n}" for n in range(60)))
    await deployment.run()
    models.agent = lambda call: BAD
    outcome = await deployment.run("--version", "v2")
    assert set(outcome.each("change").values()) == {"regressed"}
    assert outcome.json["usage"]["agent_calls"] <= 60 * 5


async def test_a_fix_is_announced_though_another_case_was_not_checked(measured, deployment, models):
    models.agent = lambda call: error(400) if call.input == "a" else GOOD
    outcome = await deployment.run()
    assert (outcome.code, "Fixed: case 2 passes again." in outcome.json["headline"]) == (3, True)
