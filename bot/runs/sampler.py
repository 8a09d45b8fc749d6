"""Measuring one case: ask the agent, grade for each Tester, and sample again while it could change the answer."""

import asyncio
from dataclasses import dataclass, field

from bot.agents.base import Agent
from bot.calls.failures import CallFailed, Fault
from bot.calls.meter import Meter
from bot.domain import baselines
from bot.domain.confirm import Budget, Rule
from bot.domain.keys import conversation_key
from bot.grading.grader import Grader, GradingTask, ModelGone
from bot.i18n import _
from bot.runs.against import OtherSide
from bot.runs.result_writer import ResultWriter
from bot.runs.samples import ask, ask_and_grade
from bot.store import Store
from storage.queries import results
from storage.records.baselines import Baseline, SampleRef
from storage.records.conversation import Reply
from storage.records.grades import Grade, Scorecard
from storage.records.runs import Change, Result, Run
from storage.records.suite import TesterContent
from storage.records.work import GradedSample, PlannedCase, PlannedPair


@dataclass(frozen=True, kw_only=True)
class RunContext:
    """What all the cases of one run share."""

    run: Run
    testers: dict[int, TesterContent]
    agent: Agent
    grader: Grader
    rule: Rule
    budget: Budget
    other_side: OtherSide | None  # None: compare with each pair's own baseline.
    store: Store
    writer: ResultWriter
    meter: Meter
    notes: set[str] = field(default_factory=set)


async def measure_case(context: RunContext, case: PlannedCase) -> None:
    replies = _Replies(context, case)
    pairs = [_measure_pair(context, case, pair, replies) for pair in case.pairs]
    found = [await pairs[0]] if len(pairs) == 1 else await asyncio.gather(*pairs)
    context.writer.batch.results.extend(found)
    await context.writer.written()


async def _measure_pair(context: RunContext, case: PlannedCase, pair: PlannedPair, replies: "_Replies") -> Result:
    while True:
        task = context.grader.task(case.content, context.testers[pair.tester_id], pair.standard)
        try:
            return await _Pair(context, case, pair, task, replies).measure()
        except ModelGone:
            note = _("The judge model {gone} is gone, so {default} graded instead. Choose another for the Tester.")
            context.notes.add(note.format(gone=task.model, default=context.grader.default_model))


class _Replies:
    """A case's samples, each asked for once however many Testers grade it."""

    def __init__(self, context: RunContext, case: PlannedCase) -> None:
        self._context, self._case = context, case
        self._turn = asyncio.Lock()
        self._failure: CallFailed | None = None
        self.left_ungraded = context.run.options.reopened and bool(case.replies)  # As by a judge's outage.

    async def after(self, samples: list[bool]) -> Reply | None:
        """The one that follows these samples. None when the budget is spent."""
        context, case, sample = self._context, self._case, len(samples)
        if sample not in case.replies:
            async with self._turn:
                if sample not in case.replies and (not sample or context.budget.allows(samples)):
                    await self._ask(sample)
        return case.replies.get(sample)

    async def _ask(self, sample: int) -> None:
        context, case, content = self._context, self._case, self._case.content
        if self._failure:
            raise self._failure
        key = f"{context.run.uuid}-{case.id}-{sample}"
        try:
            reply = await ask(context.agent, content, key)
        except CallFailed as failure:
            self._failure = failure
            raise
        case.replies[sample] = reply
        context.writer.batch.replies.append((case.id, sample, reply))
        if reply.replayed:
            context.notes.add(
                _("Earlier turns were replayed, so the agent's earlier replies may differ from the case's.")
            )


class _Pair:
    def __init__(
        self, context: RunContext, case: PlannedCase, pair: PlannedPair, task: GradingTask, replies: _Replies
    ) -> None:
        self._context, self._case, self._pair, self._task, self._replies = context, case, pair, task, replies
        self._conversation = conversation_key(case.content)
        self._baseline: Baseline | None = None
        self._regraded = False
        self._samples: list[bool] = []
        self._judged: dict[str, Scorecard] = {}

    async def measure(self) -> Result:
        try:
            await self._sample()
        except CallFailed as failure:
            if failure.stops_run:
                self._context.meter.stopped = self._context.meter.stopped or failure.cause
            return self._result(failure.cause, failure.detail)
        return self._result("")

    async def _sample(self) -> None:
        context, samples = self._context, self._samples
        if not self._task.lines:
            raise _not_checked(_("A case has no Standard, expected output or scoring instructions to grade it by."))
        # The reply comes first, so that it is stored even if the judge is out and the baseline cannot be graded.
        reply = await self._replies.after(samples)
        await self._find_baseline()
        record = self._baseline.record if self._baseline else None
        while reply:
            usual = self._baseline.usual if self._baseline else None
            samples.append(await self._passes(context.run.id, len(samples), reply, usual))
            if not context.rule.wants_sample(record, samples):
                return
            # Resuming asks again only to confirm a change, never just to lengthen a history.
            all_graded = self._replies.left_ungraded and len(samples) not in self._case.replies
            if all_graded and context.rule.decide(record, samples).change in (Change.NEW, Change.UNCHANGED):
                return
            reply = await self._replies.after(samples)

    async def _find_baseline(self) -> None:
        other_side = self._context.other_side
        baseline = other_side.baseline(self._case.id, self._pair.tester_id) if other_side else self._pair.baseline
        if baseline is None or baseline.conversation != self._conversation:
            if other_side and other_side.missing:
                raise _not_checked(other_side.missing)
        elif baseline.grading_key == self._task.grading_key:
            self._baseline = baseline
        else:
            self._baseline, self._regraded = await self._grade_again(baseline), True

    async def _grade_again(self, baseline: Baseline) -> Baseline | None:
        stored = await self._context.store.read(results.replies_of, self._case.id, baseline.recent)
        recent = []
        for ref in baseline.recent:
            reply = stored.get((ref.run_id, ref.sample))
            # A reply from before the agent showed its tool calls can never answer a question about them.
            if reply and not (self._task.needs_steps and reply.steps is None):
                recent.append(
                    SampleRef(
                        run_id=ref.run_id,
                        sample=ref.sample,
                        passed=await self._passes(ref.run_id, ref.sample, reply, ref.passed),
                    )
                )
        return baselines.regraded(baseline, self._task.grading_key, recent) if recent else None

    async def _passes(self, run_id: int, number: int, reply: Reply, expected: bool | None) -> bool:
        task, case_id, tester_id = self._task, self._case.id, self._pair.tester_id
        corrections = {key: passed for (tester, key), passed in self._case.corrections.items() if tester == tester_id}
        sample = await ask_and_grade(
            reply, self._context.grader, task, corrections=corrections, memory=self, expected=expected
        )
        self._context.writer.batch.gradings.append(
            GradedSample(
                run_id=run_id,
                case_id=case_id,
                tester_id=tester_id,
                sample=number,
                grading_key=task.grading_key,
                reply_key=sample.reply_key,
                scorecard=sample.scorecard,
            )
        )
        return sample.passes()

    async def recall(self, key: str) -> Scorecard | None:
        return self._judged.get(key) or await self._context.writer.known_verdict(self._case.id, key)

    def remember(self, key: str, scorecard: Scorecard) -> None:
        self._judged[key] = self._context.writer.batch.verdicts[self._case.id, key] = scorecard

    def _result(self, cause: str, detail: str = "") -> Result:
        samples, baseline, own = tuple(self._samples), self._baseline, self._pair.baseline
        record = baseline.record if baseline else None
        change, confirmed = Change.UNKNOWN, True
        if samples:
            decision = self._context.rule.decide(record, samples)
            # Losing a sample that was only to add history leaves no doubt.
            if not cause or decision.change in (Change.NEW, Change.UNCHANGED):
                change, confirmed, cause = decision.change, decision.confirmed, ""
        if own and own.conversation != self._conversation:
            own = None
        return Result(
            case_id=self._case.id,
            tester_id=self._pair.tester_id,
            grade=Grade.of(samples),
            change=change,
            samples=samples,
            confirmed=confirmed,
            cause=cause,
            detail=detail if cause else "",
            conversation=self._conversation,
            grading_key=self._task.grading_key,
            record=record,
            before=baseline.typical if baseline else None,
            regraded=baseline if self._regraded else None,
            critical=self._case.content.critical,
            accepted=bool(own and own.accepted and change is not Change.REGRESSED),
            broken_run_id=baseline.broken_run_id if baseline and change is Change.REGRESSED else None,
        )


def _not_checked(cause: str) -> CallFailed:
    return CallFailed(Fault.REJECTED, cause)
