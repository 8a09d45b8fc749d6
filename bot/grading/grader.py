"""Grading one reply for one Case × Tester pair: code where it can, and for the rest a judge that has been tested."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.calls.failures import CallFailed, Fault
from bot.domain import visible
from bot.domain.exact_checks import hidden_steps
from bot.domain.standards import Line
from bot.errors import UserError
from bot.grading.controls import WeakJudge, check_judge
from bot.grading.judge import judge
from bot.grading.structured import StructuredModel
from bot.grading.task import GradingTask
from bot.i18n import _, speaking
from storage.records.conversation import Reply
from storage.records.grades import Grade, LineVerdict, Scorecard
from storage.records.suite import CaseContent, TesterContent


class ModelGone(Exception):
    """A Tester's own judge model no longer exists. Start the pair again with a new Task."""


class Grader:
    """Grades for one run, or one other piece of work. Without `controls`, it is the judge that is being measured."""

    def __init__(
        self, default_model: str, connect: Callable[[str], StructuredModel], setup: str = "", *, controls: bool = True
    ) -> None:
        self.default_model = default_model
        self.gone: set[str] = set()
        self.outage: CallFailed | None = None  # One that no retry can end, such as a spent quota.
        self.paid_for_controls: list[Scorecard] = []
        self._connect, self._setup, self._has_controls = connect, setup, controls
        self._models: dict[str, StructuredModel] = {}
        self._controls: dict[str, asyncio.Task[CallFailed | None]] = {}

    def task(self, case: CaseContent, tester: TesterContent, standard: str) -> GradingTask:
        return GradingTask(case=case, tester=tester, standard=standard, model=self.model_of(tester), setup=self._setup)

    def model_of(self, tester: TesterContent) -> str:
        return tester.model if tester.model and tester.model not in self.gone else self.default_model

    def way_of(self, tester: TesterContent) -> tuple[object, ...]:
        return self.model_of(tester), self._setup, tester.instructions, tester.sees_steps, tester.standard

    def controls(self, model: str) -> "asyncio.Task[CallFailed | None]":
        """Begins a judge's controls, once. The task gives what went wrong."""
        if model not in self._controls:
            self._controls[model] = asyncio.create_task(self._try_controls(model))
        return self._controls[model]

    async def is_weak(self, model: str) -> bool:
        """Then not even its earlier verdicts count. An outage is no such thing."""
        return isinstance(await asyncio.shield(self.controls(model)), WeakJudge)

    def close(self) -> None:
        for task in self._controls.values():
            task.cancel()

    async def grade(self, task: GradingTask, reply: Reply) -> Scorecard:
        """Any trouble with the judge leaves its lines not checked, and the exact lines stand."""
        with speaking(task.language):
            if is_silence(reply):
                reason = (
                    _("The agent kept calling tools, and said nothing.") if reply.steps else _("The reply was empty.")
                )
                return Scorecard(lines=(LineVerdict(line=_("Must answer"), met=False, reason=reason),))
            decided = [_without_judge(line, task.tester, reply) for line in task.lines]
        checks = [line.text for line, verdict in zip(task.lines, decided, strict=True) if verdict is None]
        judged = await self._judge(task, reply, checks) if checks else Scorecard(lines=())
        verdicts = iter(judged.lines)
        return replace(judged, lines=tuple(verdict or next(verdicts) for verdict in decided))

    async def best_of_three(self, task: GradingTask, reply: Reply, first: Scorecard) -> Scorecard:
        """Ask the judge afresh until two votes agree, so that one slip of its own decides nothing."""
        votes = [first, await self.grade(task, reply)]
        if votes[1].grade not in (first.grade, Grade.UNCHECKED):
            votes.append(await self.grade(task, reply))
        return replace(votes[-1].with_tokens_of(votes), votes=len(votes))

    def _model(self, name: str) -> StructuredModel:
        if name not in self._models:
            try:
                self._models[name] = self._connect(name)
            except UserError as error:
                raise CallFailed(Fault.REJECTED, error.cause) from None
        return self._models[name]

    async def _try_controls(self, model: str) -> CallFailed | None:
        try:
            if self._has_controls:
                await check_judge(self._model(model), self.paid_for_controls)
        except CallFailed as failure:
            return failure
        return None

    async def _pass_controls(self, model: str) -> None:
        """Controls that an outage has cost are tried again, since nothing counts without them."""
        if (begun := self.controls(model)).done() and (failure := begun.result()) and not failure.stops_run:
            del self._controls[model]
        if failure := await asyncio.shield(self.controls(model)):
            raise CallFailed(failure.fault, failure.cause, failure.detail)

    async def _judge(self, task: GradingTask, reply: Reply, checks: list[str]) -> Scorecard:
        if task.tester.sees_steps and reply.steps is None:
            return _not_judged(checks, hidden_steps())
        try:
            await self._pass_controls(task.model)
            return await judge(self._model(task.model), task.tester, task.case, reply, checks, task.written)
        except CallFailed as failure:
            if failure.fault is Fault.NO_MODEL and task.model != self.default_model:
                self.gone.add(task.model)
                raise ModelGone from None
            if failure.stops_run and task.model == self.default_model:
                self.outage = failure
            return _not_judged(checks, failure.cause, failure.detail)


def _without_judge(line: Line, tester: TesterContent, reply: Reply) -> LineVerdict | None:
    if line.exact:
        finding = line.exact.check(reply)
        return LineVerdict(line=line.text, met=finding.met, reason=finding.reason)
    if line.about_tools and not tester.sees_steps:
        reason = _("This line is about tool calls, which this Tester's judge is not shown. Let it see Tool Steps.")
        return LineVerdict(line=line.text, met=None, reason=reason)
    return None


def _not_judged(checks: Sequence[str], cause: str, detail: str = "") -> Scorecard:
    return Scorecard(
        lines=tuple(LineVerdict(line=check, met=None, reason=cause, judged=True, detail=detail) for check in checks)
    )


def is_silence(reply: Reply) -> bool:
    """A hand-off with no text is not: the agent chose to stop there."""
    return not visible.plainly(visible.without_comments(reply.text)).strip() and (
        reply.out_of_rounds or not reply.steps
    )
