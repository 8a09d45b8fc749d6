"""`doctor`'s questions to Slack. Each returns what it found, or raises UserError with the fix."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.errors import UserError
from bot.settings import Settings
from bot.slack import connection
from bot.slack.directory import SLACK_TROUBLE, Directory, error_code
from bot.slack.samples import sample_messages, sample_views


async def bot_token(client: AsyncWebClient) -> str:
    if not client.token:
        raise UserError(connection.NO_BOT_TOKEN)
    return f"works, in workspace {(await connection.identify(client)).team}."


async def scopes(client: AsyncWebClient) -> str:
    if missing := connection.SCOPES - (await connection.identify(client)).scopes:
        raise UserError(
            f"Missing {', '.join(sorted(missing))}. Paste manifest.yml into the app again, and reinstall it."
        )
    return "all granted."


async def mode(client: AsyncWebClient, settings: Settings) -> str:
    if settings.slack_app_token:
        await connection.check_app_token(client, settings.slack_app_token.get_secret_value())
        return "Socket Mode."
    if not settings.slack_signing_secret:
        raise UserError(connection.NO_MODE)
    return "HTTP mode."


async def triage(client: AsyncWebClient, channel_id: str) -> str:
    if not channel_id:
        raise UserError(connection.NO_TRIAGE)
    return await channel(client, channel_id)


async def channel(client: AsyncWebClient, channel_id: str) -> str:
    with _asking("Try again."):
        place = await Directory(client, (await connection.identify(client)).team).place(channel_id)
    if not place.reachable:
        raise UserError(
            f"The bot cannot post in {channel_id}. Check that this is a channel's id, and type /invite @Codeer there."
        )
    return "shared with another organisation, so it gets counts only." if place.shared else "the bot is a member."


async def operators(client: AsyncWebClient, users: Sequence[str]) -> str:
    for user in users:
        with _asking(f"Check {user} under operators: use the member id from that person's profile."):
            await client.users_info(user=user)
    return f"{len(users)} listed, besides workspace admins and owners."


async def views(client: AsyncWebClient) -> str:
    """Has Slack itself check some of our Block Kit."""
    samples = [{"blocks": json.dumps(message.body)} for message in sample_messages()]
    samples += [{"view": json.dumps(view)} for view in sample_views()]
    with _asking("Please report this as a bug."):
        for sample in samples:
            # The SDK's own method puts the payload in the URL, which a whole view is too long for.
            await client.api_call("blocks.validate", data=sample)
    return f"Slack accepts {len(samples)} samples."


@contextmanager
def _asking(fix: str) -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        raise UserError(f"Slack answered {error_code(error) or error.response.status_code}. {fix}") from None
    except SLACK_TROUBLE:
        raise UserError(connection.NO_ANSWER) from None
