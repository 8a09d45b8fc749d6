"""What only the suite as a whole shows: a slide, and an agent that has stopped answering."""

import pytest

from tests.runs.test_stories import nights, numbered, passing_at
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
    await deployment.cli("accept", slid, "--reason", "A cheaper model.")
    assert "as a whole" not in (await deployment.run()).json["headline"]
    passing_at(models, lambda call: 1)
    said = [night.json["headline"] for night in await nights(deployment, 3)]
    assert (said[0][:6], "noise" in "".join(said), said[-1]) == ("Fixed:", False, "All 60 cases pass.")


@pytest.mark.parametrize("accepted", [False, True])
async def test_a_candidate_that_shares_a_slide_is_not_said_to_pass_less_often(deployment, models, slid, accepted):
    if accepted:
        await deployment.cli("accept", slid, "--reason", "A cheaper model.")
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
