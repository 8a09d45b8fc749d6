"""These wait for the real timeouts. Slack's patience here is the promised minute."""

import asyncio
import signal
import threading
from contextlib import closing

import pytest
import sqlalchemy as sa

from storage.database import Database, DatabaseError
from tests.support.postgres import postgres_only
from tests.support.servers import rows

pytestmark = postgres_only


async def test_a_frozen_replica_loses_its_run_and_adds_nothing_when_it_wakes(office, slack, servers, halfway, models):
    await asyncio.gather(servers.start(), servers.start())
    await office.olga.command("/codeer run handoff", office.reports)
    progress = await slack.message(office.reports, "Running 12 cases")
    await halfway.reached()
    frozen = servers.owner(1)
    frozen.process.send_signal(signal.SIGSTOP)
    answer, models.agent = models.agent, lambda call: "A later answer."
    halfway.release()  # The frozen replica's calls are answered, and it reads the answers when it wakes.

    await slack.message(office.reports, "First measurement: 12 of 12 pass")
    await slack.message(office.reports, thread=progress)
    stored = [rows(table) for table in ("results", "replies", "gradings", "baselines")]
    models.agent = answer
    frozen.process.send_signal(signal.SIGCONT)
    await slack.until(lambda: any(map(frozen.events, ("run_superseded", "work_failed", "queue_waits_for_database"))))
    await slack.until(lambda: not rows("notices"))
    assert await frozen.stop(signal.SIGTERM) == 0  # Which writes whatever it still holds, if it may.

    assert [rows(table) for table in ("results", "replies", "gradings", "baselines")] == stored
    assert slack.messages(office.reports) == [progress]
    assert "12 of 12 pass" in progress.text
    assert len([reply for reply in progress.replies if "12 of 12 pass" in reply.text]) == 1
    assert not servers.owner(1).events("queue_waits_for_database")


async def test_a_replica_frozen_inside_a_batch_of_writes_does_not_keep_the_lock(team, deployment, database_url):
    holding, wake = threading.Event(), threading.Event()

    def freeze():
        with closing(Database(database_url)) as database, database.writing() as tx:
            connection = tx.connection.driver_connection.pgconn
            connection.enter_pipeline_mode()
            connection.send_query_params(b"SELECT 1", None)
            connection.send_flush_request()
            connection.flush()
            holding.set()
            wake.wait()
            connection.finish()
            tx.execute(sa.select(1))

    frozen = asyncio.create_task(asyncio.to_thread(freeze))
    try:
        await asyncio.to_thread(holding.wait)
        async with asyncio.timeout(60):
            await team.store.write(lambda tx: None)
    finally:
        wake.set()
    with pytest.raises(DatabaseError):
        await frozen
