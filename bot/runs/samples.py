"""Taking one sample: the one place where an agent is asked and its reply is graded."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol
from uuid import uuid4

from bot.agents.base import Agent, Question
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.grading.grader import Grader, is_silence
from bot.grading.task import GradingTask
from bot.i18n import _
from bot.versions.resolution import ResolvedVersion, resolve
from bot.workspace import Workspace
from storage.records.conversation import Reply
from storage.records.grades import Grade, Scorecard
from storage.records.suite import CaseContent
from storage.records.versions import CURRENT


class VerdictMemory(Protocol):
    """The judge's earlier answers about one case."""

    async def recall(self, key: str) -> Scorecard | None: ...

    def remember(self, key: str, scorecard: Scorecard) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Sample:
    reply: Reply
    reply_key: str
    scorecard: Scorecard
    corrected: bool | None  # A person's Grade, which wins.

    def passes(self) -> bool:
        """Raises CallFailed if it was not checked."""
        if self.corrected is not None:
            return self.corrected
        if self.scorecard.grade is Grade.UNCHECKED:
            line = next(line for line in self.scorecard.lines if line.met is None)
            raise CallFailed(Fault.REJECTED, line.reason, line.detail)
        return self.scorecard.grade is Grade.PASS


def ask(agent: Agent, case: CaseContent, key: str) -> Awaitable[Reply]:
    """`key` is the same on a retry or a resume, and new for each sample."""
    return agent.reply(
        Question(
            input=case.input, history=case.history, recorded_steps=case.recorded_steps, context=case.context, key=key
        )
    )


async def ask_once(workspace: Workspace, agent: str, version: str, case: CaseContent) -> tuple[ResolvedVersion, Reply]:
    """Outside any run. A person is waiting, so a failure is shown and not tried again."""
    config = workspace.config
    name, settings = config.version(agent, version)
    once = {
        **config.agents[agent],
        name if name in config.agents[agent] else CURRENT: settings.model_copy(update={"retries": 0}),
    }
    config = replace(config, agents={**config.agents, agent: once})
    async with workspace.metered(config) as meter:
        resolved = await resolve(workspace, config, meter, agent, name)
        return resolved, await ask(resolved.connection, case, uuid4().hex)


async def ask_and_grade(
    reply: Reply | Callable[[], Awaitable[Reply]],
    grader: Grader,
    task: GradingTask,
    *,
    corrections: Mapping[str, bool] | None = None,
    memory: VerdictMemory | None = None,
    expected: bool | None = None,
) -> Sample:
    """Grade a reply, which is asked for only once it is known that there is something to grade it by.

    `corrections` are people's Grades by reply key. With a `memory`, a verdict is reused once two votes agree on it. A
    judge that contradicts what is `expected` is asked again at once, best of three.

    Raises CallFailed if there is no reply.
    """
    if not task.lines:
        cause = _("A case has no Standard, expected output or scoring instructions to grade it by.")
        raise CallFailed(Fault.REJECTED, cause)
    said = reply if isinstance(reply, Reply) else await reply()
    reply_key = task.reply_key(said)
    corrected = corrections.get(reply_key) if corrections else None
    key = keys.verdict_key(reply_key, task.grading_key) if memory and task.needs_judge and not is_silence(said) else ""
    known = await memory.recall(key) if memory and key else None
    trusted = known is not None and not await grader.is_weak(task.model)
    reused = known.with_tokens_of(()) if known and trusted else None
    scorecard = reused or await grader.grade(task, said)
    doubted = scorecard is reused or {expected, scorecard.judge_passed} == {True, False}
    if corrected is None and scorecard.votes == 1 and doubted and scorecard.judge_passed is not None:
        scorecard = await grader.best_of_three(task, said, scorecard)
    if memory and scorecard.model and scorecard is not reused:  # Only a real answer from the judge is ever reused.
        memory.remember(key, scorecard)
    return Sample(reply=said, reply_key=reply_key, scorecard=scorecard, corrected=corrected)
