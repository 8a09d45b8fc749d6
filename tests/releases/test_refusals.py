import asyncio

import pytest

from tests.support.models import error
from tests.support.releasing import approve, failing, gate, records


@pytest.fixture
async def measured(deployment):
    """Run 1 is the baseline: both cases pass on the live version."""
    await deployment.add_cases("A", "B")
    await deployment.run()
    return deployment


async def refused_unless_overridden(deployment, reason):
    refusal = await approve(deployment)
    assert (refusal.code, refusal.out) == (2, "")
    assert reason in refusal.err
    assert (await gate(deployment)).code == 1

    assert (await approve(deployment, "--override", "The old one is down.")).code == 0
    [record] = await records(deployment)
    assert record["override"] == "The old one is down."
    assert any(reason in line for line in record["overridden"])
    assert (await gate(deployment)).code == 0


async def test_a_worse_version(measured, models):
    failing(models, v2="A")
    await measured.run("--version", "v2")
    await refused_unless_overridden(measured, "Run 2 is worse")


async def test_a_run_that_could_not_tell(measured, models):
    models.agent = lambda call: error(400) if call.input == "A" else "A callback."
    await measured.run("--version", "v2")
    await refused_unless_overridden(measured, "Run 2 could not tell")


async def test_a_critical_case_that_has_always_failed(deployment, models):
    await deployment.add_cases({"input": "A", "critical": "true"})
    failing(models, current="A", v2="A")
    await deployment.run()
    assert (await deployment.run("--version", "v2")).json["verdict"] == "worse"
    await refused_unless_overridden(deployment, "1 critical case fails in run 2")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ({"input": "A", "expected_output": "Offer a call."}, "1 case has changed since run 2"),
        ({"input": "A", "rubric": 'Must contain "arrange"'}, "1 Standard has changed since run 2"),
        ({"input": "C"}, "1 case was added or assigned since run 2"),
    ],
)
async def test_a_suite_that_has_changed_since(measured, row, reason):
    await measured.run("--version", "v2")
    await measured.add_cases(row)
    await refused_unless_overridden(measured, reason)


async def test_a_tester_that_has_changed_since(measured):
    await measured.run("--version", "v2")
    assert (await measured.cli("tester", "edit", "handoff", "--instructions", "Be strict.")).code == 0
    await refused_unless_overridden(measured, "The Tester has changed since run 2")


@pytest.mark.parametrize(
    ("table", "model", "reason"),
    [
        ("agents.support.versions.v2", "agent-v3", "instructions, tools or revision differ from run 2"),
        ("judge", "judge-2", "The judge model has changed since run 2"),
    ],
)
async def test_a_config_that_has_changed_since(measured, table, model, reason):
    await measured.run("--version", "v2")
    measured.configure(table, model=model)
    await refused_unless_overridden(measured, reason)


async def test_a_run_against_something_as_broken_as_itself(measured, models):
    failing(models, v2="A", v0="A")
    measured.configure("agents.support.versions.v0", model="agent-v0")
    assert (await measured.run("--version", "v2", "--against", "v0")).json["verdict"] == "same"
    await refused_unless_overridden(measured, "used --against")


async def test_a_run_of_single_samples(measured):
    await measured.run("--version", "v2", "--attempts", "1")
    await refused_unless_overridden(measured, "too few samples")


async def test_a_later_partial_run_that_was_worse(deployment, models):
    await deployment.add_cases({"input": "A", "labels": "billing"}, "B")
    await deployment.run()
    await deployment.run("--version", "v2")
    failing(models, v2="A")
    await deployment.run("billing", "--version", "v2")
    await refused_unless_overridden(deployment, "A later run of this version, 3,")


async def test_a_failure_that_the_live_version_has_since_fixed(deployment, models):
    await deployment.add_cases("A")
    failing(models, current="A", v2="A")
    await deployment.run()
    await deployment.cli("accept", 1, 1, "--reason", "It can wait.")
    assert (await deployment.run("--version", "v2")).json["verdict"] == "same"
    failing(models, v2="A")
    await deployment.run()
    await refused_unless_overridden(deployment, "1 case does not pass, and nobody has accepted that")
    assert (await deployment.run("--version", "v2")).json["verdict"] == "worse"


async def test_no_override_stands_in_for_a_complete_run(deployment, models, team):
    await deployment.add_cases({"input": "A", "labels": "billing"}, "B")
    await deployment.run()
    await deployment.run("billing", "--version", "v2")

    asked, answer = asyncio.Event(), asyncio.Event()

    async def slow(call):
        asked.set()
        await answer.wait()
        return "A callback."

    models.agent = slow
    await team.olga.command("/codeer run handoff --version v2", team.reports)
    await asked.wait()
    assert (await deployment.cli("cancel", 3)).code == 0
    answer.set()

    refusal = await approve(deployment, "--override", "Trust me.")
    assert refusal.code == 2
    assert "v2 has no complete run for handoff" in refusal.err
    assert await records(deployment) == []


async def test_every_tester_needs_a_run_or_is_named_as_left_out(measured):
    await measured.add_cases("A", tester="tone")
    await measured.cli("tester", "add", "unused")
    await measured.run("--version", "v2")
    assert "no complete run for tone." in (await approve(measured)).err

    assert "Not in scope: tone" in (await approve(measured, "--tester", "handoff")).out
    assert [record["left_out"] for record in await records(measured)] == [["tone"]]


async def test_a_weak_later_run_neither_replaces_nor_spoils_a_sound_one(measured):
    await measured.run("--version", "v2")
    await measured.run("--version", "v2", "--against", "current")
    assert "2 of 2 pass in run 2" in (await approve(measured)).out


async def test_running_again_clears_stale_evidence(measured):
    await measured.run("--version", "v2")
    await measured.add_cases("C")
    await measured.run("--version", "v2")
    assert (await approve(measured, "--override", "Not needed.")).code == 0
    assert [(one["override"], one["overridden"]) for one in await records(measured)] == [("", [])]


async def test_the_checklist_must_be_answered(measured):
    refusal = await measured.cli("release", "approve", "--scope", "Orders")
    assert (refusal.code, refusal.err) == (2, 'The checklist needs an answer to "Who answers handoffs".\n')
    assert "3000 characters at most" in (await approve(measured, "--scope", "x" * 3001, version="current")).err
