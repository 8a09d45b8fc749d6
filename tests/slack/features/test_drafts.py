"""Reading and editing a prompt in Slack."""

import json

import pytest

from tests.support.repairs import CHARGED, MENDED, PROMPT, REFUND, set_up

LONG = "".join(f"# 規則 {number}\n" + f"規則 {number} の本文です。\n" * 132 + "\n" for number in range(30))


@pytest.fixture
async def prompt(deployment, models):
    file = set_up(deployment, models)
    await deployment.add_cases(REFUND, CHARGED)
    return file


async def open_prompt(team):
    await (await team.olga.open_home()).click("Drafts")
    await (view := await team.olga.modal("The live prompt of")).click("Edit the prompt")
    return await view.shows("Upload a file")


async def test_a_failing_case_leads_to_a_draft_that_is_tried_on_it_and_on_the_suite(team, prompt):
    await team.run()
    await (await team.olga.open_home()).click("Open case", near="Case 1:")
    await (view := await team.olga.modal("Changes")).click("Edit the prompt")
    await (await view.shows("About refund")).click("Edit")
    await view.fill("Instructions", PROMPT)
    assert "as it is" in (await view.submit()).error("Instructions")
    await view.fill("Instructions", MENDED)
    await view.submit()
    assert "Was\nAbout refund: It is guaranteed." in view.text.replace("│ ", "") and "About charged" not in view.text
    for button, said in (("Try on case 1", "partial run"), ("Try on the suite", "draft-1 is safer")):
        await view.click(button)
        await (await team.olga.modal("has started")).close()
        await team.slack.message(team.triage, said)
    assert prompt.read_text() == PROMPT


async def test_a_long_prompt_is_edited_by_section_and_nothing_else_changes(team, deployment, prompt):
    prompt.write_text(LONG, encoding="utf-8")
    view = await open_prompt(team)
    await view.click("Next")
    await (await view.shows("part 12 of 30")).click("Edit", near="part 12 of")
    await team.slack.until(lambda: view.labels)
    await view.fill(
        "Instructions, part 12 of 30", view.value("Instructions, part 12 of 30").replace("# 規則 11", "# 新しい規則")
    )
    await view.submit()
    await deployment.cli("draft", "apply", "draft-1")
    assert len(LONG) > 50_000 and prompt.read_text(encoding="utf-8") == LONG.replace("# 規則 11\n", "# 新しい規則\n")


async def test_a_section_that_changed_meanwhile_is_not_overwritten(team, deployment, prompt):
    await (view := await open_prompt(team)).click("Edit")
    await view.fill("Instructions", MENDED)
    prompt.write_text(PROMPT + "Be brief.\n")
    assert "changed since" in (await view.submit()).error("Instructions")
    assert (view.value("Instructions"), (await deployment.cli("draft", "list")).out) == (MENDED, "")


async def test_a_tools_description_is_edited_tested_and_applied(team, deployment, models, prompt):
    tools = [{"name": "find", "description": "Finds."}, {"type": "function", "function": {"name": "refund"}}]
    (deployment.folder / "tools.json").write_text(json.dumps(tools))
    deployment.configure("agents.support", tools="tools.json")
    await (view := await open_prompt(team)).click("Edit", near="find")
    await view.fill("find", "Finds an order.")
    await view.submit()
    assert "in the tool find" in view.text
    draft = (await deployment.run("--version", "draft-1")).json["version_hash"]
    assert "Finds an order." in {call.body["tools"][0]["function"]["description"] for call in models.calls["agent"]}
    assert (await deployment.cli("draft", "apply", "draft-1")).out == "Wrote tools.json.\n"
    assert (await deployment.run()).json["version_hash"] == draft


async def test_a_whole_file_goes_out_and_comes_back_and_a_long_difference_is_never_cut(team, deployment, prompt):
    await (view := await open_prompt(team)).click("Send me the file")
    await (await team.olga.modal("direct messages")).close()
    messages = team.slack.dm(team.olga.id).messages
    [sent] = await team.slack.until(lambda: [file for one in messages.values() for file in one.files])
    assert sent.content.decode() == PROMPT
    await view.click("Upload a file")
    (await view.shows("UTF-8")).attach("File", "prompt.md", LONG.replace("\n", "\r\n").encode("utf-8-sig"))
    await view.submit()
    assert "規則" not in (await view.shows("too long to show")).text
    await deployment.cli("draft", "apply", "draft-1")
    assert prompt.read_text(encoding="utf-8") == LONG


async def test_a_draft_is_discarded_from_its_page(team, deployment, prompt):
    (deployment.folder / "new.md").write_text(MENDED)
    await deployment.cli("draft", "add", "--instructions", "new.md")
    await team.olga.command("/codeer drafts", team.reports)
    await (view := await team.olga.modal("draft-1")).click("Open")
    await (await view.shows("Try on the suite")).click("Discard")
    assert "draft-1" not in (await view.shows("The live prompt of")).text
