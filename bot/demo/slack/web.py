"""The HTTP face of the Web API: its encodings, its files, and faults on demand."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from bot.demo.slack.api import WebApi
from bot.demo.slack.blocks import Json
from bot.demo.slack.state import Call, Refusal, Workspace

_JSON_ARGUMENTS = ("blocks", "view", "message", "metadata", "files")


@dataclass(frozen=True)
class Fault:
    status: int = 200
    error: str | None = None  # None: do what was asked, then drop the connection.
    retry_after: int = 0


class Endpoints:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace
        self._api = WebApi(workspace)
        self.faults: defaultdict[str, list[Fault]] = defaultdict(list)
        self.delays: dict[str, float] = {}
        self.routes = [
            web.route("*", "/api/{method}", self._call),
            web.post("/respond/{key}", self._respond),
            web.post("/upload/{file}", self._upload),
            web.get("/files/{file}", self._download),
        ]

    async def _call(self, request: web.Request) -> web.Response:
        method, arguments = request.match_info["method"], await _arguments(request)
        token = _bearer(request) or arguments.get("token", "")
        arguments.pop("token", None)
        return await self._answer(request, Call(method, arguments), partial(self._api.call, method, token))

    async def _respond(self, request: web.Request) -> web.Response:
        call = Call("response_url", await request.json())
        return await self._answer(request, call, partial(self._api.respond, request.match_info["key"]), refused=404)

    async def _answer(
        self, request: web.Request, call: Call, perform: Callable[[Json], Json], refused: int = 200
    ) -> web.Response:
        self._slack.calls.append(call)
        if call.method in self.delays:
            await asyncio.sleep(self.delays[call.method])
        if self._slack.outage:
            return web.Response(status=503, text="Service Unavailable")
        fault = self.faults[call.method].pop(0) if self.faults[call.method] else None
        if fault and fault.error:
            headers = {"Retry-After": str(fault.retry_after)} if fault.status == 429 else {}
            return web.json_response({"ok": False, "error": fault.error}, status=fault.status, headers=headers)
        try:
            body = {"ok": True, **perform(call.arguments)}
        except Refusal as refusal:
            self._slack.note(call.method, refusal)
            details = {"response_metadata": {"messages": refusal.details}} if refusal.details else {}
            body = {"ok": False, "error": refusal.error, **refusal.extra, **details}
        self._slack.changed()
        if fault and request.transport:
            request.transport.abort()
        scopes = {"x-oauth-scopes": ",".join(sorted(self._slack.scopes))}
        return web.json_response(body, status=200 if body["ok"] else refused, headers=scopes)

    async def _upload(self, request: web.Request) -> web.Response:
        self._api.uploads[request.match_info["file"]] = content = await request.read()
        return web.Response(text=f"OK - {len(content)}")

    async def _download(self, request: web.Request) -> web.Response:
        if _bearer(request) != self._slack.bot_token or "files:read" not in self._slack.scopes:
            return web.Response(
                text="<!DOCTYPE html><html><title>Sign in | Slack</title></html>", content_type="text/html"
            )
        file = self._slack.files.get(request.match_info["file"])
        return web.Response(body=file.content) if file else web.Response(status=404)


def _bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer").strip()


async def _arguments(request: web.Request) -> Json:
    """The SDK sends a JSON body, a form or a query, depending on the method."""
    is_json = request.content_type == "application/json" and request.can_read_body
    arguments = {**request.query, **(await request.json() if is_json else await request.post())}
    encoded = [key for key in _JSON_ARGUMENTS if isinstance(arguments.get(key), str)]
    return {**arguments, **{key: json.loads(arguments[key]) for key in encoded}}
