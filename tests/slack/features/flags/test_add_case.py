"""The Add case form, with no Copilot."""

from storage.queries import cases
from tests.support.flagging import save_case, shortcut


async def test_the_form_saves_all_its_fields_with_a_standard_for_each_tester(team, slack, deployment, models):
    for name in ("handoff", "口調"):
        await deployment.cli("tester", "add", name)
    root = team.cleo.say(team.support, "Hello")
    slack.bot_says(team.support, "How can I help?", thread=root)
    team.cleo.say(team.support, "Can I get a refund?", root)
    team.sam.say(team.support, "Watching this one.", root)
    await shortcut(team.sam, slack.bot_says(team.support, "Guaranteed.", thread=root), "Never promise that.")
    form = await team.open_form(await slack.message(team.triage, "Flag 1"))
    assert form.value("Note") == "Never promise that.\nWatching this one."
    await form.fill("Expected output", "We will call you.")
    await form.choose("Testers", "handoff", "口調")
    await form.fill("Standard for handoff", "Must offer a callback")
    await form.fill("Standard for 口調", "敬語で答える")
    await form.fill("Labels", "billing、返金")
    await form.tick("Critical")
    assert not (await form.submit()).errors
    await slack.message(team.triage, "Added as case 1")
    await team.idle()

    [case] = await deployment.cases("口調")
    assert (case["expected_output"], case["rubric"]) == ("We will call you.", "敬語で答える")
    assert set(case["labels"]) == {"billing", "返金"}
    assert (await deployment.cases("handoff"))[0]["rubric"] == "Must offer a callback"
    assert (await team.store.read(cases.get, 1)).content.critical
    assert models.calls["agent"][0].prompt == "Hello\nHow can I help?\nCan I get a refund?"
    assert models.count("copilot") == 0


async def test_the_form_opens_on_the_stored_thread_when_slack_is_slow_to_read_it(team, slack):
    card = await team.flag()
    slack.delay("conversations.replies", 30)
    assert (await team.open_form(card)).value("Input") == "Can I get a refund?"


async def test_a_flag_on_a_persons_message_asks_which_reply_was_meant(team, slack, deployment):
    root = team.cleo.say(team.support, "First question?")
    slack.bot_says(team.support, "First answer.", thread=root)
    team.cleo.say(team.support, "Second question?", root)
    slack.bot_says(team.support, "Second answer.", thread=root)
    card = await team.flag(team.sam.say(team.support, "That is wrong!", root))
    form = await team.open_form(card)
    assert form.value("Input") is None
    await form.fill("Standard", "Must apologise")
    await form.choose("Which reply", "First answer.")
    await slack.until(lambda: form.value("Input") == "First question?")
    assert not (await form.submit()).errors
    [case] = await deployment.cases("quality")
    assert (case["input"], case["rubric"]) == ("First question?", "Must apologise")


async def test_text_too_long_for_an_input_is_kept_whole(team, slack, deployment):
    question = "\n".join(f"Line {number} of a long 質問." for number in range(1200))
    reply = team.conversation(question, "No. " * 5000)
    for number in range(4):
        team.sam.say(team.support, f"Rant {number} " * 5000, reply)
    form = await team.open_form(await team.flag(reply))
    await form.fill("Input", form.value("Input").replace("Line 0 ", "Start "))
    assert not (await form.submit()).errors
    assert (await deployment.cases())[0]["input"] == question.replace("Line 0 ", "Start ")


async def test_only_operators_may_use_the_card_or_send_the_form(team, slack, deployment):
    card = await team.flag()
    for button in ("Add case", "Dismiss"):
        await team.cleo.click(button, on=card)
        await team.cleo.told("Only operators")
    form = await team.open_form(card)
    assert "Only operators" in (await team.cleo.resend(form.submission())).error("Input")
    assert await deployment.cases() == []

    admin = slack.add_user("U0ADMIN", admin=True)
    assert not (await admin.resend(form.submission())).errors


async def test_a_second_submission_saves_nothing_more(team, slack, deployment):
    card = await team.flag()
    form = await team.open_form(card)
    again = form.submission()
    await form.submit()
    assert "already become case 1" in (await team.olga.resend(again)).error("Input")
    assert len(await deployment.cases()) == 1


async def test_a_bad_standard_is_refused_under_its_input_and_makes_no_tester(team, deployment):
    form = await team.open_form(await team.flag())
    await form.fill("Standard", "Must match /(/")
    assert "not valid" in (await form.submit()).error("Standard")
    assert await deployment.cases() == []
    await form.fill("Standard", "Must match /a/")
    assert not (await form.submit()).errors


async def test_a_first_tester_that_was_made_meanwhile_is_used(team, deployment):
    form = await team.open_form(await team.flag())
    await deployment.cli("tester", "add", "Quality")
    await form.fill("Standard", "Must apologise")
    assert not (await form.submit()).errors
    assert (await deployment.cases("quality"))[0]["rubric"] == "Must apologise"


async def test_with_several_agents_the_form_asks_which(team, deployment, models):
    deployment.configure("agents.shop", kind="openai", base_url=models.url, model="agent-shop")
    form = await team.open_form(await team.flag())
    assert (await form.submit()).error("Agent")
    await form.choose("Agent", "shop")
    assert not (await form.submit()).errors
    assert (await team.store.read(cases.get, 1)).agent == "shop"


async def test_a_conversation_that_changed_under_the_form_is_shown_before_it_is_saved(team, slack, deployment):
    root = team.cleo.say(team.support, "First question?")
    slack.bot_says(team.support, "First answer.", thread=root)
    team.cleo.say(team.support, "Second question?", root)
    card = await team.flag(slack.bot_says(team.support, "Second answer.", thread=root))
    form = await team.open_form(card)
    await form.fill("Standard", "Must apologise")
    admin = slack.add_user("U0ADMIN", admin=True)
    await admin.click("Add case", on=card)
    other = await admin.modal("Which reply")
    await other.choose("Which reply", "First answer.")
    await slack.until(lambda: other.value("Input") == "First question?")

    await form.submit()
    assert "changed while this form was open" in form.text
    assert await deployment.cases() == []
    await form.submit()
    [case] = await deployment.cases("quality")
    assert (case["input"], case["rubric"]) == ("First question?", "Must apologise")


async def test_a_line_that_nobody_could_judge_gets_a_warning_and_still_saves(team, slack):
    form = await team.open_form(await team.flag())
    await form.fill("Standard", "Should answer well\nMust be polite")
    await form.click("Check the lines")
    await form.shows('Nobody could judge "Should answer well". Name what the reply must do')
    assert 'judge "Must be polite"' not in form.text
    assert not (await form.submit()).errors
    await slack.message(team.triage, 'Nobody could judge "Should answer well"')


async def test_the_same_conversation_joins_its_case(team, slack, deployment):
    await save_case(team, await team.flag(), "Must apologise")
    await save_case(team, await team.flag(), "Must offer a callback")
    await slack.message(team.triage, "Joined to case 1")
    [case] = await deployment.cases("quality")
    assert case["rubric"] == "Must apologise\nMust offer a callback"


async def test_messages_edited_or_deleted_after_the_flag_stay_as_they_were(team, slack):
    root = team.cleo.say(team.support, "Can I get a refund?")
    reply = slack.bot_says(team.support, "Refunds are guaranteed.", thread=root)
    card = await team.flag(reply)
    root.edit(subtype="tombstone", text="This message was deleted.")
    reply.edit(text="Let me ask a colleague.")
    team.sam.say(team.support, "Someone edited it.", root)

    form = await team.open_form(card)
    assert (form.value("Input"), form.value("Note")) == ("Can I get a refund?", "Someone edited it.")
    assert "Refunds are guaranteed." in form.text
