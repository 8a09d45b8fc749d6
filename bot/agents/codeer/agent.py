"""Choosing the version that was asked for, and chatting with it if it is the published one."""

from dataclasses import dataclass, replace
from typing import Any

from bot.agents.access import described_address, other_version, require_safe_to_test
from bot.agents.base import AgentContext, Question
from bot.agents.codeer.api import EXTERNAL, Api, CodeerRecord, Identified, parse
from bot.agents.codeer.config import MARK, CodeerSettings
from bot.agents.codeer.evals import EvalRuns
from bot.agents.codeer.parts import PROMPT, TEXT, read_parts, said, steps_of, turns_of
from bot.agents.replay import Say, customer_turns, replay
from bot.agents.transcript import spoken
from bot.agents.web import Event, reported_error
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.domain.names import hint
from bot.domain.text import fold, shorten
from bot.errors import UserError
from bot.i18n import _
from storage.records.conversation import Reply
from storage.records.versions import CURRENT, VersionContent
from storage.text import storable

CHATS = "/api/v2/chats"


class Config(CodeerSettings):
    def connect(self, context: AgentContext) -> "CodeerAgent":
        require_safe_to_test(context.agent, self.safe_to_test)
        return CodeerAgent(self, context)


@dataclass(frozen=True, slots=True, kw_only=True)
class HostedVersion:
    name: str  # Such as "v42", which is what a person types.
    id: str
    status: str  # "draft", "published" or "archived".
    note: str


class _VersionRow(Identified):
    version_number: int
    status: str = ""
    version_note: str = ""


class _Live(CodeerRecord):
    publish_history_id: str = ""


class _Settings(CodeerRecord):
    llm_model: Any = None
    system_prompt: str = ""
    unified_tools: tuple[dict[str, Any], ...] = ()


class CodeerAgent:
    _version: HostedVersion  # Chosen by `describe`.

    def __init__(self, config: CodeerSettings, context: AgentContext) -> None:
        self._config, self._context = config, context
        self._api = Api(config, context.agent, context.folder, context.endpoints)
        self._caller = context.endpoints.caller(config.base_url, "agent", context.agent, config, context.meter)
        self._path = f"{EXTERNAL}/agents/{config.agent_id}"
        self._eval_runs: EvalRuns | None = None

    async def versions(self) -> list[HostedVersion]:
        """Newest first."""
        rows = parse(list[_VersionRow], await self._api.call("GET", f"{self._path}/versions"))
        return [
            HostedVersion(name=f"v{row.version_number}", id=row.id, status=row.status, note=storable(row.version_note))
            for row in sorted(rows, key=lambda row: -row.version_number)
        ]

    async def describe(self) -> VersionContent:
        """The same for a draft and for that draft once it is published."""
        published = await self._published()
        self._version = version = self._choose(await self.versions(), published)
        if version.id != published:
            if not self._config.eval_runs:
                message = _(
                    "{version} is not published, so testing it adds marked cases to your Codeer suite for a moment. "
                    "To allow that, set eval_runs = true for the agent {agent}."
                )
                raise UserError(message.format(version=version.name, agent=self._context.agent))
            self._eval_runs = await EvalRuns.prepare(self._api, self._caller, self._config.agent_id, version.id)
        settings = parse(_Settings, await self._api.call("GET", f"{self._path}/versions/{version.id}"))
        return VersionContent.model_validate(
            {
                "kind": self._config.kind,
                "base_url": described_address(self._config.base_url),
                "agent_id": self._config.agent_id,
                "external_user_id": self._config.external_user_id,
                "version_id": version.id,
                "reported": version.name,
                "model": settings.llm_model,
                "instructions": storable(settings.system_prompt),
                # A tool's settings may hold credentials.
                "tools": [
                    {"name": tool.get("name") or tool.get("type"), "settings": keys.hidden_setting(tool)}
                    for tool in settings.unified_tools
                ],
            }
        )

    async def reply(self, question: Question) -> Reply:
        if self._eval_runs:
            return replace(await self._eval_runs.reply(question), unsent=tuple(question.context))
        turns = customer_turns(question)
        (path, user), seconds = await replay(self._caller, turns, question.key, self._begin)
        parts = await read_parts(self._api, path, **user)
        answered_by = {part.metadata.agent_history_id for part in parts} - {""} or {await self._published()}
        if others := answered_by - {self._version.id}:
            raise other_version(self._version.id, min(others))
        stored = [turn for turn in turns_of(parts) if any(part.part_kind == PROMPT for part in turn)]
        if len(stored) != len(turns) or all(part.part_kind == PROMPT for part in stored[-1]):
            cause = _("Codeer stored no reply to the last message. The chat may have been handed to a person.")
            raise CallFailed(Fault.REJECTED, cause)
        return Reply(
            text=spoken([said(stored[-1], TEXT)]),
            steps=steps_of(stored[-1]),
            unsent=tuple(question.context),
            replayed=len(turns) > 1,
            seconds=seconds,
        )

    async def _published(self) -> str:
        return parse(_Live, await self._api.call("GET", self._path)).publish_history_id

    def _choose(self, versions: list[HostedVersion], published: str) -> HostedVersion:
        typed = fold(self._context.version)
        wanted = {CURRENT: published, "latest": versions[0].id if versions else ""}.get(typed, typed)
        for version in versions:
            if wanted in (version.id, version.name, version.name.removeprefix("v")):
                return version
        if typed == CURRENT:
            message = _("The agent {agent} has no published version. Publish one, or name a draft with --version.")
        else:
            message = _('The agent {agent} has no version "{name}". {hint}')
        choices = hint(typed, (version.name for version in versions))
        raise UserError(
            message.format(agent=self._context.agent, name=shorten(self._context.version, 80), hint=choices)
        )

    def _begin(self, name: str) -> Say[tuple[str, dict[str, str]]]:
        # With a user, Codeer offers its hand-off to real staff, and carries the agent's memory from chat to chat.
        user = {"external_user_id": self._config.external_user_id} if self._config.external_user_id else {}
        owner = {"agent_id": self._config.agent_id, **user}
        path = ""

        async def say(text: str, headers: dict[str, str]) -> tuple[str, dict[str, str]]:
            nonlocal path
            if not path:
                opening = headers | {"Idempotency-Key": name}
                chat = await self._api.send("POST", CHATS, {**owner, "name": MARK}, opening)
                path = f"{CHATS}/{parse(Identified, chat).id}/messages"
            events = await self._api.stream(path, {**owner, "message": text, "stream": True}, headers, _is_end)
            if _name(events[-1]) != "response.completed":
                raise reported_error(events[-1]["text"])
            return path, user

        return say


def _name(event: Event) -> Any:
    data = event["data"]
    return data.get("type", event["event"]) if isinstance(data, dict) else event["event"]


def _is_end(event: Event) -> bool:
    return _name(event) in ("response.completed", "response.failed")
