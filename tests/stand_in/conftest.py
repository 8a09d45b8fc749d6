import pytest
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

from tests.support.slack.server import StrictSlack


@pytest.fixture
async def slack(monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "SLACK_CLIENT_ID"):
        monkeypatch.delenv(name, raising=False)
    async with StrictSlack(shortcuts={"Flag bad reply": "flag"}) as slack:
        slack.add_channel("C1")
        yield slack


@pytest.fixture
def olga(slack):
    return slack.add_user("U1", admin=True, tz="Asia/Tokyo", locale="ja-JP")


@pytest.fixture
def client(slack):
    return AsyncWebClient(slack.bot_token, base_url=slack.api_url, retry_handlers=[])


@pytest.fixture
def app(slack, client):
    return AsyncApp(client=client, signing_secret=slack.signing_secret)


@pytest.fixture
async def connect(slack, app):
    """Opens one more Socket Mode connection for the app."""
    handlers = []

    async def connect():
        handlers.append(AsyncSocketModeHandler(app, slack.app_token))
        before = slack.connections
        await handlers[-1].connect_async()
        await slack.until(lambda: slack.connections > before)

    yield connect
    for handler in handlers:
        await handler.close_async()
