"""Measuring one case: ask the agent, grade for each Tester, and sample again while it could change the answer."""

import asyncio
from dataclasses import dataclass, field, replace

from bot.agents.base import Agent, Question
from bot.calls.failures import CallFailed, Fault
from bot.calls.meter import Meter
from bot.domain import baselines, keys
from bot.domain.confirm import Budget, Rule
from bot.domain.keys import conversation_key
from bot.grading.grader import Grader, ModelGone, Task
from bot.i18n import _
from bot.runs.against import OtherSide
from bot.runs.ledger import Ledger
from bot.store import Store
from storage.queries import results
from storage.records.conversation import Reply
from storage.records.runs import Baseline, Change, Grade, Grading, Result, Run, SampleRef
from storage.records.suite import TesterContent
from storage.records.work import Graded, PlannedCase, PlannedPair


@dataclass(frozen=True)
class Bench:
    """What all the cases of one run share."""

    run: Run
    testers: dict[int, TesterContent]
    agent: Agent
    grader: Grader
    rule: Rule
    budget: Budget
    other_side: OtherSide | None  # None: compare with each pair's own baseline.
    store: Store
    ledger: Ledger
    meter: Meter
    notes: set[str] = field(default_factory=set)


async def measure_case(bench: Bench, case: PlannedCase) -> None:
    replies = _Replies(bench, case)
    pairs = [_measure_pair(bench, case, pair, replies) for pair in case.pairs]
    found = [await pairs[0]] if len(pairs) == 1 else await asyncio.gather(*pairs)
    bench.ledger.batch.results.extend(found)
    await bench.ledger.written()


async def _measure_pair(bench: Bench, case: PlannedCase, pair: PlannedPair, replies: "_Replies") -> Result:
    while True:
        task = bench.grader.task(case.content, bench.testers[pair.tester_id], pair.standard)
        try:
            return await _Pair(bench, case, pair, task, replies).measure()
        except ModelGone:
            note = _("The judge model {gone} is gone, so {default} graded instead. Choose another for the Tester.")
            bench.notes.add(note.format(gone=task.model, default=bench.grader.default_model))


class _Replies:
    """A case's samples, each asked for once however many Testers grade it."""

    def __init__(self, bench: Bench, case: PlannedCase) -> None:
        self._bench, self._case = bench, case
        self._turn = asyncio.Lock()
        self._failure: CallFailed | None = None
        self.left_ungraded = bench.run.options.reopened and bool(case.replies)  # As by a judge's outage.

    async def after(self, samples: list[bool]) -> Reply | None:
        """The one that follows these samples. None when the budget is spent."""
        bench, case, sample = self._bench, self._case, len(samples)
        if sample not in case.replies:
            async with self._turn:
                if sample not in case.replies and (not sample or bench.budget.allows(samples)):
                    await self._ask(sample)
        return case.replies.get(sample)

    async def _ask(self, sample: int) -> None:
        bench, case, content = self._bench, self._case, self._case.content
        if self._failure:
            raise self._failure
        key = f"{bench.run.uuid}-{case.id}-{sample}"
        try:
            reply = await bench.agent.reply(Question(content.input, content.history, content.recorded_steps, key))
        except CallFailed as failure:
            self._failure = failure
            raise
        case.replies[sample] = reply
        bench.ledger.batch.replies.append((case.id, sample, reply))
        if reply.replayed:
            bench.notes.add(
                _("Earlier turns were replayed, so the agent's earlier replies may differ from the case's.")
            )


class _Pair:
    def __init__(self, bench: Bench, case: PlannedCase, pair: PlannedPair, task: Task, replies: _Replies) -> None:
        self._bench, self._case, self._pair, self._task, self._replies = bench, case, pair, task, replies
        self._conversation = conversation_key(case.content)
        self._baseline: Baseline | None = None
        self._regraded = False
        self._samples: list[bool] = []
        self._judged: dict[str, Grading] = {}

    async def measure(self) -> Result:
        try:
            await self._sample()
        except CallFailed as failure:
            if failure.stops_run:
                self._bench.meter.stopped = self._bench.meter.stopped or failure.cause
            return self._result(str(failure))
        return self._result("")

    async def _sample(self) -> None:
        bench, samples = self._bench, self._samples
        if not self._task.lines:
            raise _not_checked(_("A case has no Standard, expected output or scoring instructions to grade it by."))
        # The reply comes first, so that it is stored even if the judge is out and the baseline cannot be graded.
        reply = await self._replies.after(samples)
        await self._find_baseline()
        record = self._baseline.record if self._baseline else None
        while reply:
            usual = self._baseline.usual if self._baseline else None
            samples.append(await self._passes(bench.run.id, len(samples), reply, usual))
            if not bench.rule.wants_sample(record, samples):
                return
            # Resuming asks again only to confirm a change, never just to lengthen a history.
            all_graded = self._replies.left_ungraded and len(samples) not in self._case.replies
            if all_graded and bench.rule.decide(record, samples).change in (Change.NEW, Change.UNCHANGED):
                return
            reply = await self._replies.after(samples)

    async def _find_baseline(self) -> None:
        other_side = self._bench.other_side
        baseline = other_side.baseline(self._case.id, self._pair.tester_id) if other_side else self._pair.baseline
        if baseline is None or baseline.conversation != self._conversation:
            if other_side and other_side.missing:
                raise _not_checked(other_side.missing)
        elif baseline.basis == self._task.basis:
            self._baseline = baseline
        else:
            self._baseline, self._regraded = await self._grade_again(baseline), True

    async def _grade_again(self, baseline: Baseline) -> Baseline | None:
        stored = await self._bench.store.read(results.replies_of, self._case.id, baseline.recent)
        recent = []
        for ref in baseline.recent:
            reply = stored.get((ref.run_id, ref.sample))
            # A reply from before the agent showed its tool calls can never answer a question about them.
            if reply and not (self._task.needs_steps and reply.steps is None):
                recent.append(
                    SampleRef(ref.run_id, ref.sample, await self._passes(ref.run_id, ref.sample, reply, ref.passed))
                )
        return baselines.regraded(baseline, self._task.basis, recent) if recent else None

    async def _passes(self, run_id: int, sample: int, reply: Reply, expected: bool | None) -> bool:
        task, case_id, tester_id = self._task, self._case.id, self._pair.tester_id
        reply_key = task.reply_key(reply)
        corrected = self._case.corrections.get((tester_id, reply_key))
        if task.needs_judge:
            grading = await self._judge(
                reply, keys.verdict_key(reply_key, task.basis), expected if corrected is None else None
            )
        else:
            grading = await self._bench.grader.grade(task, reply)
        self._bench.ledger.batch.gradings.append(
            Graded(run_id, case_id, tester_id, sample, task.basis, reply_key, grading)
        )
        if corrected is not None:
            return corrected
        if grading.grade is Grade.UNCHECKED:
            raise _not_checked(next(line.reason for line in grading.lines if line.met is None))
        return grading.grade is Grade.PASS

    async def _judge(self, reply: Reply, key: str, expected: bool | None) -> Grading:
        bench, task = self._bench, self._task
        known = self._judged.get(key) or await bench.ledger.known_verdict(self._case.id, key)
        if known:
            grading = self._judged[key] = replace(known, tokens_in=0, tokens_out=0)
        else:
            grading = self._remember(key, await bench.grader.grade(task, reply))
        if grading.votes == 1 and {expected, grading.judge_passed} == {True, False}:
            return self._remember(key, await bench.grader.best_of_three(task, reply, grading))
        return grading

    def _remember(self, key: str, grading: Grading) -> Grading:
        if grading.model:  # Only a real answer from the judge is ever reused.
            self._judged[key] = self._bench.ledger.batch.verdicts[self._case.id, key] = grading
        return grading

    def _result(self, cause: str) -> Result:
        samples, baseline, own = tuple(self._samples), self._baseline, self._pair.baseline
        record = baseline.record if baseline else None
        change, confirmed = Change.UNKNOWN, True
        if samples:
            decision = self._bench.rule.decide(record, samples)
            # Losing a sample that was only to add history leaves no doubt.
            if not cause or decision.change in (Change.NEW, Change.UNCHANGED):
                change, confirmed, cause = decision.change, decision.confirmed, ""
        if own and own.conversation != self._conversation:
            own = None
        return Result(
            self._case.id,
            self._pair.tester_id,
            grade=Grade.of(samples),
            change=change,
            samples=samples,
            confirmed=confirmed,
            cause=cause,
            conversation=self._conversation,
            basis=self._task.basis,
            record=record,
            before=baseline.typical if baseline else None,
            regraded=baseline if self._regraded else None,
            critical=self._case.content.critical,
            accepted=bool(own and own.accepted and change is not Change.REGRESSED),
            broken_run_id=baseline.broken_run_id if baseline and change is Change.REGRESSED else None,
        )


def _not_checked(cause: str) -> CallFailed:
    first, _newline, detail = cause.partition("\n")
    return CallFailed(Fault.REJECTED, first, detail)
