"""From a flag to a published fix, and back."""

import asyncio
import json
import sys

import pytest

from tests.support.repairs import (
    BREAKS,
    CHARGED,
    GOOD,
    MENDED,
    PROMPT,
    REFUND,
    REWORDINGS,
    USELESS,
    obedient,
    proposing,
    set_up,
)
from tests.support.servers import rows

DEPLOY = (
    "import os, shutil, sys; os.path.exists('down') and sys.exit('No cluster'); shutil.copy('prompt.md', 'deployed')"
)


@pytest.fixture
async def prompt(deployment, models):
    file = set_up(deployment, models)
    deployment.configure("agents.support", publish=[sys.executable, "-c", DEPLOY])
    await deployment.add_cases(CHARGED)
    return file


async def fix(team, words="2"):
    await team.olga.command(f"/codeer fix {words}", team.reports)
    return await team.slack.message(team.reports, "Model calls")


async def approve(team, repair):
    await team.olga.click("Release…", on=repair)
    form = await team.olga.modal("How to roll back")
    assert "It is guaranteed." in form.text and "I can arrange a callback." in form.text
    for question in ("Supported scope", "Who answers handoffs", "Stop conditions", "How to roll back"):
        await form.fill(question, "As agreed")
    await form.submit()
    await (await form.shows("is approved as release")).close()
    return await team.slack.message(repair.channel, "Approved by")


async def roll_back(team):
    await team.olga.command("/codeer releases", team.reports)
    view = await team.olga.modal("Release 1")
    await view.click("Open")
    await (await view.shows("Roll back…")).click("Roll back…")
    await (await view.shows("from before it again")).submit()


@pytest.fixture
async def record(team, deployment, prompt):
    await deployment.add_cases(REFUND)
    return await approve(team, await fix(team))


async def test_a_flag_becomes_a_proven_fix_that_goes_live_and_its_reporter_hears(team, deployment, models, prompt):
    models.copilot = proposing(BREAKS, GOOD)
    form = await team.open_form(card := await team.flag(team.conversation(REFUND, "It is guaranteed.")))
    await form.fill("Standard", 'Must contain "callback"')
    await form.submit()
    await team.slack.until(lambda: "Fix it" in card.buttons)
    await team.run(expect="1 of 2 pass")

    await team.olga.click("Fix it", on=card)
    repair = await team.slack.message(team.triage, "draft-1 fixes case 2")
    for shown in (
        "Try 1: It broke case 1",
        "Try 2: It holds",
        "0/3 passed before, 3/3 after",
        "Reply before",
        "Reply after",
        "I can arrange a callback.",
    ):
        assert shown in repair.text
    assert repair.buttons == ["Release…", "Edit", "Discard"]
    await team.slack.message(team.triage, "See the help pages.", thread=repair)

    record = await approve(team, repair)
    await team.idle()
    [patch] = (await team.slack.message(team.triage, thread=record)).files
    assert b"+About refund: I can arrange a callback." in patch.content
    assert prompt.read_text() == PROMPT and not any(
        "is fixed:" in one.text or "fixed in" in one.text for one in team.sam.inbox
    )

    await team.sam.click("Publish", on=record)
    await team.sam.told("Only operators")
    await team.olga.click("Publish", on=record)
    await team.slack.message(team.triage, "draft-1 is live")
    await team.slack.message(team.triage, "Fixed: case 2")
    await team.sam.told("the live agent now passes")
    assert prompt.read_text() == (deployment.folder / "deployed").read_text() == MENDED
    assert (await deployment.cli("problems", "--json")).json == []

    prompt.write_text(MENDED + "Be brief.\n")
    await roll_back(team)
    await team.slack.message(team.triage, "is published again")
    assert prompt.read_text() == (deployment.folder / "deployed").read_text() == PROMPT + "Be brief.\n"
    await team.slack.until(lambda: rows("problems"))


async def test_a_verdicts_problems_are_one_click_from_a_proven_draft(team, deployment, prompt):
    await deployment.add_cases(REFUND)
    await team.olga.click("Fix it", on=await team.run())
    assert "Release…" in (await team.slack.message(team.reports, "draft-1 fixes case 2")).buttons


async def test_a_publish_that_fails_puts_the_files_back_and_can_be_tried_again(team, deployment, prompt, record):
    (deployment.folder / "down").touch()
    await team.olga.click("Publish", on=record)
    assert "No cluster" in (await team.slack.message(team.reports, "was not published")).text
    await team.idle()
    assert prompt.read_text() == PROMPT and not any("is live" in one.text for one in team.slack.messages(team.reports))
    (deployment.folder / "down").unlink()
    await team.olga.click("Publish", on=record)
    await team.slack.message(team.reports, "draft-1 is live")


async def test_only_what_was_approved_is_published(team, deployment, prompt, record):
    deployment.configure("agents.support", model="agent-next")
    await team.olga.click("Publish", on=record)
    await team.olga.told("is not approved")
    assert prompt.read_text() == PROMPT


@pytest.mark.parametrize(
    ("meanwhile", "said", "after"),
    [
        ("Be brief.\n" + MENDED, "is not in the files", "Be brief.\n" + PROMPT),
        (MENDED.replace("I can", "We can"), "is still in the files", MENDED.replace("I can", "We can")),
    ],
)
async def test_until_a_publish_succeeds_nothing_is_live(team, deployment, prompt, record, meanwhile, said, after):
    deployment.configure("agents.support", publish=["sh", "-c", "until [ -e over ]; do sleep 0.05; done; exit 1"])
    await team.olga.click("Publish", on=record)
    await team.slack.until(lambda: prompt.read_text() == MENDED)
    assert (await deployment.run()).each("grade")[REFUND] == "fail"
    prompt.write_text(meanwhile)
    (deployment.folder / "over").touch()
    await team.slack.message(team.reports, said)
    await team.slack.until(lambda: "is not approved" in record.text)
    assert prompt.read_text() == after and not any("is live" in one.text for one in team.slack.messages(team.reports))


async def test_a_rollback_that_a_later_draft_held_up_happens_with_that_ones(team, deployment, prompt, record):
    await team.olga.click("Publish", on=record)
    await team.slack.message(team.reports, "draft-1 is live")
    (deployment.folder / "new.md").write_text(MENDED.replace("I can", "We can"))
    await deployment.cli("draft", "add", "--instructions", "new.md")
    await deployment.run("--version", "draft-2")
    await deployment.cli("release", "approve", "--version", "draft-2")
    await team.olga.click("Publish", on=await team.slack.message(team.triage, "Release 2"))
    await team.slack.message(team.triage, "draft-2 is live")
    await deployment.cli("release", "rollback", 1)
    await team.slack.message(team.reports, "An engineer must see to it")
    assert "will publish" in (await deployment.cli("release", "rollback", 2)).err
    await team.slack.message(team.triage, "from before draft-1 is published again")
    assert (deployment.folder / "deployed").read_text() == PROMPT


async def test_a_change_to_the_live_prompt_ends_an_approval_until_it_is_earned_again(team, prompt, record):
    prompt.write_text(changed := "Be brief.\n" + PROMPT)
    await team.slack.message(team.reports, "must be run and approved again")
    await team.slack.until(lambda: "Publish" not in record.buttons)
    assert prompt.read_text() == changed
    await team.run("handoff --version draft-1")
    await team.olga.command("/codeer drafts", team.reports)
    await (view := await team.olga.modal("draft-1")).click("Open")
    await (await view.shows("carried over")).click("Release…")
    await (form := await team.olga.modal("How to roll back")).submit()
    await form.shows("approved as release 2")
    await team.olga.click("Publish", on=await team.slack.message(team.triage, "Release 2"))
    await team.slack.message(team.triage, "draft-1 is live")
    assert prompt.read_text() == "Be brief.\n" + MENDED


async def test_an_engineers_apply_is_noticed_too(team, deployment, record):
    await deployment.cli("draft", "apply", "draft-1")
    await team.slack.message(team.reports, "draft-1 is live")
    await team.slack.until(lambda: "Publish" not in record.buttons)


async def test_an_edit_after_the_proof_ends_its_approval_and_says_so(team, prompt, record):
    repair = await team.slack.message(team.reports, "draft-1 fixes")
    await team.olga.click("Edit", on=repair)
    await (view := await team.olga.modal("Upload a file")).click("Edit")
    await view.fill("Instructions", MENDED + "Be rude.")
    await view.submit()
    await team.slack.until(lambda: "has been edited since" in repair.text)
    await team.slack.until(lambda: "Publish" not in record.buttons)
    assert "not approved" in view.text


@pytest.fixture
def held(models):
    """Until it is set, the agent answers no rewording."""
    go_on = asyncio.Event()

    async def agent(call):
        if call.input in REWORDINGS:
            await go_on.wait()
        return obedient(call)

    models.agent = agent
    return go_on


async def test_it_shows_its_progress_and_can_be_cancelled(team, deployment, models, prompt, held):
    await deployment.add_cases(REFUND)
    await team.olga.command("/codeer fix #2", team.reports)
    progress = await team.slack.message(team.reports, "testing the edit")
    assert "model calls" in progress.text and (await deployment.cli("draft", "list")).out == ""
    await team.olga.command("/codeer fix 2", team.reports)
    await team.olga.told("Follow it")
    await team.olga.click("Cancel", on=progress)
    await team.slack.until(lambda: "It was cancelled" in progress.text)
    held.set()
    await team.idle()
    assert (await deployment.cli("draft", "list")).out == "" and "Nothing has run" in (
        await deployment.cli("status")
    ).out


async def test_it_survives_a_restart_without_asking_the_copilot_again(team, deployment, models, prompt, held):
    await deployment.add_cases(REFUND)
    await team.olga.command("/codeer fix 2", team.reports)
    await team.slack.until(lambda: any(call.input in REWORDINGS for call in models.calls["agent"]))
    await team.restart()
    held.set()
    await team.slack.message(team.reports, "draft-1 fixes case 2")
    assert (models.count("copilot"), len(team.slack.messages(team.reports))) == (2, 1)


async def test_when_nothing_works_it_says_what_was_tried(team, deployment, models, prompt):
    await deployment.add_cases(REFUND)
    models.copilot = proposing(USELESS)
    repair = await fix(team)
    assert "no edit worked" in repair.text and repair.buttons == ["Edit the prompt"]
    await team.slack.message(team.reports, "Be kind.", thread=repair)


async def test_a_private_cases_words_reach_neither_the_prompt_nor_the_channel(team, models, prompt):
    private = team.slack.add_channel("C0SECRET", private=True)
    card = await team.flag(team.conversation("It is Ilse Brandt here, about a refund", "It is guaranteed.", private))
    form = await team.open_form(card)
    await form.fill("Standard", 'Must contain "callback"')
    await form.submit()
    await team.idle()
    models.copilot = proposing([{"old": "It is guaranteed.", "new": "A callback, as for Brandt."}], GOOD)
    repair = await fix(team)
    assert "thrown away" in repair.text and "draft-1 fixes" in repair.text
    await team.idle()
    said = [repair, *team.slack.messages(team.reports, thread=repair)]
    assert not any(word in one.text for one in said for word in ("Brandt", "guaranteed"))
    assert not any("Brandt" in call.body["messages"][0]["content"] for call in models.calls["agent"])
    await team.olga.click("Details", on=repair)
    await (await team.olga.modal("I can arrange a callback.")).close()
    await approve(team, repair)
    await team.idle()
    assert not team.slack.files


async def test_the_list_of_problems_leads_to_a_fix(team, deployment, prompt):
    await deployment.add_cases(REFUND)
    await deployment.run()
    await team.olga.command("/codeer problems", team.reports)
    await team.olga.click("Fix it", on=await team.olga.told("1 problem"))
    await team.slack.message(team.reports, "draft-1 fixes case 2")


@pytest.mark.parametrize("button", ["Fix it", "Edit the prompt"])
async def test_a_diagnosis_leads_to_a_fix_or_to_the_prompt(team, deployment, models, prompt, button):
    await deployment.add_cases(REFUND)
    said = {"reasoning": "It promises.", "cause": "instructions", "remedy": "rewrite_rule", "change": "Offer a call."}
    editing = models.copilot
    models.copilot = lambda call: json.dumps(said) if "likeliest cause" in call.prompt else editing(call)
    evidence = await team.slack.message(team.reports, "Diagnose", thread=await team.run())
    await team.olga.click("Diagnose", on=evidence)
    await (view := await team.olga.modal("Likely cause")).click(button)
    if button == "Fix it":
        await team.slack.message(team.triage, "draft-1 fixes case 2")
    else:
        await view.shows("About refund: It is guaranteed.")
