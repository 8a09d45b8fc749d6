"""A local Slack for the demo, which serves a real Bolt app on loopback. The tests make it strict."""

from collections.abc import Iterable
from typing import Self

from aiohttp import web

from bot.demo.slack.blocks import Json
from bot.demo.slack.client import Client
from bot.demo.slack.person import Person
from bot.demo.slack.state import Channel, User, Workspace
from bot.demo.slack.surfaces import Message
from bot.demo.slack.transport import Transport
from bot.demo.slack.web import Endpoints

_LARGEST_REQUEST = 1024**3


class SlackStandIn(Workspace):
    endpoints_class, transport_class, person_class = Endpoints, Transport, Person

    def __init__(self, scopes: Iterable[str] | None = None) -> None:
        """`scopes` are those granted, by default all it knows."""
        super().__init__(scopes)
        self._endpoints = self.endpoints_class(self)
        self._transport = self.transport_class(self)
        app = web.Application(client_max_size=_LARGEST_REQUEST)
        app.add_routes([*self._endpoints.routes, web.get("/socket", self._transport.accept)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._transport.close()
        await self._runner.cleanup()

    @property
    def api_url(self) -> str:
        return f"{self.url}/api/"

    def add_user(
        self,
        user_id: str,
        *,
        name: str | None = None,
        admin: bool = False,
        owner: bool = False,
        tz: str = "UTC",
        locale: str = "en-US",
    ) -> Person:
        self.users[user_id] = User(
            id=user_id, name=name or user_id.lower(), admin=admin, owner=owner, tz=tz, locale=locale
        )
        return self.person_class(Client(self, self._transport, self.users[user_id]))

    def add_channel(
        self,
        channel_id: str,
        *,
        name: str | None = None,
        private: bool = False,
        shared: bool = False,
        bot_is_member: bool = True,
    ) -> str:
        """Returns the id. One that begins with D is other people's direct message, which the bot cannot enter."""
        channel = self.channels[channel_id] = Channel(
            id=channel_id, name=name or channel_id.lower(), private=private, shared=shared
        )
        channel.private |= channel.is_im
        channel.bot_is_member = bot_is_member and not channel.is_im
        return channel_id

    def bot_says(
        self,
        channel: str,
        text: str,
        *,
        thread: Message | None = None,
        blocks: list[Json] | None = None,
        attachments: list[Json] | None = None,
    ) -> Message:
        """A message from another app, such as the agent."""
        user = self.users.setdefault("U0AGENT", User(id="U0AGENT", name="agent", bot=True))
        author = {"user": user.id, "bot_id": "B0AGENT", "app_id": "A0AGENT", "bot_profile": {"name": user.name}}
        content = {key: value for key, value in (("blocks", blocks), ("attachments", attachments)) if value}
        return self.add_message(channel, {**author, "text": text, **content}, thread)

    def messages(self, channel: str, thread: Message | None = None) -> list[Message]:
        """What the bot has posted at the top level of a channel, or in one thread; oldest first."""
        parent = thread.ts if thread else None
        posted = self.channels[channel].messages.values()
        return [each for each in posted if each.payload.get("bot_id") == self.bot_id and each.thread_ts == parent]

    async def message(
        self, channel: str, text: str = "", *, thread: Message | None = None, after: Message | None = None
    ) -> Message:
        """Wait for the newest of `messages` that contains `text`, and was posted later than `after`."""

        def newest() -> Message | None:
            later = [each for each in self.messages(channel, thread) if not after or each.ts > after.ts]
            return next((each for each in reversed(later) if text in each.text), None)

        return await self.until(
            newest, lambda: f"No {text!r} in {channel}, only: {list(self.channels[channel].messages.values())[-20:]}"
        )
