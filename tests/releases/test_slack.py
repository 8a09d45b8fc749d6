import pytest

from tests.support.releasing import approve, failing, gate, records

ANSWERS = {
    "Supported scope": "Orders only <!channel>",
    "Who answers handoffs": "The support team",
    "Stop conditions": "Any promise of money",
    "How to roll back": "Deploy the last tag",
}


@pytest.fixture(autouse=True)
async def measured(deployment):
    await deployment.add_cases("A", "B")
    await deployment.run()


async def filled(team, words="v2", channel=None):
    await team.olga.command(f"/codeer release {words}", channel or team.reports)
    form = await team.olga.modal("Approver")
    for label, answer in ANSWERS.items():
        await form.fill(label, answer)
    return form


async def test_a_release_is_posted_once_and_fills_in_the_next(team, slack, deployment):
    await deployment.run("--version", "v2")
    form = await filled(team)
    await form.choose("Approver", team.sam.id)
    payload = form.submission()
    await form.submit()
    await (await team.olga.modal("approved as release 1")).close()
    await team.olga.resend(payload)

    record = await slack.message(team.reports, "Release 1")
    assert record.notification == "Release 1: version v2 of support is approved."
    assert all(answer in record.text for answer in ANSWERS.values())
    assert "submitted by" in record.text
    assert sorted(set(record.mentions)) == ["U0OPS", "U0SAM"]

    await team.olga.command("/codeer release", team.reports)
    form = await team.olga.modal("Version current")
    assert {label: form.value(label) for label in ANSWERS} == ANSWERS
    await team.restart()
    assert [(one["approver"], one["recorded_by"]) for one in await records(deployment)] == [("U0SAM", "U0OPS")]
    assert slack.messages(team.reports) == [record]


async def test_missing_evidence_can_be_run_from_the_checklist(team, slack):
    await team.olga.command("/codeer release v2", team.reports)
    form = await team.olga.modal("no complete run")
    assert form.labels == []
    await form.click("Run")
    await (await team.olga.modal("has started")).close()
    await slack.message(team.reports, "v2 is as good as the live agent")
    await form.click("Check again")
    await form.shows("2 of 2 pass in run 2")


async def test_a_worse_version_needs_a_reason_that_the_channel_sees(team, slack, deployment, models):
    failing(models, v2="A")
    await deployment.add_cases("B", tester="tone")
    assert "Release…" not in (await team.run("handoff --version v2")).buttons
    form = await filled(team)
    assert list((await form.submit()).errors) == ["Reason to override"]

    await form.fill("Reason to override", "Case 1 is obsolete.")
    await form.submit()
    form = await team.olga.modal("v2 has no complete run for tone")
    await form.choose("Testers in scope", "handoff")
    await form.submit()
    record = await slack.message(team.reports, "approved, with an override")
    for shown in ("Run 2 is worse", "Case 1 is obsolete.", "not covered by this release: tone"):
        assert shown in record.text.replace("*", "")


@pytest.mark.parametrize("change", ["case", "version"])
async def test_an_override_covers_only_what_the_approver_saw(team, deployment, models, change):
    failing(models, v2="A")
    await deployment.run("--version", "v2")
    form = await filled(team)
    await form.fill("Reason to override", "Case 1 is obsolete.")
    if change == "case":
        await deployment.add_cases("C")
    else:
        deployment.configure("agents.support.versions.v2", model="agent-v3")
    await form.submit()

    form = await team.olga.modal("The evidence has changed")
    assert form.value("Reason to override") == "Case 1 is obsolete."
    assert await records(deployment) == []
    await form.submit()
    await team.olga.modal("approved as release 1")


async def test_only_an_operator_approves(team, deployment):
    await deployment.run("--version", "v2")
    form = await filled(team)
    assert "Only operators" in str((await team.sam.resend(form.submission())).errors)
    assert await records(deployment) == []


async def test_a_shared_channel_gets_counts_only(team, slack):
    shared = slack.add_channel("C0SHARED", shared=True)
    await (await filled(team, "current", shared)).submit()
    record = await slack.message(shared, "Release 1")
    assert "2 of 2 Grades pass" in record.text
    assert not any(private in record.text for private in (*ANSWERS.values(), "handoff"))


async def test_a_verdict_that_cannot_support_a_release_does_not_offer_one(team):
    assert "Release…" not in (await team.run("handoff --version v2 --against current")).buttons


async def test_releases_are_listed_exported_and_rolled_back(team, slack, deployment):
    await team.olga.command("/codeer releases", team.reports)
    await (await team.olga.modal("No release yet")).close()
    await approve(deployment, version="current")
    record = await slack.message(team.triage, "Release 1")

    await team.olga.command("/codeer releases", team.reports)
    view = await team.olga.modal("Release 1")
    await view.click("Export")
    await view.shows("in your direct messages")
    assert any(b"Orders only" in file.content for file in slack.files.values())
    await view.click("Open")
    await view.click("Roll back…")
    await view.fill("Why?", "Three complaints.")
    await view.submit()
    await view.shows("is rolled back")

    assert "Three complaints." in (await slack.message(team.triage, "no longer approved", after=record)).text
    assert "rolled back" in record.notification
    assert (await gate(deployment, version="current")).code == 1


async def test_a_critical_failure_that_a_person_accepted_needs_no_override(team, deployment, models):
    await deployment.add_cases({"input": "A", "critical": "true"})
    failing(models, current="A")
    broke = await team.run(expect="Broken: 1 critical case")
    await team.olga.click("Accept…", on=await team.slack.message(team.reports, "Broke  ·", thread=broke))
    why = await team.olga.modal("Why is this acceptable?")
    await why.fill("Why", "Until the new billing system.")
    await why.submit()
    await (await why.shows("Accepted by")).close()

    await team.olga.click("Release…", on=await team.run(expect="1 is accepted"))
    form = await team.olga.modal("1 of 2 pass")
    assert "Reason to override" not in form.labels
