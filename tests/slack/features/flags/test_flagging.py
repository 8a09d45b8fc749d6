"""From a reaction or the shortcut to a card, and word back to the reporter."""

from bot import limits
from storage.records.flags import Gap
from tests.support.flagging import save_case, shortcut, stored_flag
from tests.support.team import FLAG

HOSTILE = "&lt;!channel&gt; @here &lt;@U0OPS&gt; {id} *bold* &lt;https://example.com|click&gt; \x00"


async def test_every_page_is_read_and_so_are_replies_with_only_blocks_or_attachments(team, slack):
    slack.page_size = 2
    root = team.cleo.say(team.support, "Where is my order?")
    slack.bot_says(team.support, "", thread=root, attachments=[{"text": "Which order?"}])
    team.cleo.say(team.support, "ORD-12345", root)
    words = {"type": "section", "text": {"type": "mrkdwn", "text": "It does not exist."}}
    reply = slack.bot_says(team.support, "", thread=root, blocks=[words])
    team.sam.say(team.support, "It shipped on Monday!", root)

    card = await team.flag(reply)

    assert card.buttons == ["Add case", "Dismiss"]
    for shown in ("ORD-12345", "It does not exist.", "It shipped on Monday!"):
        assert shown in card.text
    form = await team.open_form(card)
    assert form.value("Input") == "ORD-12345"
    assert "Where is my order?" in form.text
    assert "Which order?" in form.text
    assert (await team.sam.told("Thank you")).only_for == team.sam.id
    assert slack.messages(team.support, root) == slack.messages(team.support) == []


async def test_a_second_reporter_joins_and_a_redelivery_adds_nothing(team, slack):
    reply = team.conversation()
    event = await team.sam.react(reply, FLAG, first_copy_lost=True)
    card = await slack.message(team.triage, "Flag 1")
    await slack.redeliver(event, 2)
    await slack.redeliver(event, 0)
    await team.sam.react(team.conversation("Another?"), "eyes")
    await shortcut(team.cleo, reply, "It should offer a callback.")
    await slack.message(team.triage, "It should offer a callback.")
    await shortcut(team.cleo, reply, "And apologise.")
    await team.cleo.modal("already flagged")
    await team.idle()

    assert slack.messages(team.triage) == [card]
    assert "And apologise." in card.text
    assert [report.reporter for report in (await stored_flag(team)).reports] == ["U0SAM", "U0CLEO"]
    assert len(team.sam.inbox) == len(team.cleo.inbox) == 1


async def test_an_unreadable_thread_keeps_its_one_message_and_is_read_once_the_bot_is_invited(team, slack):
    closed = slack.add_channel("C0CLOSED", private=True, bot_is_member=False)
    await shortcut(team.sam, team.conversation(channel=closed), "Wrong.")
    await team.sam.told("could not read its thread")
    card = await slack.message(team.triage, "private")
    form = await team.open_form(card)
    assert "Refunds are guaranteed." in form.text
    assert "rest of the conversation is missing" in form.text
    assert form.value("Input") is None
    await form.close()

    slack.channels[closed].bot_is_member = True
    assert (await team.open_form(card)).value("Input") == "Can I get a refund?"


async def test_a_message_deleted_before_it_is_read_is_kept_from_the_shortcut(team, slack):
    reply = slack.bot_says(team.support, "Refunds are guaranteed.")
    await team.sam.shortcut(reply, "Flag bad reply")
    form = await team.sam.modal("What should have happened?")
    del slack.channels[team.support].messages[reply.ts]
    await form.submit()
    assert "Refunds are guaranteed." in (await slack.message(team.triage, "was deleted")).text


async def test_a_shortcut_that_is_cancelled_leaves_nothing(team, slack):
    await team.sam.shortcut(team.conversation(), "Flag bad reply")
    await (await team.sam.modal("What should have happened?")).close()
    card = await team.flag(team.conversation("Another?"))
    assert slack.messages(team.triage) == [card]
    assert await stored_flag(team, 1) is None


async def test_a_private_flag_shows_nothing_in_triage_from_first_to_last(team, slack):
    secret = slack.add_channel("C0SECRET", private=True)
    await shortcut(team.sam, team.conversation("hush one?", "hush two", secret), "hush three")
    card = await slack.message(team.triage, "private")
    await team.olga.click("Dismiss", on=card)
    form = await team.olga.modal("Why?")
    await form.fill("Why?", "hush four")
    await form.submit()
    await team.olga.click("Reopen", on=card)
    await save_case(team, card, 'Must not contain "hush"\nShould answer well')
    await slack.message(team.triage, "Catches the original reply")

    for shown in (*card.edits, str(card.payload)):
        assert "hush" not in shown
        assert "C0SECRET" not in shown
        assert "answer well" not in shown


async def test_a_triage_channel_shared_with_another_organisation_sees_no_text(team, slack):
    slack.channels[team.triage].shared = True
    card = await team.flag()
    assert "refund" not in str(card.payload).lower()
    assert (await team.open_form(card)).value("Input") == "Can I get a refund?"


async def test_hostile_text_stays_text(team, slack, deployment):
    await shortcut(team.sam, team.conversation(HOSTILE, HOSTILE), "<!channel> {people}")
    card = await slack.message(team.triage, "{people}")
    await team.olga.click("Dismiss", on=card)
    form = await team.olga.modal("Why?")
    await form.fill("Why?", "<!everyone> {person}")
    await form.submit()
    await team.sam.told("{person}")
    await team.olga.click("Reopen", on=card)
    await save_case(team, card)
    await team.idle()

    assert set(slack.pings) | set(card.mentions) <= {"U0SAM", "U0OPS"}
    assert (await deployment.cases())[0]["input"].startswith("<!channel> @here <@U0OPS> {id} *bold*")


async def test_too_many_flags_a_minute_are_refused_and_the_comment_is_not_lost(team, slack, deployment):
    deployment.configure("limits", flags_per_minute=1)
    await team.flag()
    reply = team.conversation("Another?")
    await team.sam.react(reply, FLAG)
    await team.sam.told("Wait a minute")
    assert "Wait a minute" in (await shortcut(team.sam, reply, "Wrong.")).error("What should")
    await team.cleo.react(reply, FLAG)
    assert "U0SAM" not in (await slack.message(team.triage, "Another?")).text


async def test_a_thread_past_the_limit_keeps_the_messages_around_the_reply(team, slack):
    root = team.cleo.say(team.support, "Hello")
    for number in range(limits.THREAD_MESSAGES // 2 + 5):
        slack.bot_says(team.support, f"Answer {'again' * (number % 2)}", thread=root)
        team.cleo.say(team.support, "And then?", root)
    card = await team.flag(slack.bot_says(team.support, "Go away.", thread=root))

    assert "longer than 2000 messages" in card.text
    thread = (await stored_flag(team)).thread
    assert (len(thread.messages), thread.gap) == (limits.THREAD_MESSAGES, Gap.TOO_LONG)
    form = await team.open_form(card)
    assert form.value("Input") == "And then?"
    assert not (await form.submit()).errors


async def test_an_outage_and_a_restart_only_delay_the_card(team, slack):
    slack.outage = True
    await team.sam.react(team.conversation(), FLAG)
    await slack.until(lambda: any(call.method.startswith("conversations.") for call in slack.calls))
    await team.stop()
    slack.outage = False
    slack.drop("chat.postMessage")
    await team.start()

    card = await slack.message(team.triage, "Can I get a refund?")
    await team.idle()
    assert slack.messages(team.triage) == [card]
    assert len(team.sam.inbox) == 1


async def test_a_failing_thank_you_does_not_hold_back_the_card(team, slack):
    slack.fail("chat.postEphemeral", error="fatal_error", times=100)
    assert "Can I get a refund?" in (await team.flag()).text


async def test_operators_are_told_when_the_bot_cannot_post_in_triage(team, slack):
    slack.channels[team.triage].bot_is_member = False
    await team.sam.react(team.conversation(), FLAG)
    await team.olga.told("cannot post in the triage channel")
    await team.sam.told("Thank you")
    slack.channels[team.triage].bot_is_member = True
    await slack.message(team.triage, "Flag 1")


async def test_the_bots_own_card_cannot_be_flagged(team):
    await team.sam.react(await team.flag(), FLAG)
    await team.sam.told("That message is mine")
    assert await stored_flag(team, 2) is None


async def test_each_reporter_is_told_once_of_a_dismissal_and_once_of_the_case(team, slack):
    reply = team.conversation()
    card = await team.flag(reply)
    await team.cleo.react(reply, FLAG)
    for reason in ("That is our policy.", "Still our policy."):
        await team.olga.click("Dismiss", on=card)
        form = await team.olga.modal("Why?")
        await form.fill("Why?", reason)
        await form.submit()
        await team.idle()
        await team.olga.click("Reopen", on=card)
    await save_case(team, card)
    await team.idle()
    await team.restart()
    await team.idle()

    for reporter in (team.sam, team.cleo):
        dismissed, added = [message for message in reporter.inbox if message.only_for is None]
        assert "That is our policy." in dismissed.text
        assert "now a test case" in added.text
        for message in (dismissed, added):
            assert f"/C0SUPPORT/p{reply.ts.replace('.', '')}" in str(message.payload)


async def test_a_flagged_join_is_called_a_notice_and_not_deleted(team, slack):
    joined = slack.add_message(team.support, {"user": team.cleo.id, "subtype": "channel_join", "text": "Joined"}, None)
    card = await team.flag(joined)
    assert "A notice from Slack was flagged" in card.text
    await team.sam.told("Flag the agent's reply instead")
