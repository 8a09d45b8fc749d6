"""What all agents behind a web address share: their settings, and being asked in a protocol that has a name."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from bot.agents.access import described_address, require_safe_to_test
from bot.agents.base import Agent, AgentConfig, AgentContext, Question
from bot.agents.replay import Say, customer_turns, replay
from bot.agents.web import Event, Web, bearer
from bot.calls.access import Address, Variable, required_secret, web_address
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.errors import UserError
from bot.i18n import _
from storage.records.conversation import Reply
from storage.records.versions import VersionContent

HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]+$")]

_NAMES = r"(?:input|instructions|history|messages|conversation_id|user_id|context(?:\.[\w-]+)?)"
# Not any "$word", which OData and GraphQL use for themselves.
LOOKS_LIKE_PLACEHOLDER = re.compile(rf"\$\{{[\w.]+\}}|\{{\{{\s*{_NAMES}\s*\}}\}}|\${_NAMES}\b")


class HostedConfig(AgentConfig):
    url: Address | None = None
    url_env: Variable | None = None
    safe_to_test: bool = False
    max_concurrency: Annotated[int, Field(ge=1, le=1000)] = 8
    headers: dict[HeaderName, Annotated[str, Field(pattern=r"^[ -~]*$")]] = Field(default_factory=dict)
    headers_env: dict[HeaderName, Variable] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_one_plain_address(self) -> Self:
        if (self.url is None) == (self.url_env is None):
            raise ValueError(_("give url, or else url_env"))
        if found := LOOKS_LIKE_PLACEHOLDER.search(" ".join([self.url or "", *self.headers.values()])):
            raise ValueError(_("{name} would be sent as it is typed, in url or headers").format(name=found[0]))
        return self

    @property
    def needs_revision(self) -> bool:
        return True

    def address(self, context: AgentContext) -> str:
        try:
            return self.url or web_address(required_secret(context.who, self.url_env or ""))
        except ValueError:
            message = _("{variable} must hold a web address that begins with http:// or https://.")
            raise UserError(message.format(variable=self.url_env)) from None

    def described_url(self, address: str) -> str:
        """One from a variable may be a secret in itself, as a webhook's is."""
        return described_address(address) if self.url else keys.hidden_setting(described_address(address))

    def key_headers(self, key: str) -> dict[str, str]:
        return bearer(key)

    def web(self, context: AgentContext) -> Web:
        require_safe_to_test(context.agent, self.safe_to_test)
        headers = self.headers | {name: required_secret(context.who, held) for name, held in self.headers_env.items()}
        path = urlsplit(self.address(context)).path if self.url_env else ""
        context.endpoints.unshown.update([*headers.values(), path])
        return Web(context.endpoints, headers, self.own_key(context), self.key_headers)


class ProtocolAgent(Agent):
    """A protocol's reader gives `begin`, which opens one conversation and returns the way to send it a message."""

    keeps_conversation: ClassVar[bool] = False  # Then the customer's earlier turns are replayed.

    def __init__(self, config: HostedConfig, context: AgentContext, **settings: Any) -> None:
        self.web, self.url = config.web(context), config.address(context)
        self.caller = context.endpoints.caller(self.url, "agent", context.agent, config, context.meter)
        self._config, self.settings = config, settings

    def begin(self, question: Question, name: str) -> Say[Reply]:
        raise NotImplementedError

    async def describe(self) -> VersionContent:
        config = self._config
        request = keys.hidden_setting(config.headers, config.headers_env, config.api_key_env)
        described = {"kind": config.kind, "url": config.described_url(self.url), "request": request}
        return VersionContent.model_validate(described | self.settings)

    async def reply(self, question: Question) -> Reply:
        turns = customer_turns(question) if self.keeps_conversation else [question.input]
        with self._known_shapes():
            reply, seconds = await replay(self.caller, turns, question.key, lambda name: self.begin(question, name))
        return replace(reply, replayed=len(turns) > 1, seconds=seconds)

    def at(self, path: str) -> str:
        """Under the server's root, with any query kept."""
        parts = urlsplit(self.url)
        return parts._replace(path=parts.path.rstrip("/") + path).geturl()

    def unknown_form(self) -> CallFailed:
        cause = _("The agent did not answer in the {kind} protocol. Check its kind and its url in the config.")
        return CallFailed(Fault.REJECTED, cause.format(kind=self._config.kind))

    def streamed(self, events: list[Event]) -> list[dict[str, Any]]:
        """Each event's object. One that was cut off may have held text or an error, so it cannot be skipped."""
        if any(isinstance(one["data"], str) and one["data"].startswith("{") for one in events):
            raise self.unknown_form()
        return [one["data"] for one in events if isinstance(one["data"], dict)]

    @contextmanager
    def _known_shapes(self) -> Iterator[None]:
        try:
            yield
        except (LookupError, TypeError, AttributeError, RecursionError):
            raise self.unknown_form() from None
