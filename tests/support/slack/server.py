"""A strict local Slack: it serves a real Bolt app on loopback, and refuses what Slack refuses.

async with StrictSlack(shortcuts={"Flag bad reply": "flag"}) as slack:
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

import time

from bot.demo.slack.blocks import Json, controls, objects
from bot.demo.slack.server import SlackStandIn
from bot.demo.slack.state import Refusal
from bot.demo.slack.surfaces import File, identified, new_id
from tests.support.slack import rules
from tests.support.slack.api import Fault, FaultyEndpoints
from tests.support.slack.people import FullPerson
from tests.support.slack.transport import RetryingTransport

FILE_PROCESSING_SECONDS = 1.0


class StrictSlack(SlackStandIn):
    endpoints_class, transport_class, person_class = FaultyEndpoints, RetryingTransport, FullPerson

    def __init__(self, scopes=None, shortcuts=None):
        """`shortcuts` maps menu names to callback ids."""
        super().__init__(scopes)
        self.shortcuts = shortcuts or {}
        self.request_url = None
        self.outage = False  # While true, every Web API call and response_url answers 503.
        self.files = {}
        self.calls = []
        self.payloads = []  # Every view and message accepted from the bot.

    def push(self, user, view):
        if len(user.modals) >= rules.STACKED_VIEWS:
            raise Refusal("push_limit_reached", [f"at most {rules.STACKED_VIEWS} views may be stacked"])
        return super().push(user, view)

    def add_file(self, name: str, content: bytes, file_id: str | None = None) -> File:
        file_id = file_id or new_id("F")
        self.files[file_id] = File(
            id=file_id, name=name, content=content, url=f"{self.url}/files/{file_id}", created=time.monotonic()
        )
        return self.files[file_id]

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

    def _accept(self, payload: Json) -> None:
        for part in objects(payload):
            if "id" in part.get("slack_file", {}):
                file = self.files.get(part["slack_file"]["id"])
                if not file or time.monotonic() - file.created < FILE_PROCESSING_SECONDS:
                    raise Refusal("invalid_blocks")
        self.violations += rules.unguarded(payload)
        self.payloads.append(payload)

    @property
    def connections(self) -> int:
        return len(self._transport.sockets)

    def fail(
        self, method: str, *, times: int = 1, status: int | None = None, error: str | None = None, retry_after: int = 1
    ) -> None:
        """Refuse the next calls: with `error` and HTTP 200, or with `status`, by default 500."""
        status = status or (200 if error else 500)
        error = error or ("ratelimited" if status == 429 else "internal_error")
        self._endpoints.faults[method] += [Fault(status=status, error=error, retry_after=retry_after)] * times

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
