"""Getting one JSON object out of any chat model, whatever its server supports."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from bot.calls.chat import Chat
from bot.calls.completion import Completion
from bot.calls.failures import CallFailed, Fault, Moderated
from bot.domain.reasoning import without_reasoning
from bot.domain.text import digest
from bot.i18n import _

T = TypeVar("T")

_OPTIONS = ("temperature", "response_format")
_NAMED = {"temperature": re.compile("temperature", re.I), "response_format": re.compile("response_format|schema", re.I)}
_MOST_OBJECTS = 200
# No tokenizer makes less than a token of a word, or of three characters of Chinese, Japanese or Korean.
_AT_LEAST_A_TOKEN = re.compile(r"[ぁ-ヿ一-鿿가-힣]{1,3}|[^\sぁ-ヿ一-鿿가-힣]+")
_SMALLEST_WINDOW, _WINDOW_SLACK = 500, 6  # In tokens.


def fenced(parts: dict[str, str]) -> str:
    """Untrusted texts, each in a tag that none of them can close, since its name depends on them all."""
    mark = digest(parts)[:8]
    return "\n\n".join(f"<{name}-{mark}>\n{text}\n</{name}-{mark}>" for name, text in parts.items() if text)


def strict_object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


@dataclass(frozen=True, kw_only=True)
class JsonObject:
    """One object in a text, with the text around it."""

    value: Any
    text: str
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.text[: self.start]

    @property
    def after(self) -> str:
        return self.text[self.end :]


def _said_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if any(found[name] != value for name, value in pairs):
        raise ValueError("It gives two answers to one question.")
    return found


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_said_once)  # Models leave raw line breaks in strings.


def json_objects(text: str) -> Iterator[JsonObject]:
    end = 0
    for start in islice(re.finditer(r'\{\s*"', text), _MOST_OBJECTS):
        if start.start() >= end:
            try:
                value, end = _DECODER.raw_decode(text, start.start())
            except (ValueError, RecursionError):
                continue
            yield JsonObject(value=value, text=text, start=start.start(), end=end)


def after_reasoning(answer: str) -> str:
    if (first := next(json_objects(answer), None)) and not (first.before + first.after).strip():
        return answer  # Any tag is within a string.
    return without_reasoning(answer)


@dataclass(frozen=True, kw_only=True)
class Answer(Generic[T]):
    value: T
    tokens_in: int
    tokens_out: int
    tokens_cached: int


class StructuredModel:
    """`refused` holds the options that its server has refused by name. They are added to, and kept between runs."""

    def __init__(self, chat: Chat, name: str, parameters: Mapping[str, Any], refused: set[str]) -> None:
        self.name, self.chat = name, chat
        self._parameters, self._refused = parameters, refused
        self._unsupported = frozenset(refused)
        self._ignores_schema = False

    async def ask(self, system: str, prompt: str, schema: dict[str, Any], read: Callable[[str], T | None]) -> Answer[T]:
        """Ask until `read` can make sense of the answer. Raises CallFailed when it cannot."""
        caller, paid = self.chat.caller, list[Completion]()
        while True:
            # At a temperature of zero, the same bad answer would come again.
            completion = await self._complete(system, prompt, schema, self._unsupported, again=bool(paid))
            paid.append(completion)
            # A refusal or a cut-off answer mostly repeats, and is paid for each time, so it gets one more try.
            if completion.finish_reason == "length":
                cause, retries = _("{who} was cut off by its token limit."), 1
            elif completion.refusal or completion.finish_reason == "content_filter":
                cause, retries = _("{who} refused to answer."), 1
            elif (value := read(after_reasoning(completion.text))) is not None:
                self._ignores_schema = self._ignores_schema or len(paid) > 1
                return Answer(
                    value=value,
                    tokens_in=sum(one.tokens_in or 0 for one in paid),
                    tokens_out=sum(one.tokens_out or 0 for one in paid),
                    tokens_cached=sum(one.tokens_cached for one in paid),
                )
            else:
                cause, retries = _("{who} gave an answer that was incomplete or unreadable."), caller.config.retries
            if len(paid) > min(retries, caller.config.retries):
                raise CallFailed(Fault.REJECTED, cause.format(who=caller.who))

    async def _complete(
        self, system: str, prompt: str, schema: dict[str, Any], without: frozenset[str], *, again: bool
    ) -> Completion:
        options = {
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": {"name": "v", "strict": True, "schema": schema}},
        }
        left = [
            one for one in _OPTIONS if one not in {*without, *self._parameters} and not (again and one == "temperature")
        ]
        said = system
        if again or self._ignores_schema or "response_format" not in left:
            said += f"\n\nAnswer with one JSON object and nothing else, in this shape: {json.dumps(_shape(schema))}"
        messages = [{"role": "system", "content": said}, {"role": "user", "content": prompt}]
        try:
            body = {**self._parameters, "model": self.name, "messages": messages, **{one: options[one] for one in left}}
            completion = await self.chat.complete(body)
        except CallFailed as failure:
            if failure.fault is not Fault.REJECTED or isinstance(failure, Moderated) or not left:
                raise
            named = next((one for one in left if _NAMED[one].search(failure.detail)), None)
            completion = await self._complete(system, prompt, schema, without | {named or left[-1]}, again=again)
            self._refused.update(filter(None, [named]))
            return completion
        # Remembered only once it has worked, so that one overlong case does not cost the rest their schema.
        self._unsupported |= without
        if _was_cut(f"{said} {prompt}", completion.tokens_in or 0):
            cause = _("{who} read only {tokens} tokens of a longer prompt. Raise the context length on its server.")
            raise CallFailed(Fault.REJECTED, cause.format(who=self.chat.caller.who, tokens=completion.tokens_in))
        return completion


def _shape(schema: dict[str, Any]) -> object:
    if schema["type"] == "object":
        return {name: _shape(part) for name, part in schema["properties"].items()}
    if schema["type"] == "array":
        return [_shape(schema["items"])]
    return "|".join(schema.get("enum", ())) or f"<{schema['type']}>"


def _was_cut(sent: str, tokens_read: int) -> bool:
    """Some servers, such as Ollama, silently drop what does not fit. They then fill their window, or half of it."""
    if tokens_read < _SMALLEST_WINDOW:
        return False
    window = 1 << (tokens_read + _WINDOW_SLACK).bit_length() - 1
    is_full = (
        tokens_read >= 2000 and abs(tokens_read - window) <= _WINDOW_SLACK and len(sent.encode()) >= 2 * tokens_read
    )
    return is_full or (len(sent) > tokens_read and len(_AT_LEAST_A_TOKEN.findall(sent)) > tokens_read)
