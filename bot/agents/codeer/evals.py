"""Replies from an unpublished version. Codeer runs one only on a stored case, so each sample borrows a case."""

import asyncio
import logging
import time
from dataclasses import dataclass
from typing import Any, Self

from pydantic import AliasChoices, Field

from bot.agents.access import call_headers, other_version
from bot.agents.base import Question
from bot.agents.codeer.api import EVAL, Api, CodeerRecord, Identified, parse
from bot.agents.codeer.config import MARK
from bot.agents.codeer.parts import codeer_step, with_marked_calls, without_markers
from bot.agents.transcript import spoken
from bot.calls.caller import Caller
from bot.calls.failures import CallFailed, Fault
from bot.errors import UserError
from bot.i18n import _
from storage.records.conversation import Reply

log = logging.getLogger(__name__)

DONE = ("finished", "completed", "success")
FAILED = ("failed", "error", "cancelled", "canceled")
FIRST_POLL, LONGEST_POLL = 0.1, 3.0
CLEANUP_SECONDS = 10
NOTE = "Made by codeer-bot to test an unpublished version. It is safe to delete."


class _Skip(CodeerRecord):
    reason: str = ""


class _Started(CodeerRecord):
    created_results: tuple[str, ...] = ()
    skipped_pairs: tuple[_Skip, ...] = ()


class _Step(CodeerRecord):
    type: str
    args: Any = None
    result: Any = None


class _Result(CodeerRecord):
    id: str = ""  # Empty for a pair that has not been run.
    status: str = ""
    agent_history_id: str = ""
    reason: str = ""
    output: str | None = Field(None, validation_alias=AliasChoices("output", "actual_output"))
    reasoning_steps: tuple[_Step, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class EvalRuns:
    api: Api
    caller: Caller
    agent_id: str
    version_id: str
    evaluator_id: str  # A run needs one. Its score is not used.

    @classmethod
    async def prepare(cls, api: Api, caller: Caller, agent_id: str, version_id: str) -> Self:
        evaluators = parse(list[Identified], await api.call("GET", f"{EVAL}/evaluators"))
        if not evaluators:
            raise UserError(_("Codeer runs an unpublished version only with a Tester. Add one in that workspace."))
        return cls(api=api, caller=caller, agent_id=agent_id, version_id=version_id, evaluator_id=evaluators[0].id)

    async def reply(self, question: Question) -> Reply:
        if question.history:
            cause = _("This case has earlier turns, which Codeer cannot pass to an unpublished version.")
            raise CallFailed(Fault.REJECTED, cause)
        return await self.caller.call(lambda: self._attempt(question))

    async def _attempt(self, question: Question) -> Reply:
        case = {
            "agent_id": self.agent_id,
            "input": question.input,
            "note": NOTE,
            "meta": {MARK: True},
            "evaluators": [{"evaluator_id": self.evaluator_id, "rubric": "Any reply is acceptable."}],
        }
        started = time.monotonic()
        case_id = parse(Identified, await self.api.send("POST", f"{EVAL}/cases", case)).id
        try:
            result = await self._run(case_id, question.key)
        finally:
            await self._delete(case_id)
        if result.status.lower() in FAILED or result.output is None:
            raise CallFailed(Fault.REJECTED, _("Codeer's eval run ended without a reply."), result.reason)
        if result.agent_history_id != self.version_id:
            raise other_version(self.version_id, result.agent_history_id or "?")
        shown = result.reasoning_steps
        steps = None if shown is None else tuple(codeer_step(step.type, step.args, step.result) for step in shown)
        steps = None if steps is None else with_marked_calls(steps, result.output)
        return Reply(text=spoken([without_markers(result.output)]), steps=steps, seconds=time.monotonic() - started)

    async def _run(self, case_id: str, key: str) -> _Result:
        pair = {"case_ids": [case_id], "version_id": self.version_id}
        run = {**pair, "evaluator_ids": [self.evaluator_id]}
        started = parse(_Started, await self.api.send("POST", f"{EVAL}/runs", run, call_headers(key)))
        if not started.created_results:
            reasons = ", ".join(skip.reason for skip in started.skipped_pairs)
            raise CallFailed(Fault.REJECTED, _("Codeer did not start the eval run."), reasons)
        wanted = {**pair, "evaluator_id": self.evaluator_id, "include_output": True, "include_reasoning_steps": True}
        pause = FIRST_POLL
        while True:  # Until the lane's timeout.
            await asyncio.sleep(pause)
            for result in parse(list[_Result], await self.api.call("POST", f"{EVAL}/results:batch", wanted)):
                if result.id in started.created_results and result.status.lower() in DONE + FAILED:
                    return result
            pause = min(LONGEST_POLL, pause * 2)

    async def _delete(self, case_id: str) -> None:
        try:
            async with asyncio.timeout(CLEANUP_SECONDS):
                await self.api.call("DELETE", f"{EVAL}/cases/{case_id}")
        except (CallFailed, TimeoutError):
            log.warning("The marked case %s could not be deleted from Codeer", case_id)
