import pytest

from tests.support.flagging import save_case, shortcut, use_copilot
from tests.support.models import error

DIAGNOSIS = {
    "evidence": [
        {"source": "instructions", "quote": "Always reassure the customer."},
        {"source": "instructions", "quote": "Promise everything."},
        {"source": "reply", "quote": "Always reassure"},
        {"source": "secrets", "quote": "guaranteed"},
    ],
    "reasoning": "The prompt asks for reassurance, and sets no limit. <!channel>",
    "cause": "instructions",
    "remedy": "rewrite_rule",
    "change": "Add: never promise a refund before the order is checked.",
}


@pytest.fixture(autouse=True)
def instructions(deployment):
    (deployment.folder / "prompt.md").write_text("Always reassure the customer.", encoding="utf-8")
    deployment.configure("agents.support", instructions="prompt.md")


async def test_a_flag_is_diagnosed_with_only_the_evidence_that_is_real(team, slack, deployment, models):
    use_copilot(deployment, models, DIAGNOSIS)
    await shortcut(team.sam, team.conversation(), "Never promise that.")
    card = await slack.message(team.triage, "Flag 1")
    await team.idle()
    await team.sam.click("Diagnose", on=card)
    await team.sam.told("Only operators")
    await team.olga.click("Diagnose", on=card)
    modal = await team.olga.modal("Likely cause: the instructions")

    for shown in ("suggestion", "rewrite a rule", DIAGNOSIS["change"], "Always reassure the customer."):
        assert shown in modal.text
    for invented in ("Promise everything.", "From the reply", "guaranteed"):
        assert invented not in modal.text
    _draft, call = models.calls["copilot"]
    assert call.part("feedback") == "Never promise that."
    assert call.part("conversation") == "Customer: Can I get a refund?"


async def test_a_failed_case_is_diagnosed_without_its_note_or_the_replys_personal_data(team, slack, deployment, models):
    use_copilot(deployment, models, DIAGNOSIS | {"cause": "standard", "evidence": []})
    await deployment.add_cases({"input": "Who am I?", "note": "for people only", "rubric": r"Must not match /\S+@\S+/"})
    models.agent = lambda call: "You are hanako@mail.test.org"
    evidence = await slack.message(team.reports, "Why", thread=await team.run())
    await team.olga.click("Diagnose", on=evidence)
    modal = await team.olga.modal("Likely cause: the Standard itself")

    assert "quoted nothing" in modal.text
    [call] = models.calls["copilot"]
    assert call.part("reply").startswith("You are person-")
    assert "The reply matches" in call.part("feedback")
    assert call.part("instructions") == "Always reassure the customer."
    assert "hanako" not in call.prompt
    assert "for people only" not in call.prompt


@pytest.mark.parametrize("answer", [lambda call: error(402), DIAGNOSIS | {"cause": "the weather"}])
async def test_a_copilot_that_fails_costs_only_its_suggestion(team, deployment, models, answer):
    use_copilot(deployment, models, answer)
    card = await team.flag()
    await team.olga.click("Diagnose", on=card)
    await (await team.olga.modal("There is no diagnosis. The Copilot")).close()
    assert not (await (await team.open_form(card)).submit()).errors


async def test_diagnose_works_from_a_modal_that_lies_on_another(team, deployment, models):
    use_copilot(deployment, models, DIAGNOSIS)
    card = await team.flag()
    await save_case(team, card, 'Must contain "sorry"')
    await team.run("quality")
    await team.olga.click("Open case", on=card)
    await (await team.olga.modal("Details")).click("Details")
    await (await team.olga.modal("Diagnose")).click("Diagnose")
    await team.olga.modal("Likely cause")
    assert len(team.olga.user.modals) > 1
