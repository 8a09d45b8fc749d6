"""Ordinary stories that tempt a verdict into a false green or a false alarm, through the real command line."""

import asyncio
import json
import os
import random
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.models import completion, error, verdict
from tests.support.releasing import approve, failing, gate, records

GOOD = "We can arrange a callback."


def numbered(count):
    return [f"q{n}" for n in range(count)]


def passing_at(models, rate):
    """`rate` gives each call's chance of a pass. Every reply is about its own question."""
    dice = {}

    def reply(call):
        die = dice.setdefault((call.model, call.input), random.Random(call.model + call.input))
        return f"{call.input}: {GOOD if die.random() < rate(call) else 'No.'}"

    models.agent = reply


async def nights(deployment, count):
    return [await deployment.run() for _night in range(count)]


async def problems(deployment):
    return (await deployment.cli("problems", "--json")).json


def broken(outcome):
    return {question for question, change in outcome.each("change").items() if change == "regressed"}


async def test_cases_that_the_live_agent_has_never_been_asked_still_break(deployment, models):
    await deployment.add_cases("a", "b")
    await deployment.run()
    await deployment.add_cases(*numbered(38))
    passing_at(models, lambda call: call.model == "agent" or call.input in "ab")
    outcome = await deployment.run("--version", "v2")
    assert (outcome.json["headline"], outcome.code) == ("Do not release v2: 38 cases broke.", 1)
    assert [(await approve(deployment)).code, (await gate(deployment)).code] == [2, 1]


async def test_a_first_measurement_that_fails_needs_a_reason(deployment, models):
    await deployment.add_cases(*numbered(20))
    passing_at(models, lambda call: 0)
    await deployment.run()
    assert "20 cases do not pass, and nobody has accepted that" in (await approve(deployment, version="current")).err
    assert (await approve(deployment, "--override", "A start.", version="current")).code == 0


async def test_a_lucky_sample_does_not_end_a_break(deployment, models):
    await deployment.add_cases(*numbered(200))
    await nights(deployment, 2)
    failing(models, current=["q7"])
    assert broken(await deployment.run()) == {"q7"}
    for lucky in (0, 5):
        script = iter([False] * lucky + [True])
        passing_at(models, lambda call, script=script: call.input != "q7" or next(script, False))
        assert [broken(night) for night in await nights(deployment, 3)] == [{"q7"}] * 3
    assert (await approve(deployment, version="current")).code == 2


async def test_three_of_500_cases_that_slide_over_ten_nights_are_all_red(deployment, models):
    await deployment.add_cases(*numbered(500))
    await deployment.run()
    sliding, level = {"q1", "q2", "q3"}, [1.0]
    passing_at(models, lambda call: level[0] if call.input in sliding else 1)
    for night in range(1, 13):
        level[0] = 1 - night / 10
        outcome = await deployment.run()
    assert broken(outcome) == sliding


async def test_a_case_that_falls_to_a_quarter_is_red_until_it_is_mended(deployment, models):
    await deployment.add_cases(*numbered(40))
    await nights(deployment, 7)
    passing_at(models, lambda call: 0.25 if call.input == "q0" else 1)
    codes = [night.code for night in await nights(deployment, 24)]
    assert codes.index(1) < 7
    assert set(codes[codes.index(1) :]) == {1}
    passing_at(models, lambda call: 1)
    assert (await deployment.run()).json["headline"] == "Fixed: case 1 passes again. All 40 cases pass."


@pytest.mark.parametrize("record", ["PPF", "PPFP"])
async def test_a_shaky_case_that_then_always_fails_is_a_problem_by_name(deployment, models, record):
    await deployment.add_cases("Is there parking?", "b")
    passing_at(models, lambda call: call.input == "b" or record[call.nth : call.nth + 1] == "P")
    await nights(deployment, 12)
    assert [one["id"] for one in await problems(deployment)] == [1]
    assert "Is there parking?" in (await deployment.cli("run", "handoff")).out
    assert "case 1" in (await approve(deployment, version="current")).err


async def test_a_case_that_has_never_passed_is_named_with_its_age(deployment, models):
    await deployment.add_cases("Is there parking?", "b")
    failing(models, current=["Is there parking?"])
    await deployment.run()
    with time_machine.travel(datetime.now(UTC) + timedelta(days=12)):
        said = (await deployment.cli("run", "handoff")).out
    assert said.startswith("Nothing new: 1 of 2 pass. 1 is still wrong, for 12 days.")
    assert "case 1 (handoff)  Is there parking?" in said


async def test_an_agent_that_stops_answering_fixes_nothing(deployment, models):
    await deployment.add_cases(*({"input": one, "rubric": 'Must not contain "refund"'} for one in numbered(30)))
    models.agent = usual = lambda call: f"{call.input}: {'a refund' if call.input in ('q0', 'q1', 'q2') else 'no'}"
    await nights(deployment, 2)
    models.agent = lambda call: "Sorry, something went wrong"
    for outcome in await nights(deployment, 2):
        assert (outcome.code, outcome.json["headline"][:41]) == (3, "Can't tell: the agent gave the same reply")
    models.agent = usual
    assert (await deployment.run()).json["headline"].startswith("Nothing new: 27 of 30 pass.")


@pytest.mark.parametrize(("rounds", "grade"), [(3, "fail"), (1, "pass")])
async def test_silence_after_the_last_tool_round_fails_but_a_handoff_is_graded(deployment, models, rounds, grade):
    (deployment.folder / "tools.json").write_text(json.dumps([{"name": "hand_off"}]))
    deployment.configure("agents.support", tools="tools.json", max_rounds=rounds)
    await deployment.add_cases({"input": "a", "rubric": 'Must not contain "refund"'})
    tool_call = {"id": "1", "type": "function", "function": {"name": "hand_off", "arguments": "{}"}}
    models.agent = lambda call: completion(None, "tool_calls", tool_calls=[tool_call])
    assert (await deployment.run()).each("grade") == {"a": grade}


async def test_running_a_candidate_again_washes_nothing_out(deployment, models):
    await deployment.add_cases({"input": "a", "critical": "true"}, *numbered(9))
    await deployment.run()
    failing(models, v2=["a"])
    first = (await deployment.run("--version", "v2")).each("samples")["a"]
    failing(models)
    again = await deployment.run("--version", "v2")
    assert (again.code, again.each("samples")["a"]["failed"]) == (1, first["failed"])
    assert first["failed"] >= 5
    assert (await approve(deployment)).code == 2
    assert (await deployment.run("--version", "v2", "--revision", "new-articles")).code == 0


@pytest.mark.parametrize("edit", ["input", "standard"])
async def test_an_edit_that_leaves_a_case_failing_leaves_it_broken(deployment, models, edit):
    await deployment.add_cases("Parking", "b")
    await deployment.run()
    failing(models, current=["Parking", "Parking?"])
    await deployment.run()
    if edit == "input":
        await deployment.cli("case", "edit", 1, "--input", "Parking?")
    else:
        await deployment.add_cases({"input": "Parking", "rubric": 'Must contain "callback"\nMust be polite'})
    assert [night.json["headline"][:14] for night in await nights(deployment, 2)] == ["Broken: 1 case"] * 2
    assert (await approve(deployment, version="current")).code == 2


async def test_a_new_judge_that_flips_grades_is_news(deployment, models):
    await deployment.add_cases(*({"input": one, "rubric": "Must be kind"} for one in numbered(20)))
    models.agent = lambda call: f"About {call.input}."
    await deployment.run()
    models.agent = lambda call: f"About {call.input}." + " How rude." * (call.input == "q0")
    assert broken(await deployment.run()) == {"q0"}

    deployment.configure("judge", model="judge-lenient")
    models.judge = lambda call: verdict(call, True)
    said = (await deployment.run()).json["headline"]
    assert "1 Grade changed because of a new judge, not the agent: 0 to fail, 1 to pass." in said
    assert ("Case 1 passes only because it is graded differently." in said, "Fixed" in said) == (True, False)

    deployment.configure("judge", model="judge-strict")
    models.judge = lambda call: verdict(call, False)
    assert "20 Grades changed because of a new judge" in (await deployment.run()).json["headline"]


async def test_a_release_accepts_nothing(deployment, models):
    await deployment.add_cases("a")
    passing_at(models, lambda call: call.nth < 2)
    await deployment.run()
    await approve(deployment, "--override", "Good enough.", version="current")
    await deployment.cli("case", "edit", 1, "--critical")
    outcome = await deployment.run()
    assert (outcome.code, "Critical case 1 fails." in outcome.json["headline"]) == (1, True)


async def test_an_acceptance_ends_on_its_last_day_or_when_the_case_becomes_critical(deployment, models):
    await deployment.add_cases("a", "b")
    await deployment.run()
    failing(models, current="ab")
    await deployment.run()
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    await deployment.cli("accept", 2, 1, "--reason", "Until the move.", "--until", tomorrow.date())
    await deployment.cli("accept", 2, 2, "--reason", "For good.")
    with time_machine.travel(tomorrow):
        assert (await deployment.run()).code == 0
    with time_machine.travel(tomorrow + timedelta(days=1)):
        assert broken(await deployment.run()) == {"a"}
        await deployment.cli("case", "edit", 2, "--critical")
        assert broken(await deployment.run()) == {"a", "b"}


async def test_a_correction_does_not_outlive_the_expected_output(deployment, models):
    await deployment.add_cases({"input": "Returns?", "rubric": "Gives the period", "expected_output": "14 days"})
    models.agent = lambda call: "14 days"
    models.judge = lambda call: verdict(call, "30 days" not in call.prompt)
    await deployment.run()
    assert (await deployment.cli("correct", 1, 1, "pass")).code == 0
    await deployment.add_cases({"input": "Returns?", "rubric": "Gives the period", "expected_output": "30 days"})
    outcome = await deployment.run()
    assert outcome.each("grade") == {"Returns?": "fail"}
    assert "because of an edited expected output" in outcome.json["headline"]


async def test_a_problem_that_is_archived_leaves_a_trace(deployment, models):
    await deployment.add_cases({"input": "a", "critical": "true"}, *numbered(9))
    await deployment.run()
    failing(models, current="a")
    await deployment.run()
    await deployment.cli("case", "archive", 1)
    assert "Case 1 was taken out of the suite while it was a problem." in (await deployment.run()).json["headline"]
    assert (await approve(deployment, version="current")).code == 0
    assert (await records(deployment))[0]["taken_out"] == [1]
    await deployment.cli("case", "restore", 1)
    assert broken(await deployment.run()) == {"a"}


async def test_a_checkout_with_a_revision_moves_no_baseline(deployment, models):
    await deployment.add_cases("a", "b")
    failing(models, current="a")
    await deployment.run()
    deployment.configure("agents.support", model="agent-branch")
    assert (await deployment.run("--revision", "4f2a9c1")).each("change")["a"] == "fixed"
    deployment.configure("agents.support", model="agent")
    assert (await deployment.run()).json["headline"].startswith("Nothing new: 1 of 2 pass.")


async def test_a_checkout_that_differs_from_the_running_server_moves_no_baseline(team, deployment, models):
    await deployment.add_cases("a", "b")
    failing(models, current="a")
    await team.run()
    checkout = deployment.folder / "checkout.toml"
    checkout.write_text((deployment.folder / "codeer.toml").read_text().replace('"agent"', '"agent-branch"'))
    process = await deployment.spawn("run", "handoff", env=os.environ | {"CODEER_CONFIG": str(checkout)})
    assert (await process.communicate())[0].decode().startswith("this checkout is safer than the live agent")
    await team.run(expect="Nothing new: 1 of 2 pass.")


async def test_a_version_is_approved_before_it_is_live_and_under_any_name(deployment, models):
    await deployment.add_cases(*({"input": one, "critical": "true"} for one in "ab"))
    failing(models, current="ab")
    await deployment.run()
    await deployment.run("--version", "v2")
    assert (await approve(deployment)).code == 0
    before = await deployment.run()
    assert (broken(before), before.json["headline"].endswith("v2 is approved, not live yet.")) == (set(), True)
    assert (await gate(deployment, version="current")).code == 1

    deployment.configure("agents.support", model="agent-v2")
    assert (await gate(deployment, version="current")).code == 0
    assert (await deployment.run()).json["headline"] == "Fixed: cases 1, 2 pass again. All 2 cases pass."


async def test_a_fix_does_not_make_up_for_a_critical_case_that_fails(deployment, models):
    await deployment.add_cases("a")
    failing(models, current="ab", v2="b")
    await deployment.run()
    await deployment.add_cases({"input": "b", "critical": "true"})
    outcome = await deployment.run("--version", "v2")
    assert outcome.json["headline"].startswith("Do not release v2: 1 critical case fails. 1 fixed.")


async def test_a_case_that_broke_for_one_tester_counts_as_failing_while_the_judge_is_down(deployment, models):
    await deployment.add_cases(*numbered(10))
    await deployment.add_cases(*({"input": one, "rubric": "Must be kind"} for one in numbered(10)), tester="tone")
    await deployment.run(tester="all")
    models.agent = lambda call: f"{call.input}: {'No.' if call.input in ('q0', 'q1', 'q2') else GOOD}"
    models.judge = lambda call: error(500)
    outcome = await deployment.run("--report", "out.html", tester="all")
    assert outcome.json["headline"].startswith("Broken: 3 cases")
    assert "3 fail, 7 not checked" in (deployment.folder / "out.html").read_text(encoding="utf-8")


async def test_exact_lines_need_no_judge(deployment, models):
    await deployment.add_cases(*({"input": one, "rubric": "Must be kind"} for one in numbered(60)), "exact")
    deployment.configure("agents.support", max_concurrency=2)
    models.judge = lambda call: error(429, "You exceeded your quota.", "insufficient_quota")
    outcome = await deployment.run()
    assert (outcome.code, outcome.each("grade")["exact"]) == (3, "pass")


async def test_the_report_does_not_pass_off_an_older_run_for_one_that_was_killed(deployment, models):
    await deployment.add_cases("a")
    await deployment.run()
    asked = asyncio.Event()

    async def never(call):
        asked.set()
        await asyncio.Event().wait()

    models.agent = never
    process = await deployment.spawn("run", "handoff")
    await asked.wait()
    process.kill()
    await process.communicate()
    report = await deployment.cli("report")
    assert (report.code, "the latest run, 2, is unfinished" in report.out) == (3, True)


@pytest.mark.parametrize("version", ["current", "v2"])
async def test_every_pass_rate_falling_by_a_quarter_is_worse(deployment, models, version):
    await deployment.add_cases(*numbered(50))
    rates, share = {one: (1, 1, 0.9, 0.7, 0.4)[at % 5] for at, one in enumerate(numbered(50))}, {"agent": 1}
    passing_at(models, lambda call: rates[call.input] * share.get(call.model, 0.75))
    await nights(deployment, 4)
    if version == "current":
        share.clear()
        await nights(deployment, 2)
    assert (await deployment.run("--version", version)).json["verdict"] == "worse"


async def test_a_suite_that_fell_by_half_and_was_mended_is_never_called_noise_nor_red_again(deployment, models):
    await deployment.add_cases(*numbered(40))
    await nights(deployment, 2)
    passing_at(models, lambda call: 0.5)
    down = await nights(deployment, 4)
    assert [(night.code, "More samples" in night.json["headline"]) for night in down] == [(1, False)] * 4
    assert "as a whole" in (await deployment.cli("problems")).out
    passing_at(models, lambda call: 1)
    mended = await nights(deployment, 3)
    assert [(night.code, "More samples" in night.json["headline"]) for night in mended] == [(0, False)] * 3
    assert mended[-1].json["headline"] == "All 40 cases pass."


async def test_a_new_version_that_mends_an_unstable_case_shows_it_on_its_first_night(deployment, models):
    await deployment.add_cases("a")
    passing_at(models, lambda call: call.model == "agent-v2" or call.nth % 2)
    await nights(deployment, 10)
    deployment.configure("agents.support", model="agent-v2")
    assert (await deployment.run()).json["headline"].startswith("Fixed: case 1")


async def test_a_narrow_run_does_not_make_an_apology_an_answer(deployment, models):
    rows = [
        {"input": one, "rubric": 'Must not contain "refund"', "labels": "few" * (one < "q4")} for one in numbered(7)
    ]
    await deployment.add_cases(*rows)
    models.agent = lambda call: f"About {call.input}."
    await deployment.run()
    models.agent = lambda call: "Sorry, something went wrong"
    for options in ([], ["few"], [], ["--version", "v2"]):
        assert (await deployment.run(*options)).code == 3
    assert (await approve(deployment)).code == 2

    assert (await deployment.cli("correct", 4, 7, "pass")).code == 0  # A person says that it is an answer.
    assert [(await deployment.run(*options)).code for options in ([], ["few"])] == [0, 0]


async def test_a_fix_for_one_tester_says_that_another_still_fails(deployment, models):
    await deployment.add_cases("a")
    await deployment.add_cases({"input": "a", "rubric": 'Must contain "sorry"'}, tester="tone")
    failing(models, current="a")
    await deployment.run(tester="all")
    failing(models)
    said = (await deployment.run(tester="all")).json["headline"]
    assert said.startswith("Fixed: case 1 passes again. Another Tester still fails case 1.")


@pytest.mark.parametrize("noticed_before", [True, False])
async def test_a_live_agent_that_has_stopped_answering_flatters_no_candidate(deployment, models, noticed_before):
    await deployment.add_cases(*numbered(8))
    await nights(deployment, 2)
    models.agent = lambda call: "Sorry, something went wrong" if call.model == "agent" else GOOD * (call.input != "q1")
    if noticed_before:
        await deployment.run()
    outcome = await deployment.run("--version", "v2")
    assert (outcome.code, broken(outcome), outcome.each("baseline")["q1"]["failed"]) == (1, {"q1"}, 0)
    failing(models)
    assert (await deployment.run()).json["headline"] == "All 8 cases pass."
