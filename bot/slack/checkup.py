"""`doctor`'s questions to Slack. Each returns what it found, or raises UserError with the fix."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.errors import UserError
from bot.settings import Settings
from bot.slack import case_inputs, connection, forms
from bot.slack.audience import OPERATOR
from bot.slack.blocks import Json, Message, actions, button, header, modal, option, section, select
from bot.slack.directory import SLACK_TROUBLE, Directory, error_code
from bot.slack.features.flags.card import card
from bot.slack.pieces import tool_steps
from bot.suite.standard_warnings import KnownTools
from storage.records import flags
from storage.records.conversation import ToolStep
from storage.records.suite import CaseContent, Source, Tester, TesterContent

_QUESTION = "Can I get a refund? 返金できますか？ <&>"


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


def sample_messages() -> list[Message]:
    now = datetime.now(UTC)
    said = (
        flags.Message(id="1", author="U1", from_bot=False, text=_QUESTION),
        flags.Message(id="2", author="B1", from_bot=True, text="Always! " * 500),
    )
    source = Source(link="https://example.com/thread", channel="C1")
    flag = flags.Flag(
        id=1,
        key="",
        state=flags.FlagState.OPEN,
        source=source,
        thread=flags.Thread(messages=said, flagged="2"),
        reports=(flags.Report(reporter="U1", comment="No.", at=now),),
        created_at=now,
    )
    steps = tool_steps((ToolStep(name="find_order", arguments={"id": 1}, result="shipped"),), OPERATOR)
    return [card(flag, OPERATOR, can_diagnose=True), Message("Evidence", [section(_QUESTION), steps])]


def sample_views() -> list[Json]:
    testers = [
        Tester(id=number, revision=1, content=TesterContent(name=f"Tester {number}")) for number in range(1, 121)
    ]
    values = case_inputs.Values(
        agent="a",
        content=CaseContent(input=_QUESTION * 200),
        labels=["billing"],
        tester_ids=[1],
        standards={1: 'Must contain "x"'},
        shareable=False,
    )
    form = case_inputs.draw(
        values,
        values,
        case_inputs.Choices(agents=["a", "b"], testers=testers, labels=["billing"], tools=KnownTools()),
        "redraw",
    )
    upload = forms.field("file", "File", forms.file_chooser())
    controls = actions(
        select("filter", [option(1, "Any")], [1]), button("Delete", "delete", style="danger", ask="Really?")
    )
    return [modal("Add case", [*form, upload], submit="Save"), {"type": "home", "blocks": [header("Home"), controls]}]
