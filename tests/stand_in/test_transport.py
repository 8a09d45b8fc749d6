import asyncio
import contextlib

import aiohttp
import pytest
from aiohttp.test_utils import TestServer
from slack_sdk.errors import SlackApiError

from bot.demo.slack.transport import NotAcknowledged
from tests.stand_in.kit import modal


@pytest.fixture
def attempts(app):
    """The retry number of each reaction that the app has handled."""
    seen = []

    @app.event("reaction_added")
    async def note(request):
        seen.append(int(request.headers.get("x-slack-retry-num", ["0"])[0]))

    return seen


async def test_each_event_goes_to_one_connection_and_can_be_repeated(slack, olga, connect, attempts):
    await connect()
    await connect()
    message = olga.say("C1", "Hi")
    event = await olga.react(message, "eyes")
    await slack.redeliver(event, attempt=2)
    await olga.react(message, "eyes", first_copy_lost=True)
    await olga.react(olga.say(slack.add_channel("C2", bot_is_member=False), "Hi"), "eyes")
    await slack.until(lambda: len(attempts) >= 3)
    assert attempts == [0, 2, 1]


async def test_an_event_outlives_a_bot_that_dies_before_its_ack(slack, olga, client, connect, attempts):
    url = (await client.apps_connections_open(app_token=slack.app_token))["url"]
    async with aiohttp.ClientSession() as session, session.ws_connect(url) as socket:
        assert (await socket.receive_json())["type"] == "hello"
        reacting = asyncio.create_task(olga.react(olga.say("C1", "Hi"), "eyes"))
        assert (await socket.receive_json())["retry_attempt"] == 0
    await reacting
    await connect()
    assert await slack.until(lambda: attempts) == [1]
    assert slack.violations == []


async def test_the_app_reconnects_when_asked(slack, olga, connect, attempts):
    await connect()
    await slack.recycle_connections()
    await olga.react(olga.say("C1", "Hi"), "eyes")
    assert len(await slack.until(lambda: attempts)) == 1


async def test_http_mode_gets_signed_requests(slack, olga, app, attempts):
    @app.command("/codeer")
    async def echo(ack, command):
        await ack(f"Got {command['text']}")

    @app.shortcut("flag")
    async def flag(ack, respond):
        await ack()
        await respond("Flagged")

    async with TestServer(app.web_app()) as server:
        slack.request_url = str(server.make_url("/slack/events"))
        await olga.command("/codeer run 返金", "C1")
        await olga.told("Got run 返金")
        await olga.shortcut(olga.say("C1", "Hi"), "Flag bad reply")
        await olga.told("Flagged")
        await olga.react(olga.say("C1", "Hi"), "eyes")
        assert await slack.until(lambda: attempts) == [0]
        slack.signing_secret = "another"
        with pytest.raises(NotAcknowledged):
            await olga.command("/codeer run", "C1")


async def test_a_late_ack_and_an_expired_trigger_are_violations(slack, olga, app, connect):
    @app.command("/codeer")
    async def slow(ack, client, body):
        await asyncio.sleep(0.1)
        await ack()
        await client.views_open(trigger_id=body["trigger_id"], view=modal())

    await connect()
    slack.deadline = 0.05
    with pytest.raises(NotAcknowledged, match="/codeer"):
        await olga.command("/codeer", "C1")
    await slack.until(lambda: len(slack.violations) == 2)
    assert "expired_trigger_id" in slack.violations[1]


async def test_a_trigger_works_once_and_a_response_url_five_times(slack, olga, app, connect):
    @app.command("/codeer")
    async def repeat(ack, respond, client, body):
        await ack()
        for number in range(6):
            await respond(f"Answer {number}")
        for _attempt in range(2):
            with contextlib.suppress(SlackApiError):
                await client.views_open(trigger_id=body["trigger_id"], view=modal())

    await connect()
    await olga.command("/codeer", "C1")
    await slack.until(lambda: len(slack.violations) == 2)
    assert [violation.split(": ")[1] for violation in slack.violations] == ["used_url", "exchanged_trigger_id"]
    assert (len(olga.inbox), len(slack.modal_open_seconds)) == (5, 1)
