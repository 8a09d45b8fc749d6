"""Cancelling a run, opening it again, and word to those who wait for it."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta

from bot.domain.verdict import summarize
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs.candidates import keep_samples
from bot.runs.plan import RUN_NOTICE, get
from bot.store import Store
from storage.database import Tx
from storage.queries import notices, results, runs
from storage.records.runs import Circumstances, Run, RunState

PROGRESS_EVERY = timedelta(seconds=3)  # For all runs together, since Slack's limit on edits is for the whole app.
RUNS_SEARCHED_FOR_RESUME = 200


def cancel(tx: Tx, run_id: int | None, channel_language: str) -> Run:
    """Takes effect at once, wherever the run's owner is. A cancelled run moves no baseline."""
    run_id = _the_one_in_progress(tx) if run_id is None else run_id
    run = get(tx, run_id)
    # With every pair done, its baselines may be moving already.
    if run.state is not RunState.RUNNING or (run.done >= run.pairs and results.any_counted(tx, run_id)):
        raise UserError(_("Run {id} has already ended.").format(id=run_id))
    with speaking(channel_language):  # It is stored, and shown to everyone.
        stopped = _("The run was cancelled.")
    planned = results.of_run(tx, run_id)
    if not run.options.live:  # Cancelling must not wash out what a candidate has failed.
        keep_samples(tx, run, [one.result for one in planned if one.result], slid=False)
    summary = summarize(planned, Circumstances(live=run.options.live, cut_short=True), stopped)
    runs.close(tx, run_id, RunState.CANCELLED, summary, stopped, run.notes)
    announce(tx, run)
    return get(tx, run_id)


def resumable(run: Run) -> bool:
    incomplete = run.summary is not None and bool(run.summary.incomplete or run.summary.circumstances.cut_short)
    incomplete = incomplete and not (run.summary and run.summary.circumstances.same_reply)  # Only new replies can help.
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
        results.forget_unknown(tx, run_id)
        runs.reopen(tx, run_id)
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
