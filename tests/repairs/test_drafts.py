"""`codeer-bot draft`."""

import subprocess

import pytest

from tests.support.repairs import MENDED, PROMPT, REFUND

CHECKLIST = ("--scope", "a", "--handoffs", "b", "--stop-conditions", "c", "--rollback-plan", "d")


@pytest.fixture
def add(deployment, prompt):
    async def add(text=MENDED):
        (deployment.folder / "new.md").write_bytes(text if isinstance(text, bytes) else text.encode())
        return await deployment.cli("draft", "add", "--instructions", "new.md")

    return add


async def approve(deployment, name="draft-1"):
    return await deployment.cli("release", "approve", "--version", name, *CHECKLIST)


async def test_a_draft_is_a_candidate_like_any_other(deployment, prompt, add):
    assert [(await add()).out for _ in range(2)] == ["draft-1\n"] * 2
    assert (await deployment.cli("ask", REFUND, "--version", "Draft-1")).out == "I can arrange a callback.\n"
    assert "no complete run" in (await approve(deployment)).err
    assert (await deployment.run("--version", "draft-1")).json["verdict"] == "safer"
    approved = await approve(deployment)
    assert approved.code == 0 and "+ About refund: I can arrange a callback." in approved.err
    assert prompt.read_text() == PROMPT and (await deployment.cli("gate", "--version", "current")).code == 1
    assert (await deployment.cli("draft", "apply", "draft-1")).out == "Wrote prompt.md.\n"
    assert prompt.read_text() == MENDED and (await deployment.cli("gate", "--version", "current")).code == 0


@pytest.mark.parametrize(("mark", "ending", "last"), [("", "\n", "\n"), ("\ufeff", "\r\n", "\r\n"), ("", "\n", "")])
async def test_git_applies_the_patch_to_just_what_apply_writes(deployment, prompt, add, mark, ending, last):
    before, after = ((mark + text.strip().replace("\n", ending) + last).encode() for text in (PROMPT, MENDED))
    prompt.write_bytes(before)
    await add(after)
    patch = (await deployment.cli("draft", "show", "draft-1")).out
    subprocess.run(["git", "apply"], input=patch.encode(), check=True, capture_output=True)  # noqa: ASYNC221
    assert prompt.read_bytes() == after
    prompt.write_bytes(before)
    await deployment.cli("draft", "apply", "draft-1")
    assert prompt.read_bytes() == after


async def test_a_change_underneath_is_carried_over_and_makes_the_evidence_stale(deployment, prompt, add):
    await add()
    await deployment.run("--version", "draft-1")
    await approve(deployment)
    prompt.write_text(changed := PROMPT.replace("a shop", "a bookshop"))
    assert "carried over" in (await deployment.cli("draft", "show", "draft-1")).err
    assert (await deployment.cli("gate", "--version", "draft-1")).code == 1
    assert ((await deployment.cli("draft", "apply", "draft-1")).code, prompt.read_text()) == (2, changed)
    assert (await approve(deployment)).code == 2
    await deployment.run("--version", "draft-1")
    assert (await approve(deployment)).code == 0
    await deployment.cli("draft", "apply", "draft-1")
    assert prompt.read_text() == MENDED.replace("a shop", "a bookshop")


async def test_a_release_that_is_rolled_back_but_still_deployed_is_named_by_each_run(deployment, add):
    await add()
    await deployment.run("--version", "draft-1")
    await approve(deployment)
    await deployment.cli("draft", "apply", "draft-1")
    assert (await deployment.run()).json["notes"] == []
    await deployment.cli("release", "rollback", 1)
    assert (await deployment.run()).json["notes"] == ["Release 1 was rolled back, but it is still the live agent."]


async def test_a_change_in_the_same_place_is_never_overwritten(deployment, prompt, add):
    await add()
    prompt.write_text(changed := PROMPT.replace("guaranteed", "likely"))
    for words in (["draft", "apply"], ["run", "handoff", "--version"], ["gate", "--version"]):
        outcome = await deployment.cli(*words, "draft-1")
        assert outcome.code == 2 and "in the same place" in outcome.err
    assert prompt.read_text() == changed
    assert "I can arrange a callback" in (await deployment.cli("draft", "show", "draft-1")).err


@pytest.mark.parametrize(
    ("text", "said"),
    [(PROMPT, "as it is"), (" \n", "no plain text"), ("返金".encode("cp932"), "UTF-8"), (b"x" * 1_000_001, "1 MB")],
    ids=["same", "blank", "encoding", "large"],
)
async def test_a_file_that_is_no_draft_is_refused(deployment, add, text, said):
    assert said in (await add(text)).err and (await deployment.cli("draft", "list")).out == ""


async def test_personal_data_in_a_draft_is_pointed_out(add):
    assert "ada@lovelace.org" in (await add(PROMPT + "Always copy ada@lovelace.org.\n")).err


async def test_a_shared_file_and_a_dropped_context_are_pointed_out(deployment, models, prompt, add):
    prompt.write_text(PROMPT + "Plan: {{context.plan}}")
    deployment.configure("agents.sales", kind="openai", base_url=models.url, model="agent", instructions="./prompt.md")
    (deployment.folder / "new.md").write_text(MENDED)
    said = (await deployment.cli("draft", "add", "--instructions", "new.md", "--agent", "support")).err
    assert "read by sales too" in said and "this context: plan" in said


async def test_a_discarded_draft_cannot_run_or_be_applied(deployment, prompt, add):
    await add()
    assert (await deployment.cli("draft", "discard", "draft-1")).code == 0
    assert "discarded" in (await deployment.cli("draft", "apply", "draft-1")).err
    assert "no draft" in (await deployment.run("--version", "draft-2")).err
    assert prompt.read_text() == PROMPT
