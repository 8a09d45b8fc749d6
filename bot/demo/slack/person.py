"""What a person can do in Slack. Each action returns once the bot has acknowledged it, not once it has finished."""

from bot.demo.slack.blocks import Json
from bot.demo.slack.client import Client
from bot.demo.slack.form import Form
from bot.demo.slack.surfaces import Message


class Person:
    form_class = Form

    def __init__(self, client: Client) -> None:
        self._client, self._slack = client, client.slack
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

    async def command(self, line: str, channel: str) -> None:
        self._slack.require("commands")
        command, _space, text = line.partition(" ")
        where = {"channel_id": channel, "channel_name": self._client.channel_name(channel)}
        await self._client.interact({"command": command, "text": text, **where})

    async def click(self, text: str, on: Message | Form, near: str | None = None) -> Json:
        """Press a button or pick a menu item once it is there, agreeing to any confirmation. Returns the payload."""
        return await self._client.click(text, on.view if isinstance(on, Form) else on, near)

    async def modal(self, text: str = "") -> Form:
        """Wait until the modal on top contains `text`."""
        modals = self.user.modals
        view = await self._slack.until(
            lambda: modals[-1] if modals and text in modals[-1].text else None,
            lambda: f"{self.id} has no modal with {text!r} on top. Open: {modals}. Told: {self.inbox[-3:]}",
        )
        return self.form_class(self._client, view)

    async def told(self, text: str) -> Message:
        """Wait for an ephemeral or direct message with `text`. Asking twice for one text needs two messages."""

        def unheard() -> Message | None:
            fresh = [each for each in self.inbox if (each.ts, len(each.edits), text) not in self._heard]
            return next((each for each in reversed(fresh) if text in each.text), None)

        message = await self._slack.until(unheard, lambda: f"{self.id} was not told {text!r}, only: {self.inbox}")
        self._heard.add((message.ts, len(message.edits), text))
        return message
