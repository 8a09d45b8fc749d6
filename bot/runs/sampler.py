"""Taking one case through a round: each pair is sampled for as long as its rule wants more."""

import asyncio
from dataclasses import dataclass, replace

from bot.calls.failures import CallFailed, Fault
from bot.domain import baselines, conclusions, keys, nights
from bot.domain.candidate_rule import CandidateRule, Side
from bot.domain.live_rule import ENOUGH_SAMPLES, LiveRule
from bot.grading.grader import ModelGone
from bot.i18n import _
from bot.runs.replies import CaseReplies, PairGrader, RunContext
from bot.runs.samples import Sample
from storage.records.baselines import Baseline, History, SampleRef, TrackRecord
from storage.records.grades import Grade
from storage.records.runs import Change, Contest, Result
from storage.records.work import PlannedCase, PlannedPair

VOUCHED_FOR = "vouched "  # Before the key of a reply that a person has passed.


@dataclass(frozen=True, kw_only=True)
class Round:
    rule: LiveRule | CandidateRule
    number: int
    confirming: bool = False  # After a candidate's last round, for the pairs that may have changed by themselves.


async def measure_case(context: RunContext, case: PlannedCase, round: Round) -> None:
    replies = CaseReplies(context, case)
    pairs = [pair for pair in case.pairs if pair.result is None or pair.result.change is not Change.UNKNOWN]
    work = [_measure_pair(replies, pair, round) for pair in pairs]
    found = [await work[0]] if len(work) == 1 else await asyncio.gather(*work)
    if context.grader.outage and context.only_judged:  # No further reply could be checked, so none is paid for.
        context.meter.stopped = context.meter.stopped or context.grader.outage.cause
    context.writer.batch.results.extend(found)
    context.writer.batch.done += sum(pair.result is None for pair in pairs)
    await context.writer.written()


async def _measure_pair(replies: CaseReplies, pair: PlannedPair, round: Round) -> Result:
    context, content = replies.context, replies.case.content
    while True:
        task = context.grader.task(content, context.testers[pair.tester_id], pair.standard)
        grader = PairGrader(replies, pair.tester_id, task)
        try:
            if isinstance(round.rule, LiveRule):
                return await _LivePair(replies, pair, grader, round).measure(round.rule)
            return await _CandidatePair(replies, pair, grader, round).measure(round.rule)
        except ModelGone:
            note = _("The judge model {gone} is gone, so {default} graded instead. Choose another for the Tester.")
            context.notes.add(note.format(gone=task.model, default=context.grader.default_model))


class _Pair:
    def __init__(self, replies: CaseReplies, pair: PlannedPair, grader: PairGrader, round: Round) -> None:
        self._replies, self._context = replies, replies.context
        self._pair, self._grader, self._round = pair, grader, round
        case, problem = replies.case, pair.problem
        self._continues = pair.result is not None and pair.result.grading_key == grader.task.grading_key
        self.result = (
            pair.result
            if pair.result and self._continues
            else Result(
                case_id=case.id,
                tester_id=pair.tester_id,
                grade=Grade.UNCHECKED,
                change=Change.UNKNOWN,
                in_rounds=(),
                round=0,
                conversation=keys.conversation_key(case.content),
                grading_key=grader.task.grading_key,
                critical=case.content.critical,
                problem=problem.state if problem else None,
                since=problem.since if problem else None,
                accepted=bool(problem and problem.acceptance),
            )
        )

    @property
    def _usual(self) -> bool | None:
        return self.result.record.samples.usual if self.result.record else None

    async def _begin(self) -> None:
        """The reply comes first, so that it is stored even if the judge is out and no record can be graded again."""
        if self._grader.task.lines:
            await self._replies.get(0)

    async def _usable(self, baseline: Baseline | None, *, keep: bool = False) -> Baseline | None:
        """As it stands under this run's conversation and grading. `keep` carries over one that cannot be graded."""
        if baseline is None:
            return None
        conversation, grading_key = self.result.conversation, self.result.grading_key
        graded = await self._graded(baseline) if baseline.conversation == conversation else None
        usable = graded or (baselines.carried_over(baseline, conversation, grading_key) if keep else None)
        former = baselines.former_of(baseline, conversation, grading_key)
        if former is None or (usable and usable.history.broke_at is not None and former.history.broke_at is None):
            return usable
        former = await self._graded(former) or baselines.carried_over(former, conversation, grading_key)
        return baselines.resumed(former, graded) if graded else former

    async def _graded(self, baseline: Baseline) -> Baseline | None:
        graded, flip = await self._grader.brought_up_to_date(baseline)
        if flip and not self.result.flip:
            self.result = replace(self.result, flip=flip)
        return graded

    async def _sample(self, *, in_round: bool) -> None:
        result = self.result
        number = len(result.samples)
        sample = await self._grader.sample(number, self._usual)
        passed, said = sample.passes(), result.said if number else self._said(sample)
        missed = {keys.line_key(one.line) for one in sample.scorecard.lines if one.met is False and not passed}
        self.result = replace(
            result,
            samples=(*result.samples, passed),
            in_rounds=result.in_rounds + (number,) * in_round,
            said=said,
            missed=tuple(sorted(missed.union(result.missed))),
        )

    def _said(self, sample: Sample) -> str:
        verdicts = zip(self._grader.task.lines, sample.scorecard.lines, strict=False)
        if not sample.corrected and any(line.demands and verdict.met for line, verdict in verdicts):
            return ""
        return VOUCHED_FOR * bool(sample.corrected) + keys.answer_key(sample.reply)

    def _not_checked(self, failure: CallFailed) -> Result:
        down = failure is self._replies.agent_failure and failure.fault in (Fault.PASSING, Fault.TIMEOUT)
        return replace(
            self.result,
            grade=Grade.of(self.result.samples),
            change=Change.UNKNOWN,
            cause=failure.cause,
            detail=failure.detail,
            agent_down=down,
        )


class _LivePair(_Pair):
    async def measure(self, rule: LiveRule) -> Result:
        had, failure = len(self.result.samples), None
        try:
            await self._sample_while_in_doubt(rule)
        except CallFailed as lost:
            failure = lost
            if not self.result.samples:
                return self._not_checked(lost)
        result = replace(self.result, round=max(self.result.round, self._round.number))
        result = conclusions.live_outcome(
            result, self._pair.baseline, self._pair.problem, rule, self._context.run
        ).result
        # Losing a sample that could only have added to what is known leaves no doubt.
        sure = result.change in (Change.NEW, Change.UNCHANGED, Change.REGRESSED) and result.confirmed
        return self._not_checked(failure) if failure and not sure and len(result.samples) > had else result

    async def _sample_while_in_doubt(self, rule: LiveRule) -> None:
        if not self._continues:
            await self._begin()
            await self._prepare(rule)
        start = conclusions.starting_point(self.result, self._pair.baseline, self.result.start_from).history
        known, pair = nights.tally(nights.present(start)).total, self.result.pair
        due = self.result.round < self._round.number and len(self.result.samples) < rule.attempts
        stored = self._pair.baseline
        retried = (
            self._pair.problem is not None and stored is not None and stored.version != self._context.run.version.hash
        )

        def wants_sample() -> bool:
            history = nights.with_night(start, conclusions.night_of(self.result))
            return rule.wants_sample(pair, history) or (retried and rule.wants_proof(history))

        while due or wants_sample():
            taken = len(self.result.samples)
            for_history = known + taken < ENOUGH_SAMPLES
            # Resuming asks again only to confirm a change, never just to lengthen a history.
            if not due and for_history and self._replies.left_ungraded and taken not in self._replies.case.replies:
                return
            await self._sample(in_round=due or for_history)
            due = False

    async def _prepare(self, rule: LiveRule) -> None:
        stored, run = self._pair.baseline, self._context.run
        start = await self._usable(stored, keep=self._pair.problem is not None)
        compared = start is not None or self._context.approved
        own = self._pair.own  # This very version may have been sampled before it was live.
        if own and own.adopted < nights.count(own.history) and (own := await self._usable(own)):
            start = conclusions.starting_point(self.result, None, start)
            if start.version != run.version.hash:
                start = replace(start, version=run.version.hash, version_since=nights.count(start.history))
            for run_id, night in baselines.traced(own)[own.adopted :]:
                start = baselines.with_night(start, run_id, night)
                start = replace(start, history=rule.settled(start.history))
        if start is None:
            return
        history = start.history
        record = nights.track_record(nights.between(history, history.start, history.broke_at))
        self.result = replace(
            self.result,
            start_from=None if start is stored else start,
            record=record if compared else None,
            before=baselines.typical(start) if compared else None,
        )


class _CandidatePair(_Pair):
    _other_is_out: CallFailed | None = None

    async def measure(self, rule: CandidateRule) -> Result:
        against_live = not self._context.run.options.against
        try:
            if not self._continues:
                await self._begin()
                await self._prepare()
            await self._sample_both_sides(rule, against_live)
        except CallFailed as failure:
            result = conclusions.candidate_result(self.result, rule, against_live=against_live)
            broke = result.samples and result.change is Change.REGRESSED and result.confirmed
            return replace(result, round=self._round.number) if broke else self._not_checked(failure)
        return conclusions.candidate_result(
            replace(self.result, round=self._round.number), rule, against_live=against_live
        )

    async def _prepare(self) -> None:
        context, pair = self._context, self._pair
        stored = pair.own and baselines.without_run(pair.own, context.run.id)
        failed = (
            stored is not None
            and stored.conversation == self.result.conversation
            and nights.tally(stored.history.nights).failed > 0
        )
        own = await self._usable(stored, keep=failed)
        apart = context.past_run.get(self.result.pair) or (
            pair.other and baselines.without_run(pair.other, -context.run.id)
        )
        live, apart = conclusions.other_side(context.run.options, context.other_hash, pair.baseline, apart)
        live, graded = await self._usable(live), await self._usable(apart)
        record = nights.track_record(conclusions.other_letters(live, graded))
        history = own.history if own else History()
        contest = Contest(
            earlier=nights.track_record(history.nights),
            broke_earlier=history.broke_at is not None,
            slid_earlier=history.slid_at is not None,
            other_from=None if graded is apart else graded,
        )
        self.result = replace(
            self.result,
            contest=contest,
            missed=own.missed if own else (),
            start_from=None if own is stored else own,
            record=record if record.samples.total else None,
            before=baselines.typical(known) if (known := live or graded) else None,
        )

    async def _sample_both_sides(self, rule: CandidateRule, against_live: bool) -> None:
        while True:
            if self.result.accepted and not conclusions.covers(self._pair.problem, self.result):
                self.result = replace(self.result, accepted=False, is_news=True)
            sides = conclusions.sides_of(self.result, against_live=against_live)
            side, in_round = rule.short_side(sides, self._round.number), True
            if side is Side.OTHER and not self._may_ask_other(rule):
                side = None
            if side is None and self._round.confirming:
                side, in_round = rule.side_to_sample(self.result.pair, sides), False
            if side is Side.OTHER and self._may_ask_other(rule):
                await self._sample_other(in_round)
            elif side and len(self.result.samples) < rule.attempts:
                await self._sample(in_round=in_round)
            else:
                return

    def _may_ask_other(self, rule: CandidateRule) -> bool:
        taken = len(self.result.contest.other_night) if self.result.contest else 0
        return self._context.other_agent is not None and self._other_is_out is None and taken < rule.attempts

    async def _sample_other(self, in_round: bool) -> None:
        result, contest, run = self.result, self.result.contest or Contest(), self._context.run
        number = baselines.other_side(len(contest.other_night))
        try:
            passed = (sample := await self._grader.sample(number, self._usual)).passes()
        except CallFailed as failure:
            self._other_is_out = failure
            if result.record:
                return  # What is known of it has to do.
            cause = _("{version} could not be measured. {cause}")
            name = run.options.against or _("The live agent")
            raise CallFailed(failure.fault, cause.format(version=name, cause=failure.cause), failure.detail) from None
        letter = nights.written([passed], [0] * in_round)
        said = contest.other_said if contest.other_night else self._said(sample)
        self.result = replace(
            result,
            contest=replace(contest, other_night=contest.other_night + letter, other_said=said),
            record=(result.record or TrackRecord()) + nights.track_record(letter),
            before=result.before or SampleRef(run_id=run.id, sample=number, passed=passed),
        )
