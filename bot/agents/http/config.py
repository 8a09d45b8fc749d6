from contextlib import suppress
from typing import Annotated, Self

import jmespath
from jmespath.exceptions import JMESPathError, JMESPathTypeError
from pydantic import AfterValidator, Field, JsonValue, field_validator, model_validator

from bot.agents.access import Address, Variable, require_safe_to_test, required_secret
from bot.agents.base import Agent, AgentConfig, Link
from bot.agents.http.body import PLACEHOLDERS, placeholders
from bot.agents.web import Web
from bot.i18n import _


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
    api_key_env: Variable | None = None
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

    def connect(self, link: Link) -> Agent:
        from bot.agents.http.agent import HttpAgent

        require_safe_to_test(link.agent, self.safe_to_test)
        headers = self.headers | {name: required_secret(link.agent, held) for name, held in self.headers_env.items()}
        if self.api_key_env:
            headers["Authorization"] = f"Bearer {required_secret(link.agent, self.api_key_env)}"
        lane = link.endpoints.lane(self.url, "agent", link.agent, self, link.meter)
        return HttpAgent(self, lane, Web(link.endpoints, headers))
