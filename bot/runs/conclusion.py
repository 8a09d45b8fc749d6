"""Ending a run: its samples join the records, its problems open and end, and it gets its verdict."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.domain import conclusions, nights
from bot.domain.live_rule import LiveRule
from bot.domain.verdict import is_break, named, stops, summarize
from bot.i18n import _
from bot.runs import lifecycle, problems, slides
from bot.runs.candidates import keep_samples
from bot.runs.fixes import tell_reporters
from bot.runs.sampler import VOUCHED_FOR
from bot.runs.step_visibility import with_step_visibility
from bot.runs.survey import Survey
from bot.runs.team_controls import with_lapses
from bot.store import Store
from storage.bulk import chunks
from storage.database import Tx
from storage.queries import baselines, plans, releases, results, runs, schedules, testers
from storage.queries import problems as stored_problems
from storage.records.baselines import Baseline, Ending, Problem
from storage.records.grades import Grade, Pair
from storage.records.runs import Change, Circumstances, Regrading, Result, Run, RunState, Summary, Usage

PAIRS_PER_WRITE = 500


async def finish(store: Store, found: Survey, epoch: int, stopped: str, notes: Sequence[str]) -> None:
    """In short transactions, so that a large run keeps no other writer waiting. Repeating any of them is harmless."""
    final: dict[Pair, Result] = {}
    for chunk in chunks((one.result for one in found.planned if one.result and not one.counted), PAIRS_PER_WRITE):
        final |= {one.pair: one for one in await store.write(_settle, found, epoch, chunk)}
    planned = [
        replace(one, result=new)
        if (new := final.get((one.case_id, one.tester_id), one.result)) is not one.result
        else one
        for one in found.planned
    ]
    around = await store.read(_with_the_rest, found.run, found.circumstances)
    summary = await asyncio.to_thread(summarize, planned, around, stopped)
    if around.same_reply_key and not around.same_reply_key.startswith(VOUCHED_FOR) and summary.baseline_run_id is None:
        notes = [*notes, _("Most cases got one and the same reply. Check that the agent is really answering.")]
    await store.write(_close, found.run, epoch, summary, stopped, notes)


def _settle(tx: Tx, found: Survey, epoch: int, provisional: list[Result]) -> list[Result]:
    run, rule, around = found.run, found.rule, found.circumstances
    if not runs.touch(tx, run.id, epoch, 0, Usage()):
        return []
    final = _with_causes_of_flips(tx, run, provisional)
    if not isinstance(rule, LiveRule):
        against_live = not run.options.against
        final = [
            one if one.change is Change.UNKNOWN else conclusions.candidate_result(one, rule, against_live=against_live)
            for one in final
        ]
    if around.same_reply:
        final = [_as_unanswered(one, around.same_reply_key) for one in final]
    elif isinstance(rule, LiveRule):
        final = _move_baselines(tx, found, rule, final)
    else:
        keep_samples(tx, run, final, slid=bool(around.slide and around.slide.slid))
    results.save(tx, run.id, [new for old, new in zip(provisional, final, strict=True) if new != old or new.contest])
    return final


def _move_baselines(tx: Tx, found: Survey, rule: LiveRule, provisional: list[Result]) -> list[Result]:
    run, case_ids = found.run, {one.case_id for one in provisional}
    stored, had = baselines.of_cases(tx, case_ids), stored_problems.of_cases(tx, case_ids)
    final, moved, wrong = [], dict[Pair, Baseline](), dict[Pair, Problem | None]()
    for result in provisional:
        before = stored.get(result.pair)
        # A later run has already moved on, to a newer case, Standard or version.
        overtaken = (
            before
            and before.latest_run_id > run.id
            and not (conclusions.fits(before, result) and before.version == run.version.hash)
        )
        if result.change is not Change.UNKNOWN and not overtaken:
            outcome = conclusions.live_outcome(result, before, had.get(result.pair), rule, run, found.slide)
            result, moved[result.pair] = outcome.result, outcome.baseline
            if outcome.problem != had.get(result.pair):
                wrong[result.pair] = outcome.problem
        final.append(result)
    _note_going_live(tx, run, {pair: stored[pair] for pair in moved if pair in had and pair in stored}, list(moved))
    baselines.save(tx, moved)
    problems.update(tx, run.version.agent, wrong)
    results.mark_counted(tx, run.id, [one for one in final if one.pair in moved])
    return final


def _note_going_live(tx: Tx, run: Run, wrong_before: dict[Pair, Baseline], pairs: list[Pair]) -> None:
    """The live agent has taken over this version's own samples, and a rollback will want to know how things stood."""
    own = baselines.of_cases(tx, {case_id for case_id, _tester in pairs}, run.version.hash)
    fresh = {pair: one for pair in pairs if (one := own.get(pair)) and one.adopted < nights.count(one.history)}
    baselines.save(
        tx, {pair: replace(one, adopted=nights.count(one.history)) for pair, one in fresh.items()}, run.version.hash
    )
    if replaced := {pair: one for pair, one in wrong_before.items() if one.version != run.version.hash}:
        for release in releases.of_content(tx, run.version.agent, run.version.hash)[:1]:
            releases.save_replaced(tx, release.id, replaced)


def _as_unanswered(result: Result, reply_key: str) -> Result:
    """The agent has stopped answering. That may break a pair, but it passes none and ends no problem."""
    result = replace(result, ending=None, is_news=is_break(result))
    if is_break(result) or (result.said != reply_key and result.change is not Change.FIXED):
        return result
    cause = _("Most cases got one and the same reply, so it was not graded.")
    return replace(result, grade=Grade.UNCHECKED, change=Change.UNKNOWN, samples=(), confirmed=True, cause=cause)


def _with_causes_of_flips(tx: Tx, run: Run, found: list[Result]) -> list[Result]:
    by_run: defaultdict[int, set[int]] = defaultdict(set)
    for one in found:
        if one.flip:
            by_run[one.flip.run_id].add(one.case_id)
    causes: dict[tuple[int, Pair], Regrading] = {}
    for run_id, case_ids in by_run.items():
        if earlier := runs.get(tx, run_id):
            then, now = (_ways_of_grading(tx, one, case_ids) for one in (earlier, run))
            for pair in then.keys() & now.keys():
                differing = (cause for cause in now[pair] if now[pair][cause] != then[pair][cause])
                causes[run_id, pair] = next(differing, Regrading.JUDGE_PROMPT)
    return [
        replace(one, flip=replace(one.flip, cause=cause))
        if one.flip and (cause := causes.get((one.flip.run_id, one.pair)))
        else one
        for one in found
    ]


def _ways_of_grading(tx: Tx, run: Run, case_ids: set[int]) -> dict[Pair, dict[Regrading, object]]:
    pinned = {tester.id: tester.content for tester in testers.of_run(tx, run.id)}
    return {
        pair: {
            Regrading.STANDARD: (standard, pinned[pair[1]].standard),
            Regrading.JUDGE: (pinned[pair[1]].model or run.judge_model, run.options.judge_setup),
            Regrading.INSTRUCTIONS: (pinned[pair[1]].instructions, pinned[pair[1]].sees_steps),
            Regrading.EXPECTED_OUTPUT: expected_output,
        }
        for pair, (standard, expected_output) in plans.pins(tx, run.id, case_ids).items()
    }


def _with_the_rest(tx: Tx, run: Run, around: Circumstances) -> Circumstances:
    """What a reader must know of the cases that this run does not hold, and of the latest release."""
    agent, release = run.version.agent, releases.standing(tx, run.version.agent)
    if run.options.live:
        gone = stored_problems.taken_out(tx, agent, run.created_at)
        outside = [one.case.id for one in stored_problems.listed(tx, agent, run.id) if problems.stops_release(one)]
    else:
        gone = stored_problems.taken_out(tx, agent, release.created_at if release else None, run.version.hash)
        outside = [one.case_id for one in stored_problems.failures_outside(tx, run) if stops(one)]
    # With a revision, only the deploy job knows whether it is out.
    awaited = (
        run.options.live
        and release
        and not release.version.content.revision
        and not releases.has_been_live(tx, release)
    )
    return replace(
        with_step_visibility(tx, run, with_lapses(tx, run, around)),
        taken_out=named(sorted(case_id for case_id, _tester in gone)),
        elsewhere=named(outside),
        approved_not_live=release.version.name if release and awaited else "",
    )


def _close(tx: Tx, run: Run, epoch: int, summary: Summary, stopped: str, notes: Sequence[str]) -> None:
    if not runs.touch(tx, run.id, epoch, 0, Usage()):
        return
    if run.origin.schedule_id and summary.total and not summary.incomplete:
        schedules.note_success(tx, run.origin.schedule_id)
    runs.close(tx, run.id, RunState.FINISHED, summary, stopped, sorted({*run.notes, *notes}))
    if run.options.live:
        results.show_as_latest(tx, run.id)
        stored_problems.mark_told_out(tx, run.version.agent, run.created_at)
        tell_reporters(tx, run.version)
        if summary.circumstances.slide_ending is Ending.MENDED:
            slides.forget_if_recovered(tx, run.version.agent)
    lifecycle.announce(tx, run)
