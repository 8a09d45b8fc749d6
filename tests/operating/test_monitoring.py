import asyncio
import json
import os
import socket
from contextlib import suppress

import aiohttp
import psycopg
import pytest
import sqlalchemy as sa
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.harness import free_port
from bot import app
from bot.config import ServerConfig
from bot.errors import UserError
from bot.jobs import clock
from bot.operating import health
from bot.runs import conclusion
from bot.slack.registry import ROUTES
from storage.queries import notices
from tests.support.postgres import postgres_only
from tests.support.servers import ago, rows, set_all


@pytest.fixture
def get(deployment):
    port = free_port()
    deployment.configure("server", health_port=port)

    async def get(path, status=200):
        """Waits for that status."""
        async with asyncio.timeout(15):
            while True:
                async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
                    if response.status == status:
                        return await response.text()
                await asyncio.sleep(0.02)

    return get


@pytest.fixture
async def pings(deployment, monkeypatch):
    heard = []

    async def hear(request):
        heard.append(request.path)
        return web.Response()

    monkeypatch.setattr(app, "HEARTBEAT_SECONDS", 0.05)
    async with RawTestServer(hear, host="127.0.0.1") as monitor:
        os.environ["HEARTBEAT_URL"] = str(monitor.make_url("/ping/a-secret"))
        yield heard


async def falls_silent(slack, caplog, pings, problem):
    def withheld():
        return [one for one in caplog.records if one.msg == "heartbeat_withheld" and problem in one.problems]

    await slack.until(withheld)
    heard = len(pings)
    await slack.until(lambda: len(withheld()) > 3)
    assert len(pings) == heard


async def test_metrics_give_each_schedules_last_success(get, idle_team, slack, deployment):
    async def metrics():
        families = text_string_to_metric_families(await get("/metrics"))
        return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}

    team, last_success = idle_team, ("codeer_schedule_last_success_timestamp_seconds", "1")
    await team.start()
    await get("/readyz")
    await deployment.add_cases("Where is my order?")
    await team.olga.command("/codeer schedule handoff daily 02:00", team.reports)
    await team.olga.told("daily at 02:00")
    assert (await metrics())[last_success] == 0
    set_all("schedules", next_due=ago(seconds=1))
    await slack.message(team.reports, "First measurement")
    found = await metrics()
    assert found[last_success] == rows("schedules")[0].last_success.timestamp()
    assert found["codeer_calls_today", "agent"] == rows("runs")[0].agent_calls > 0
    assert found["codeer_healthy",] == found["codeer_ready",] == 1


async def test_losing_slack_ends_readiness_and_the_heartbeat(get, pings, idle_team, slack, caplog):
    await idle_team.start()
    await slack.until(lambda: pings)
    await slack.__aexit__()
    assert json.loads(await get("/readyz", 503))["unreachable"] == ["slack"]
    await get("/healthz")
    await falls_silent(slack, caplog, pings, "slack")


@postgres_only
async def test_a_database_outage_ends_readiness_until_it_is_over(get, idle_team, deployment, database_url):
    await deployment.add_cases("Where is my order?")
    await idle_team.start()
    await get("/readyz")
    name = sa.make_url(database_url).database
    with psycopg.connect(os.environ["TEST_POSTGRES_URL"], autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
        while json.loads(await get("/readyz", 503))["unreachable"] != ["database", "queue"]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert "codeer_ready 0" in await get("/metrics")
        await get("/healthz")
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await get("/readyz")
    await idle_team.run(expect="First measurement")


async def test_a_message_that_keeps_failing_ends_the_heartbeat(pings, idle_team, slack, caplog):
    await idle_team.start()
    slack.channels[idle_team.triage].archived = True
    await idle_team.sam.react(idle_team.conversation(), "triangular_flag_on_post")
    await idle_team.olga.told("I cannot post in the triage channel")
    set_all("notices", attempts=100)
    await falls_silent(slack, caplog, pings, "messages")


async def test_dead_delivery_is_reported_and_started_again(get, pings, idle_team, slack, caplog, monkeypatch):
    monkeypatch.setattr(health, "RESTART_SECONDS", 0.05)
    await idle_team.start()
    with monkeypatch.context() as broken:
        broken.setattr(notices, "any_due", lambda *arguments: 1 / 0)
        assert json.loads(await get("/healthz", 503))["failing"] == ["delivery"]
    await falls_silent(slack, caplog, pings, "delivery")
    await idle_team.flag()
    monkeypatch.setattr(health, "FAILURE_REMEMBERED", 0)
    await get("/healthz")


async def test_a_run_that_cannot_be_closed_is_reported(get, idle_team, deployment, monkeypatch):
    await deployment.add_cases("Where is my order?")
    monkeypatch.setattr(conclusion, "finish", lambda *arguments: 1 / 0)
    await idle_team.start()
    await idle_team.olga.command("/codeer run handoff", idle_team.reports)
    assert json.loads(await get("/healthz", 503))["failing"] == ["run 1"]


async def test_a_periodic_job_that_hangs_is_reported(get, idle_team, monkeypatch):
    async def hang(hub):
        await asyncio.Event().wait()

    monkeypatch.setitem(ROUTES.jobs, hang, 60)
    monkeypatch.setattr(clock, "JOB_SECONDS", 0.2)
    await idle_team.start()
    while "hang" not in await get("/healthz", 503):  # noqa: ASYNC110
        await asyncio.sleep(0.02)


async def test_a_busy_port_stops_the_server_only_if_it_was_asked_for(idle_team, deployment, caplog):
    port = ServerConfig().health_port
    with socket.socket() as squatter:
        with suppress(OSError):  # If something else has the port, that serves as well.
            squatter.bind(("127.0.0.1", port))
            squatter.listen()
        deployment.configure("server", health_port=port)
        with pytest.raises(UserError, match="Change health_port"):
            await idle_team.start()
        deployment.configure("server", health_port=None)
        await idle_team.restart()
        await idle_team.flag()
    assert "health_port_in_use" in caplog.messages
