"""The team's own controls: replies that people have flagged or graded, which the judge is given again."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from bot.calls.failures import CallFailed
from bot.domain import keys
from bot.domain.threads import read_thread
from bot.domain.verdict import named
from bot.grading.grader import Grader, ModelGone
from bot.runs.samples import ask_and_grade
from bot.store import Store
from storage.bulk import chunks
from storage.database import Tx
from storage.queries import assignments, cases, controls, fixes, flags, results
from storage.records.baselines import SampleRef
from storage.records.conversation import Reply
from storage.records.grades import Grade, Scorecard
from storage.records.reviews import Control, ControlState, Example
from storage.records.runs import Circumstances, Run
from storage.records.suite import TesterContent

EACH_NIGHT = 3
AT_ONCE = 200


async def judge_again(store: Store, grader: Grader, run: Run, testers: Mapping[int, TesterContent]) -> None:
    """All that are new or were last judged in another way, those that the judge now gets wrong, and a few more."""

    def way(one: Control) -> str:
        return keys.way_of_judging(grader.way_of(testers[one.tester_id]), one.case_revision, one.standard_revision)

    every = await store.read(controls.of_run, run.id)
    due = [one for one in every if one.state is None or one.state.way != way(one) or one.state.has_lapsed]
    steady = [(one.state.at, one) for one in every if one.state and one.state.way == way(one) and one.state.agrees]
    due += [one for _at, one in sorted(steady, key=lambda pair: pair[0])[: EACH_NIGHT * run.options.live]]
    for some in chunks(due, AT_ONCE):
        examples = await store.read(lambda tx, some=some: [_example(tx, one) for one in some])  # type: ignore[misc]
        judged = await asyncio.gather(
            *(
                _judged(grader, testers[one.tester_id], one, way(one), *found)
                for one, found in zip(some, examples, strict=True)
            )
        )
        await store.write(controls.save, [one for one in judged if one])


def with_spending(around: Circumstances, grader: Grader) -> Circumstances:
    paid = grader.paid_for_controls
    by_model = {model: [one for one in paid if one.model == model] for model in {one.model for one in paid} - {""}}
    return replace(
        around,
        controls=tuple(
            Scorecard(lines=(), model=model, votes=sum(one.votes for one in calls)).with_tokens_of(calls)
            for model, calls in by_model.items()
        ),
    )


def with_lapses(tx: Tx, run: Run, around: Circumstances) -> Circumstances:
    lapsed = controls.lapsed(tx, run.id)
    return replace(
        around,
        judge_passes_bad=named(case_id for case_id, passed in lapsed if not passed),
        judge_fails_good=named(case_id for case_id, passed in lapsed if passed),
    )


def _example(tx: Tx, control: Control) -> tuple[Example | None, bool]:
    """Also whether the judge is known to have agreed about it, when it was flagged or corrected."""
    case, correction = cases.content_at(tx, control.case_id, control.case_revision), control.correction
    if correction:
        ref = SampleRef(run_id=correction.run_id, sample=correction.sample, passed=correction.passed)
        reply = results.replies_of(tx, control.case_id, [ref]).get((ref.run_id, ref.sample))
        agreed = correction.judge_passed is correction.passed
    else:
        flag = flags.get(tx, control.flag_id)
        said = read_thread(flag.thread).reply if flag else None
        reply = Reply(text=said.text, steps=said.steps or None) if said and said.text else None
        caught_by = flag.proof.caught_by if flag and flag.proof and flag.proof.original is Grade.FAIL else None
        agreed = caught_by == control.tester_id and not fixes.edited_since_flag(tx, control.case_id, control.flag_id)
    if reply is None:
        return None, False
    standard = assignments.standard_at(tx, control.case_id, control.tester_id, control.standard_revision)
    return Example(case=case, standard=standard, reply=reply, passed=control.passed, number=control.case_id), agreed


async def _judged(
    grader: Grader, tester: TesterContent, control: Control, way: str, example: Example | None, agreed: bool
) -> Control | None:
    """None if the judge could not be asked, so that it is due again."""
    state = ControlState(way=way, subject="", has_agreed=False, agrees=None, at=datetime.now(UTC))
    if example is None:
        return replace(control, state=state)
    task, correction = grader.task(example.case, tester, example.standard), control.correction
    reply_key = task.reply_key(example.reply)
    holds = not correction or (correction.reply_key, correction.expected_output) == (
        reply_key,
        example.case.expected_output,
    )
    if not (holds and task.needs_judge) or (task.needs_steps and example.reply.steps is None):
        return replace(control, state=state)
    # Under another Standard, another Grade says nothing about the judge.
    subject = keys.control_subject(reply_key, example.case)
    if control.state and (control.state.subject or not correction):
        agreed = control.state.subject == subject and control.state.has_agreed
    with suppress(CallFailed, ModelGone):
        sample = await ask_and_grade(example.reply, grader, task, expected=example.passed if agreed else None)
        grader.paid_for_controls.append(sample.scorecard)
        sample.passes()
        agrees = None if sample.scorecard.judge_passed is None else sample.scorecard.judge_passed is example.passed
        return replace(control, state=replace(state, subject=subject, has_agreed=agreed or bool(agrees), agrees=agrees))
    return None
