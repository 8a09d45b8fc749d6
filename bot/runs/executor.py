"""Executing a run is idempotent: it looks at what is stored, and does the rest."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from filelock import FileLock, Timeout

from bot.agents.base import Agent, Question
from bot.calls.failures import CallFailed, Fault
from bot.calls.meter import Meter
from bot.config import Config
from bot.domain.baselines import with_night
from bot.domain.candidate_rule import FIRST_ROUNDS
from bot.domain.conclusions import night_of, starting_point
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs import conclusion, plan
from bot.runs.replies import RunContext
from bot.runs.result_writer import ResultWriter, Superseded
from bot.runs.sampler import Round, measure_case
from bot.runs.survey import Survey, rule_for, survey
from bot.runs.team_controls import judge_again, with_spending
from bot.versions.resolution import resolve
from bot.versions.shutdowns import shutdown_warnings
from bot.workspace import Workspace
from storage.bulk import chunks
from storage.database import OWNER_ONLY, Database, DatabaseError, Tx
from storage.queries import baselines, plans, releases, results, runs, testers, versions
from storage.records.baselines import Baseline
from storage.records.conversation import Reply
from storage.records.grades import Pair
from storage.records.runs import Run, RunState
from storage.records.suite import CaseContent
from storage.records.versions import Version, VersionContent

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
                found, stopped, notes = await _measure(workspace, config, run_id, epoch)
                await conclusion.finish(store, found or await store.read(survey, run_id), epoch, stopped, notes)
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


async def _measure(
    workspace: Workspace, config: Config, run_id: int, epoch: int
) -> tuple[Survey | None, str, list[str]]:
    """Returns what was found, why the run stopped early, if it did, and its notes."""
    run = await workspace.store.read(plan.get, run_id)
    async with workspace.metered(config) as meter:
        meter.stored = run.usage
        writer = ResultWriter(workspace.store, run_id, epoch, meter)
        try:
            async with asyncio.TaskGroup() as tasks:
                writing = tasks.create_task(writer.keep_writing())
                context = await _context(workspace, config, run, writer, meter)
                with closing(context.grader):
                    for model in await workspace.store.read(_judges, run.id, context):
                        context.grader.controls(model)  # While the agent gives its first replies.
                    found = await _measure_in_rounds(context)
                    await judge_again(workspace.store, context.grader, run, context.testers)
                found = replace(found, circumstances=with_spending(found.circumstances, context.grader))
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
            return None, _("The run stopped on an unexpected error. See the log for run {id}.").format(id=run_id), []
        await writer.flush()
        return found, meter.stopped, sorted(context.notes)


def _first(error: Exception) -> Exception:
    return _first(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


async def _measure_in_rounds(context: RunContext) -> Survey:
    store, run = context.store, context.run
    first = Round(rule=await store.read(rule_for, run), number=1 if run.options.live else FIRST_ROUNDS)
    await _measure_cases(context, await store.read(plans.unfinished, run.id), first)
    confirmed = False
    while True:
        found = await store.read(survey, run.id)
        if context.meter.stopped:
            return found
        if found.behind:
            await _measure_cases(context, found.behind, Round(rule=found.rule, number=found.round))
        elif found.wants_round:
            every = sorted({pair.case_id for pair in found.planned})
            await _measure_cases(context, every, Round(rule=found.rule, number=found.round + 1))
        elif found.suspects and not confirmed:
            await _measure_cases(context, found.suspects, Round(rule=found.rule, number=found.round, confirming=True))
            confirmed = True
        else:
            return found


async def _measure_cases(context: RunContext, case_ids: Sequence[int], round: Round) -> None:
    room, run = asyncio.Semaphore(CASES_IN_FLIGHT), context.run
    own_hash = run.version.hash if await context.store.read(baselines.has_samples, run.version.hash) else None
    other_hash = None if context.other_hash == run.version.hash else context.other_hash
    async with asyncio.TaskGroup() as tasks:
        for page in chunks(case_ids, PAGE):
            if context.meter.stopped:
                break
            for case in await context.store.read(plans.load, run.id, page, own_hash, other_hash):
                await room.acquire()
                tasks.create_task(measure_case(context, case, round)).add_done_callback(lambda _task: room.release())


async def _context(workspace: Workspace, config: Config, run: Run, writer: ResultWriter, meter: Meter) -> RunContext:
    store, options = workspace.store, run.options
    other = await store.read(versions.get, options.against_version_id) if options.against_version_id else None
    asks_other = other and options.asks_other_side and other.hash != run.version.hash
    released = await store.read(releases.of_content, run.version.agent, run.version.hash)
    return RunContext(
        run=run,
        testers={tester.id: tester.content for tester in await store.read(testers.of_run, run.id)},
        agent=await _agent(workspace, config, run, run.version, meter),
        other_agent=await _agent(workspace, config, run, other, meter) if other and asks_other else None,
        other_hash=other.hash if other else None,
        past_run=await store.read(_samples_of_run, options.against_run_id) if options.against_run_id else {},
        approved=any(one.rollback is None for one in released),
        only_judged=await store.read(_has_no_exact_line, run.id, config.judge.model),
        grader=workspace.grader(config, meter, run.judge_model),
        store=store,
        writer=writer,
        meter=meter,
    )


def _has_no_exact_line(tx: Tx, run_id: int, judge_model: str) -> bool:
    """Nor a judge besides the default one."""
    one_judge = all(tester.content.model in ("", judge_model) for tester in testers.of_run(tx, run_id))
    return one_judge and not any(line.exact for line in plan.checks_of(tx, run_id))


def _judges(tx: Tx, run_id: int, context: RunContext) -> set[str]:
    """Those that a Standard is sure to need. Any other is tested when it is first called."""
    found = set()
    for tester_id, standard in plans.standards(tx, run_id):
        if (model := context.grader.model_of(tester := context.testers[tester_id])) not in found:
            found |= {model} if context.grader.task(CaseContent(input=""), tester, standard).needs_judge else set()
    return found


def _samples_of_run(tx: Tx, run_id: int) -> dict[Pair, Baseline]:
    found = (one.result for one in results.of_run(tx, run_id) if one.result and one.result.samples)
    return {one.pair: with_night(starting_point(one, None, None), run_id, night_of(one)) for one in found}


@dataclass(frozen=True)
class _Unavailable:
    """Stands in for an agent that must not be asked any more. Replies already stored are still graded."""

    cause: str
    detail: str = ""

    async def describe(self) -> VersionContent:
        raise CallFailed(Fault.REJECTED, self.cause, self.detail)

    async def reply(self, question: Question) -> Reply:
        raise CallFailed(Fault.REJECTED, self.cause, self.detail)


async def _agent(workspace: Workspace, config: Config, run: Run, version: Version, meter: Meter) -> Agent:
    if datetime.now(UTC) - run.created_at > STALE_AFTER:
        return _Unavailable(_("The run is over a day old, so the agent was not asked again. Start a new run."))
    try:
        resolved = await resolve(workspace, config, meter, version.agent, version.name, version.content.revision)
    except UserError as error:
        return _Unavailable(error.cause)
    except CallFailed as failure:
        return _Unavailable(failure.cause, failure.detail)
    if resolved.hash != version.hash:
        cause = _("{version} has changed since this run began, so the agent was not asked again. Start a new run.")
        return _Unavailable(cause.format(version=version.name))
    return resolved.connection
