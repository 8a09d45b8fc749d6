"""Delivering payloads to the bot, over Socket Mode or as signed HTTP requests, and timing its acks."""

import asyncio
import json
import time
from collections import deque
from urllib.parse import urlencode

import aiohttp
from aiohttp import web
from slack_sdk.signature import SignatureVerifier

from bot.demo.slack.blocks import Json
from bot.demo.slack.state import Workspace
from bot.demo.slack.surfaces import new_id

EVENT_RETRIES = 3
_HTTP_RETRY_SECONDS = 0.5


class NotAcknowledged(AssertionError):
    """Slack would show the person an error."""


class Transport:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace
        self.sockets: deque[web.WebSocketResponse] = deque()
        self._awaited: dict[web.WebSocketResponse, dict[str, asyncio.Future[Json]]] = {}
        self._retries: set[asyncio.Task[None]] = set()

    @property
    def reachable(self) -> bool:
        return bool(self._slack.request_url or self.sockets)

    async def accept(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=0.2)
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
        awaited = self._awaited[socket] = {}
        self.sockets.append(socket)
        self._slack.changed()
        try:
            async for frame in socket:
                ack = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
                if (future := awaited.get(ack.get("envelope_id", ""))) and not future.done():
                    future.set_result(ack.get("payload") or {})
        finally:
            self.sockets.remove(socket)
            for future in self._awaited.pop(socket).values():
                if not future.done():
                    future.set_exception(ConnectionResetError())
            self._slack.changed()
        return socket

    async def connected(self) -> None:
        await self._slack.until(lambda: self.reachable, lambda: "The bot is not connected.")

    async def send(self, payload: Json, attempt: int = 0) -> Json:
        """Deliver once and return the ack's body. A bot that dies first has broken no rule."""
        kind = payload.get("type", "command")
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._slack.deadline):
                url = self._slack.request_url
                ack = await (self._post(url, payload, attempt) if url else self._envelope(payload, attempt))
        except (ConnectionError, aiohttp.ClientConnectionError) as error:
            raise NotAcknowledged(f"The connection was lost before {kind} was acknowledged.") from error
        except (TimeoutError, aiohttp.ClientResponseError):
            ack = None
        seconds = time.monotonic() - began
        if ack is None or seconds > self._slack.deadline:
            self._slack.violations.append(f"{kind}: no ack within {self._slack.deadline} s ({_subject(payload)})")
            raise NotAcknowledged(self._slack.violations[-1])
        self._slack.ack_seconds[kind].append(seconds)
        return ack

    async def send_event(self, payload: Json, attempt: int = 0) -> None:
        """Try now. Retries go on in the background, each as soon as the bot is there, not after Slack's minutes."""
        if not await self._acknowledged(payload, attempt):
            task = asyncio.create_task(self._retry(payload, attempt + 1))
            self._retries.add(task)
            task.add_done_callback(self._retries.discard)

    async def close(self) -> None:
        for task in self._retries:
            task.cancel()
        await asyncio.gather(*self._retries, *(socket.close() for socket in self.sockets), return_exceptions=True)

    async def _retry(self, payload: Json, first: int) -> None:
        for attempt in range(first, EVENT_RETRIES + 1):
            if self._slack.request_url:
                await asyncio.sleep(_HTTP_RETRY_SECONDS * attempt)
            while not self.reachable:
                await self._slack.next_change()
            if await self._acknowledged(payload, attempt):
                return

    async def _acknowledged(self, payload: Json, attempt: int) -> bool:
        try:
            await self.send(payload, attempt)
        except NotAcknowledged:
            return False
        return True

    async def _envelope(self, payload: Json, attempt: int) -> Json:
        if not self.sockets:
            raise ConnectionResetError
        self.sockets.rotate()
        socket, envelope_id = self.sockets[0], new_id("")
        envelope = {"envelope_id": envelope_id, "payload": payload, "accepts_response_payload": "event" not in payload}
        if "event" in payload:
            envelope |= {"type": "events_api", "retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        else:
            envelope["type"] = "slash_commands" if "command" in payload else "interactive"
        awaited = self._awaited[socket]
        future = awaited[envelope_id] = asyncio.Future[Json]()
        try:
            await socket.send_json(envelope)
            return await future
        finally:
            del awaited[envelope_id]

    async def _post(self, url: str, payload: Json, attempt: int) -> Json:
        if "event" in payload:
            body, content_type = json.dumps(payload), "application/json"
        else:
            body = urlencode(payload if "command" in payload else {"payload": json.dumps(payload)})
            content_type = "application/x-www-form-urlencoded"
        now = str(int(time.time()))
        signature = SignatureVerifier(self._slack.signing_secret).generate_signature(timestamp=now, body=body)
        headers = {"Content-Type": content_type, "X-Slack-Request-Timestamp": now, "X-Slack-Signature": str(signature)}
        if attempt:
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"}
        async with aiohttp.request("POST", url, data=body, headers=headers, raise_for_status=True) as response:
            if not (text := await response.text()):
                return {}
            return dict(json.loads(text)) if response.content_type == "application/json" else {"text": text}


def _subject(payload: Json) -> str:
    """The name that a listener would be registered under."""
    action = payload.get("actions", [payload])[0]
    names = (
        payload.get("command"),
        payload.get("event", {}).get("type"),
        action.get("action_id"),
        payload.get("view", payload).get("callback_id"),
    )
    return next(filter(None, names), "")
