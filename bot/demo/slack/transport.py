"""Delivering payloads to the bot over Socket Mode, and timing its acks."""

import asyncio
import time
from collections import deque

import aiohttp
from aiohttp import web

from bot.demo.slack.blocks import Json
from bot.demo.slack.state import Workspace
from bot.demo.slack.surfaces import new_id


class NotAcknowledged(AssertionError):
    """Slack would show the person an error."""


class Transport:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace
        self.sockets: deque[web.WebSocketResponse] = deque()
        self._awaited: dict[web.WebSocketResponse, dict[str, asyncio.Future[Json]]] = {}

    @property
    def reachable(self) -> bool:
        return bool(self.sockets)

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
                ack: Json | None = await self._deliver(payload, attempt)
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
        await self.send(payload, attempt)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets), return_exceptions=True)

    async def _deliver(self, payload: Json, attempt: int) -> Json:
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
