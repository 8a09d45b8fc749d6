"""Getting one JSON object out of any chat model, whatever its server supports."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from bot.calls.chat import Chat, Completion
from bot.calls.failures import CallFailed, Fault, Moderated
from bot.domain.text import digest
from bot.i18n import _

T = TypeVar("T")

_OPTIONS = ("temperature", "response_format")
_REASONING_END = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_REASONING_START = re.compile(r"\s*<(?:think|thinking|reasoning)>", re.IGNORECASE)
_MOST_OBJECTS = 200


def fenced(parts: dict[str, str]) -> str:
    """Untrusted texts, each in a tag that none of them can close, since its name depends on them all."""
    mark = digest(parts)[:8]
    return "\n\n".join(f"<{name}-{mark}>\n{text}\n</{name}-{mark}>" for name, text in parts.items() if text)


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def json_objects(answer: str, untrusted: str) -> Iterator[Any]:
    """The objects in an answer, after any reasoning. One merely repeated from the untrusted text is not the model's."""
    try:
        yield json.loads(answer)
        return
    except (ValueError, RecursionError):
        answer = _REASONING_END.split(answer)[-1]
    if _REASONING_START.match(answer):
        return
    decoder, end, squeezed = json.JSONDecoder(), 0, "".join(untrusted.split())
    for start in islice(re.finditer(r'\{\s*"', answer), _MOST_OBJECTS):
        if start.start() < end:
            continue
        try:
            found, end = decoder.raw_decode(answer, start.start())
        except (ValueError, RecursionError):
            continue
        if "".join(answer[start.start() : end].split()) not in squeezed:
            yield found


@dataclass(frozen=True, kw_only=True)
class Answer(Generic[T]):
    value: T
    tokens_in: int
    tokens_out: int


class StructuredModel:
    def __init__(self, chat: Chat, name: str) -> None:
        self.name = name
        self._chat = chat
        self._unsupported: frozenset[str] = frozenset()

    async def ask(self, system: str, prompt: str, schema: dict[str, Any], read: Callable[[str], T | None]) -> Answer[T]:
        """Ask until `read` can make sense of the answer. Raises CallFailed when it cannot."""
        body = {
            "model": self.name,
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": prompt}],
            "temperature": 0,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
        }
        caller, tokens_in, tokens_out, tries = self._chat.caller, 0, 0, 0
        while True:
            completion = await self._complete(body, self._unsupported)
            tokens_in += completion.tokens_in or 0
            tokens_out += completion.tokens_out or 0
            # A refusal or a cut-off answer mostly repeats, and is paid for each time, so it gets one more try.
            if completion.finish_reason == "length":
                cause, retries = _("{who} was cut off by its token limit."), 1
            elif completion.refusal or completion.finish_reason == "content_filter":
                cause, retries = _("{who} refused to answer."), 1
            elif (value := read(completion.text)) is not None:
                return Answer(value=value, tokens_in=tokens_in, tokens_out=tokens_out)
            else:
                cause, retries = _("{who} gave an answer that was incomplete or unreadable."), caller.config.retries
            tries += 1
            if tries > min(retries, caller.config.retries):
                raise CallFailed(Fault.REJECTED, cause.format(who=caller.who))
            body.pop("temperature", None)  # At zero, the same bad answer would come again.

    async def _complete(self, body: dict[str, Any], without: frozenset[str]) -> Completion:
        try:
            completion = await self._chat.complete({key: body[key] for key in body if key not in without})
        except CallFailed as failure:
            left = [option for option in _OPTIONS if option in body and option not in without]
            if failure.fault is not Fault.REJECTED or isinstance(failure, Moderated) or not left:
                raise
            named = "temperature" if "temperature" in failure.detail.lower() else left[-1]
            return await self._complete(body, without | {named if named in left else left[-1]})
        # Remembered only once it has worked, so that one overlong case does not cost the rest their schema.
        self._unsupported |= without
        return completion
