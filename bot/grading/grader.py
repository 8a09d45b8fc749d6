"""Grading one reply for one Case × Tester pair: code where it can, the judge for the rest."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.calls.chat import Chat
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.domain.standards import Line, hidden_steps, parse_standard
from bot.grading.judge import judge
from bot.grading.structured import StructuredModel
from bot.i18n import _, speaking
from storage.records.conversation import Reply
from storage.records.grades import Grade, LineVerdict, Scorecard
from storage.records.suite import CaseContent, TesterContent

_JAPANESE = re.compile("[ぁ-ヿｦ-ﾟ一-鿿]")


@dataclass(frozen=True, kw_only=True)
class GradingTask:
    """All that a Grade depends on, besides the reply."""

    case: CaseContent
    tester: TesterContent
    standard: str
    model: str

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Empty when there is nothing to grade by."""
        if lines := parse_standard(self.standard):
            return lines
        with speaking(language_of(self.tester.instructions + self.case.expected_output)):
            if self.tester.instructions and self.case.expected_output:
                return (Line(_("Follows the scoring instructions, given the expected output"), None),)
            if self.tester.instructions:
                return (Line(_("Follows the scoring instructions"), None),)
            if self.case.expected_output:
                return (Line(_("Agrees in substance with the expected output"), None),)
        return ()

    @property
    def needs_judge(self) -> bool:
        return any(line.exact is None for line in self.lines)

    @property
    def needs_steps(self) -> bool:
        return any(line.about_tools for line in self.lines) or (self.tester.sees_steps and self.needs_judge)

    @cached_property
    def grading_key(self) -> str:
        return keys.grading_key(self._written, self.case, self.tester, self.model if self.needs_judge else None)

    def reply_key(self, reply: Reply) -> str:
        return keys.reply_key(self._written, self.case, reply)

    @cached_property
    def _written(self) -> list[str]:
        return [line.text for line in parse_standard(self.standard)]


class ModelGone(Exception):
    """A Tester's own judge model no longer exists. Start the pair again with a new Task."""


class Grader:
    """Grades for one run, or one other piece of work."""

    def __init__(self, default_model: str, connect: Callable[[str], Chat] | None) -> None:
        self.default_model = default_model
        self.gone: set[str] = set()
        self.outage: CallFailed | None = None  # One that no retry can end, such as a spent quota.
        self._connect = connect
        self._models: dict[str, StructuredModel] = {}

    def task(self, case: CaseContent, tester: TesterContent, standard: str) -> GradingTask:
        pinned = tester.model and tester.model not in self.gone
        return GradingTask(
            case=case, tester=tester, standard=standard, model=tester.model if pinned else self.default_model
        )

    async def grade(self, task: GradingTask, reply: Reply) -> Scorecard:
        """Any trouble with the judge leaves its lines not checked, and the exact lines stand."""
        lines = task.lines
        if is_silence(reply):
            with speaking(language_of(task.standard)):
                reason = (
                    _("The agent kept calling tools, and said nothing.") if reply.steps else _("The reply was empty.")
                )
                return Scorecard(lines=(LineVerdict(line=_("Must answer"), met=False, reason=reason),))
        exact = check_exactly(lines, reply)
        open_lines = [line.text for line in lines if line.exact is None]
        judged = await self._judge(task, reply, open_lines) if open_lines else Scorecard(lines=())
        verdicts = iter(judged.lines)
        return replace(judged, lines=tuple(verdict or next(verdicts) for verdict in exact))

    async def best_of_three(self, task: GradingTask, reply: Reply, first: Scorecard) -> Scorecard:
        """Ask the judge afresh, so that one slip of its own is not taken for a change in the agent."""
        votes = [first, await self.grade(task, reply)]
        if votes[1].grade not in (first.grade, Grade.UNCHECKED):
            votes.append(await self.grade(task, reply))
        return replace(
            votes[-1],
            votes=len(votes),
            tokens_in=sum(vote.tokens_in for vote in votes),
            tokens_out=sum(vote.tokens_out for vote in votes),
        )

    async def _judge(self, task: GradingTask, reply: Reply, lines: list[str]) -> Scorecard:
        if task.tester.sees_steps and reply.steps is None:
            return _not_judged(lines, hidden_steps())
        if self._connect is None:
            return _not_judged(lines, _("No judge is set up: set OPENAI_API_KEY or OPENAI_BASE_URL."))
        if not task.model:
            return _not_judged(lines, _("No judge model is chosen: set model under [judge] in the config."))
        if task.model not in self._models:
            self._models[task.model] = StructuredModel(self._connect(task.model), task.model)
        try:
            answer = await judge(self._models[task.model], task.tester, task.case, reply, lines)
        except CallFailed as failure:
            if failure.fault is Fault.NO_MODEL and task.model != self.default_model:
                self.gone.add(task.model)
                raise ModelGone from None
            if failure.stops_run and task.model == self.default_model:
                self.outage = failure
            return _not_judged(lines, failure.cause, failure.detail)
        return Scorecard(
            lines=tuple(answer.value),
            model=task.model,
            votes=1,
            tokens_in=answer.tokens_in,
            tokens_out=answer.tokens_out,
        )


def _not_judged(lines: list[str], cause: str, detail: str = "") -> Scorecard:
    return Scorecard(
        lines=tuple(LineVerdict(line=line, met=None, reason=cause, judged=True, detail=detail) for line in lines)
    )


def language_of(standard: str) -> str:
    """Which of our languages to explain a Standard in."""
    return "ja" if _JAPANESE.search(standard) else "en"


def check_exactly(lines: Sequence[Line], reply: Reply) -> list[LineVerdict | None]:
    """A verdict for each line, or None where the judge must decide."""
    with speaking(language_of("".join(line.text for line in lines))):
        findings = [line.exact.check(reply) if line.exact else None for line in lines]
    return [
        LineVerdict(line=line.text, met=finding.met, reason=finding.reason) if finding else None
        for line, finding in zip(lines, findings, strict=True)
    ]


def is_silence(reply: Reply) -> bool:
    """A hand-off with no text is not: the agent chose to stop there."""
    return not reply.text.strip() and (reply.out_of_rounds or not reply.steps)
