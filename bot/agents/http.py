"""Any agent that takes JSON over HTTP and answers with JSON, JSON lines or server-sent events."""

import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

import jmespath
from jmespath.exceptions import JMESPathError, JMESPathTypeError
from pydantic import AfterValidator, JsonValue, field_validator, model_validator

from bot.agents.access import other_version
from bot.agents.base import Agent, AgentContext, Question, chat_messages
from bot.agents.errors import reports_failure
from bot.agents.hosted import LOOKS_LIKE_PLACEHOLDER, HostedConfig
from bot.agents.prompt_files import PromptFiles
from bot.agents.replay import Say, customer_turns, replay
from bot.agents.transcript import read_steps, spoken
from bot.agents.web import LINE, WHOLE, Event, is_whole, reported_error, stopped_early
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.domain.context import entry, filled, left_out
from bot.domain.text import one_line
from bot.i18n import _
from bot.secrets import received
from storage.records.conversation import Reply
from storage.records.versions import VersionContent

PLACEHOLDERS = ("$input", "$history", "$messages", "$conversation_id", "$user_id", "$context", "$instructions")
ABSENT = object()

_PLACEHOLDER = re.compile(r"\$context\.\w[\w .-]*|\$[A-Za-z_]+(?:\.\w+)*")
_GRAPHQL = re.compile(r"\s*(?:query|mutation)\b[^{]*\(\s*\$")  # Its variables look like placeholders.
_ENDS = re.compile("end|done|finish(ed)?|stop|completed?", re.IGNORECASE)
PROBE = "Hello"
ON_CLOSE = "close"  # The `stream_end` of a stream that has no end event.


def _expression(text: str) -> str:
    try:
        # An unknown function is only noticed in a search.
        with suppress(JMESPathTypeError):
            jmespath.search(text, {})
    except (JMESPathError, RecursionError):
        raise ValueError(_("it must be a JMESPath expression, such as data.answer")) from None
    return text


Expression = Annotated[str, AfterValidator(_expression)]


class Config(HostedConfig):
    body: dict[str, JsonValue]
    reply: Expression
    instructions: str = ""
    tool_steps: Expression | None = None
    version: Expression | None = None
    conversation_id: Expression | None = None
    stream_end: Expression | None = None
    error: Expression | None = None  # In place of the usual shapes of a failure.
    stream_error: Expression | None = None  # Besides them.

    @field_validator("body")
    @classmethod
    def _carries_the_input(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        used = placeholders(body)
        for text in _texts(body):
            if text not in used and not _GRAPHQL.match(text) and (found := LOOKS_LIKE_PLACEHOLDER.search(text)):
                message = _(
                    '{name} would be sent as it is typed. A placeholder is a whole value, such as "$context.plan"'
                )
                raise ValueError(message.format(name=found[0]))
        if unknown := sorted(one for one in used if one not in PLACEHOLDERS and not one.startswith("$context.")):
            raise ValueError(_("{name} is not one of {names}").format(name=unknown[0], names=", ".join(PLACEHOLDERS)))
        if not used & {"$input", "$messages"}:
            raise ValueError(_('one whole value must be "$input" or "$messages"'))
        return body

    @model_validator(mode="after")
    def _sends_the_id_back(self) -> Self:
        if self.conversation_id and "$conversation_id" not in placeholders(self.body):
            raise ValueError(_('conversation_id is set, so one whole value in body must be "$conversation_id"'))
        return self

    @model_validator(mode="after")
    def _sends_its_instructions(self) -> Self:
        if bool(self.instructions) != ("$instructions" in placeholders(self.body)):
            raise ValueError(_('instructions names a file, and "$instructions" in body sends it, so give both'))
        return self

    def prompt_files(self, folder: Path) -> PromptFiles | None:
        return PromptFiles(folder=folder, instructions=self.instructions) if self.instructions else None

    @property
    def needs_revision(self) -> bool:
        return self.version is None

    @property
    def asks_for_version(self) -> bool:
        return self.version is not None

    def connect(self, context: AgentContext) -> Agent:
        return HttpAgent(self, context)


def placeholders(template: Any) -> set[str]:
    """Every value that looks like a placeholder, known or not."""
    return set(filter(_PLACEHOLDER.fullmatch, _texts(template)))


def _texts(template: Any) -> Iterator[str]:
    if isinstance(template, str):
        yield template
    elif isinstance(template, dict | list):
        for part in template.values() if isinstance(template, dict) else template:
            yield from _texts(part)


def fill(template: Any, values: dict[str, Any]) -> Any:
    """A placeholder whose value is ABSENT is left out, with its key."""
    if isinstance(template, dict):
        return {key: item for key, part in template.items() if (item := fill(part, values)) is not ABSENT}
    if isinstance(template, list):
        return [item for part in template if (item := fill(part, values)) is not ABSENT]
    return values.get(template, template)


class _Stream(list[Event]):
    """Unlike an answer that is itself a list."""


class HttpAgent:
    def __init__(self, config: Config, context: AgentContext) -> None:
        self._config, self._web, self._url = config, config.web(context), config.address(context)
        self._caller = context.endpoints.caller(self._url, "agent", context.agent, config, context.meter)
        self._used = placeholders(config.body)
        files = config.prompt_files(context.folder)
        self._instructions = files.read_instructions(context.draft) if files else ""
        self._reported: str | None = None

    async def describe(self) -> VersionContent:
        config = self._config
        described = {
            **config.model_dump(include={"kind", "reply", "tool_steps", "conversation_id", "stream_end"}),
            "url": config.described_url(self._url),
            # Some teams write a key into these, and a key may choose the agent.
            "request": keys.hidden_setting(config.body, config.headers, config.headers_env, config.api_key_env),
        }
        described |= {"instructions": self._instructions} if config.instructions else {}
        if config.version:
            await self.reply(Question(input=PROBE, history=(), recorded_steps=(), key=str(uuid.uuid4())))
            described["reported"] = self._reported
        return VersionContent.model_validate(described)

    async def reply(self, question: Question) -> Reply:
        if self._used & {"$history", "$messages"} or not question.history:
            turns = [question.input]
        elif "$conversation_id" in self._used:
            turns = customer_turns(question)
        else:
            cause = _(
                "This case has earlier turns, but the agent's body has no $history, $messages or $conversation_id."
            )
            raise CallFailed(Fault.REJECTED, cause)
        response, seconds = await replay(self._caller, turns, question.key, lambda name: self._begin(question, name))
        path, unplaced = self._config.tool_steps, left_out(self._instructions, question.context)
        return Reply(
            text=self._text(response),
            steps=read_steps(_search(path, response)) if path else None,
            unsent=tuple(
                name
                for name in unplaced
                if not {"$context", f"$context.{name.lower()}"} & set(map(str.lower, self._used))
            ),
            replayed=len(turns) > 1,
            seconds=seconds,
        )

    def _begin(self, question: Question, name: str) -> Say[Any]:
        path = self._config.conversation_id
        values = {"$user_id": name, "$conversation_id": ABSENT if path else name, "$context": question.context}
        values |= {
            one: entry(question.context, one.removeprefix("$context.")) or ABSENT for one in self._used if "." in one
        }
        values["$instructions"] = filled(self._instructions, question.context)
        earlier: list[Any] = []  # The response to the turn before.

        async def say(text: str, headers: dict[str, str]) -> Any:
            if path and earlier:
                values["$conversation_id"] = _identifier("conversation_id", path, earlier.pop())
            messages = chat_messages(replace(question, input=text))
            body = fill(self._config.body, values | {"$input": text, "$history": messages[:-1], "$messages": messages})
            response = await self._send(body, headers)
            self._check_version(response)
            earlier[:] = [response]
            return response

        return say

    async def _send(self, body: Any, headers: dict[str, str]) -> Any:
        end = self._config.stream_end

        def is_end(event: Event) -> bool:
            return end not in (None, ON_CLOSE) and bool(_search(end or "", event))

        accept = "text/event-stream" if end else "application/json"
        events = await self._web.events(self._url, body, headers, lambda one: self._failed(one) or is_end(one), accept)
        if failed := next(filter(self._failed, events), None):
            raise reported_error(failed["text"])
        if end is None and is_whole(events):
            return events[0]["data"]
        if end is None and not (events and events[-1]["event"] == LINE and _says_it_ends(events[-1]["data"])):
            raise CallFailed(Fault.REJECTED, _("The agent answered with a stream. Set stream_end in its config."))
        if end and is_whole(events) and not is_end(events[0]):
            cause = _("The agent did not answer with an event stream. Check its address and its config.")
            raise CallFailed(Fault.REJECTED, cause, events[0]["text"])
        if end not in (None, ON_CLOSE) and not (events and is_end(events[-1])):
            raise stopped_early()
        return _Stream(events)

    def _failed(self, event: Event) -> bool:
        config = self._config
        paths = filter(None, (config.error, config.stream_error))
        marked = any(_search(path, event) or _search(path, event["data"]) for path in paths)
        holder = re.fullmatch(r"([\w.]+)\.\w+", config.reply) if event["event"] == WHOLE else None
        beside_reply = [{**event, "data": _search(holder[1], event["data"])}] if holder else []
        return marked or (config.error is None and any(map(reports_failure, (event, *beside_reply))))

    def _check_version(self, response: Any) -> None:
        if self._config.version:
            found = one_line(received(str(_identifier("version", self._config.version, response))), 200)
            self._reported = self._reported or found
            if found != self._reported:
                raise other_version(self._reported, found)

    def _text(self, response: Any) -> str:
        found = _search(self._config.reply, response)
        pieces = found if isinstance(response, _Stream) and isinstance(found, list) else [found]
        if not pieces or not all(isinstance(piece, str) for piece in pieces):
            raise _no_match("reply", response)
        return spoken(["".join(pieces)])


def _says_it_ends(line: Any) -> bool:
    names = (line.get("type"), line.get("event"), "done" * (line.get("done") is True)) if isinstance(line, dict) else ()
    return any(isinstance(name, str) and _ENDS.fullmatch(name) for name in names)


def _search(path: str, value: Any) -> Any:
    try:
        return jmespath.search(path, list(value) if isinstance(value, _Stream) else value)
    except (JMESPathError, TypeError, RecursionError):
        cause = _("The path {path} does not fit the agent's response. Mend it in the config.")
        raise CallFailed(Fault.REJECTED, cause.format(path=path)) from None


def _identifier(key: str, path: str, response: Any) -> str | float:
    found = _search(path, response)
    if found == "" or not isinstance(found, str | int | float):
        raise _no_match(key, response)
    return found


def _no_match(key: str, response: Any) -> CallFailed:
    cause = _("The {key} path finds no text in the agent's response. Check it in the config.").format(key=key)
    found = ", ".join(response) if isinstance(response, dict) else ""
    return CallFailed(Fault.REJECTED, cause, found and _("The response has the keys {keys}.").format(keys=found))
