"""Any agent that takes JSON over HTTP and answers with JSON or server-sent events."""

import re
import uuid
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Self

import jmespath
from jmespath.exceptions import JMESPathError, JMESPathTypeError
from pydantic import AfterValidator, Field, JsonValue, field_validator, model_validator

from bot.agents.access import described_address, other_version, require_safe_to_test
from bot.agents.base import Agent, AgentConfig, AgentContext, Question, chat_messages
from bot.agents.replay import Say, customer_turns, replay
from bot.agents.steps import tool_step
from bot.agents.web import Event, Web, stream_failed
from bot.calls.access import Address, Variable, required_secret
from bot.calls.caller import Caller
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.domain.text import one_line
from bot.i18n import _
from bot.secrets import received
from storage.records.conversation import Reply, ToolStep
from storage.records.versions import VersionContent

PLACEHOLDERS = ("$input", "$history", "$messages", "$conversation_id", "$user_id")
ABSENT = object()

_PLACEHOLDER = re.compile(r"\$[A-Za-z_]+")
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
HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]+$")]


class Config(AgentConfig):
    url: Address
    safe_to_test: bool = False
    max_concurrency: Annotated[int, Field(ge=1, le=1000)] = 8
    headers: dict[HeaderName, Annotated[str, Field(pattern=r"^[ -~]*$")]] = Field(default_factory=dict)
    headers_env: dict[HeaderName, Variable] = Field(default_factory=dict)
    body: dict[str, JsonValue]
    reply: Expression
    tool_steps: Expression | None = None
    version: Expression | None = None
    conversation_id: Expression | None = None
    stream_end: Expression | None = None
    stream_error: Expression = "event == 'error' || data.event == 'error'"

    @field_validator("body")
    @classmethod
    def _carries_the_input(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        used = placeholders(body)
        if unknown := sorted(used.difference(PLACEHOLDERS)):
            raise ValueError(_("{name} is not one of {names}").format(name=unknown[0], names=", ".join(PLACEHOLDERS)))
        if not used & {"$input", "$messages"}:
            raise ValueError(_('one whole value must be "$input" or "$messages"'))
        return body

    @model_validator(mode="after")
    def _sends_the_id_back(self) -> Self:
        if self.conversation_id and "$conversation_id" not in placeholders(self.body):
            raise ValueError(_('conversation_id is set, so one whole value in body must be "$conversation_id"'))
        return self

    @property
    def needs_revision(self) -> bool:
        return self.version is None

    @property
    def asks_for_version(self) -> bool:
        return self.version is not None

    def connect(self, context: AgentContext) -> Agent:

        require_safe_to_test(context.agent, self.safe_to_test)
        headers = self.headers | {name: required_secret(context.who, held) for name, held in self.headers_env.items()}
        caller = context.endpoints.caller(self.url, "agent", context.agent, self, context.meter)
        return HttpAgent(self, caller, Web(context.endpoints, headers, self.own_key(context)))


def placeholders(template: Any) -> set[str]:
    """Every value that looks like a placeholder, known or not."""
    if isinstance(template, dict):
        return placeholders(list(template.values()))
    if isinstance(template, list):
        return set().union(*map(placeholders, template))
    return {template} if isinstance(template, str) and _PLACEHOLDER.fullmatch(template) else set()


def fill(template: Any, values: dict[str, Any]) -> Any:
    """A placeholder whose value is ABSENT is left out, with its key."""
    if isinstance(template, dict):
        return {key: item for key, part in template.items() if (item := fill(part, values)) is not ABSENT}
    if isinstance(template, list):
        return [item for part in template if (item := fill(part, values)) is not ABSENT]
    return values.get(template, template)


class HttpAgent:
    def __init__(self, config: Config, caller: Caller, web: Web) -> None:
        self._config, self._caller, self._web = config, caller, web
        self._used = placeholders(config.body)
        self._reported: str | None = None

    async def describe(self) -> VersionContent:
        config = self._config
        described = {
            **config.model_dump(include={"kind", "reply", "tool_steps", "conversation_id", "stream_end"}),
            "url": described_address(config.url),
            # Some teams write a key into these, and a key may choose the agent.
            "request": keys.hidden_setting(config.body, config.headers, config.headers_env, config.api_key_env),
        }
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
        return Reply(text=self._text(response), steps=self._steps(response), replayed=len(turns) > 1, seconds=seconds)

    def _begin(self, question: Question, name: str) -> Say[Any]:
        path = self._config.conversation_id
        values = {"$user_id": name, "$conversation_id": ABSENT if path else name}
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
        url, end, error = self._config.url, self._config.stream_end, self._config.stream_error
        if end is None:
            return await self._web.json("POST", url, body, headers)

        def is_end(event: Event) -> bool:
            return bool(_search(error, event) or _search(end, event))

        events = await self._web.events(url, body, headers, None if end == ON_CLOSE else is_end)
        if failed := next((event for event in events if _search(error, event)), None):
            raise stream_failed(failed)
        return events

    def _check_version(self, response: Any) -> None:
        if self._config.version:
            found = one_line(received(str(_identifier("version", self._config.version, response))), 200)
            self._reported = self._reported or found
            if found != self._reported:
                raise other_version(self._reported, found)

    def _text(self, response: Any) -> str:
        found = _search(self._config.reply, response)
        pieces = found if self._config.stream_end and isinstance(found, list) else [found]
        if not pieces or not all(isinstance(piece, str) for piece in pieces):
            raise _no_match("reply", response)
        # A stream may split the two halves of an escaped character.
        return received("".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _steps(self, response: Any) -> tuple[ToolStep, ...] | None:
        found = _search(self._config.tool_steps, response) if self._config.tool_steps else None
        if found is None:
            return None
        if not isinstance(found, list) or not all(_is_step(step) for step in found):
            cause = _("The tool_steps path must give a list of objects, each with a name. Mend it in the config.")
            raise CallFailed(Fault.REJECTED, cause)
        return tuple(tool_step(step["name"], step.get("arguments"), step.get("result")) for step in found)


def _is_step(step: Any) -> bool:
    return isinstance(step, dict) and isinstance(step.get("name"), str)


def _search(path: str, value: Any) -> Any:
    try:
        return jmespath.search(path, value)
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
