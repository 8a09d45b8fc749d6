"""One case's replies in a run: each asked for once, graded for each Tester, and written down as it arrives."""

import asyncio
from dataclasses import dataclass, field

from bot.agents.base import Agent
from bot.calls.failures import CallFailed
from bot.calls.meter import Meter
from bot.domain import baselines
from bot.grading.grader import Grader
from bot.grading.task import GradingTask
from bot.i18n import _
from bot.runs.result_writer import ResultWriter
from bot.runs.samples import Sample, ask, ask_and_grade
from bot.store import Store
from storage.queries import results
from storage.records.baselines import Baseline
from storage.records.conversation import Reply
from storage.records.grades import Pair, Scorecard
from storage.records.runs import Flip, Run
from storage.records.suite import TesterContent
from storage.records.work import GradedSample, PlannedCase


@dataclass(frozen=True, kw_only=True)
class RunContext:
    """What all the cases of one run share."""

    run: Run
    testers: dict[int, TesterContent]
    agent: Agent
    other_agent: Agent | None  # The other side of a comparison, if it can be asked.
    other_hash: str | None
    past_run: dict[Pair, Baseline]  # The samples of the run that `--against` names.
    approved: bool
    only_judged: bool  # No Standard in the run has an exact line.
    grader: Grader
    store: Store
    writer: ResultWriter
    meter: Meter
    notes: set[str] = field(default_factory=set)


class CaseReplies:
    def __init__(self, context: RunContext, case: PlannedCase) -> None:
        self.context, self.case = context, case
        self.left_ungraded = context.run.options.reopened and bool(case.replies)  # As by a judge's outage.
        self.agent_failure: CallFailed | None = None
        self._other_failure: CallFailed | None = None
        self._turn = asyncio.Lock()

    async def get(self, number: int) -> Reply:
        """A number below zero is the other side's."""
        if number not in self.case.replies:
            async with self._turn:
                if number not in self.case.replies:
                    await self._ask(number)
        return self.case.replies[number]

    async def _ask(self, number: int) -> None:
        context, case = self.context, self.case
        agent = context.other_agent if number < 0 else context.agent
        assert agent
        if failure := self._other_failure if number < 0 else self.agent_failure:
            raise failure
        try:
            reply = await ask(agent, case.content, f"{context.run.uuid}-{case.id}-{number}")
        except CallFailed as failure:
            if number < 0:
                self._other_failure = failure
            else:
                self.agent_failure = failure
                if failure.stops_run:
                    context.meter.stopped = context.meter.stopped or failure.cause
            raise
        case.replies[number] = reply
        context.writer.batch.replies.append((case.id, number, reply))
        if reply.unsent:
            context.notes.add(_("The agent's config has no place for some cases' context, so that was not sent."))
        if reply.replayed:
            context.notes.add(
                _("Earlier turns were replayed, so the agent's earlier replies may differ from the case's.")
            )


class PairGrader:
    """One Tester's grading of a case's replies, old and new."""

    def __init__(self, replies: CaseReplies, tester_id: int, task: GradingTask) -> None:
        self.task = task
        self._replies, self._context, self._case, self._tester_id = replies, replies.context, replies.case, tester_id
        self._judged: dict[str, Scorecard] = {}

    async def sample(self, number: int, expected: bool | None) -> Sample:
        return await self._graded(self._context.run.id, number, None, expected)

    async def brought_up_to_date(self, baseline: Baseline) -> tuple[Baseline | None, Flip | None]:
        """Under this run's way of grading. None if it has no reply that can be graded again."""
        if baseline.grading_key == self.task.grading_key:
            return baseline, None
        refs = baselines.recent(baseline)
        stored = await self._context.store.read(results.replies_of, self._case.id, refs)
        grades = {}
        for ref in refs:
            reply = stored.get((ref.run_id, ref.sample))
            # A reply from before the agent showed its tool calls can never answer a question about them.
            if reply and not (self.task.needs_steps and reply.steps is None):
                grades[ref.run_id, ref.sample] = (
                    await self._graded(ref.run_id, ref.sample, reply, ref.passed)
                ).passes()
        if not grades:
            return None, None
        regraded, passes = baselines.regraded(baseline, self.task.grading_key, grades)
        return regraded, None if passes is None else Flip(passes=passes, run_id=baseline.latest_run_id)

    async def recall(self, key: str) -> Scorecard | None:
        return self._judged.get(key) or await self._context.writer.known_verdict(self._case.id, key)

    def remember(self, key: str, scorecard: Scorecard) -> None:
        self._judged[key] = self._context.writer.batch.verdicts[self._case.id, key] = scorecard

    async def _graded(self, run_id: int, number: int, reply: Reply | None, expected: bool | None) -> Sample:
        sample = await ask_and_grade(
            reply or (lambda: self._replies.get(number)),
            self._context.grader,
            self.task,
            corrections=self._case.corrections.get(self._tester_id),
            memory=self,
            expected=expected,
        )
        self._context.writer.batch.gradings.append(
            GradedSample(
                run_id=run_id,
                case_id=self._case.id,
                tester_id=self._tester_id,
                sample=number,
                grading_key=self.task.grading_key,
                reply_key=sample.reply_key,
                scorecard=sample.scorecard,
            )
        )
        return sample
