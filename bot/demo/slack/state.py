"""What the workspace holds, and the record of what the bot did to it."""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bot.demo.slack import rules
from bot.demo.slack.blocks import Json, controls, mentions, objects
from bot.demo.slack.surfaces import File, Message, View, identified, new_id

T = TypeVar("T")

SCOPES = frozenset(
    {"commands", "chat:write", "reactions:read", "files:read", "files:write", "users:read", "channels:join", "im:write"}
    | {f"{kind}:{right}" for kind in ("channels", "groups", "im") for right in ("history", "read")}
)
FILE_PROCESSING_SECONDS = 1.0


class Refusal(Exception):
    """Slack's `ok: false`. One with details is the bot's own mistake, and counts as a violation."""

    def __init__(self, error: str, details: Sequence[str] = (), **extra: str) -> None:
        super().__init__(error)
        self.error, self.details, self.extra = error, list(details), extra


class Call(NamedTuple):
    method: str
    arguments: Json


@dataclass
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


@dataclass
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


@dataclass
class Trigger:
    user: User
    in_modal: bool
    issued: float = field(default_factory=time.monotonic)
    used: bool = False


@dataclass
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
        self.request_url: str | None = None
        self.outage = False  # While true, every Web API call and response_url answers 503.
        self.page_size = 200
        self.deadline = 3.0  # Seconds allowed for an ack, and the life of a trigger.
        self.patience = 15.0  # Seconds that any wait lasts.

        self.users = {self.bot_user_id: User(self.bot_user_id, "codeer", bot=True)}
        self.channels: dict[str, Channel] = {}
        self.files: dict[str, File] = {}
        self.triggers: dict[str, Trigger] = {}
        self.response_urls: dict[str, ResponseUrl] = {}

        self.calls: list[Call] = []
        self.payloads: list[Json] = []  # Every view and message accepted from the bot.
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
                problem = failure() if failure else f"Still false. Last calls: {self.calls[-5:]}"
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
        return self.channels.setdefault(channel_id, Channel(channel_id, "directmessage", private=True, dm_with=user_id))

    def add_message(self, channel: str, payload: Json, thread: Message | None = None) -> Message:
        """Store any message unchecked, with a ts if it has none. `thread`, or its own `thread_ts`, makes it a reply."""
        under = {"thread_ts": thread.thread_ts or thread.ts} if thread else {}
        message = Message(channel, {"type": "message", "ts": self.next_ts(), **payload, **under})
        messages = self.channels[channel].messages
        messages[message.ts] = message
        if parent := messages.get(message.thread_ts or ""):
            parent.replies.append(message)
            parent.payload = {**parent.payload, "thread_ts": parent.ts, "reply_count": len(parent.replies)}
        self.changed()
        return message

    def add_file(self, name: str, content: bytes, file_id: str | None = None) -> File:
        file_id = file_id or new_id("F")
        self.files[file_id] = File(file_id, name, content, f"{self.url}/files/{file_id}", time.monotonic())
        return self.files[file_id]

    def post(
        self, channel_id: str, content: Json, thread_ts: str | None = None, only_for: str | None = None
    ) -> Message:
        """Show accepted content as a new message from the bot."""
        channel = self.channels[channel_id]
        payload = {"user": self.bot_user_id, "bot_id": self.bot_id, "app_id": self.app_id, **content}
        if parent := channel.messages.get(thread_ts or ""):
            payload["thread_ts"] = parent.thread_ts or parent.ts
        if only_for:
            message = Message(channel_id, {"ts": self.next_ts(), **payload}, only_for)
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
        text, blocks = arguments.get("text") or "", arguments.get("blocks") or []
        if not text and not blocks:
            raise Refusal("no_text", ["a message needs text or blocks"])
        if found := rules.problems(blocks, "message"):
            raise Refusal(rules.TOO_LONG if found[0].startswith(rules.TOO_LONG) else "invalid_blocks", found)
        content: Json = {"text": text[: rules.POSTED_TEXT], **({"blocks": blocks} if blocks else {})}
        self._accept(content)
        metadata = arguments.get("metadata")
        if metadata and not {"event_type", "event_payload"} <= set(metadata):
            raise Refusal("invalid_metadata_format", ["metadata needs event_type and event_payload"])
        kept = {"blocks": identified(blocks), "metadata": metadata, "link_names": arguments.get("link_names")}
        return {**content, **{key: value for key, value in kept.items() if value}}

    def accept_view(self, view: Json, kind: str) -> Json:
        if found := rules.view_problems(view):
            raise Refusal(rules.TOO_LARGE if found[0].startswith(rules.TOO_LARGE) else "invalid_arguments", found)
        if view["type"] != kind:
            raise Refusal("invalid_arguments", [f"/view: must be a {kind} view"])
        if any(element["type"] == "file_input" for block in view["blocks"] for element in controls(block)):
            self.require("files:read")
        self._accept(view)
        return view

    def push(self, user: User, view: Json) -> View:
        if len(user.modals) >= rules.STACKED_VIEWS:
            raise Refusal("push_limit_reached", [f"at most {rules.STACKED_VIEWS} views may be stacked"])
        user.modals.append(View(self.accept_view(view, "modal"), user.modals[-1] if user.modals else None))
        return user.modals[-1]

    def _accept(self, payload: Json) -> None:
        for part in objects(payload):
            if "id" in part.get("slack_file", {}):
                file = self.files.get(part["slack_file"]["id"])
                if not file or time.monotonic() - file.created < FILE_PROCESSING_SECONDS:
                    raise Refusal("invalid_blocks")
        self.violations += rules.unguarded(payload)
        self.payloads.append(payload)
