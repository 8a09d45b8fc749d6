"""What the workspace holds, and the record of what the bot did to it."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bot.demo.slack.blocks import Json, mentions
from bot.demo.slack.surfaces import Message, View, identified

T = TypeVar("T")

SCOPES = frozenset(
    {"commands", "chat:write", "reactions:read", "files:read", "files:write", "users:read", "channels:join", "im:write"}
    | {f"{kind}:{right}" for kind in ("channels", "groups", "im") for right in ("history", "read")}
)


class Refusal(Exception):
    """Slack's `ok: false`. One with details is the bot's own mistake, and counts as a violation."""

    def __init__(self, error: str, details: Sequence[str] = (), **extra: str) -> None:
        super().__init__(error)
        self.error, self.details, self.extra = error, list(details), extra


class Call(NamedTuple):
    method: str
    arguments: Json


@dataclass(kw_only=True)
class User:
    id: str
    name: str
    admin: bool = False
    owner: bool = False
    bot: bool = False
    other_team: str | None = None  # For someone who is here through Slack Connect.
    tz: str = "UTC"
    locale: str = "en-US"
    home: View | None = None
    modals: list[View] = field(default_factory=list)
    inbox: list[Message] = field(default_factory=list)  # Ephemeral and direct messages.


@dataclass(kw_only=True)
class Channel:
    id: str
    name: str
    private: bool = False
    shared: bool = False
    bot_is_member: bool = True
    archived: bool = False
    dm_with: str | None = None
    messages: dict[str, Message] = field(default_factory=dict, repr=False)  # By ts, replies included.

    @property
    def is_im(self) -> bool:
        return self.id.startswith("D")

    @property
    def scope_family(self) -> str:
        return "im" if self.is_im else "groups" if self.private else "channels"


@dataclass(kw_only=True)
class Trigger:
    user: User
    in_modal: bool
    issued: float = field(default_factory=time.monotonic)
    used: bool = False


@dataclass(kw_only=True)
class ResponseUrl:
    user: User
    channel: str
    source: Message | None
    issued: float = field(default_factory=time.monotonic)
    uses: int = 0


class Workspace:
    team_id = "T0STANDIN"
    app_id = "A0CODEER"
    bot_id = "B0CODEER"
    bot_user_id = "U0CODEER"
    bot_token = "xoxb-stand-in"
    app_token = "xapp-stand-in"
    signing_secret = "stand-in-signing-secret"

    def __init__(self, scopes: Iterable[str] | None) -> None:
        self.scopes = set(SCOPES if scopes is None else scopes)
        self.url = ""
        self.page_size = 200
        self.deadline = 3.0  # Seconds allowed for an ack, and the life of a trigger.
        self.patience = 15.0  # Seconds that any wait lasts.

        self.users = {self.bot_user_id: User(id=self.bot_user_id, name="codeer", bot=True)}
        self.channels: dict[str, Channel] = {}
        self.triggers: dict[str, Trigger] = {}
        self.response_urls: dict[str, ResponseUrl] = {}

        self.violations: list[str] = []
        self.pings: list[str] = []  # An edit notifies nobody; `Message.mentions` covers those.
        self.ack_seconds: defaultdict[str, list[float]] = defaultdict(list)  # By payload type.
        self.modal_open_seconds: list[float] = []

        self._last_microsecond = 0
        self._change = asyncio.Event()

    def changed(self) -> None:
        self._change.set()
        self._change = asyncio.Event()

    async def next_change(self) -> None:
        await self._change.wait()

    async def until(self, predicate: Callable[[], T | None], failure: Callable[[], str] | None = None) -> T:
        """Wait for a true result and return it. Also polls, for predicates about things outside Slack."""
        give_up = time.monotonic() + self.patience
        while not (result := predicate()):
            if time.monotonic() > give_up:
                problem = failure() if failure else "Still false."
                raise AssertionError(f"{problem}\nViolations: {self.violations}")
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.05):
                    await self.next_change()
        return result

    def next_ts(self) -> str:
        self._last_microsecond = max(self._last_microsecond + 1, time.time_ns() // 1000)
        return "{}.{:06}".format(*divmod(self._last_microsecond, 1_000_000))

    def require(self, scope: str) -> None:
        if scope not in self.scopes:
            raise Refusal("missing_scope", needed=scope, provided=",".join(sorted(self.scopes)))

    def note(self, where: str, refusal: Refusal) -> None:
        if refusal.details:
            self.violations.append(f"{where}: {refusal.error}: {'; '.join(refusal.details)}")

    def dm(self, user_id: str) -> Channel:
        channel_id = f"D{user_id[1:]}"
        return self.channels.setdefault(
            channel_id, Channel(id=channel_id, name="directmessage", private=True, dm_with=user_id)
        )

    def add_message(self, channel: str, payload: Json, thread: Message | None = None) -> Message:
        """Store any message unchecked, with a ts if it has none. `thread`, or its own `thread_ts`, makes it a reply."""
        under = {"thread_ts": thread.thread_ts or thread.ts} if thread else {}
        message = Message(channel=channel, payload={"type": "message", "ts": self.next_ts(), **payload, **under})
        messages = self.channels[channel].messages
        messages[message.ts] = message
        if parent := messages.get(message.thread_ts or ""):
            parent.replies.append(message)
            parent.payload = {**parent.payload, "thread_ts": parent.ts, "reply_count": len(parent.replies)}
        self.changed()
        return message

    def post(
        self, channel_id: str, content: Json, thread_ts: str | None = None, only_for: str | None = None
    ) -> Message:
        """Show accepted content as a new message from the bot."""
        channel = self.channels[channel_id]
        payload = {"user": self.bot_user_id, "bot_id": self.bot_id, "app_id": self.app_id, **content}
        if parent := channel.messages.get(thread_ts or ""):
            payload["thread_ts"] = parent.thread_ts or parent.ts
        if only_for:
            message = Message(channel=channel_id, payload={"ts": self.next_ts(), **payload}, only_for=only_for)
            # Slack accepts an ephemeral reply to a message that has no thread yet, and never shows it.
            if parent is None or "thread_ts" in parent.payload:
                self.users[only_for].inbox.append(message)
        else:
            message = self.add_message(channel_id, payload)
            if channel.dm_with:
                self.users[channel.dm_with].inbox.append(message)
        self.pings += mentions(content)
        self.changed()
        return message

    def accept_message(self, arguments: Json) -> Json:
        """The content that Slack would keep of a message from the bot."""
        kept = {"blocks": identified(arguments.get("blocks") or []), "metadata": arguments.get("metadata")}
        return {"text": arguments.get("text") or "", **{key: value for key, value in kept.items() if value}}

    def accept_view(self, view: Json, kind: str) -> Json:
        return view

    def push(self, user: User, view: Json) -> View:
        user.modals.append(View(self.accept_view(view, "modal"), user.modals[-1] if user.modals else None))
        return user.modals[-1]
