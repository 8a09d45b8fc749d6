"""A strict local Slack: it serves a real Bolt app on loopback, and refuses what Slack refuses.

async with SlackStandIn(shortcuts={"Flag bad reply": "flag"}) as slack:
    ...  # Start the bot with slack.api_url, slack.bot_token and slack.app_token.
    support, triage = slack.add_channel("C0SUPPORT"), slack.add_channel("C0TRIAGE")
    olga = slack.add_user("U0OPS")
    question = olga.say(support, "Can I get a refund?")
    await olga.react(slack.bot_says(support, "Always!", thread=question), "triangular_flag_on_post")
    await olga.click("Add case", on=await slack.message(triage, "Always!"))
    form = await olga.modal("Expected output")
    await form.fill("Standard", 'Must not contain "always"')
    assert not (await form.submit()).errors
    assert slack.violations == []
"""

from collections.abc import Iterable, Mapping
from typing import Self

from aiohttp import web

from bot.demo.slack.blocks import Json
from bot.demo.slack.client import Client
from bot.demo.slack.person import Person
from bot.demo.slack.state import Channel, User, Workspace
from bot.demo.slack.surfaces import Message
from bot.demo.slack.transport import Transport
from bot.demo.slack.web import Endpoints, Fault

_LARGEST_REQUEST = 1024**3


class SlackStandIn(Workspace):
    def __init__(self, scopes: Iterable[str] | None = None, shortcuts: Mapping[str, str] | None = None) -> None:
        """`scopes` are those granted, by default all it knows. `shortcuts` maps menu names to callback ids."""
        super().__init__(scopes)
        self._shortcuts = shortcuts or {}
        self._endpoints = Endpoints(self)
        self._transport = Transport(self)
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

    @property
    def connections(self) -> int:
        return len(self._transport.sockets)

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
        self.users[user_id] = User(user_id, name or user_id.lower(), admin=admin, owner=owner, tz=tz, locale=locale)
        return Person(Client(self, self._transport, self.users[user_id]), self._shortcuts)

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
        channel = self.channels[channel_id] = Channel(channel_id, name or channel_id.lower(), private, shared)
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
        user = self.users.setdefault("U0AGENT", User("U0AGENT", "agent", bot=True))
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

    def fail(
        self, method: str, *, times: int = 1, status: int | None = None, error: str | None = None, retry_after: int = 1
    ) -> None:
        """Refuse the next calls: with `error` and HTTP 200, or with `status`, by default 500."""
        status = status or (200 if error else 500)
        error = error or ("ratelimited" if status == 429 else "internal_error")
        self._endpoints.faults[method] += [Fault(status, error, retry_after)] * times

    def drop(self, method: str, *, times: int = 1) -> None:
        """Carry out the next calls, then drop the connection instead of answering."""
        self._endpoints.faults[method] += [Fault()] * times

    def delay(self, method: str, seconds: float) -> None:
        self._endpoints.delays[method] = seconds

    async def redeliver(self, event: Json, attempt: int = 1) -> None:
        """Send an event again, as a retry or, with attempt 0, as a plain duplicate."""
        await self._transport.send_event(event, attempt)

    async def recycle_connections(self) -> None:
        """Ask every Socket Mode client to reconnect, as Slack does every few hours."""
        old = set(self._transport.sockets)
        for socket in old:
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})
        await self.until(lambda: old.isdisjoint(self._transport.sockets), lambda: "An old connection is still open.")
