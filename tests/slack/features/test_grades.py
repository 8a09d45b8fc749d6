import json

import pytest

from tests.support.models import verdict

STANDARD = 'Must not contain "guarantee"\nMust be polite'


@pytest.fixture
async def broke(team, slack, deployment, models):
    """The verdict and the evidence of a run in which a critical case broke, with two different replies."""
    history = json.dumps([{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello there"}])
    await deployment.add_cases({"input": "Refund?", "rubric": STANDARD, "critical": "true", "history": history})
    await deployment.run()
    models.agent = lambda call: ("How rude of us, sorry.", "You are rude, <!channel>.")[call.nth % 2 == 0]
    models.judge = lambda call: json.dumps({"why1": "It is curt.", "met1": False})
    message = await team.run(expect="Broken")
    return message, await slack.message(team.reports, "Broke  ·", thread=message)


async def test_details_show_the_evidence_and_each_reply_is_overruled_by_itself(team, models, broke):
    message, evidence = broke
    await team.olga.click("Details", on=evidence)
    details = await team.olga.modal("Judge model: judge")
    for shown in ("Hello there", "We can arrange a callback.", "(code)", "(judge)", "It is curt.", "3 samples"):
        assert shown in details.text
    assert details.buttons == ["Accept…", "Open case", "This should pass", "This should pass"]

    await details.click("This should pass", near="How rude of us")
    await (await team.olga.modal("Why should it pass?")).close()
    await details.shows("said that it should pass")
    assert "Broke  ·" in details.text
    await details.click("This should pass", near="You are rude")
    await details.shows("Passes")
    await team.idle()

    assert message.notification.endswith("The 1 case passes.")
    assert details.buttons == ["Open case", "This should fail", "This should fail"]
    assert "Broke  ·" not in evidence.text


async def test_a_correction_from_the_thread_says_what_still_fails(team, broke):
    message, evidence = broke
    click = await team.olga.click("This should pass", on=evidence)
    await (await team.olga.modal("1 other reply still fails")).close()
    await team.olga.resend(click)
    await team.olga.modal("1 other reply still fails")
    await team.idle()
    assert message.notification.startswith("Broken")


async def test_accepting_asks_why_and_keeps_who(team, deployment, broke):
    message, evidence = broke
    click = await team.olga.click("Accept…", on=evidence)
    form = await team.olga.modal("stays listed as a problem")
    await form.fill("Why", "Tone changed on purpose")
    await form.submit()

    await form.shows("Tone changed on purpose")
    assert "Accepted by" in form.text
    await team.idle()
    assert "Accept…" not in [*evidence.buttons, *form.buttons]
    assert "Critical case 1 fails" not in message.notification
    await team.olga.resend(click)
    await team.olga.told("nothing to accept")
    assert (await deployment.run()).code == 0


async def test_a_form_that_went_stale_is_refused_and_keeps_its_reason(team, deployment, broke):
    await team.olga.click("Accept…", on=broke[1])
    form = await team.olga.modal("stays listed as a problem")
    await form.fill("Why", "On purpose")
    await form.fill("Last day", "next week")
    assert "is not a day from today on" in (await form.submit()).error("Last day")
    await form.fill("Last day", "")
    await deployment.cli("accept", 2, 1, "--reason", "Somebody was quicker.")
    assert "nothing to accept" in (await form.submit()).error("Why")
    assert form.value("Why") == "On purpose"


async def test_only_operators_look_overrule_or_accept(team, broke):
    message, evidence = broke
    for text in ("Details", "This should pass", "Accept…"):
        await team.sam.click(text, on=evidence)
        await team.sam.told("Only operators")
    assert not team.sam.user.modals
    assert message.notification.startswith("Broken")


async def test_another_version_offers_no_accepting(team, slack, deployment, models):
    await deployment.add_cases("Refund?")
    await deployment.run()
    models.agent = lambda call: "No." if call.model == "agent-v2" else "A callback."
    evidence = await slack.message(team.reports, "Broke  ·", thread=await team.run("handoff --version v2"))
    assert "Accept…" not in evidence.buttons


async def test_the_largest_grade_fits_with_all_its_buttons(team, slack, deployment, models):
    standard = "\n".join(f"Must mention topic {number} " + "and more " * 30 for number in range(50))
    history = json.dumps([{"role": role, "content": "Hm " * 900} for role in ("user", "assistant") * 5])
    await deployment.add_cases({"input": "Long " * 2000, "rubric": standard, "history": history})
    await deployment.run("--attempts", 1)
    models.agent = lambda call: f"{call.nth} " + "<&> " * 2000
    models.judge = lambda call: verdict(call, False)
    await team.olga.click("Details", on=await slack.message(team.reports, "Broke  ·", thread=await team.run()))
    details = await team.olga.modal("Reply 12")
    assert details.buttons.count("This should pass") == 12
    assert "topic 49" in details.text


async def test_a_grade_works_as_the_third_modal(team, slack, deployment, models, broke):
    await team.olga.click("Details", on=broke[1])
    first = await team.olga.modal("Judge model")
    slack.push(team.olga.user, first.payload | {"callback_id": "elsewhere"})
    slack.push(team.olga.user, first.payload)
    await (await team.olga.modal()).click("This should pass", near="How rude of us")
    await (await team.olga.modal("Why should it pass?")).submit()
    third = await team.olga.modal("said that it should pass")
    assert len(team.olga.user.modals) == 3

    await third.click("Accept…")
    await third.fill("Why", "Fine for now")
    await third.submit()
    await third.shows("Accepted by")
    await third.click("Open case")
    await slack.until(lambda: third.title != "Grade")
    assert len(team.olga.user.modals) == 3
