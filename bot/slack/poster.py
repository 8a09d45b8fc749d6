"""Sending each message once, whatever crashes or times out on the way."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.slack.blocks import MESSAGE_CHARS, Json, Message, abridged
from bot.slack.directory import UNREACHABLE, error_code
from bot.store import Store
from storage.queries import notices

CLOCK_SLACK = 300  # Seconds by which our clock may be ahead of Slack's.
STALLED_AFTER = 5.0  # Seconds. After a longer pause, another process may have taken over the delivery.
_NOT_EDITABLE = UNREACHABLE | {"message_not_found", "cant_update_message", "edit_window_closed", "is_inactive"}


class Sent(NamedTuple):
    channel: str
    ts: str


class Poster:
    """Each message has a key of our choosing. A person's id as the channel sends a direct message."""

    def __init__(self, client: AsyncWebClient, store: Store) -> None:
        self._client, self._store = client, store

    async def show(self, key: str, channel: str, message: Message, thread: str | None = None) -> Sent:
        """Post the message, or edit the one already posted under this key."""
        sent = await self.find(key, thread)
        if sent and await self._update(sent, message):
            return sent
        return await self._post(key, channel, message, thread, replacing=sent.ts if sent else None)

    async def edit(self, key: str, message: Message) -> None:
        """Edit the message posted under this key, if there still is one."""
        if sent := await self.find(key):
            await self._update(sent, message)

    async def say(self, key: str, channel: str, message: Message, thread: str | None = None) -> Sent:
        """Post the message, unless one was posted under this key."""
        return await self.find(key, thread) or await self._post(key, channel, message, thread)

    async def once(self, key: str, send: Callable[[], Awaitable[object]]) -> None:
        """For what cannot be looked up afterwards, such as an ephemeral message or an upload."""
        if await self._store.read(notices.post, key) is None:
            await send()
            await self._store.write(notices.save_post, key, "", "")

    async def find(self, key: str, thread: str | None = None) -> Sent | None:
        post = await self._store.read(notices.post, key)
        if post is None:
            return None
        ts = post.ts or await self._look_up(key, post, thread)
        return Sent(post.channel, ts) if ts else None

    async def _update(self, sent: Sent, message: Message) -> bool:
        try:
            await _send(partial(self._client.chat_update, channel=sent.channel, ts=sent.ts), message)
        except SlackApiError as error:
            if error_code(error) not in _NOT_EDITABLE:
                raise
            return False
        return True

    async def _post(
        self, key: str, channel: str, message: Message, thread: str | None, replacing: str | None = None
    ) -> Sent:
        began = time.monotonic()
        if other := await self._store.write(notices.save_post_unless_beaten, key, channel, None, replacing):
            return Sent(other.channel, str(other.ts))
        if time.monotonic() - began > STALLED_AFTER:
            raise TimeoutError
        post = partial(self._client.chat_postMessage, channel=channel, thread_ts=thread, metadata=_metadata(key))
        answer = await _send(post, message)
        sent = Sent(answer["channel"], answer["ts"])
        if other := await self._store.write(notices.save_post_unless_beaten, key, sent.channel, sent.ts, replacing):
            # Slack has no idempotency key, so a request that was held up on its way can only be taken back.
            with suppress(SlackApiError):
                await self._client.chat_delete(channel=sent.channel, ts=sent.ts)
            return Sent(other.channel, str(other.ts))
        return sent

    async def _look_up(self, key: str, post: notices.Post, thread: str | None) -> str | None:
        """Whether a post that we never heard back about did arrive."""
        since: Json = {"oldest": f"{post.at.timestamp() - CLOCK_SLACK:.6f}", "include_all_metadata": True, "limit": 200}
        try:
            if thread:
                pages = await self._client.conversations_replies(channel=post.channel, ts=thread, **since)
            else:
                pages = await self._client.conversations_history(channel=post.channel, **since)
            async for page in pages:
                for message in page["messages"]:
                    if message.get("metadata") == _metadata(key):
                        await self._store.write(notices.save_post, key, post.channel, message["ts"])
                        return str(message["ts"])
        except SlackApiError as error:
            if error_code(error) not in UNREACHABLE | {"thread_not_found"}:
                raise
        return None


async def _send(call: Callable[..., Awaitable[Any]], message: Message) -> Any:
    """Slack does not say how it measures a whole message, so one that it refuses goes again with its texts cut."""
    try:
        return await call(**message.payload)
    except SlackApiError as error:
        if error_code(error) != "msg_blocks_too_long":
            raise
    return await call(**Message(message.text, abridged(message.body, MESSAGE_CHARS)).payload)


def _metadata(key: str) -> Json:
    return {"event_type": "codeer_message", "event_payload": {"key": key}}
