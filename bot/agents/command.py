"""An agent that is a program: it reads the conversation on standard input, and prints its reply."""

import json
import time
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field

from bot.agents.access import require_safe_to_test
from bot.agents.base import AgentConfig, AgentContext, Question, chat_messages
from bot.agents.transcript import read_steps, spoken
from bot.agents.web import reported_error
from bot.calls.access import Command
from bot.calls.failures import CallFailed, Fault
from bot.calls.programs import run_program
from bot.domain import keys
from bot.i18n import _
from storage.records.conversation import Reply
from storage.records.versions import VersionContent

KEY_VARIABLE = "AGENT_API_KEY"  # Holds what api_key_command printed.


class Config(AgentConfig):
    command: Command
    safe_to_test: bool = False
    max_concurrency: Annotated[int, Field(ge=1, le=1000)] = 8

    @property
    def needs_revision(self) -> bool:
        return True

    def connect(self, context: AgentContext) -> "CommandAgent":
        require_safe_to_test(context.agent, self.safe_to_test)
        return CommandAgent(self, context)


class CommandAgent:
    def __init__(self, config: Config, context: AgentContext) -> None:
        self._config, self._context, self._key = config, context, config.own_key(context)
        self._caller = context.endpoints.caller(
            f"command {context.agent}", "agent", context.agent, config, context.meter
        )

    async def describe(self) -> VersionContent:
        # Its arguments may hold a secret.
        return VersionContent.model_validate({"kind": "command", "command": keys.hidden_setting(self._config.command)})

    async def reply(self, question: Question) -> Reply:
        given = json.dumps({"messages": chat_messages(question), "context": question.context}).encode()
        return await self._caller.call(lambda: self._key.use(lambda key: self._run(given, key)))

    async def _run(self, given: bytes, key: str) -> Reply:
        config, endpoints, started = self._config, self._context.endpoints, time.monotonic()
        own = {config.api_key_env or KEY_VARIABLE: key} if key else {}
        endpoints.trace_request("RUN", config.command[0], [], given)
        printed = await run_program(_("The agent"), config.command, self._context.folder, given, own)
        endpoints.trace(printed)
        answer = _answer(printed)
        if answer.get("error"):
            raise reported_error(answer["error"])
        if not isinstance(answer.get("reply"), str):
            cause = _('The agent must print one JSON object with a "reply", as its last line.')
            raise CallFailed(Fault.REJECTED, cause, printed[-300:].decode(errors="replace"))
        return Reply(
            text=spoken([answer["reply"]]), steps=read_steps(answer.get("steps")), seconds=time.monotonic() - started
        )


def _answer(printed: bytes) -> dict[str, Any]:
    """Libraries print lines of their own, so the last line alone will do."""
    for text in (printed, printed.strip().rpartition(b"\n")[2]):
        with suppress(ValueError, RecursionError):
            if isinstance(found := json.loads(text), dict):
                return found
    return {}
