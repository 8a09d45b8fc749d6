"""Ending a run, and opening it again: its verdict, the baselines that it moves, and word to those who wait."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from bot.domain.baselines import after_run
from bot.domain.verdict import summarize
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs.fixes import note_fixes
from bot.runs.plan import RUN_NOTICE, get
from bot.store import Store
from storage.bulk import chunks
from storage.database import Tx
from storage.queries import baselines, notices, results, runs, schedules
from storage.records.runs import Result, Run, RunState, Summary, Usage
from storage.records.versions import CURRENT
from storage.records.work import RunPair

PROGRESS_EVERY = timedelta(seconds=3)  # For all runs together, since Slack's limit on edits is for the whole app.
PAIRS_PER_WRITE = 500
RUNS_SEARCHED_FOR_RESUME = 200


async def finish(store: Store, run_id: int, epoch: int, stopped: str, notes: Sequence[str]) -> None:
    """In short transactions, so that a large run keeps no other writer waiting. Repeating any of them is harmless."""
    run, planned, summary = await store.read(_outcome, run_id, stopped)
    if run.moves_baselines:
        for chunk in chunks((one.result for one in planned if one.result and not one.counted), PAIRS_PER_WRITE):
            await store.write(_move_baselines, run_id, epoch, chunk, summary.slid)
    await store.write(_close, run, epoch, summary, stopped, notes)


def cancel(tx: Tx, run_id: int | None, channel_language: str) -> Run:
    """Takes effect at once, wherever the run's owner is. A cancelled run moves no baseline."""
    run_id = _the_one_in_progress(tx) if run_id is None else run_id
    run = get(tx, run_id)
    # With every pair done, its baselines may be moving already.
    if run.state is not RunState.RUNNING or (run.done >= run.pairs and results.any_counted(tx, run_id)):
        raise UserError(_("Run {id} has already ended.").format(id=run_id))
    with speaking(channel_language):  # It is stored, and shown to everyone.
        stopped = _("The run was cancelled.")
    for one in filter(None, (run, runs.serving(tx, run_id))):
        if one.state is RunState.RUNNING:
            runs.close(
                tx, one.id, RunState.CANCELLED, summarize(results.of_run(tx, one.id), stopped), stopped, one.notes
            )
    announce(tx, run)
    return get(tx, run_id)


def resumable(run: Run) -> bool:
    incomplete = run.summary is not None and run.summary.checked < run.summary.total
    return run.state is RunState.RUNNING or (run.state is RunState.FINISHED and incomplete)


def latest_resumable(tx: Tx) -> Run:
    for run in runs.recent(tx, RUNS_SEARCHED_FOR_RESUME):
        if resumable(run):
            return run
    raise UserError(_("There is no interrupted or incomplete run to resume."))


def reopen(tx: Tx, run_id: int) -> Run:
    """Put an incomplete run back in progress. Whoever calls this then sees to its execution."""
    run = get(tx, run_id)
    if not resumable(run):
        raise UserError(_("Run {id} has nothing left to do. Start a new run.").format(id=run_id))
    if run.state is RunState.FINISHED:
        for one in filter(None, (run, runs.serving(tx, run_id))):
            results.forget_unknown(tx, one.id)
            runs.reopen(tx, one.id)
        announce(tx, run)
    return get(tx, run_id)


def reopen_for(tx: Tx, run_id: int, user: str, channel: str) -> Run:
    """The verdict goes to this person where the run reports or, if it was a command's, in this channel."""
    runs.follow(tx, run_id, get(tx, run_id).origin.channel or channel, user)
    return reopen(tx, run_id)


def waiting_for(tx: Tx, run_id: int) -> dict[str, list[str]]:
    """By channel, the people who asked. Empty for a run that is no longer stored."""
    waiting: defaultdict[str, set[str]] = defaultdict(set)
    if (run := runs.get(tx, run_id)) and run.origin.channel:
        origin = run.origin
        waiting[run.origin.channel].update([] if origin.schedule_id else [origin.requester])
    for channel, follower in runs.followers(tx, run_id):
        waiting[channel].add(follower)
    return {channel: sorted(people) for channel, people in waiting.items()}


async def announce_progress(store: Store) -> None:
    def take_turn(tx: Tx) -> None:
        if run_id := runs.take_progress_turn(tx, datetime.now(UTC) - PROGRESS_EVERY):
            notices.add(tx, RUN_NOTICE, run_id)

    if await store.read(runs.awaited_in_slack):
        await store.write(take_turn)


def announce(tx: Tx, run: Run) -> None:
    """Have Slack's messages about this run brought up to date."""
    if run.origin.channel or runs.followers(tx, run.id):
        notices.add(tx, RUN_NOTICE, run.id)


def _the_one_in_progress(tx: Tx) -> int:
    running = [run.id for run in runs.in_progress(tx)]
    if len(running) > 1:
        message = _("Several runs are in progress: {runs}. Add the number of the one to cancel.")
        raise UserError(message.format(runs=", ".join(map(str, running))))
    if not running:
        raise UserError(_("No run is in progress."))
    return running[0]


def _outcome(tx: Tx, run_id: int, stopped: str) -> tuple[Run, list[RunPair], Summary]:
    planned = results.of_run(tx, run_id)
    return get(tx, run_id), planned, summarize(planned, stopped)


def _move_baselines(tx: Tx, run_id: int, epoch: int, found: list[Result], slid: bool) -> None:
    if not runs.touch(tx, run_id, epoch, 0, Usage()):
        return
    fresh = {result.pair: result for result in found}
    stored = baselines.of_cases(tx, {result.case_id for result in found})
    after = {pair: after_run(stored.get(pair), result, run_id, slid=slid) for pair, result in fresh.items()}
    baselines.save(tx, {pair: one for pair, one in after.items() if one and one is not stored.get(pair)})
    results.mark_counted(tx, run_id, found)


def _close(tx: Tx, run: Run, epoch: int, summary: Summary, stopped: str, notes: Sequence[str]) -> None:
    if not runs.touch(tx, run.id, epoch, 0, Usage()):
        return
    if run.version.name == CURRENT:
        results.show_as_latest(tx, run.id)
    if run.origin.schedule_id and summary.total and summary.checked == summary.total:
        schedules.note_success(tx, run.origin.schedule_id)
    runs.close(tx, run.id, RunState.FINISHED, summary, stopped, sorted({*run.notes, *notes}))
    if run.moves_baselines:
        note_fixes(tx, run.version)
    announce(tx, run)
