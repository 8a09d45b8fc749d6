"""A correction takes a reason, and offers the Standard's edit in place."""

import pytest

from tests.support.models import verdict

TAUGHT = "Must be kind\n※ Saying sorry for being rude is fine"


@pytest.fixture
async def misjudged(deployment, models):
    await deployment.add_cases({"input": "a", "rubric": "Must be kind"})
    models.replies["a"] = "Sorry that we were rude."
    models.judge = lambda call: verdict(call, "is fine" in call.prompt)


async def test_in_slack_the_next_wording_passes_too(misjudged, team, slack, deployment, models):
    evidence = await slack.message(team.reports, "New, fails", thread=await team.run())
    await team.olga.click("This should pass", on=evidence)
    form = await team.olga.modal("Recorded: that reply passes")
    assert form.value("Standard") == "Must be kind"
    await form.fill("Why should it pass?", "It is an apology.")
    await form.fill("Standard", "Must match /(/")
    assert "not valid" in (await form.submit()).error("Standard")
    await form.fill("Standard", TAUGHT)
    await form.submit()

    assert "Why: It is an apology." in (await deployment.cli("correct", 1, 1)).out
    models.replies["a"] = "We are sorry that we were rude."
    assert (await deployment.run()).each("grade") == {"a": "pass"}


async def test_someone_elses_edit_is_shown_and_nothing_typed_is_lost(misjudged, team, slack, deployment):
    await team.olga.click(
        "This should pass", on=await slack.message(team.reports, "New, fails", thread=await team.run())
    )
    form = await team.olga.modal("Why should it pass?")
    await form.fill("Standard", TAUGHT)
    await deployment.cli("case", "edit", 1, "--tester", "handoff", "--standard", "Must be warm")
    await form.submit()
    await form.shows("Must be warm")
    await form.submit()
    assert (await deployment.cases("handoff"))[0]["rubric"] == TAUGHT


async def test_the_correction_outlives_the_edit_that_it_prompted(misjudged, deployment):
    await deployment.run()
    await deployment.cli("correct", 1, 1, "pass", "--reason", "An apology.", "--standard", "Must be kind, or sorry")
    assert (await deployment.run()).each("grade") == {"a": "pass"}


async def test_excusing_an_old_reply_does_not_excuse_a_later_one(deployment, models):
    await deployment.add_cases("a")
    await deployment.run()
    for reply in ("No.", "Never."):
        models.replies["a"] = reply
        await deployment.run()
    assert "has failed since, and is still a problem" in (await deployment.cli("correct", 2, 1, "pass")).out
    assert [one["state"] for one in (await deployment.cli("problems", "--json")).json] == ["broken"]
    assert "graded differently" not in (await deployment.cli("report")).out
