"""A conversation pasted as JSON."""

from contextlib import suppress
from typing import Any

import pydantic_core
from pydantic import BaseModel, TypeAdapter, ValidationError

from storage.records.conversation import ToolStep
from storage.records.flags import AGENT, CUSTOMER, Message
from storage.text import storable


class _Function(BaseModel, defer_build=True):
    name: str
    arguments: Any = None


class _Call(BaseModel, defer_build=True):
    id: str = ""
    function: _Function


class _Part(BaseModel, defer_build=True):
    text: str = ""


class _Said(BaseModel, defer_build=True):
    role: str
    content: str | list[_Part] | None = None
    tool_calls: list[_Call] | None = None
    tool_call_id: str | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return storable("\n".join(part.text for part in self.content if part.text))
        return storable(self.content or "")


class _Request(BaseModel, defer_build=True):
    messages: list[_Said]


def read_json_messages(text: str) -> list[Message]:
    """OpenAI-style messages, without the system prompt. Tool calls go with the reply that follows them."""
    if not text.startswith(("[", "{")):
        return []
    try:
        parsed: list[_Said] | _Request = TypeAdapter(list[_Said] | _Request).validate_json(text)
    except ValidationError:
        return []
    entries = parsed if isinstance(parsed, list) else parsed.messages
    results = {entry.tool_call_id: entry.text for entry in entries if entry.role == "tool"}
    messages: list[Message] = []
    steps: list[ToolStep] = []
    for entry in entries:
        role = entry.role.lower()
        steps += (_step(call, results.pop(call.id, None)) for call in entry.tool_calls or ())
        if role in ("user", "customer", "human"):
            if steps:
                messages.append(Message(id="", author=AGENT, from_bot=True, text="", steps=tuple(steps)))
            messages.append(Message(id="", author=CUSTOMER, from_bot=False, text=entry.text))
            steps = []
        elif role in ("assistant", "agent", "ai", "bot", "model") and (entry.text or not steps):
            messages.append(Message(id="", author=AGENT, from_bot=True, text=entry.text, steps=tuple(steps)))
            steps = []
    return [*messages, Message(id="", author=AGENT, from_bot=True, text="", steps=tuple(steps))] if steps else messages


def _step(call: _Call, result: str | None) -> ToolStep:
    return ToolStep(
        name=storable(call.function.name),
        arguments=_decoded(call.function.arguments),
        result=_decoded(result),
        answered=result is not None,
    )


def _decoded(value: Any) -> Any:
    with suppress(ValueError):
        return pydantic_core.from_json(value, allow_inf_nan=False) if isinstance(value, str) else value
    return value
