"""One attempt at an HTTP call to an agent. It follows no redirect, sends no cookie and reads a capped size."""

import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import TYPE_CHECKING, Any

from bot.calls.access import Key
from bot.calls.endpoints import Endpoints, drop_login
from bot.calls.failures import CallFailed, Fault, capped, read_capped, refusal, unreachable
from bot.i18n import _

if TYPE_CHECKING:
    import httpx

Event = dict[str, Any]  # "event" is its name, "text" its data as sent, and "data" the same read as JSON if it is JSON.
Refusal = Callable[[str, int, Mapping[str, str], str], CallFailed]
KeyHeaders = Callable[[str], dict[str, str]]

WHOLE, LINE = "whole", "line"  # The names of events that are a whole JSON answer, and one of its JSON lines.


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


class Web:
    def __init__(
        self,
        endpoints: Endpoints,
        headers: dict[str, str],
        key: Key,
        key_headers: KeyHeaders = bearer,
        refuse: Refusal = refusal,
    ) -> None:
        self._endpoints, self._headers, self._refuse = endpoints, headers, refuse
        self._key, self._key_headers = key, key_headers

    async def json(self, method: str, url: str, body: Any = None, headers: dict[str, str] | None = None) -> Any:
        events = await self._answer(method, url, body, {"Accept": "application/json", **(headers or {})}, None)
        if not is_whole(events):
            raise _not_json()
        return events[0]["data"]

    async def events(
        self,
        url: str,
        body: Any,
        headers: dict[str, str],
        is_end: Callable[[Event], bool] | None = None,
        accept: str = "text/event-stream",
    ) -> list[Event]:
        """Server-sent events up to and with the first that `is_end`, or else JSON lines, or one whole answer."""
        return await self._answer("POST", url, body, {"Accept": accept, **headers}, is_end)

    async def _answer(
        self, method: str, url: str, body: Any, headers: dict[str, str], is_end: Callable[[Event], bool] | None
    ) -> list[Event]:
        import httpx
        import httpx_sse

        async with self._open(method, url, body, headers) as response:
            chunks = self._endpoints.traced(capped(_("The agent"), response.aiter_bytes()))
            if not response.headers.get("content-type", "").lower().startswith("text/event-stream"):
                raw = b"".join([chunk async for chunk in chunks])
                return _json_events(raw if response.status_code != 204 else b"null")
            events, stream = [], httpx.Response(200, headers={"Content-Type": "text/event-stream"}, content=chunks)
            async with aclosing(httpx_sse.EventSource(stream).aiter_sse()) as frames:
                async for frame in frames:
                    events.append({"event": frame.event, "text": frame.data, "data": _json_or_text(frame.data)})
                    if is_end and is_end(events[-1]):
                        break
            return events

    @asynccontextmanager
    async def _open(self, method: str, url: str, body: Any, headers: dict[str, str]) -> AsyncIterator["httpx.Response"]:
        import aiohttp
        import httpx

        who = _("The agent")

        async def send(key: str) -> httpx.Response:
            # Built apart from the client, so that no cookie which the client has collected goes with it.
            request = httpx.Request(method, url, json=body, headers={"User-Agent": "codeer-bot", **headers})
            request.headers.update(self._headers | (self._key_headers(key) if key else {}))
            self._endpoints.trace_request(method, url, [*request.headers], request.content)
            response = await self._endpoints.client(Web, _client).send(request, stream=True)
            self._endpoints.trace_status(response.status_code)
            if response.is_success:
                return response
            async with aclosing(response):
                if response.is_redirect:
                    cause = _("The agent redirected the call. Put its final address in the config.")
                    raise CallFailed(Fault.REJECTED, cause)
                raw = await read_capped(who, self._endpoints.traced(response.aiter_bytes()))
            raise self._refuse(who, response.status_code, response.headers, raw.decode(errors="replace"))

        try:
            async with aclosing(await self._key.use(send)) as response:
                yield response
        except (httpx.HTTPError, aiohttp.ClientError) as error:
            raise unreachable(who, error) from None


def is_whole(events: list[Event]) -> bool:
    return len(events) == 1 and events[0]["event"] == WHOLE


def reported_error(said: object) -> CallFailed:
    detail = said if isinstance(said, str) else json.dumps(said, ensure_ascii=False)
    return CallFailed(Fault.PASSING, _("The agent reported an error."), detail)


def stopped_early() -> CallFailed:
    return CallFailed(Fault.PASSING, _("The agent's stream stopped before its end."))


def _not_json() -> CallFailed:
    cause = _("The agent sent something that is not JSON, such as an error page. Check its address.")
    return CallFailed(Fault.PASSING, cause)


def _json_events(raw: bytes) -> list[Event]:
    try:
        try:
            return [{"event": WHOLE, "text": raw.decode(errors="replace"), "data": json.loads(raw)}]
        except json.JSONDecodeError:
            lines = [line for line in raw.splitlines() if line.strip()] or [raw]
            return [{"event": LINE, "text": line.decode(errors="replace"), "data": json.loads(line)} for line in lines]
    except (ValueError, RecursionError):
        raise _not_json() from None


def _client() -> "httpx.AsyncClient":
    import httpx
    import httpx_aiohttp

    logging.getLogger("httpx").setLevel(logging.WARNING)  # Below that it logs each address, which may hold a key.
    # At 64 calls at once, httpx's own connection pool costs many times the CPU of aiohttp's.
    return httpx_aiohttp.HttpxAiohttpClient(
        timeout=None, limits=httpx.Limits(max_connections=None), event_hooks={"request": [drop_login]}
    )


def _json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
