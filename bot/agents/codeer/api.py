"""Codeer's API: its key, envelope, errors and paging."""

import json
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from bot.agents.base import agent_named
from bot.agents.codeer.config import CodeerSettings
from bot.agents.web import Event, Web, is_whole, stopped_early
from bot.calls.endpoints import Endpoints
from bot.calls.failures import CallFailed, Fault, KeyRefused, refusal
from bot.calls.meter import Allowance, Meter
from bot.i18n import _

T = TypeVar("T")

EXTERNAL = "/api/v1/external"
EVAL = f"{EXTERNAL}/eval"
NO_PERMISSION, SERVER_FAULT, NOT_ALLOWLISTED = 10001, 10005, 14103
REREADS = 3


class CodeerRecord(BaseModel):
    """Something that Codeer sent. Unknown fields are ignored, null is the same as missing, and ids are text."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, row: Any) -> Any:
        return {key: value for key, value in row.items() if value is not None} if isinstance(row, dict) else row


class Identified(CodeerRecord):
    id: str


class _Paging(CodeerRecord):
    total_records: int | None = None


class _Envelope(CodeerRecord):
    error_code: int = 0
    data: Any = None
    pagination: _Paging | None = None


class _PartsPage(CodeerRecord):
    messages: list[dict[str, Any]]
    page: _Paging | None = None
    part_revision: str = ""


class Api:
    def __init__(self, config: CodeerSettings, agent: str, folder: Path, endpoints: Endpoints) -> None:
        self._base = config.base_url.rstrip("/")
        self._web = Web(
            endpoints, {}, config.key(agent_named(agent), folder, endpoints), lambda key: {"x-api-key": key}, _refusal
        )
        # Reading asks the agent nothing, so it is paced apart and counts against no limit.
        free = Allowance(sys.maxsize, sys.maxsize)
        self._caller = endpoints.caller(
            self._base + EXTERNAL, "agent", agent, config, Meter(for_run=free, for_day=free)
        )

    async def send(self, method: str, path: str, body: Any = None, headers: dict[str, str] | None = None) -> Any:
        """One attempt, for a caller that is itself retried."""
        return (await self._envelope(method, path, body, headers)).data

    async def stream(
        self, path: str, body: Any, headers: dict[str, str], is_end: Callable[[Event], bool]
    ) -> list[Event]:
        events = await self._web.events(self._base + path, body, headers, is_end)
        if is_whole(events):
            raise _refusal(_("The agent"), 400, {}, events[0]["text"])
        if not (events and is_end(events[-1])):
            raise stopped_early()
        return events

    async def call(self, method: str, path: str, body: Any = None) -> Any:
        return await self._caller.call(lambda: self.send(method, path, body))

    async def rows(self, path: str, page_size: int, **query: str) -> list[dict[str, Any]]:
        """Every row of a paged list, once."""
        rows: dict[str, dict[str, Any]] = {}
        offset = 0
        while True:
            envelope = await self._page(path, {**query, "limit": page_size, "offset": offset})
            page, known = parse(list[dict[str, Any]], envelope.data), len(rows)
            rows.update((parse(Identified, row).id, row) for row in page)
            offset += len(page)
            if len(rows) == known or _is_last(envelope.pagination, offset):
                return list(rows.values())

    async def parts(self, path: str, page_size: int, **query: str) -> list[dict[str, Any]]:
        """Every part of a conversation. If it changes between two pages, the reading starts again."""
        for _attempt in range(REREADS):
            parts: list[dict[str, Any]] = []
            last = None
            while True:
                envelope = await self._page(path, {**query, "limit": page_size, "offset": len(parts)})
                page = parse(_PartsPage, envelope.data)
                if last and (page.part_revision, page.page) != (last.part_revision, last.page):
                    break
                if not page.messages or (last and page.messages == last.messages):
                    return parts
                parts += page.messages
                if _is_last(page.page or envelope.pagination, len(parts)):
                    return parts
                last = page
        raise CallFailed(Fault.REJECTED, _("A conversation in Codeer kept changing while it was read. Try again."))

    async def _page(self, path: str, query: dict[str, Any]) -> _Envelope:
        return await self._caller.call(lambda: self._envelope("GET", f"{path}?{urlencode(query)}", None, None))

    async def _envelope(self, method: str, path: str, body: Any, headers: dict[str, str] | None) -> _Envelope:
        answer = await self._web.json(method, self._base + path, body, headers)
        envelope = parse(_Envelope, answer or {})
        if envelope.error_code:
            raise _refusal(_("The agent"), 500 if envelope.error_code == SERVER_FAULT else 400, {}, json.dumps(answer))
        return envelope


def parse(shape: type[T], data: Any) -> T:
    try:
        parsed: T = _adapter(shape).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        # Only the place is named, because a value may be a tool's credential.
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise CallFailed(Fault.REJECTED, _("Codeer answered in a form that this bot does not know."), place) from None
    return parsed


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _is_last(paging: _Paging | None, read: int) -> bool:
    return paging is not None and paging.total_records is not None and read >= paging.total_records


def _refusal(who: str, status: int, headers: Mapping[str, str], body: str) -> CallFailed:
    try:
        answer = json.loads(body)
        code, message = answer["error_code"], str(answer.get("message") or "")
    except (ValueError, LookupError, TypeError, RecursionError):
        code, message = None, body
    if code == NOT_ALLOWLISTED:
        cause = _("This Codeer workspace allows only listed users. Set external_user_id to one kept for tests.")
        return CallFailed(Fault.FATAL, cause)
    if code == NO_PERMISSION or status in (401, 403):
        return KeyRefused(
            Fault.FATAL, _("Codeer refused the key. Check that it is a live admin key of that workspace.")
        )
    return refusal(who, status, headers, message)
