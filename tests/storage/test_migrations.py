import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from storage.database import SCHEMA_REVISION, CannotOpen, Database
from storage.schema import declared
from tests.support.servers import TABLES, rows

FORMATS = sorted(Path(__file__).with_name("formats").glob("*.sql"))


def differences(database):
    with database.reading() as tx:
        return compare_metadata(MigrationContext.configure(tx), declared())


def test_migrating_from_empty_gives_the_declared_schema(database_url, tmp_path):
    address = f"sqlite:///{tmp_path}/new.db" if database_url.startswith("sqlite") else database_url
    with closing(Database(address)) as database:
        assert differences(database) == []


def test_the_known_revision_is_the_newest_and_has_a_stored_database():
    config = Config()
    config.set_main_option("script_location", "storage:migrations")
    assert ScriptDirectory.from_config(config).get_heads() == [SCHEMA_REVISION]
    assert FORMATS[-1].stem == SCHEMA_REVISION


def test_a_newer_format_is_refused(database_url):
    with closing(Database(database_url)) as database, database.writing() as tx:
        tx.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CannotOpen, match="newer codeer-bot"):
        Database(database_url)


@pytest.mark.parametrize("snapshot", FORMATS, ids=lambda path: path.stem)
async def test_each_stored_format_opens_whole(deployment, snapshot):
    """With PostgreSQL at hand, it is copied there and read there."""
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript(snapshot.read_text(encoding="utf-8"))
        names = {name for (name,) in old.execute("SELECT name FROM sqlite_master")} & TABLES.keys()
        counts = {name: old.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    with closing(Database("sqlite:///old.db")) as database:
        assert differences(database) == []
    if os.environ["DATABASE_URL"].startswith("sqlite"):
        os.environ["DATABASE_URL"] = "sqlite:///old.db"
    else:
        assert (await deployment.cli("db", "copy", "old.db")).code == 0

    assert {name: len(rows(name)) for name in names} == counts  # Reading a row validates its records.
    for run in rows("runs"):
        assert (await deployment.cli("report", run.id, "--json")).json["cases"]
    outcome = await deployment.run()
    assert outcome.json["run"] == counts["runs"] + 1
    assert outcome.each("change")["It's 100% broken;\nsend someone"] == "unchanged"
