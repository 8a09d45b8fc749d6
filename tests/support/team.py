"""A Slack workspace with the real bot in it."""

import asyncio
from contextlib import AsyncExitStack

from bot.app import serving
from bot.settings import load_settings
from bot.workspace import Workspace
from storage.tables.delivery import notices

FLAG = "triangular_flag_on_post"


class Team:
    """Olga is an operator. Sam is a stakeholder, and Cleo a customer."""

    def __init__(self, slack):
        self.slack = slack
        self.triage, self.support, self.reports = map(slack.add_channel, ("C0TRIAGE", "C0SUPPORT", "C0REPORTS"))
        self.olga, self.sam, self.cleo = map(slack.add_user, ("U0OPS", "U0SAM", "U0CLEO"))
        self._running = AsyncExitStack()

    async def start(self):
        workspace = Workspace(load_settings())
        self._running.push_async_callback(workspace.close)
        self.hub = await self._running.enter_async_context(serving(workspace))
        self.store = workspace.store

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def idle(self):
        """Wait until every message that the bot owes has been delivered, so that a test can say what did not happen."""
        async with asyncio.timeout(self.slack.patience):
            while await self.store.read(lambda tx: tx.execute(notices.select()).first()):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    def conversation(self, question="Can I get a refund?", reply="Refunds are guaranteed.", channel=None):
        """A customer's question and the agent's reply. Returns the reply."""
        channel = channel or self.support
        return self.slack.bot_says(channel, reply, thread=self.cleo.say(channel, question))

    async def flag(self, reply=None):
        """Sam flags a reply. Returns its new card."""
        earlier = self.slack.messages(self.triage)
        await self.sam.react(reply or self.conversation(), FLAG)
        return await self.slack.message(self.triage, "Flag", after=earlier[-1] if earlier else None)

    async def open_form(self, card):
        await self.olga.click("Add case", on=card)
        return await self.olga.modal("Expected output")

    async def run(self, words="handoff", expect="", channel=None):
        """Olga runs. Returns the message once it has become the verdict and its thread has begun."""
        channel = channel or self.reports
        earlier = self.slack.messages(channel)
        await self.olga.command(f"/codeer run {words}", channel)
        message = await self.slack.message(channel, after=earlier[-1] if earlier else None)
        await self.slack.message(channel, thread=message)
        assert expect in message.notification, message.notification
        return message
