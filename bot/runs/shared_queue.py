"""On PostgreSQL, each run is a PgQueuer job, whose heartbeat hands a dead replica's run to another.

A job only says who should try. The run's epoch decides who may write, so a job that is lost or doubled does no harm.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

import psycopg
from pgqueuer import Job, PsycopgDriver, Queries, QueueManager
from pgqueuer.errors import FailingListenerError
from pgqueuer.ports.driver import NotifyCallback

from bot.jobs.clock import Attempt
from bot.runs.executor import see_through
from bot.workspace import Workspace
from storage.database import DatabaseError
from storage.queries import runs

log = logging.getLogger(__name__)

ENTRYPOINT = "run"
POLL = timedelta(seconds=2)  # New jobs are announced, but silent ones have to be looked for.
RECONNECT_SECONDS = 1.0


class SharedQueue:
    def __init__(self, workspace: Workspace, attempt: Attempt) -> None:
        self._workspace, self._attempt = workspace, attempt
        self._queries: Queries | None = None

    async def ready(self) -> bool:
        return self._queries is not None

    async def submit(self, run_id: int) -> None:
        # Without a connection nothing is lost, since servers keep submitting the runs that Slack waits for.
        if self._queries:
            with suppress(psycopg.OperationalError):
                await _enqueue(self._queries, run_id)

    async def work(self) -> None:
        """PgQueuer does not reconnect, so each pair of connections gets a manager of its own."""
        while True:
            try:
                async with await self._connect() as listening, await self._connect() as asking:
                    await self._manage(_Driver(listening, asking))
            except (psycopg.OperationalError, FailingListenerError, DatabaseError):
                log.warning("queue_waits_for_database")
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _connect(self) -> psycopg.AsyncConnection[Any]:
        arguments = self._workspace.store.database.connection_arguments
        return await psycopg.AsyncConnection.connect(autocommit=True, **arguments)

    async def _manage(self, driver: "_Driver") -> None:
        queries = Queries(driver)
        if (await queries.plan_upgrade()).statements:
            await queries.upgrade()  # Also installs. Replicas take turns, under PgQueuer's own lock.
        manager = QueueManager(queries)
        stopping = manager.shutdown = driver.failed
        jobs: set[asyncio.Task[Any]] = set()

        @manager.entrypoint(ENTRYPOINT)
        async def take(job: Job) -> None:
            if not stopping.is_set() and (task := asyncio.current_task()):
                jobs.add(task)
                task.add_done_callback(jobs.discard)
                run_id = int(job.payload or 0)
                # PgQueuer must see no exception: it would store the message, which may quote a conversation.
                await self._attempt(f"run {run_id}", partial(see_through, self._workspace, run_id), None)

        managing = asyncio.create_task(
            manager.run(
                dequeue_timeout=POLL,
                heartbeat_timeout=runs.SILENCE,
                shutdown_on_listener_failure=True,
                log_aggregation_interval=timedelta(0),
            )
        )
        managing.add_done_callback(lambda _: stopping.set())
        self._queries = queries
        try:
            for run_id in await self._workspace.store.read(runs.awaited_in_slack):
                await _enqueue(queries, run_id)
            await stopping.wait()
        finally:
            self._queries = None
            stopping.set()
            for task in jobs:  # The manager would wait for them, and a run can take hours.
                task.cancel()
            # Its error is only raised below, where it cannot take the place of a cancellation.
            await asyncio.gather(managing, return_exceptions=True)
        managing.result()


async def _enqueue(queries: Queries, run_id: int) -> None:
    await queries.enqueue(ENTRYPOINT, str(run_id).encode(), dedupe_key=f"run {run_id}", on_conflict="skip")


class _Driver(PsycopgDriver):
    """Asks on a second connection, since each query on the listening one would wait up to a second for its turn."""

    def __init__(self, listening: psycopg.AsyncConnection[Any], asking: psycopg.AsyncConnection[Any]) -> None:
        super().__init__(listening)
        self._asking = PsycopgDriver(asking)
        self._listening = asyncio.Event()
        self.failed = asyncio.Event()

    async def add_listener(self, channel: str, callback: NotifyCallback) -> None:
        await super().add_listener(channel, callback)
        self._listening.set()

    async def notify(self, channel: str, payload: str) -> None:
        await self._listening.wait()  # Or the manager's first test of its listener could overtake the LISTEN.
        await super().notify(channel, payload)

    async def fetch(self, query: str, *args: object) -> list[dict[str, object]]:
        with self._noting_failure():
            return await self._asking.fetch(query, *args)

    async def execute(self, query: str, *args: object) -> str:
        with self._noting_failure():
            return await self._asking.execute(query, *args)

    async def __aexit__(self, *exception: object) -> None:
        for listener in self.tm.tasks:
            listener.cancel()
        await super().__aexit__(*exception)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error:
            self.failed.set()
            raise
