"""Reaching Slack, and saying what to mend when we cannot."""

from dataclasses import dataclass
from urllib.parse import urlsplit
from urllib.request import proxy_bypass

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_async_handlers import (
    AsyncConnectionErrorRetryHandler,
    AsyncRateLimitErrorRetryHandler,
)
from slack_sdk.web.async_client import AsyncWebClient

from bot.config import Config
from bot.errors import UserError
from bot.settings import Settings
from bot.slack.directory import SLACK_TROUBLE, error_code

SCOPES = frozenset(
    {
        "commands",
        "chat:write",
        "reactions:read",
        "channels:history",
        "groups:history",
        "channels:read",
        "groups:read",
        "users:read",
        "files:read",
        "files:write",
    }
)

NO_BOT_TOKEN = "SLACK_BOT_TOKEN is not set. Copy the xoxb- token from your Slack app's OAuth page into .env."
NO_MODE = "Set SLACK_APP_TOKEN (an xapp- token) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP mode."
NO_TRIAGE = "No triage channel is set. Put its id, such as C0123456789, in triage_channel under [slack]."
NO_ANSWER = "Slack could not be reached. Check the network, and SLACK_API_URL if it is set."


@dataclass(frozen=True, kw_only=True)
class Identity:
    team: str
    user: str
    bot: str
    scopes: frozenset[str]


def check_settings(settings: Settings, config: Config) -> None:
    if not settings.slack_bot_token:
        raise UserError(NO_BOT_TOKEN)
    if not (settings.slack_app_token or settings.slack_signing_secret):
        raise UserError(NO_MODE)
    if not config.slack.triage_channel:
        raise UserError(NO_TRIAGE)


def web_client(settings: Settings, session: aiohttp.ClientSession, *, resend: bool = True) -> AsyncWebClient:
    """Without `resend`, a call whose answer was lost is not made again, since it may have worked."""
    token = settings.slack_bot_token.get_secret_value() if settings.slack_bot_token else None
    handlers = [AsyncRateLimitErrorRetryHandler(max_retry_count=3), *[AsyncConnectionErrorRetryHandler()] * resend]
    client = AsyncWebClient(
        token, base_url=settings.slack_api_url.rstrip("/") + "/", session=session, retry_handlers=handlers
    )
    if proxy_bypass(urlsplit(client.base_url).netloc):  # The SDK reads HTTPS_PROXY, but not NO_PROXY.
        client.proxy = None
    return client


async def identify(client: AsyncWebClient) -> Identity:
    try:
        answer = await client.auth_test()
    except SLACK_TROUBLE as error:
        raise _refused(
            "SLACK_BOT_TOKEN", "Copy the xoxb- token again from your Slack app's OAuth page.", error
        ) from None
    granted = next((value for name, value in answer.headers.items() if name.lower() == "x-oauth-scopes"), "")
    scopes = frozenset(scope.strip() for scope in granted.split(","))
    return Identity(team=answer["team_id"], user=answer["user_id"], bot=answer.get("bot_id", ""), scopes=scopes)


async def check_app_token(client: AsyncWebClient, token: str) -> None:
    try:
        await client.apps_connections_open(app_token=token)
    except SLACK_TROUBLE as error:
        raise _refused("SLACK_APP_TOKEN", "Make an app-level token with the scope connections:write.", error) from None


def _refused(variable: str, fix: str, error: Exception) -> UserError:
    if isinstance(error, SlackApiError) and error.response.status_code == 200:
        return UserError(f"Slack refused {variable} ({error_code(error)}). {fix}")
    return UserError(NO_ANSWER)
