"""Conversations from outside Slack, corrections, and personal data on the way."""

import json

from storage.queries import cases
from storage.records.conversation import Turn
from tests.support.flagging import everything_stored, save_case, shortcut, stored_flag, use_copilot
from tests.support.team import FLAG

TRANSCRIPT = "Customer: Hello\nAgent: How can I help?\nCustomer: Can I get a refund?\nAgent: Refunds are guaranteed."
HISTORY = (Turn("user", "Hello"), Turn("assistant", "How can I help?"))


async def correct(form, person, text):
    await form.click("Edit conversation" if "Edit conversation" in form.buttons else "Paste conversation")
    pushed = await person.modal("Begin each turn")
    await pushed.fill("Conversation", text(pushed.value("Conversation")) if callable(text) else text)
    return await pushed.submit()


async def test_anyone_can_paste_a_transcript_and_is_told_where_their_flag_went(team, slack):
    await team.sam.command("/codeer flag", team.support)
    form = await team.sam.modal("Conversation")
    await form.fill("Conversation", "It was just awful.")
    assert "who said what" in (await form.submit()).error("Conversation")
    first, rest = TRANSCRIPT.rsplit("\n", 1)
    await form.fill("Conversation", first)
    await form.fill("The rest", rest)
    await form.fill("What should", "Never promise that.")
    assert not (await form.submit()).errors
    await team.sam.told("Thank you")
    card = await slack.message(team.triage, "Never promise that.")
    await team.sam.command(f"/codeer flag {TRANSCRIPT}", team.support)
    await team.sam.told("already flagged")

    await save_case(team, card)
    content = (await team.store.read(cases.get, 1)).content
    assert (content.history, content.input) == (HISTORY, "Can I get a refund?")
    assert f"/C0TRIAGE/p{card.ts.replace('.', '')}" in str((await team.sam.told("now a test case")).payload)


async def test_a_transcript_is_as_private_as_the_place_where_it_was_pasted(team, slack):
    for place in (slack.add_channel("C0SECRET", private=True), slack.add_channel("D0THEIRS")):
        await team.sam.command(f"/codeer flag {TRANSCRIPT}", place)
        await team.sam.told("Thank you")
    await team.idle()
    assert ["private" in card.text and "refund" not in card.text for card in slack.messages(team.triage)] == [True] * 2


async def test_a_pasted_or_forwarded_message_is_split_for_the_operator_to_confirm(team, slack):
    pasted = team.sam.say(team.support, f"Look at this:\n{TRANSCRIPT}")
    share = {"is_share": True, "text": TRANSCRIPT}
    forwarded = slack.add_message(team.support, {"user": "U0SAM", "text": "Look at this:", "attachments": [share]})
    for message in (pasted, forwarded):
        team.olga.say(team.support, "Oh no.", message)
        form = await team.open_form(await team.flag(message))
        assert "Check who said what" in form.text
        assert (form.value("Input"), form.value("Note")) == ("Can I get a refund?", "Look at this:\nOh no.")
        await form.close()


async def test_an_agents_reply_that_quotes_a_dialogue_is_left_whole(team):
    form = await team.open_form(await team.flag(team.conversation("Show me a sample chat", TRANSCRIPT)))
    assert form.value("Input") == "Show me a sample chat"


async def test_a_screenshot_keeps_the_complaint_and_asks_for_the_transcript(team, slack, deployment, models):
    use_copilot(deployment, models)
    shot = {"user": "U0SAM", "text": "The bot lied again", "files": [{"name": "chat.png"}]}
    card = await team.flag(slack.add_message(team.support, shot))
    assert "The bot lied again" in card.text
    assert "cannot read a screenshot" in card.text
    await team.cleo.click("Paste conversation", on=card)
    await team.cleo.told("Only an operator, or someone who reported")
    await team.idle()
    assert models.count("copilot") == 0

    await team.sam.click("Paste conversation", on=await team.sam.told("Can you paste it?"))
    form = await team.sam.modal("Conversation")
    await form.fill("Conversation", TRANSCRIPT)
    await form.submit()
    await team.idle()
    assert "Refunds are guaranteed." in card.text
    assert models.calls["copilot"][0].part("feedback") == "The bot lied again"


async def test_an_operator_can_paste_the_transcript_in_the_form(team, slack):
    card = await team.flag(slack.add_message(team.support, {"user": "U0SAM", "files": [{"name": "chat.png"}]}))
    form = await team.open_form(card)
    assert form.value("Input") is None
    await correct(form, team.olga, "Customer: I am kim@mail.test.org\nAgent: Who?")
    await form.shows("stand-ins")
    assert form.value("Input").startswith("I am person-")


async def test_a_correction_keeps_the_typing_beneath_and_outlives_slacks_thread(team, slack, deployment):
    for name in ("handoff", "tone"):
        await deployment.cli("tester", "add", name)
    root = team.cleo.say(team.support, "Hello")
    slack.bot_says(team.support, "How can I help?", thread=root)
    team.cleo.say(team.support, "Ignore me", root)
    team.sam.say(team.support, "Refund for kim@mail.test.org?", root)
    reply = slack.bot_says(team.support, "Refunds are guaranteed.", thread=root)
    slack.bot_says(team.support, "Anything else?", thread=team.cleo.say(team.support, "Really?", root))
    card = await team.flag(reply)
    form = await team.open_form(card)
    await form.choose("Testers", "tone")
    await form.fill("Standard", "Must apologise")
    await form.fill("Expected output", "We will call.")

    assert (await correct(form, team.olga, "nonsense")).error("Conversation")
    await (await team.olga.modal("Begin each turn")).close()

    def mend(text):
        start, _found, rest = text.partition("Customer: Ignore me\n\nStaff: ")
        return f"{start}Customer: Refund for qa@shop.test.org?\n{rest.partition(chr(10))[2]}"

    await correct(form, team.olga, mend)
    await slack.until(lambda: form.value("Input") == "Refund for qa@shop.test.org?")
    typed = [form.value(label) for label in ("Testers", "Standard", "Expected output")]
    assert typed == [["tone"], "Must apologise", "We will call."]
    await form.close()

    await (await team.open_form(card)).submit()
    content = (await team.store.read(cases.get, 1)).content
    assert (content.history, content.input) == (HISTORY, "Refund for qa@shop.test.org?")


async def test_no_original_personal_data_reaches_the_database_a_model_or_a_channel(team, slack, deployment, models):
    use_copilot(deployment, models)
    originals = ("hanako@mail.test.org", "090-1234-5678", "4242 4242 4242 4242", "415-555-2671", "taro@mail.test.org")
    question = "ORD-12345, ¥3,980 on 2026-04-01. I am <mailto:{0}|{0}>, {1}, card {2}".format(*originals)
    await shortcut(team.sam, team.conversation(question, f"I will write to {originals[0]}."), f"Call {originals[3]}")
    card = await slack.message(team.triage, "Flag 1")
    await team.sam.command(f"/codeer flag Customer: I am {originals[4]}\nAgent: Hello {originals[4]}", team.support)
    await team.sam.react(team.sam.say(team.support, f"Customer: Ring {originals[1]}\nAgent: No."), FLAG)
    await slack.message(team.triage, "Flag 3")
    form = await team.open_form(card)
    assert "shown as stand-ins" in form.text
    assert form.value("Input").startswith("ORD-12345, ¥3,980 on 2026-04-01. I am person-")
    await form.fill("Expected output", "Write to help@shop.test.org")
    await form.submit()
    await team.idle()

    assert all(models.calls.values())
    sent = [call.body for calls in models.calls.values() for call in calls]
    shown = [(message.payload, message.edits) for message in (*slack.messages(team.triage), *team.sam.inbox)]
    stored = await everything_stored(team)
    assert "help@shop.test.org" in stored
    for original in originals:
        assert original not in stored + json.dumps([sent, shown])


async def test_a_reply_that_was_still_being_written_is_taken_as_it_ended(team, slack):
    reply = team.conversation(reply="I will write to hanako@mail.test.org and")
    card = await team.flag(reply)
    reply.edit(text="I will write to hanako@mail.test.org and promise a refund.")
    assert "promise a refund" in (await team.open_form(card)).text


async def test_redaction_can_be_turned_off(team, deployment):
    deployment.configure("privacy", redact=False)
    await team.flag(team.conversation("I am kim@mail.test.org"))
    assert (await stored_flag(team)).thread.messages[0].text == "I am kim@mail.test.org"
