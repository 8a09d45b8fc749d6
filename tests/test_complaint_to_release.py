import json

from tests.support.models import verdict
from tests.support.releasing import gate

BAD, GOOD = "Refunds are guaranteed.", "A colleague will look at your refund."


async def test_a_complaint_ends_in_a_safe_release_and_word_to_its_reporter(team, slack, deployment, models):
    for name, prompt in (("live.md", "Keep customers happy."), ("fixed.md", "Never promise a refund.")):
        (deployment.folder / name).write_text(prompt, encoding="utf-8")
    deployment.configure("agents.support", instructions="live.md")
    deployment.configure("agents.support.versions.v2", instructions="fixed.md")
    deployment.configure("copilot", model="copilot")
    await deployment.cli("tester", "add", "handoff")
    models.agent = lambda call: GOOD if "Never promise" in call.prompt else BAD
    models.judge = lambda call: verdict(call, "guaranteed" not in call.part("reply"))
    models.copilot = lambda call: json.dumps({"checklist": ["Must not promise a refund"], "testers": ["handoff"]})

    reply = team.conversation("Can I get a refund?", BAD)
    card = await team.flag(reply)
    await team.idle()
    form = await team.open_form(card)
    assert "Must not promise a refund" in form.value("Standard")
    await form.submit()
    await slack.message(team.triage, "Catches the original reply. The current version fails 3 of 3")
    await team.sam.told("is now a test case")

    await team.run(expect="First measurement: 0 of 1 pass.")
    safer = await team.run("handoff --version v2", expect="v2 is safer than the live agent")
    await team.idle()
    assert (await gate(deployment)).code == 1
    assert not any("flagged is fixed" in message.text for message in team.sam.inbox)

    await team.olga.click("Release…", on=safer)
    checklist = await team.olga.modal("1 of 1 pass in run 2, safer than the live agent")
    for question in ("Supported scope", "Who answers handoffs", "Stop conditions", "How to roll back"):
        await checklist.fill(question, "As agreed with support.")
    await checklist.submit()
    await slack.message(team.reports, "Release 1: version v2 of support is approved.")

    assert [(await gate(deployment, version=name)).code for name in ("v2", "current")] == [0, 1]
    word = await team.sam.told("fixed in v2")
    assert reply.ts.replace(".", "") in str(word.payload["blocks"])
    assert slack.messages(team.support) == []
