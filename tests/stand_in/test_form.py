import pytest
from slack_sdk.errors import SlackApiError

from tests.stand_in.kit import actions, button, field, modal, option, plain, section


@pytest.fixture
def opened(app, olga, connect):
    async def opened(view):
        @app.command("/open")
        async def open_view(ack, client, body):
            await ack()
            await client.views_open(trigger_id=body["trigger_id"], view=view)

        await connect()
        await olga.command("/open", "C1")
        return await olga.modal("Case")

    return opened


async def test_a_card_leads_to_a_form_that_grows_and_saves(slack, olga, app, client, connect):
    saved = []
    testers = field("Testers", "multi_static_select", {"dispatch_action": True}, options=[option("A"), option("B")])

    @app.action("press")
    async def add(ack, body, action):
        await ack()
        view = modal(field("Input", initial_value=action["value"]), testers)
        await client.views_open(trigger_id=body["trigger_id"], view=view)

    @app.action("value")
    async def grow(ack, body, action):
        await ack()
        standards = [field(f"Standard {each['value']}", max_length=9) for each in action["selected_options"]]
        critical = field("Kind", "checkboxes", {"optional": True}, options=[option("Critical"), option("Shown")])
        view = modal(field("Input", initial_value="Ignored"), testers, *standards, critical)
        await client.views_update(view_id=body["view"]["id"], hash=body["view"]["hash"], view=view)

    @app.view("form")
    async def save(ack, view):
        values = view["state"]["values"]
        if values["standard b"]["value"]["value"] == "Vague":
            return await ack(response_action="errors", errors={"standard b": "Say more."})
        saved.append(values)
        return await ack()

    await connect()
    rows = [section(name, accessory=button("Add case", value=name)) for name in ("First", "Second")]
    await client.chat_postMessage(channel="C1", text="Flags", blocks=rows)
    await olga.click("Add case", on=await slack.message("C1", "First"), near="Second")
    form = await olga.modal("Input")
    assert list((await form.submit()).errors) == ["Testers"]
    await form.choose("Testers", "B")
    await form.fill("Standard", "Far too long")
    assert (form.value("Input"), form.value("Testers")) == ("Second", ["B"])
    assert (await form.submit()).ack is None
    await form.fill("Standard", "Vague")
    assert (await form.submit()).error("Standard") == "Say more."
    await form.fill("Standard", "Be kind")
    await form.tick("Critical")
    assert "☑ Critical  ☐ Shown" in form.text
    await form.submit(lose_untouched=True)
    assert not form.is_open
    assert saved[0]["kind"]["value"]["selected_options"] == [option("Critical")]
    assert saved[0]["input"]["value"]["value"] is None
    assert slack.violations == []


async def test_a_stale_hash_and_a_closed_view_cannot_be_updated(slack, client, opened):
    form = await opened(modal())
    stale = form.view.hash
    await client.views_update(view_id=form.view.id, hash=stale, view=modal(section("New")))
    with pytest.raises(SlackApiError, match="hash_conflict"):
        await client.views_update(view_id=form.view.id, hash=stale, view=modal())
    await form.close()
    with pytest.raises(SlackApiError, match="not_found"):
        await client.views_update(view_id=form.view.id, view=modal())
    assert slack.violations == []


async def test_three_views_stack_and_no_more(olga, app, opened):
    @app.view("form")
    async def deeper(ack):
        await ack(response_action="push", view=modal())

    await (await opened(modal())).submit()
    await (await olga.modal()).submit()
    with pytest.raises(AssertionError, match="push_limit_reached"):
        await (await olga.modal()).submit()


async def test_errors_must_name_an_input(slack, app, opened):
    @app.view("form")
    async def misplace(ack):
        await ack(response_action="errors", errors={"note": "No."})

    form = await opened(modal(section("Note", block_id="note")))
    with pytest.raises(AssertionError, match="invalid_response"):
        await form.submit()
    assert len(slack.violations) == 1


async def test_a_submission_with_a_file_can_come_from_someone_else(slack, app, opened):
    @app.view("form")
    async def report(ack, body, view):
        values = view["state"]["values"]
        chosen, [file] = values["label"]["value"]["selected_option"], values["file"]["value"]["files"]
        summary = section(f"{body['user']['id']} sent {file['name']} as {chosen['value']}")
        await ack(response_action="update", view=modal(summary))

    form = await opened(
        modal(field("File", "file_input"), field("Label", "static_select", options=[option("Billing")]))
    )
    form.attach("File", "cases.csv", b"input")
    await form.choose("Label", "Bill")
    sam = slack.add_user("U2")
    await sam.resend(form.submission())
    await sam.modal("U2 sent cases.csv as billing")
    assert form.value("File") == ["cases.csv"]


async def test_home_has_selects_and_menus(olga, app, client, connect):
    select = {"type": "static_select", "action_id": "pick", "placeholder": plain("Tester"), "options": [option("Tone")]}
    menu = {"type": "overflow", "action_id": "menu", "options": [option("Archive")]}

    async def publish(text):
        await client.views_publish(
            user_id="U1", view={"type": "home", "blocks": [section(text), actions(select, menu)]}
        )

    @app.event("app_home_opened")
    async def welcome():
        await publish("Welcome")

    @app.action("pick")
    @app.action("menu")
    async def picked(ack, action):
        await ack()
        await publish(f"Picked {action['selected_option']['value']}")

    await connect()
    home = await olga.open_home()
    await home.choose("Tester", "Tone")
    await home.shows("Picked tone")
    await home.click("Archive")
    await home.shows("Picked archive")


async def test_answering_a_button_replaces_its_message_unless_told_not_to(olga, app, client, connect):
    @app.action("press")
    async def answer(ack, respond, body):
        await ack()
        await respond(f"Beside, message sent: {'message' in body}", replace_original=False)
        await respond("Replaced")

    await connect()
    await client.chat_postEphemeral(channel="C1", user="U1", text="Run?", blocks=[actions(button("Run"))])
    question = await olga.told("Run")
    await olga.click("Run", on=question)
    assert await olga.told("Replaced") is question
    assert [message.text for message in olga.inbox] == ["Replaced", "Beside, message sent: False"]
