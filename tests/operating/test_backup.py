import asyncio
import os
import shutil
import stat

from tests.support.postgres import postgres_only
from tests.support.servers import rows
from tests.support.team import Team


async def test_a_backup_taken_during_a_run_restores_and_every_file_is_private(deployment, slack, models):
    os.environ["DATABASE_URL"] = f"sqlite:///{deployment.folder}/live.db"
    await deployment.add_cases("quick", "slow")
    released = asyncio.Event()

    async def agent(call):
        if call.input == "slow":
            await released.wait()
        return "We can arrange a callback."

    models.agent, team = agent, Team(slack)
    await team.start()
    try:
        await team.olga.command("/codeer run handoff", team.reports)
        await slack.until(lambda: any(run.done for run in rows("runs")))
        assert (await deployment.cli("backup", "saved.db")).code == 0
        files = [*deployment.folder.glob("live.db*"), *deployment.folder.glob("live.db.locks/*")]
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in [*files, deployment.folder / "saved.db"]}
    finally:
        await team.stop()
    private = ("live.db", "live.db-wal", "live.db-shm", "live.db.lock", "1", "saved.db")
    assert modes == dict.fromkeys(private, 0o600) | {"live.db.locks": 0o700}

    await deployment.add_cases("added after the backup")
    for name in ("live.db", "live.db-wal", "live.db-shm"):
        (deployment.folder / name).unlink(missing_ok=True)
    shutil.copy("saved.db", "live.db")
    released.set()
    asked = models.count("agent")
    assert (await deployment.cli("resume", "--json")).each("grade") == {"quick": "pass", "slow": "pass"}
    assert {call.input for call in models.calls["agent"][asked:]} == {"slow"}
    assert len(await deployment.cases()) == 2


async def test_a_backup_replaces_nothing_and_can_name_itself(deployment):
    del os.environ["DATABASE_URL"]
    for target, said in (("codeer.toml", "already exists"), ("missing/saved.db", "Cannot write")):
        outcome = await deployment.cli("backup", target)
        assert (outcome.code, said in outcome.err) == (2, True)
    (folder := deployment.folder / "backups").mkdir()
    assert (await deployment.cli("backup", folder)).code == 0
    assert [file.suffix for file in folder.iterdir()] == [".db"]


@postgres_only
async def test_postgresql_is_left_to_pg_dump(deployment):
    outcome = await deployment.cli("backup", "saved.db")
    assert (outcome.code, "pg_dump" in outcome.err) == (2, True)
