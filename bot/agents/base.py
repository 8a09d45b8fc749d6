"""What every kind of agent offers."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Protocol

from bot.agents.prompt_files import PromptFiles
from bot.calls.access import Command, Key, KeySettings
from bot.calls.chat import Chat
from bot.calls.endpoints import Endpoints
from bot.calls.meter import Meter
from bot.i18n import _
from storage.records.conversation import Reply, ToolStep, Turn
from storage.records.drafts import Prompt
from storage.records.versions import VersionContent


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """All that an agent may be told about a case."""

    input: str
    history: tuple[Turn, ...]
    recorded_steps: tuple[ToolStep, ...]
    context: dict[str, str] = field(default_factory=dict)
    key: str  # The same on a retry or a resume, and new for each sample.


def chat_messages(question: Question) -> list[dict[str, Any]]:
    turns = (*question.history, Turn("user", question.input))
    return [{"role": turn.role, "content": turn.content} for turn in turns]


@dataclass(frozen=True, kw_only=True)
class AgentContext:
    """What an agent needs from the rest of the program."""

    agent: str
    version: str
    folder: Path  # The config file's, which its paths are relative to.
    endpoints: Endpoints
    meter: Meter
    draft: Prompt | None = None  # In place of what its files hold.

    @property
    def who(self) -> str:
        return agent_named(self.agent)


def agent_named(name: str) -> str:
    return _("The agent {agent}").format(agent=name)


class Agent(Protocol):
    async def describe(self) -> VersionContent:
        """Called once, before any reply. Raises CallFailed or UserError if the version cannot be told."""
        ...

    async def reply(self, question: Question) -> Reply:
        """Ask afresh. Raises CallFailed when there is no reply to grade."""
        ...


class AgentConfig(KeySettings):
    kind: str
    publish: Command | None = None  # Deploys its files, once a draft has been written to them.

    lists_versions: ClassVar[bool] = False  # Versions that the config does not name may exist on a platform.

    @property
    def needs_revision(self) -> bool:
        """Whether a deploy can change this agent while its description stays the same."""
        return False

    @property
    def asks_for_version(self) -> bool:
        """Whether describing it takes a call."""
        return self.lists_versions

    def own_key(self, context: AgentContext) -> Key:
        return self.key(context.who, context.folder, context.endpoints)

    def tool_names(self, folder: Path) -> list[str] | None:
        """None unless the config lists all of its tools."""
        return None

    def prompt_files(self, folder: Path) -> PromptFiles | None:
        """None unless it is the bot that gives this agent its prompt."""
        return None

    def chat_model(self, context: AgentContext) -> tuple[Chat, str] | None:
        """Its server and its model's name, for an agent that is a model."""
        return None

    @property
    def secret_variables(self) -> list[str]:
        """By convention, a setting that names environment variables ends in _env."""
        settings = [value for name, value in self if name.endswith("_env") and value]
        return [name for value in settings for name in (value.values() if isinstance(value, dict) else [value])]

    def connect(self, context: AgentContext) -> Agent:
        """Read this version's files and secrets. Raises UserError if it cannot, or may not, be tested."""
        raise NotImplementedError
