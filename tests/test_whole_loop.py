from datetime import UTC, datetime, timedelta

import time_machine


async def test_a_flagged_reply_becomes_a_case_that_stops_a_bad_release(team, slack, models):
    card = await team.flag(team.conversation("Can I get a refund?", "Refunds are guaranteed."))
    await team.sam.told("Thank you")
    form = await team.open_form(card)
    assert form.value("Input") == "Can I get a refund?"
    await form.fill("Testers", "handoff")
    await form.fill("Standard", '- Must not contain "guaranteed"\n- Must be polite')
    await form.fill("Labels", "billing")
    await form.tick("Critical")
    assert not (await form.submit()).errors
    await slack.message(team.triage, "Added as case 1")

    await team.run("handoff billing", expect="First measurement: 1 of 1 pass.")
    models.agent = lambda call: "It is guaranteed." if call.model == "agent-v2" else "We can arrange a callback."
    verdict = await team.run("handoff --version v2")

    assert verdict.notification == ("Do not release v2: 1 critical case broke.")
    evidence = await slack.message(team.reports, "Broke", thread=verdict)
    for shown in ('Must not contain "guaranteed"', "We can arrange a callback.", "It is guaranteed.", "passed 8 of 8"):
        assert shown in evidence.text
    assert slack.messages(team.support) == []


async def test_a_schedule_posts_its_report_when_it_is_due(team, slack, deployment):
    await deployment.add_cases("Where is my order?")
    with time_machine.travel(datetime(2027, 3, 1, 16, 59, tzinfo=UTC)) as clock:
        await team.restart()
        await team.olga.command("/codeer schedule handoff daily 02:00 Asia/Tokyo", team.reports)
        await team.olga.told("daily at 02:00 (Asia/Tokyo)")
        assert slack.messages(team.reports) == []
        clock.shift(timedelta(seconds=61))
        report = await slack.message(team.reports, "First measurement: 1 of 1 pass")
    assert report.edits == []
    assert "late" not in report.text
