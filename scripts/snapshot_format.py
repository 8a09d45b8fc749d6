"""Store a database of the present format under tests/storage/formats, for later versions to prove that they open it.

    python -m scripts.snapshot_format

Run it before a release that has a new migration. Never write a released format's file again.
"""

import asyncio
import os
import sqlite3
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from storage.database import SCHEMA_REVISION
from tests.support.deployment import Deployment
from tests.support.history import live_a_little
from tests.support.models import Models
from tests.support.servers import TABLES, pointed_at, rows
from tests.support.slack.server import StrictSlack
from tests.support.team import Team

SNAPSHOT = Path(__file__).resolve().parent.parent / "tests" / "storage" / "formats" / f"{SCHEMA_REVISION}.sql"


async def use_the_product(folder):
    async with Models() as models, StrictSlack() as slack:
        os.environ.update(pointed_at(models, slack), LOGNAME="operator")
        deployment, team = Deployment(folder, models), Team(slack)
        await team.start()
        try:
            await live_a_little(team, deployment, models)
        finally:
            await team.stop()


def main():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        asyncio.run(use_the_product(Path(folder)))
        with closing(sqlite3.connect("codeer.db")) as database:
            SNAPSHOT.write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
        print(f"Wrote {SNAPSHOT.name}. Tables with no rows: {', '.join(name for name in TABLES if not rows(name))}.")


if __name__ == "__main__":
    main()
