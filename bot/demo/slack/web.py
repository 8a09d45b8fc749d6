"""The HTTP face of the Web API, and its encodings."""

import json
from collections.abc import Callable
from functools import partial

from aiohttp import web

from bot.demo.slack.api import WebApi
from bot.demo.slack.blocks import Json
from bot.demo.slack.state import Call, Refusal, Workspace

_JSON_ARGUMENTS = ("blocks", "view", "message", "metadata", "files")


class Endpoints:
    def __init__(self, workspace: Workspace) -> None:
        self._slack = workspace
        self._api = WebApi(workspace)
        self.routes = [
            web.route("*", "/api/{method}", self._call),
            web.post("/respond/{key}", self._respond),
        ]

    async def _call(self, request: web.Request) -> web.Response:
        method, arguments = request.match_info["method"], await _arguments(request)
        token = bearer(request) or arguments.get("token", "")
        arguments.pop("token", None)
        return await self._answer(request, Call(method, arguments), partial(self._api.call, method, token))

    async def _respond(self, request: web.Request) -> web.Response:
        call = Call("response_url", await request.json())
        return await self._answer(request, call, partial(self._api.respond, request.match_info["key"]), refused=404)

    async def _answer(
        self, request: web.Request, call: Call, perform: Callable[[Json], Json], refused: int = 200
    ) -> web.Response:
        try:
            body = {"ok": True, **perform(call.arguments)}
        except Refusal as refusal:
            self._slack.note(call.method, refusal)
            details = {"response_metadata": {"messages": refusal.details}} if refusal.details else {}
            body = {"ok": False, "error": refusal.error, **refusal.extra, **details}
        self._slack.changed()
        scopes = {"x-oauth-scopes": ",".join(sorted(self._slack.scopes))}
        return web.json_response(body, status=200 if body["ok"] else refused, headers=scopes)


def bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer").strip()


async def _arguments(request: web.Request) -> Json:
    """The SDK sends a JSON body, a form or a query, depending on the method."""
    is_json = request.content_type == "application/json" and request.can_read_body
    arguments = {**request.query, **(await request.json() if is_json else await request.post())}
    encoded = [key for key in _JSON_ARGUMENTS if isinstance(arguments.get(key), str)]
    return {**arguments, **{key: json.loads(arguments[key]) for key in encoded}}
