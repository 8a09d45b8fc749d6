"""Reading a flagged message's whole thread from Slack."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace

from slack_sdk.errors import SlackApiError

from bot import limits
from bot.domain.redaction import redact
from bot.intake import flags
from bot.intake.transcripts import unfolded
from bot.slack.directory import UNREACHABLE, error_code
from bot.slack.hub import Hub
from bot.slack.message_text import read_message
from storage.records.flags import Flag, Gap, Message, Thread
from storage.records.suite import Source

PAGE = 200
PLACEHOLDER_CHARS = 40


async def collect(hub: Hub, flag: Flag) -> Flag:
    """Read the thread, or read it again, and store it. What Slack no longer has is kept as it was."""
    channel, kept = flag.source.channel, flag.thread
    place, link = await hub.directory.place(channel), flag.source.link
    if not kept.root:  # A pasted transcript takes only its privacy from the channel.
        source = Source(link=link, channel=channel, private=place.private)
        return await hub.store.write(flags.set_thread, hub.workspace.config, flag.id, kept, source)
    try:
        thread = await _read(hub, channel, kept.root, kept.flagged)
    except SlackApiError as error:
        if error_code(error) not in UNREACHABLE | {"thread_not_found", "message_not_found"}:
            raise
        thread = _what_we_have(kept, Gap.UNREADABLE if error_code(error) in UNREACHABLE else Gap.DELETED)
    if not any(message.id == kept.flagged for message in thread.messages) and not thread.gap:
        thread = _what_we_have(kept, Gap.DELETED)
    if not link:
        with suppress(SlackApiError):
            link = (await hub.client.chat_getPermalink(channel=channel, message_ts=kept.flagged))["permalink"]
    whole = await asyncio.to_thread(lambda: unfolded(_as_flagged(thread, kept)))
    source = Source(link=link, channel=channel, private=place.private)
    return await hub.store.write(flags.set_thread, hub.workspace.config, flag.id, whole, source)


async def give_up(hub: Hub, flag: Flag) -> Flag:
    thread = unfolded(_what_we_have(flag.thread, Gap.UNREADABLE))
    return await hub.store.write(flags.set_thread, hub.workspace.config, flag.id, thread)


async def _read(hub: Hub, channel: str, root: str, flagged: str) -> Thread:
    """Past the limit, the earliest messages go first and then the latest, but never the flagged one."""
    messages: deque[Message] = deque(maxlen=limits.THREAD_MESSAGES)
    seen: set[str] = set()
    gap = None
    async for page in await hub.client.conversations_replies(channel=channel, ts=root, limit=PAGE):
        for raw in page["messages"]:
            if raw.get("thread_ts", root) != root:  # Asked about a reply, Slack sends only that reply.
                return await _read(hub, channel, raw["thread_ts"], flagged)
            if flagged in seen and len(messages) == limits.THREAD_MESSAGES:
                return Thread(messages=tuple(messages), flagged=flagged, gap=Gap.TOO_LONG, root=root)
            if raw["ts"] not in seen and raw.get("user") != hub.bot_user and (message := read_message(raw)):
                messages.append(message)
            if raw["ts"] == flagged and raw.get("subtype") != "tombstone" and not read_message(raw):
                gap = Gap.NOT_SAID
            seen.add(raw["ts"])
    too_long = len(messages) == limits.THREAD_MESSAGES < len(seen)
    return Thread(messages=tuple(messages), flagged=flagged, gap=Gap.TOO_LONG if too_long else gap, root=root)


def _what_we_have(kept: Thread, gap: Gap) -> Thread:
    return kept if len(kept.messages) > 1 else replace(kept, gap=gap)


def _as_flagged(thread: Thread, kept: Thread) -> Thread:
    """A message that was still being written is taken as it ended. One edited or deleted later stays as it was."""
    messages = {message.id: message for message in thread.messages}
    for before in kept.messages:
        now = messages.get(before.id)
        if (now is None and thread.gap is not Gap.TOO_LONG) or (now and not _continues(before.text, now.text)):
            messages[before.id] = before
    return replace(thread, messages=tuple(messages[ts] for ts in sorted(messages)))


def _continues(before: str, now: str) -> bool:
    begun = before.rstrip(" .…")
    placeholder = begun != before != begun + "." and len(begun) <= PLACEHOLDER_CHARS
    return placeholder or now.startswith(begun) or redact(now).startswith(begun)
