"""`codeer-bot serve` as real processes, and the database behind them."""

import asyncio
import json
import signal
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta

import aiohttp
import sqlalchemy as sa

from bot.settings import load_settings
from storage.database import Database
from storage.schema import declared

TABLES = declared().tables


def pointed_at(models, slack):
    """Settings for a script, which override whatever deployment its caller's environment describes."""
    return {
        "CODEER_CONFIG": "codeer.toml",
        "DATABASE_URL": "",
        "HEARTBEAT_URL": "",
        "OPENAI_API_KEY": "",
        "OPENAI_BASE_URL": models.url,
        "SLACK_API_URL": slack.api_url,
        "SLACK_APP_TOKEN": slack.app_token,
        "SLACK_BOT_TOKEN": slack.bot_token,
    }


def rows(table):
    with closing(Database(load_settings().database)) as database, database.reading() as tx:
        return tx.execute(TABLES[table].select().order_by(*TABLES[table].primary_key)).all()


def set_all(table, only=None, **values):
    """In every row, or only in the one with that id."""
    where = [TABLES[table].c.id == only] if only else []
    with closing(Database(load_settings().database)) as database, database.writing() as tx:
        tx.execute(TABLES[table].update().where(*where).values(values))


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)


def skip_the_wait():
    """As if a dead process had been silent for a minute. On SQLite, only its hold on a notice needs that."""
    set_all("notices", due_at=ago(minutes=1))
    with closing(Database(load_settings().database)) as database, database.writing() as tx:
        if database.file is None:
            tx.execute(TABLES["runs"].update().values(alive_at=ago(minutes=1)))
            if sa.inspect(tx).has_table("pgqueuer"):
                tx.exec_driver_sql("UPDATE pgqueuer SET heartbeat = now() - interval '1 minute'")


class Server:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def events(self, name):
        whole_lines = self.output.split("\n")[:-1]
        return [entry for line in whole_lines if line.startswith("{") and (entry := json.loads(line))["event"] == name]

    async def get(self, path):
        """The status and the text of a monitoring endpoint."""
        port = self.events("serving")[0]["health_port"]
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
            return response.status, await response.text()

    async def stop(self, how=signal.SIGKILL):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.process.wait()


class Servers:
    """Whatever still runs at the end is killed."""

    def __init__(self, deployment):
        self._deployment = deployment
        self.started = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        await asyncio.gather(*(server.stop() for server in self.started))

    async def start(self):
        """Returns once it is serving."""
        log = self._deployment.folder / f"serve-{id(asyncio.current_task())}-{len(self.started)}.log"
        with log.open("w") as file:
            server = Server(await self._deployment.spawn("serve", stdout=file, stderr=file), log)
        self.started.append(server)
        async with asyncio.timeout(60):
            while not server.events("serving"):
                assert server.process.returncode is None, server.output
                await asyncio.sleep(0.02)
        return server

    def owner(self, run_id):
        """The server that last took this run."""
        takers = {
            entry["epoch"]: server
            for server in self.started
            for entry in server.events("run_started")
            if entry["run"] == run_id
        }
        return takers[max(takers)]
