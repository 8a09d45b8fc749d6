"""What a person can do in Slack. Each action returns once the bot has acknowledged it, not once it has finished."""

from collections.abc import Mapping

from bot.demo.slack.blocks import Json
from bot.demo.slack.client import Client, Submission
from bot.demo.slack.form import Form
from bot.demo.slack.surfaces import Message, View


class Person:
    def __init__(self, client: Client, shortcuts: Mapping[str, str]) -> None:
        self._client, self._slack, self._shortcuts = client, client.slack, shortcuts
        self._heard: set[tuple[str, int, str]] = set()
        self.user = client.user
        self.id = client.user.id
        self.inbox = client.user.inbox
        self.sent = client.sent

    def say(self, channel: str, text: str, thread: Message | None = None) -> Message:
        """`text` is as Slack stores it: mrkdwn, with `&`, `<` and `>` as entities."""
        return self._slack.add_message(channel, {"user": self.id, "text": text}, thread)

    async def react(self, message: Message, emoji: str, *, first_copy_lost: bool = False) -> Json | None:
        """Returns the event, or None where the bot would not be told."""
        if not self._slack.channels[message.channel].bot_is_member or "reactions:read" not in self._slack.scopes:
            return None
        item = {"type": "message", "channel": message.channel, "ts": message.ts}
        author = {"item_user": message.payload["user"]} if "user" in message.payload else {}
        event = {"type": "reaction_added", "reaction": emoji, "item": item, **author}
        return await self._client.emit(event, attempt=int(first_copy_lost))

    async def shortcut(self, message: Message, name: str) -> None:
        """`name` is a shortcut's name in the message menu, or its callback id."""
        self._slack.require("commands")
        await self._client.interact(
            {
                "type": "message_action",
                "callback_id": self._shortcuts.get(name, name),
                "action_ts": self._slack.next_ts(),
                "channel": self._client.channel_of(message),
                "message_ts": message.ts,
                "message": message.payload,
            }
        )

    async def command(self, line: str, channel: str) -> None:
        self._slack.require("commands")
        command, _space, text = line.partition(" ")
        where = {"channel_id": channel, "channel_name": self._client.channel_name(channel)}
        await self._client.interact({"command": command, "text": text, **where})

    async def click(self, text: str, on: Message | Form, near: str | None = None) -> Json:
        """Press a button or pick a menu item once it is there, agreeing to any confirmation. Returns the payload."""
        return await self._client.click(text, on.view if isinstance(on, Form) else on, near)

    async def resend(self, payload: Json) -> Submission:
        """Send anyone's earlier command, click or submission as this person, whatever they can see."""
        return await self._client.resend(payload)

    async def modal(self, text: str = "") -> Form:
        """Wait until the modal on top contains `text`."""
        modals = self.user.modals
        view = await self._slack.until(
            lambda: modals[-1] if modals and text in modals[-1].text else None,
            lambda: f"{self.id} has no modal with {text!r} on top. Open: {modals}. Told: {self.inbox[-3:]}",
        )
        return Form(self._client, view)

    async def open_home(self) -> Form:
        """Wait until the bot has published Home anew."""
        await self._client.transport.connected()
        before = self.user.home.hash if self.user.home else None
        seen = {"view": self.user.home.describe()} if self.user.home else {}
        await self._client.emit(
            {"type": "app_home_opened", "tab": "home", "channel": self._slack.dm(self.id).id, **seen}
        )

        def published() -> View | None:
            return self.user.home if self.user.home and self.user.home.hash != before else None

        return Form(self._client, await self._slack.until(published, lambda: f"No new Home for {self.id}."))

    async def told(self, text: str) -> Message:
        """Wait for an ephemeral or direct message with `text`. Asking twice for one text needs two messages."""

        def unheard() -> Message | None:
            fresh = [each for each in self.inbox if (each.ts, len(each.edits), text) not in self._heard]
            return next((each for each in reversed(fresh) if text in each.text), None)

        message = await self._slack.until(unheard, lambda: f"{self.id} was not told {text!r}, only: {self.inbox}")
        self._heard.add((message.ts, len(message.edits), text))
        return message
