"""Chat completions from any OpenAI-compatible server."""

import asyncio
import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, quote

from bot.calls.access import Key
from bot.calls.caller import Caller
from bot.calls.endpoints import Endpoints, drop_login
from bot.calls.failures import CallFailed, Fault, read_capped, refusal, unreachable
from bot.i18n import _
from bot.secrets import received

if TYPE_CHECKING:
    from openai import AsyncOpenAI

OPENAI_URL = "https://api.openai.com/v1"
NO_KEY = "none"
LOOKUP_SECONDS = 5
MOST_TOKENS = 100_000_000  # For one call.


@dataclass(frozen=True, slots=True, kw_only=True)
class Completion:
    text: str
    refusal: str
    finish_reason: str
    tool_calls: list[dict[str, Any]]
    reasoning: dict[str, Any]  # Fields that a reasoning model's server wants back with its tool calls.
    seconds: float
    tokens_in: int | None
    tokens_out: int | None
    tokens_cached: int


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
        content = json.dumps(body).encode()
        completion = await self.caller.call(lambda: self._send(content, headers or {}))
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
            http_client=openai.DefaultAioHttpClient(follow_redirects=False, event_hooks={"request": [drop_login]}),
        )

    async def _send(self, content: bytes, headers: dict[str, str]) -> Completion:
        self._connection()  # Building it is no part of the model's time.
        who, started = self.caller.who, time.monotonic()
        raw = await self._request("/chat/completions", content, headers)
        try:
            answer = json.loads(raw)
            _check_late_error(who, answer)
            return _completion(answer, time.monotonic() - started)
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
        try:
            response = await send(path, cast_to=httpx2.Response, stream=True, options={"headers": headers})
            try:
                return await read_capped(who, response.aiter_bytes())
            finally:
                await response.aclose()
        except openai.APIStatusError as error:
            raise refusal(who, error.status_code, error.response.headers, error.response.text) from None
        except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError):
            raise unreachable(who) from None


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


def _completion(answer: dict[str, Any], seconds: float) -> Completion:
    choice = answer["choices"][0]
    message, usage = choice["message"], answer.get("usage") or {}
    if choice.get("finish_reason") == "error":
        raise ValueError("The server broke off.")
    content, details = message.get("content") or "", usage.get("prompt_tokens_details")
    cached = details.get("cached_tokens") if isinstance(details, dict) else None
    if not isinstance(content, str):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    return Completion(
        text=received(content),
        refusal=received(message.get("refusal") or ""),
        finish_reason=choice.get("finish_reason") or "",
        tool_calls=list(message.get("tool_calls") or ()),
        reasoning={key: message[key] for key in ("reasoning_content", "reasoning_details") if message.get(key)},
        seconds=seconds,
        tokens_in=_tokens(usage.get("prompt_tokens")),
        tokens_out=_tokens(usage.get("completion_tokens")),
        tokens_cached=_tokens(cached or usage.get("prompt_cache_hit_tokens")) or 0,
    )


def _tokens(count: object) -> int | None:
    """A count that cannot be true is unknown. It must not cost the reply, or upset the limits on spending."""
    return int(count) if isinstance(count, int | float) and 0 <= count <= MOST_TOKENS else None
