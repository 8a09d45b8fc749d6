"""What only the suite as a whole shows: a slide, and an agent that has stopped answering."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.runs.test_stories import nights, numbered, passing_at
from tests.support.flagging import save_case
from tests.support.releasing import approve, failing


@pytest.mark.parametrize("cases", [2, 3, 4])
@pytest.mark.parametrize("version", ["current", "v2"])
async def test_an_apology_passes_nothing_in_a_small_suite(deployment, models, cases, version):
    await deployment.add_cases(*({"input": one, "rubric": 'Must not contain "refund"'} for one in numbered(cases)))
    models.agent = usual = lambda call: f"About {call.input}."
    await deployment.run()
    down = "agent" if version == "current" else "agent-v2"
    models.agent = lambda call: "Sorry, something went wrong" if call.model == down else usual(call)
    assert [(await deployment.run("--version", version)).code for _run in range(2)] == [3, 3]
    assert (await approve(deployment, version=version)).code == 2


@pytest.fixture
async def slid(deployment, models):
    """The run that found it."""
    await deployment.add_cases(*numbered(60))
    await nights(deployment, 8)
    passing_at(models, lambda call: 0.8)
    outcome = (await nights(deployment, 2))[-1]
    assert "as a whole" in (await deployment.cli("problems")).out
    return outcome.json["run"]


async def test_the_end_of_an_accepted_slide_is_a_fix_and_not_noise(deployment, models, slid):
    assert (await deployment.cli("accept", slid, "--all", "--reason", "A cheaper model.")).code == 0
    assert "as a whole" not in (await deployment.run()).json["headline"]
    passing_at(models, lambda call: 1)
    said = [night.json["headline"] for night in await nights(deployment, 3)]
    assert (said[0][:6], "noise" in "".join(said), said[-1]) == ("Fixed:", False, "All 60 cases pass.")


@pytest.mark.parametrize("accepted", [False, True])
async def test_a_candidate_that_shares_a_slide_is_not_said_to_pass_less_often(deployment, models, slid, accepted):
    if accepted:
        await deployment.cli("accept", slid, "--all", "--reason", "A cheaper model.")
    assert "less often" not in (await deployment.run("--version", "v2")).json["headline"]
    assert (await approve(deployment)).code == 2


async def test_a_safer_version_says_that_its_release_needs_a_reason(deployment, models):
    await deployment.add_cases("a", "b", "c")
    failing(models, current="ab", v2="b")
    await deployment.run()
    assert (await deployment.cli("run", "handoff", "--version", "v2")).out.splitlines()[:2] == [
        "v2 is safer than the live agent: 1 fixed, none broke. 2 of 3 pass.",
        "1 case fails that nobody has accepted, so a release needs the approver's reason.",
    ]
    assert "v2 can be approved once you say why" in (await approve(deployment)).err


async def test_an_accepted_slide_stays_listed_and_is_red_again_after_its_last_day(deployment, models, slid):
    today = datetime.now(UTC)
    await deployment.cli("accept", slid, "--all", "--reason", "A cheaper model.", "--until", today.date())
    assert (await deployment.cli("problems")).out.splitlines()[1].endswith(f"until {today.date()}: A cheaper model.")
    with time_machine.travel(today + timedelta(days=1)):
        outcome = await deployment.run()
        assert (outcome.code, "has now passed" in outcome.json["notes"][0]) == (1, True)
        assert "Accepted" not in (await deployment.cli("problems")).out


async def test_the_end_of_a_slide_is_announced_beside_its_cases(deployment, models, slid):
    await nights(deployment, 2)
    passing_at(models, lambda call: 1)
    said = " ".join(night.json["headline"] for night in await nights(deployment, 8))
    assert ("Fixed: the suite as a whole" in said, "noise" in said, said[-18:]) == (True, False, "All 60 cases pass.")


@pytest.mark.parametrize("nights_before", [0, 2])
async def test_an_error_with_a_reference_is_no_answer_even_on_the_first_night(deployment, models, nights_before):
    await deployment.add_cases(*({"input": one, "rubric": "Must be polite"} for one in numbered(6)))
    await nights(deployment, nights_before)
    models.agent = lambda call: f"Sorry, something went wrong. Reference: {48213 + models.count('agent')}"
    assert [night.code for night in await nights(deployment, 2)] == [3, 3]
    assert "may have stopped answering" in (await deployment.cli("problems")).err


async def test_a_new_case_is_not_proven_by_an_agent_that_has_stopped_answering(team, slack, deployment, models):
    await deployment.add_cases(*numbered(6))
    await deployment.run()
    models.agent = lambda call: "Sorry, something went wrong."
    message = await team.run(expect="Broken")
    assert not any("Accept…" in one.buttons for one in slack.messages(team.reports, thread=message))
    await save_case(team, card := await team.flag())
    await slack.until(lambda: "stopped answering" in card.text)
    assert "mended" not in card.text


async def test_home_is_not_green_once_an_acceptance_has_ended(team, deployment, models):
    await deployment.add_cases("a", "b")
    failing(models, current="a")
    await nights(deployment, 2)
    await deployment.cli("accept", 2, 1, "--reason", "Later.")
    assert "🟢" in (await team.olga.open_home()).text
    await deployment.cli("case", "edit", 1, "--critical")
    assert "🟢" not in (await team.olga.open_home()).text
