"""What a real workspace and a real network add: bytes, other organisations, proxies and stray variables."""

import os

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.slack import blocks, forms
from bot.slack.blocks import Message
from bot.slack.files import download
from tests.support.slack import rules


@pytest.fixture
async def proxy():
    """Forwards plain HTTP, and notes each address."""

    async def forward(request):
        server.seen.append(request.raw_path)
        sent = {"headers": request.headers, "data": await request.read()}
        async with aiohttp.request(request.method, request.raw_path, **sent) as answer:
            return web.Response(status=answer.status, body=await answer.read(), content_type=answer.content_type)

    async with RawTestServer(forward) as server:
        server.seen = []
        os.environ["HTTP_PROXY"] = str(server.make_url(""))
        yield server


@pytest.mark.parametrize("text", ["返金" * 1500, "😀" * 3000, "あ&" * 1500], ids=["japanese", "emoji", "entities"])
async def test_a_long_message_in_any_script_can_be_edited(team, slack, text):
    await team.hub.poster.show("key", team.reports, Message("First"))
    await team.hub.poster.show("key", team.reports, Message(text))
    [message] = slack.messages(team.reports)
    assert message.notification.endswith("…")
    assert text.startswith(message.notification[:-1])


async def test_a_message_that_slack_finds_too_long_arrives_cut_with_its_buttons(team, slack):
    parts = [blocks.quote("Reply", "返金" * 1500), blocks.section("はい" * 1500, blocks.button("Open", "open"))]
    for method in ("chat.postMessage", "chat.update"):
        slack.fail(method, error=rules.TOO_LONG)
        await team.hub.poster.show("key", team.reports, Message(method, parts))
        [message] = slack.messages(team.reports)
        assert (message.notification, message.buttons) == (method, ["Open"])
        assert 500 < len(message.text) < 2000


def test_a_view_of_long_japanese_texts_fits_and_keeps_its_inputs_whole():
    inputs = forms.long_input("input", "Input", "問" * 11_000)
    view = blocks.modal("Case", [*(blocks.quote("Reply", "答" * 3000) for _ in range(60)), *inputs], submit="Save")
    assert rules.view_problems(view) == []
    assert view["blocks"][60:] == inputs


async def test_another_organisations_admin_is_no_operator(team, slack):
    card = await team.flag()
    guest = slack.add_user("U0GUEST", admin=True)
    guest.user.other_team = "T0OTHER"
    await guest.click("Add case", on=card)
    await guest.told("Only operators")


async def test_a_run_asked_for_in_the_messages_tab_is_reported(team, slack, deployment):
    await deployment.add_cases("Where is my order?")
    await team.olga.command("/codeer run handoff", slack.dm(team.olga.id).id)
    await slack.until(lambda: any("First measurement" in str(payload) for payload in slack.payloads))


async def test_oauth_variables_in_the_environment_change_nothing(idle_team):
    os.environ.update(SLACK_CLIENT_ID="1.2", SLACK_CLIENT_SECRET="another-apps")
    await idle_team.start()
    await idle_team.flag()


async def test_no_proxy_is_honoured_by_every_connection_to_slack(idle_team, proxy):
    os.environ["NO_PROXY"] = os.environ["no_proxy"] = "127.0.0.1"
    await idle_team.start()
    await idle_team.olga.command("/codeer help", idle_team.reports)
    await idle_team.olga.told("/codeer run")
    assert proxy.seen == []


async def test_slack_its_files_and_the_models_are_reached_through_a_proxy(idle_team, slack, deployment, proxy):
    os.environ.update(NO_PROXY="", no_proxy="", SLACK_APP_TOKEN="", SLACK_SIGNING_SECRET=slack.signing_secret)
    deployment.configure("server", slack_host="127.0.0.1", slack_port=0)
    await deployment.add_cases("Where is my order?")
    await idle_team.start()
    assert await download(idle_team.hub, "cases.csv", slack.add_file("cases.csv", b"input").url) == b"input"
    assert (await deployment.run()).code == 0
    for path in ("/api/auth.test", "/files/", "/v1/chat/completions"):
        assert any(path in address for address in proxy.seen)
