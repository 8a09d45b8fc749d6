"""A reply and its Tool Steps, gathered from what a server sent, in a form that every database can hold."""

import json
import math
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.calls.failures import CallFailed, Fault
from bot.domain.reasoning import without_reasoning
from bot.i18n import _
from bot.secrets import received
from storage.records.conversation import Reply, ToolStep

DEEPEST = 64
NOT_SHOWN = "(not shown)"  # In place of arguments. Since it is no object, no ban on certain arguments can pass.
_ARGUMENTS = ("arguments", "args", "input", "parameters", "params", "tool_input", "toolInput")
_RESULTS = ("result", "output", "response", "observation")


@dataclass(kw_only=True)
class _Call:
    name: str
    arguments: Any
    result: Any = None


class Transcript:
    """A result joins the oldest call with its id that has none yet, since models use an id again."""

    def __init__(self) -> None:
        self._parts: dict[object, list[str]] = {}
        self._calls: list[_Call] = []
        self._open: dict[object, deque[_Call]] = {}

    def say(self, text: str, part: object = None) -> None:
        """Pieces of one `part` are joined. Without one, the text is a paragraph of its own."""
        self._parts.setdefault(object() if part is None else part, []).append(text)

    def call(self, call_id: object, name: str, arguments: Any) -> None:
        self._calls.append(call := _Call(name=name, arguments=arguments))
        self._open.setdefault(call_id, deque()).append(call)

    def has(self, call_id: object) -> bool:
        return call_id is not None and call_id in self._open

    def is_open(self, call_id: object) -> bool:
        return bool(self._open.get(call_id))

    def more_arguments(self, call_id: object, text: str) -> None:
        self._open[call_id][-1].arguments += text

    def complete_call(self, call_id: object, name: str, arguments: Any) -> None:
        """Whether or not its start was streamed."""
        if self.is_open(call_id):
            self._open[call_id][-1].arguments = arguments
        else:
            self.call(call_id, name, arguments)

    def result(self, call_id: object, value: Any) -> None:
        if self.is_open(call_id):
            self._open[call_id].popleft().result = value

    def pause(self, asked: Iterable[Any]) -> None:
        """The run waits for a person. A question in words is part of the reply, but a call to approve is not."""
        texts = [one.get("question") or one.get("message") if isinstance(one, dict) else one for one in asked]
        for text in (text for text in texts if isinstance(text, str)):
            self.say(text)
        if not (self._calls or any(map(any, self._parts.values()))):
            raise CallFailed(Fault.REJECTED, _("The agent paused for a person before it said or called anything."))

    def say_result(self, result: Any) -> None:
        """A tool's result that goes straight to the customer."""
        if isinstance(result, dict) and set(result) == {"result"}:
            result = result["result"]
        if result not in (None, {}):
            self.say(result if isinstance(result, str) else json.dumps(result, ensure_ascii=False))

    def reply(self, *, shows_steps: bool = True) -> Reply:
        """Unless the protocol `shows_steps`, having seen no call does not mean that none was made."""
        steps = tuple(tool_step(one.name, one.arguments, one.result) for one in self._calls)
        return Reply(text=spoken(map("".join, self._parts.values())), steps=steps if steps or shows_steps else None)


def spoken(paragraphs: Iterable[str]) -> str:
    """What the customer is told. Every kind of agent's text comes through here."""
    # A stream may split the two halves of an escaped character.
    whole = (text.encode("utf-16", "surrogatepass").decode("utf-16", "replace") for text in paragraphs)
    return received("\n\n".join(filter(None, map(without_reasoning, whole))))


def read_steps(listed: Any) -> tuple[ToolStep, ...] | None:
    """From a list of objects, under the names that frameworks usually give their parts."""
    if listed is None:
        return None
    found = (
        [one.get("function", one) if isinstance(one, dict) else None for one in listed]
        if isinstance(listed, list)
        else [None]
    )
    if not all(isinstance(one, dict) and isinstance(one.get("name"), str) for one in found):
        raise CallFailed(Fault.REJECTED, _("The agent's tool steps must be a list of objects, each with a name."))
    return tuple(
        tool_step(one["name"], _first(one, _ARGUMENTS, NOT_SHOWN), _first(one, _RESULTS, None)) for one in found if one
    )


def _first(step: dict[str, Any], names: tuple[str, ...], absent: Any) -> Any:
    return next((step[name] for name in names if step.get(name) is not None), absent)


def tool_step(name: str, arguments: Any, result: Any = None) -> ToolStep:
    """`arguments` may be JSON text. Text that is not JSON, such as a call that was cut off, is kept as it is."""
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments or "{}")
    return ToolStep(
        name=received(name),
        arguments=_storable_json({} if arguments is None else arguments),
        result=_storable_json(result),
    )


def _storable_json(value: Any, depth: int = 0) -> Any:
    if isinstance(value, str):
        return received(value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if depth > DEEPEST:
        return "…"
    if isinstance(value, list):
        return [_storable_json(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {received(key): _storable_json(item, depth + 1) for key, item in value.items()}
    return value
