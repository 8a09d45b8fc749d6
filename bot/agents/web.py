"""One attempt at an HTTP call to an agent. It follows no redirect, sends no cookie and reads a capped size."""

import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import TYPE_CHECKING, Any

from bot import limits
from bot.calls.access import Key
from bot.calls.endpoints import Endpoints, drop_login
from bot.calls.failures import CallFailed, Fault, read_capped, refusal, too_large, unreachable
from bot.i18n import _

if TYPE_CHECKING:
    import httpx

Event = dict[str, Any]  # "event" is its name, "text" its data as sent, and "data" the same read as JSON if it is JSON.
Refusal = Callable[[str, int, Mapping[str, str], str], CallFailed]
BEARER = ("Authorization", "Bearer {}")


class Web:
    def __init__(
        self,
        endpoints: Endpoints,
        headers: dict[str, str],
        key: Key,
        key_header: tuple[str, str] = BEARER,
        refuse: Refusal = refusal,
    ) -> None:
        self._endpoints, self._headers, self._refuse = endpoints, headers, refuse
        self._key, self._key_header = key, key_header

    async def json(self, method: str, url: str, body: Any = None, headers: dict[str, str] | None = None) -> Any:
        async with self._open(method, url, body, {"Accept": "application/json", **(headers or {})}) as response:
            if _is_stream(response):
                cause = _("The agent answered with an event stream. Set stream_end in its config.")
                raise CallFailed(Fault.REJECTED, cause)
            raw = await read_capped(_("The agent"), response.aiter_bytes())
        try:
            return json.loads(raw) if response.status_code != 204 else None
        except (ValueError, RecursionError):
            cause = _("The agent sent something that is not JSON, such as an error page. Check its address.")
            raise CallFailed(Fault.PASSING, cause) from None

    async def events(
        self, url: str, body: Any, headers: dict[str, str], is_end: Callable[[Event], bool] | None
    ) -> list[Event]:
        """The events of a stream, up to and with its end. Without `is_end`, a clean close is the end."""
        import httpx
        import httpx_sse

        events = []
        async with self._open("POST", url, body, {"Accept": "text/event-stream", **headers}) as response:
            if not _is_stream(response):
                raw = await read_capped(_("The agent"), response.aiter_bytes())
                cause = _("The agent did not answer with an event stream. Check its address and its config.")
                raise CallFailed(Fault.REJECTED, cause, raw.decode(errors="replace") if raw[:1] == b"{" else "")
            capped = httpx.Response(200, headers={"Content-Type": "text/event-stream"}, content=_capped(response))
            async with aclosing(httpx_sse.EventSource(capped).aiter_sse()) as frames:
                async for frame in frames:
                    events.append({"event": frame.event, "text": frame.data, "data": _json_or_text(frame.data)})
                    if is_end and is_end(events[-1]):
                        return events
        if is_end:
            raise CallFailed(Fault.PASSING, _("The agent's stream stopped before its end."))
        return events

    @asynccontextmanager
    async def _open(self, method: str, url: str, body: Any, headers: dict[str, str]) -> AsyncIterator["httpx.Response"]:
        import aiohttp
        import httpx

        async def send(key: str) -> httpx.Response:
            # Built apart from the client, so that no cookie which the client has collected goes with it.
            request = httpx.Request(method, url, json=body, headers={"User-Agent": "codeer-bot", **headers})
            request.headers.update(
                self._headers | ({self._key_header[0]: self._key_header[1].format(key)} if key else {})
            )
            response = await self._endpoints.client(Web, _client).send(request, stream=True)
            if response.is_success:
                return response
            async with aclosing(response):
                if response.is_redirect:
                    cause = _("The agent redirected the call. Put its final address in the config.")
                    raise CallFailed(Fault.REJECTED, cause)
                raw = await read_capped(_("The agent"), response.aiter_bytes())
            raise self._refuse(_("The agent"), response.status_code, response.headers, raw.decode(errors="replace"))

        try:
            async with aclosing(await self._key.use(send)) as response:
                yield response
        except (httpx.HTTPError, aiohttp.ClientError):
            raise unreachable(_("The agent")) from None


def stream_failed(event: Event) -> CallFailed:
    return CallFailed(Fault.PASSING, _("The agent reported an error in its stream."), event["text"])


def _client() -> "httpx.AsyncClient":
    import httpx
    import httpx_aiohttp

    logging.getLogger("httpx").setLevel(logging.WARNING)  # Below that it logs each address, which may hold a key.
    # At 64 calls at once, httpx's own connection pool costs many times the CPU of aiohttp's.
    return httpx_aiohttp.HttpxAiohttpClient(
        timeout=None, limits=httpx.Limits(max_connections=None), event_hooks={"request": [drop_login]}
    )


def _is_stream(response: "httpx.Response") -> bool:
    return bool(response.headers.get("content-type", "").lower().startswith("text/event-stream"))


async def _capped(response: "httpx.Response") -> AsyncIterator[bytes]:
    size = 0
    async for chunk in response.aiter_bytes():
        size += len(chunk)
        if size > limits.RESPONSE_BYTES:
            raise too_large(_("The agent"))
        yield chunk


def _json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
