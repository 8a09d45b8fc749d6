import asyncio
import json
import os
import signal

import pytest

from tests.support.models import error
from tests.support.servers import ago, rows, set_all, skip_the_wait


async def interrupt(deployment, halfway):
    """Leaves run 1 as a killed command does."""
    process = await deployment.spawn("run", "handoff")
    await halfway.reached()
    process.kill()
    await process.communicate()
    skip_the_wait()
    halfway.release()


@pytest.mark.parametrize(("how", "code"), [(signal.SIGKILL, -9), (signal.SIGTERM, 0)], ids=["kill", "term"])
async def test_the_next_server_continues_the_message_and_repeats_only_calls_in_flight(
    office, slack, servers, halfway, how, code
):
    first = await servers.start()
    await office.olga.command("/codeer run handoff", office.reports)
    progress = await slack.message(office.reports, "Running 12 cases")
    await halfway.reached()

    assert await first.stop(how) == code
    assert '"level": "error"' not in first.output
    if how is signal.SIGKILL:
        skip_the_wait()
    else:
        assert not rows("runs")[0].owned
    halfway.release()
    await servers.start()

    assert await slack.message(office.reports, "First measurement: 12 of 12 pass") is progress
    assert slack.messages(office.reports) == [progress]
    assert halfway.asked_since().keys() == set(halfway.slow)
    assert halfway.judged_since() == 2 * len(halfway.slow)  # Two votes settle a verdict.


async def test_resume_finishes_a_killed_command(deployment, halfway):
    await interrupt(deployment, halfway)
    outcome = await deployment.cli("resume", "--json")
    assert (outcome.code, outcome.json["run"], set(outcome.each("grade").values())) == (0, 1, {"pass"})
    assert halfway.asked_since().keys() == set(halfway.slow)
    assert (await deployment.cli("resume")).code == 2


async def test_ctrl_c_stops_a_command_cleanly_and_a_cancelled_run_stays_cancelled(deployment, office, slack, halfway):
    process = await deployment.spawn("run", "handoff")
    await halfway.reached()
    process.send_signal(signal.SIGINT)
    said = (await process.communicate())[1].decode()
    assert process.returncode == 130
    assert "`codeer-bot resume` finishes it" in said
    assert "Traceback" not in said

    assert (await deployment.cli("cancel", 1)).code == 0
    set_all("runs", channel=office.reports)  # So that a server would take it, were it unfinished.
    halfway.release()
    await office.start()
    try:
        await office.hub.queue.submit(1)
        assert (await deployment.cli("resume")).code == 2
    finally:
        await office.stop()
    assert [run.state for run in rows("runs")] == ["cancelled"]
    assert not halfway.asked_since()


@pytest.mark.parametrize("cause", ["has changed since this run began", "over a day old"])
async def test_a_stale_run_closes_as_incomplete_without_asking_the_agent(deployment, office, slack, halfway, cause):
    await office.start()
    try:
        await office.olga.command("/codeer run handoff", office.reports)
        await halfway.reached()
        await office.stop()
        if "changed" in cause:
            deployment.configure("agents.support", model="agent-new")
        else:
            set_all("runs", created_at=ago(hours=25))
        halfway.release()
        await office.start()
        verdict = await slack.message(office.reports, "Can't tell: only 6 of 12 checked")
    finally:
        await office.stop()
    assert cause in verdict.text
    assert not halfway.asked_since()


@pytest.mark.parametrize("by", ["command", "button"])
async def test_after_a_judge_outage_stored_replies_are_graded_without_the_agent(team, slack, deployment, models, by):
    await deployment.add_cases(*({"input": f"Question {number}", "rubric": "Must be polite"} for number in range(3)))
    working, models.judge = models.judge, lambda call: error(503)
    verdict = await team.run(expect="Can't tell")
    models.judge, asked = working, models.count("agent")

    if by == "command":
        assert (await deployment.cli("resume")).code == 0
    else:
        await team.olga.click("Resume", on=verdict)

    assert await slack.message(team.reports, "First measurement: 3 of 3 pass") is verdict
    assert models.count("agent") == asked


async def test_a_command_runs_beside_a_server_and_joins_its_run(team, slack, deployment, halfway):
    await deployment.add_cases("Another question", tester="other")
    await team.olga.command("/codeer run handoff", team.reports)
    await halfway.reached()
    joining, separate = [await deployment.spawn("run", tester, "--json") for tester in ("handoff", "other")]

    assert json.loads((await separate.communicate())[0])["verdict"] == "first"
    assert b"Joining run 1" in await joining.stderr.readline()
    halfway.release()
    assert json.loads((await joining.communicate())[0])["run"] == 1
    await slack.message(team.reports, "First measurement: 12 of 12 pass")
    assert len(rows("runs")) == 2
    assert halfway.judged_since() == 2 * len(halfway.slow)  # Two votes settle a verdict.


async def test_servers_that_start_together_on_an_empty_database_all_serve(deployment, slack, servers):
    if os.environ["DATABASE_URL"].startswith("sqlite"):
        os.environ["DATABASE_URL"] = f"sqlite:///{deployment.folder}/new.db"
    started = await asyncio.gather(*(servers.start() for _ in range(3)))
    for server in started:
        async with asyncio.timeout(30):
            while (await server.get("/readyz"))[0] != 200:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert (await server.get("/healthz"))[0] == 200
    assert await asyncio.gather(*(server.stop(signal.SIGINT) for server in started)) == [0, 0, 0]
    assert not any('"level": "error"' in server.output for server in started)
