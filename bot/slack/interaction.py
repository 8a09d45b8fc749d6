"""One command, click, submission or event, and the ways to answer it where it was made."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

from slack_sdk.errors import SlackApiError
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.config import Config
from bot.errors import UserError
from bot.i18n import _
from bot.slack.blocks import Json, Message, context, modal, prose
from bot.slack.directory import SLACK_TROUBLE, error_code
from bot.slack.forms import Form
from bot.slack.hub import Hub
from bot.slack.metadata import Shape, metadata_of

ACK_TRAVEL_SECONDS = 0.25  # A view sent on the ack would overwrite an update that overtook it.
QUICK_SECONDS = 1.0  # Of the three that Slack allows, some may have gone on asking who the person is.

T = TypeVar("T")


class Interaction:
    def __init__(self, hub: Hub, body: Json, ack: Callable[..., Awaitable[object]]) -> None:
        self.hub, self.store, self.body = hub, hub.store, body
        self.event: Json = body.get("event", {})
        self.user: str = self.event.get("user") or body.get("user_id") or body["user"]["id"]
        self.view: Json = body.get("view") or {}
        self.operator = False
        self._ack, self._acked = ack, False
        self._modal: str | None = self.view["id"] if self.view.get("type") == "modal" else None
        self._waiting = False  # The modal only says "please wait", so an answer may replace it.
        self._not_before = 0.0

    @cached_property
    def config(self) -> Config:
        return self.hub.workspace.config

    @property
    def channel(self) -> str | None:
        where = self.body.get("channel") or {"id": self.body.get("channel_id")}
        return where["id"] or None

    @property
    def value(self) -> str:
        """Of the button pressed or the option picked."""
        action = self.body["actions"][0]
        return str((action.get("selected_option") or action).get("value") or "")

    @property
    def ids(self) -> list[int]:
        """The value as numbers, separated by spaces."""
        return [int(part) for part in self.value.split()]

    def metadata(self, shape: type[Shape]) -> Shape:
        return metadata_of(self.view, shape)

    @cached_property
    def form(self) -> Form:
        return Form(self.view)

    @property
    def submitting(self) -> bool:
        """A form is waiting to hear whether it closes."""
        return self.body.get("type") == "view_submission" and not self._acked

    @property
    def can_stack(self) -> bool:
        return self.view.get("previous_view_id") in (None, self.view.get("root_view_id"))

    async def ack(self, **response: Any) -> None:
        if not self._acked:
            self._acked = True
            await self._ack(**response)
            if self.body.get("type") in ("view_submission", "view_closed") and "view" not in response:
                self._modal = None

    async def open(self, view: Json) -> None:
        """Open a modal, on top of the present one if there is one. Slack stacks three, so a third is replaced."""
        if self._modal and not self.can_stack:
            await self.show(view)
            return
        if self.submitting:
            await self.ack(response_action="push", view=view)
            return
        send = self.hub.client.views_push if self._modal else self.hub.client.views_open
        self._modal = (await send(trigger_id=self.body["trigger_id"], view=view))["view"]["id"]

    async def show(self, view: Json) -> Json | None:
        """Replace the present modal, or open one. The person may have closed it, which is fine."""
        self._waiting = False
        if self.submitting:
            await self.ack(response_action="update", view=view)
            self._not_before = time.monotonic() + ACK_TRAVEL_SECONDS
        elif self._modal is None:
            await self.open(view)
        else:
            await asyncio.sleep(self._not_before - time.monotonic())
            return await self.update(self._modal, view)
        return None

    async def update(self, view_id: str, view: Json) -> Json | None:
        """Redraw any open modal, such as the one beneath a form that was just saved. Returns Slack's copy of it."""
        try:
            return dict((await self.hub.client.views_update(view_id=view_id, view=view))["view"])
        except SlackApiError as error:
            if error_code(error) != "not_found":
                raise
            return None

    async def wait_screen(self, title: str, text: str = "") -> None:
        """Use the three seconds that Slack allows. Follow it with `show`, however long that takes."""
        view = modal(title, [context(text or _("Loading…"))])
        await (self.show(view) if self.submitting else self.open(view))
        self._waiting = True

    async def wait_screen_if_slow(self, title: str, work: Awaitable[T]) -> T:
        """For a submission: after quick work the form simply closes, or shows an error with nothing lost."""
        task = asyncio.ensure_future(work)
        try:
            await asyncio.wait([task], timeout=QUICK_SECONDS)
            if not task.done():
                await self.wait_screen(title)
            return await task
        finally:
            task.cancel()

    async def tell(self, message: Message | str, *, replace: bool = False) -> None:
        """Answer privately, where the person acted. `replace` rewrites the ephemeral message that they clicked."""
        message = Message(prose(message)) if isinstance(message, str) else message
        with suppress(*SLACK_TROUBLE):
            if await self._tell_in_place(message, replace):
                return
        await self.hub.client.chat_postMessage(channel=self.user, **message.payload)

    async def refuse(self, error: UserError) -> None:
        """Under the input that it concerns, while a form is open, so that nothing typed is lost."""
        if self.submitting and (block_id := self.form.block_id(error.field)):
            await self.ack(response_action="errors", errors={block_id: str(error)[:2000]})
        else:
            await self.tell(str(error))

    async def _tell_in_place(self, message: Message, replace: bool) -> bool:
        notice = modal("Codeer", message.body)
        if self.submitting or self._waiting:
            await self.show(notice)
        elif url := self.body.get("response_url"):
            replace = replace and bool(self.body.get("container", {}).get("is_ephemeral"))
            answer = {**message.payload, "response_type": "ephemeral", "replace_original": replace}
            webhook = AsyncWebhookClient(url, session=self.hub.client.session)
            webhook.proxy = self.hub.client.proxy
            return (await webhook.send_dict(answer)).status_code == 200
        elif self.body.get("type") == "block_actions":
            await (self.show(notice) if replace else self.open(notice))
        else:
            return False
        return True
