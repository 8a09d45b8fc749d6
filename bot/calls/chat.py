"""Chat completions and responses, from any OpenAI-compatible server."""

import asyncio
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, quote

from bot.calls.access import Key
from bot.calls.caller import Caller
from bot.calls.completion import Completion, read_completion
from bot.calls.endpoints import Endpoints, drop_login
from bot.calls.failures import CallFailed, Fault, read_capped, refusal, unreachable
from bot.calls.responses import read_response
from bot.i18n import _

if TYPE_CHECKING:
    from openai import AsyncOpenAI

OPENAI_URL = "https://api.openai.com/v1"
NO_KEY = "none"
_REAL_STATUS = "status"
LOOKUP_SECONDS = 5

Reader = Callable[[dict[str, Any], float], Completion]


class Chat:
    def __init__(
        self, endpoints: Endpoints, caller: Caller, base_url: str, key: Key, *, own_account: bool = False
    ) -> None:
        """`own_account` is for the server that OPENAI_ORG_ID and its kin belong to."""
        self.caller, self.base_url = caller, base_url
        self._endpoints, self._key, self._own_account = endpoints, key, own_account
        self._root, _mark, query = base_url.partition("#")[0].partition("?")
        self._query = dict(parse_qsl(query, keep_blank_values=True))

    async def complete(self, body: dict[str, Any], headers: dict[str, str] | None = None) -> Completion:
        return await self._ask("/chat/completions", read_completion, body, headers or {})

    async def respond(self, body: dict[str, Any], headers: dict[str, str]) -> Completion:
        return await self._ask("/responses", read_response, body, headers)

    async def _ask(self, path: str, read: Reader, body: dict[str, Any], headers: dict[str, str]) -> Completion:
        content = json.dumps({**body, "stream": False}).encode()  # Some servers stream unless they are told not to.
        completion = await self.caller.call(lambda: self._send(path, read, content, headers))
        self.caller.meter.spend_tokens((completion.tokens_in or 0) + (completion.tokens_out or 0))
        return completion

    async def shutdown_date(self, model: str) -> str:
        """As the server announces it. Empty if it does not, or cannot be asked: this is never worth a failure."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOKUP_SECONDS):
                # A list leaves out aliases, and many servers have nothing but the list.
                for path in (f"/models/{quote(model, safe='')}", "/models"):
                    with suppress(CallFailed, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                        answer = json.loads(await self._request(path, None, {}))
                        [known] = [answer] if "id" in answer else [one for one in answer["data"] if one["id"] == model]
                        return (
                            date.fromisoformat(known["shutdown_date"][:10]).isoformat()
                            if known.get("shutdown_date")
                            else ""
                        )
        return ""

    def _client(self) -> "AsyncOpenAI":
        import openai

        headers = dict[str, Any]()
        if not self._own_account:  # The package reads OPENAI_ORG_ID and its kin by itself.
            custom = [line.partition(":")[0].strip() for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").split("\n")]
            theirs = ("OpenAI-Organization", "OpenAI-Project", *custom)
            headers = {name: openai.omit for name in theirs if name.lower() not in ("", "authorization")}
        return openai.AsyncOpenAI(
            base_url=self._root,
            default_query=self._query,
            api_key=NO_KEY,
            admin_api_key="",
            default_headers=headers,
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAioHttpClient(
                follow_redirects=False, event_hooks={"request": [drop_login], "response": [_leave_error_unread]}
            ),
        )

    async def _send(self, path: str, read: Reader, content: bytes, headers: dict[str, str]) -> Completion:
        self._connection()  # Building it is no part of the model's time.
        who, started = self.caller.who, time.monotonic()
        raw = await self._request(path, content, headers)
        try:
            answer = json.loads(raw)
            _check_late_error(who, answer)
            return read(answer, time.monotonic() - started)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            cause = _("{who} sent something that is not a chat completion. Check its address.").format(who=who)
            raise CallFailed(Fault.PASSING, cause) from None

    def _connection(self) -> "AsyncOpenAI":
        return self._endpoints.client((self.base_url, self._own_account), self._client)

    async def _request(self, path: str, content: bytes | None, headers: dict[str, str]) -> bytes:
        return await self._key.use(
            lambda key: self._exchange(path, content, {**headers, "Authorization": f"Bearer {key or NO_KEY}"})
        )

    async def _exchange(self, path: str, content: bytes | None, headers: dict[str, str]) -> bytes:
        import aiohttp
        import httpx2
        import openai

        client, who = self._connection(), self.caller.who
        # The plain `post` costs two thirds of the CPU of the typed method, and lets us cap the size.
        send: Any = client.get if content is None else partial(client.post, content=content)
        self._endpoints.trace_request(
            "POST" if content else "GET", self._root.rstrip("/") + path, headers, content or b""
        )
        try:
            response = await send(path, cast_to=httpx2.Response, stream=True, options={"headers": headers})
            status = response.extensions.get(_REAL_STATUS, response.status_code)
            self._endpoints.trace_status(status)
            try:
                raw = await read_capped(who, self._endpoints.traced(response.aiter_bytes()))
            finally:
                await response.aclose()
        except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError) as error:
            raise unreachable(who, error) from None
        if status >= 300:
            raise refusal(who, status, response.headers, raw.decode(errors="replace"))
        return raw


async def _leave_error_unread(response: Any) -> None:
    """A response hook. The package would read the whole body of an error, however large, before raising."""
    response.extensions[_REAL_STATUS], response.status_code = response.status_code, 200


def without_ours(parameters: dict[str, Any], *also: str) -> dict[str, Any]:
    """Validates the parameters that a config adds to each call."""
    if ours := sorted(parameters.keys() & {"model", "messages", "tools", "stream", *also}):
        raise ValueError(_("the bot sets {name} itself, so remove it").format(name=ours[0]))
    return parameters


def _check_late_error(who: str, answer: Any) -> None:
    """A gateway that has already sent its 200 puts a later error in the body."""
    match answer:
        case {"error": dict(error)} | {"choices": [{"error": dict(error)}]} if error:
            code = error.get("code")
            status = code if isinstance(code, int) and 400 <= code < 600 else 502
            raise refusal(who, status, {}, json.dumps({"error": error}))
