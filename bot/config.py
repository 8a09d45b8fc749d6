"""`codeer.toml`: everything about a deployment that is not a secret."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, JsonValue, PositiveInt, ValidationError, field_validator

from bot.agents.access import described_address
from bot.agents.base import AgentConfig
from bot.agents.kinds import KINDS, config_class
from bot.calls.access import Address, KeySettings
from bot.calls.caller import ConfigTable
from bot.calls.chat import without_ours
from bot.domain import keys
from bot.domain.names import draft_number, find_name, hint, near_miss
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _
from bot.text_files import read_text
from storage.records.drafts import draft_name
from storage.records.versions import CURRENT

Model = TypeVar("Model", bound=BaseModel)


class SlackConfig(ConfigTable):
    triage_channel: str = ""
    operators: tuple[str, ...] = ()
    language: Literal["en", "ja"] = "en"  # Of messages in channels.


class ModelConfig(KeySettings):
    """The judge's table, or the Copilot's."""

    model: str = ""
    base_url: Address | None = None
    parameters: dict[str, JsonValue] = Field(default_factory=dict)

    @field_validator("parameters")
    @classmethod
    def _leave_ours_alone(cls, parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
        return without_ours(parameters, "response_format")

    def beside(self, judge: "ModelConfig") -> "ModelConfig":
        """The Copilot's, with the judge's settings for what it leaves out. A key goes only to its own server."""
        shared = {"max_concurrency", "timeout", "retries"}
        if self.base_url in (None, judge.base_url):
            shared |= {"base_url"} if self.names_a_key else {"base_url", "api_key_env", "api_key_command"}
        return self.model_copy(update={name: getattr(judge, name) for name in shared - self.model_fields_set})

    @property
    def setup(self) -> str:
        return keys.judge_setup(self.base_url and described_address(self.base_url), self.parameters)


class PrivacyConfig(ConfigTable):
    redact: bool = True


class LimitsConfig(ConfigTable):
    cases_per_agent: PositiveInt = 50_000
    calls_per_run: PositiveInt = 500_000
    tokens_per_run: PositiveInt = 500_000_000
    calls_per_day: PositiveInt = 1_000_000
    tokens_per_day: PositiveInt = 1_000_000_000
    runs_at_once: PositiveInt = 10
    ask_above_calls: PositiveInt = 5_000
    flags_per_minute: PositiveInt = 60


class ServerConfig(ConfigTable):
    slack_host: str = "127.0.0.1"  # Where HTTP mode listens.
    slack_port: Annotated[int, Field(ge=0, le=65535)] = 3000
    health_host: str = "127.0.0.1"
    health_port: Annotated[int, Field(ge=0, le=65535)] = 9464
    retention_days: PositiveInt | None = None


class _File(ConfigTable):
    slack: SlackConfig = Field(default_factory=SlackConfig)
    judge: ModelConfig = Field(default_factory=ModelConfig)
    copilot: ModelConfig = Field(default_factory=ModelConfig)
    privacy: PrivacyConfig = Field(default_factory=PrivacyConfig)
    limits: LimitsConfig = Field(default_factory=LimitsConfig)
    server: ServerConfig = Field(default_factory=ServerConfig)
    agents: dict[str, dict[str, Any]] = Field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Config:
    folder: Path
    slack: SlackConfig
    judge: ModelConfig
    copilot: ModelConfig
    privacy: PrivacyConfig
    limits: LimitsConfig
    server: ServerConfig
    agents: dict[str, dict[str, AgentConfig]]  # By agent, then by version.

    def agent_name(self, typed: str | None) -> str:
        if not typed:
            if len(self.agents) == 1:
                return next(iter(self.agents))
            message = _("There are several agents. Name one with --agent: {names}.")
            raise UserError(message.format(names=", ".join(self.agents)))
        if name := find_name(typed, self.agents):
            return name
        message = _('There is no agent "{name}". {hint}')
        raise UserError(message.format(name=shorten(typed, 80), hint=hint(typed, self.agents)))

    def version(self, agent: str, typed: str | None) -> tuple[str, AgentConfig]:
        versions = self.agents[self.agent_name(agent)]
        typed = typed or CURRENT
        if name := find_name(typed, versions):
            return name, versions[name]
        if number := draft_number(typed):
            return draft_name(number), versions[CURRENT]
        if versions[CURRENT].lists_versions:
            return typed, versions[CURRENT]
        message = _('The agent {agent} has no version "{name}". {hint}')
        raise UserError(message.format(agent=agent, name=shorten(typed, 80), hint=hint(typed, versions)))


def load_config(path: Path) -> Config:
    if not path.exists():
        message = _("There is no {file} here. Run `codeer-bot init`, or set CODEER_CONFIG to its path.")
        raise UserError(message.format(file=path.name))
    try:
        tables = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        message = _("{file} is not valid TOML: {reason}. Mend that line.")
        if str(error).startswith(("Unescaped", "Invalid hex")):  # As from a Windows path or a pattern.
            message = _("{file} is not valid TOML: {reason}. Put text with a backslash in 'single quotes'.")
        raise UserError(message.format(file=path.name, reason=error)) from None
    file = _validate(_File, tables, path, ())
    if not file.agents:
        message = _('{file} has no agent. Add a table such as [agents.support] with kind = "openai".')
        raise UserError(message.format(file=path.name))
    agents = {name: _versions(name, table, path) for name, table in file.agents.items()}
    return Config(
        folder=path.resolve().parent, **{**dict(file), "agents": agents, "copilot": file.copilot.beside(file.judge)}
    )


def _versions(agent: str, table: dict[str, Any], path: Path) -> dict[str, AgentConfig]:
    base = {key: value for key, value in table.items() if key != "versions"}
    named = table.get("versions", {})
    if not isinstance(named, dict) or not all(isinstance(one, dict) for one in named.values()) or CURRENT in named:
        message = _('In {file}, give each version of {agent} its own table, under a name other than "current".')
        raise UserError(message.format(file=path.name, agent=agent))
    versions = {}
    for name, overrides in {CURRENT: {}, **named}.items():
        place = ("agents", agent) if name == CURRENT else ("agents", agent, "versions", name)
        merged = base | overrides
        if (model := config_class(merged.get("kind"))) is None:
            message = _("In {file}, set {key} to one of: {kinds}.")
            key, kinds = ".".join((*place, "kind")), ", ".join(KINDS)
            raise UserError(message.format(file=path.name, key=key, kinds=kinds))
        versions[name] = _validate(model, merged, path, place)
    return versions


def _validate(model: type[Model], table: dict[str, Any], path: Path, place: tuple[str, ...]) -> Model:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is the news. Values are left out: one may be a key.
        problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    *parents, last = [str(part) for part in problem["loc"]] or [""]
    fields = {"file": path.name, "key": ".".join(filter(None, (*place, *parents, last)))}
    if problem["type"] == "missing":
        raise UserError(_("{file} needs a value for {key}. Add it.").format(**fields))
    if problem["type"] != "extra_forbidden":
        reason = problem["msg"].removeprefix("Value error, ").rstrip(".")
        raise UserError(_("In {file}, {key} is not valid: {reason}.").format(reason=reason, **fields))
    section = model.model_fields[parents[0]].annotation if parents else model
    if likely := near_miss(last, getattr(section, "model_fields", ())):
        raise UserError(_('{file} has the unknown key {key}. Did you mean "{name}"?').format(name=likely, **fields))
    raise UserError(_("{file} has the unknown key {key}. Remove it.").format(**fields))
