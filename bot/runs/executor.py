"""Executing a run is idempotent: it looks at what is stored, and does the rest."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from filelock import FileLock, Timeout

from bot.agents.base import Agent, Question
from bot.calls.failures import CallFailed, Fault
from bot.calls.meter import Meter
from bot.config import Config
from bot.domain.confirm import Budget, Rule
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs import against, lifecycle, plan
from bot.runs.result_writer import ResultWriter, Superseded
from bot.runs.sampler import RunContext, measure_case
from bot.versions.resolution import resolve
from bot.versions.shutdowns import shutdown_warnings
from bot.workspace import Workspace
from storage.database import OWNER_ONLY, Database, DatabaseError
from storage.queries import plans, runs, testers
from storage.records.conversation import Reply
from storage.records.runs import Run, RunState
from storage.records.versions import VersionContent

log = logging.getLogger(__name__)

CASES_IN_FLIGHT = 1000  # Far above any concurrency, so that a slow judge does not idle the agent.
PAGE = 50
STALE_AFTER = timedelta(days=1)


async def see_through(workspace: Workspace, run_id: int) -> Run:
    """Execute a run, or wait while another process does, until it has ended."""
    while True:
        await execute(workspace, run_id)
        run = await workspace.store.read(plan.get, run_id)
        if run.state is not RunState.RUNNING:
            return run
        await asyncio.sleep(0.25)


async def execute(workspace: Workspace, run_id: int) -> None:
    """Do what is left of a run, unless it is over or has a living owner."""
    store = workspace.store
    with _file_lock(store.database, run_id) as locked:
        if locked is False or (epoch := await store.write(runs.take_over, run_id, owner_is_dead=bool(locked))) is None:
            return
        log.info("run_started", extra={"run": run_id, "epoch": epoch})
        config = workspace.config
        try:
            with speaking(config.slack.language):
                stopped, notes = await _measure(workspace, config, run_id, epoch)
                await lifecycle.finish(store, run_id, epoch, stopped, notes)
            log.info("run_finished", extra={"run": run_id})
        except Superseded:
            log.info("run_superseded", extra={"run": run_id})
        except asyncio.CancelledError:
            with suppress(DatabaseError):
                await store.write(runs.let_go, run_id, epoch)
            raise


@contextmanager
def _file_lock(database: Database, run_id: int) -> Iterator[bool | None]:
    """On SQLite, whether we got the run's lock, which the system frees when a process dies. Elsewhere None."""
    if database.file is None:
        yield None
        return
    # Lock files are reused, since deleting one would race with its next taker.
    lock = FileLock(f"{database.file}.locks/{run_id % 1000}", mode=OWNER_ONLY, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        yield False
        return
    try:
        yield True
    finally:
        lock.release()


async def _measure(workspace: Workspace, config: Config, run_id: int, epoch: int) -> tuple[str, list[str]]:
    """Returns why the run stopped early, if it did, and its notes."""
    run = await workspace.store.read(plan.get, run_id)
    async with workspace.metered(config) as meter:
        meter.stored = run.usage
        writer = ResultWriter(workspace.store, run_id, epoch, meter)
        try:
            async with asyncio.TaskGroup() as tasks:
                writing = tasks.create_task(writer.keep_writing())
                context = await _context(workspace, config, run, writer, meter)
                await _measure_cases(context)
                if run.origin.schedule_id:
                    tested = [(run.version.agent, run.version.name)]
                    context.notes.update(await shutdown_warnings(workspace, config, meter, tested))
                writing.cancel()
        except asyncio.CancelledError:
            with suppress(Superseded, DatabaseError):
                await writer.flush()  # What has arrived is paid for.
            raise
        except ExceptionGroup as group:
            error = _first(group)
            if isinstance(error, Superseded | DatabaseError):
                raise error from None  # After a database outage, the next owner carries on.
            log.error("run_failed", extra={"run": run_id}, exc_info=error)
            await writer.flush()
            return _("The run stopped on an unexpected error. See the log for run {id}.").format(id=run_id), []
        await writer.flush()
        return meter.stopped, sorted(context.notes)


def _first(error: Exception) -> Exception:
    return _first(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


async def _measure_cases(context: RunContext) -> None:
    room, last_case = asyncio.Semaphore(CASES_IN_FLIGHT), 0
    async with asyncio.TaskGroup() as tasks:
        while not context.meter.stopped and (
            page := await context.store.read(plans.to_do, context.run.id, last_case, PAGE)
        ):
            for case in page:
                await room.acquire()
                tasks.create_task(measure_case(context, case)).add_done_callback(lambda _task: room.release())
            last_case = page[-1].id


async def _context(workspace: Workspace, config: Config, run: Run, writer: ResultWriter, meter: Meter) -> RunContext:
    store = workspace.store
    other_side = await _other_side(workspace, run)
    tallies = other_side.tallies if other_side else await store.read(plans.baseline_tallies, run.id)
    return RunContext(
        run=run,
        testers={tester.id: tester.content for tester in await store.read(testers.of_run, run.id)},
        agent=await _agent(workspace, config, run, meter),
        grader=workspace.grader(config, meter, run.judge_model),
        rule=Rule.fit(tallies, run.pairs, run.options.attempts),
        budget=Budget(run.cases, live=run.moves_baselines),
        other_side=other_side,
        store=store,
        writer=writer,
        meter=meter,
    )


async def _other_side(workspace: Workspace, run: Run) -> against.OtherSide | None:
    if run.origin.serves_run_id:
        return against.OtherSide()
    if not run.options.against:
        return None
    missing = ""
    if companion_id := await workspace.store.write(against.plan_companion, run):
        summary = (await see_through(workspace, companion_id)).summary
        missing = _("{version} could not be measured. {cause}").format(
            version=run.options.against, cause=summary.cause if summary else ""
        )
    return replace(await workspace.store.read(against.gather, run), missing=missing)


@dataclass(frozen=True)
class _Unavailable:
    """Stands in for an agent that must not be asked any more. Replies already stored are still graded."""

    cause: str
    detail: str = ""

    async def describe(self) -> VersionContent:
        raise CallFailed(Fault.REJECTED, self.cause, self.detail)

    async def reply(self, question: Question) -> Reply:
        raise CallFailed(Fault.REJECTED, self.cause, self.detail)


async def _agent(workspace: Workspace, config: Config, run: Run, meter: Meter) -> Agent:
    version = run.version
    if datetime.now(UTC) - run.created_at > STALE_AFTER:
        return _Unavailable(_("The run is over a day old, so the agent was not asked again. Start a new run."))
    try:
        resolved = await resolve(workspace, config, meter, version.agent, version.name, run.options.revision)
    except UserError as error:
        return _Unavailable(error.cause)
    except CallFailed as failure:
        return _Unavailable(failure.cause, failure.detail)
    if resolved.hash != version.hash:
        cause = _("{version} has changed since this run began, so the agent was not asked again. Start a new run.")
        return _Unavailable(cause.format(version=version.name))
    return resolved.connection
