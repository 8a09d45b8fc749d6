"""Connections and transactions. Writes take turns on both databases, so a check and its write cannot be raced."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock

Tx = sa.Connection
DatabaseError = sa.exc.DBAPIError

SCHEMA_REVISION = "0005"  # Knowing the newest lets an up-to-date database open without importing Alembic.
OWNER_ONLY = 0o600

_WRITE_LOCK = 0xC0DEE2
_FROZEN_AFTER = "20s"  # A process that goes silent for this long must not keep the write lock.
_TAKE_TURN = (
    f"SELECT set_config('idle_in_transaction_session_timeout', '{_FROZEN_AFTER}', true),"
    f" pg_advisory_xact_lock({_WRITE_LOCK})"
)
_EVICT = f"""
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND objid = {_WRITE_LOCK} AND granted AND datname = current_database()
      AND wait_event_type = 'Client' AND query_start < now() - interval '{_FROZEN_AFTER}'
"""
# So that a server which vanishes without a word is noticed in about half a minute.
_CONNECTION = {"connect_timeout": 10, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 30_000}


class CannotOpen(Exception):
    """The message says why, with no password in it."""


class Database:
    def __init__(self, address: str) -> None:
        try:
            url = sa.make_url(address)
        except (sa.exc.ArgumentError, ValueError):
            raise CannotOpen("the address is not a URL") from None
        self.file: Path | None = None  # Set for SQLite.
        try:
            if url.get_backend_name() == "sqlite" and url.database:
                self.file = Path(url.database).resolve()
                self.engine = _sqlite(self.file)
            elif url.get_backend_name() in ("postgres", "postgresql"):
                self.engine = _postgresql(url)
            else:
                raise CannotOpen("the address must begin sqlite:///, postgresql:// or postgres://")
            self._migrate()
        except ModuleNotFoundError:
            raise CannotOpen("PostgreSQL needs the package's postgres extra") from None
        except (DatabaseError, sqlite3.Error, OSError) as error:
            raise CannotOpen(str(getattr(error, "orig", error)).splitlines()[0]) from None

    @contextmanager
    def reading(self) -> Iterator[Tx]:
        """One consistent view, which never waits for a writer."""
        with self.engine.connect() as tx:
            tx.exec_driver_sql("BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield tx

    @contextmanager
    def writing(self) -> Iterator[Tx]:
        with self.engine.begin() as tx:
            tx.exec_driver_sql("BEGIN IMMEDIATE" if self.file else _TAKE_TURN)
            yield tx

    @property
    def connection_arguments(self) -> dict[str, Any]:
        """For a library that makes its own connection to PostgreSQL. They hold the password."""
        return self.engine.url.translate_connect_args(username="user", database="dbname") | {
            **self.engine.url.query,
            **_CONNECTION,
        }

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        with self.reading() as tx:
            known = sa.inspect(tx).has_table("alembic_version")
            revision = tx.scalar(sa.text("SELECT version_num FROM alembic_version")) if known else None
        if revision == SCHEMA_REVISION:
            return
        if revision and revision > SCHEMA_REVISION:
            raise CannotOpen("it was written by a newer codeer-bot")
        from alembic import command
        from alembic.config import Config

        with self.writing() as tx:
            config = Config(attributes={"connection": tx})
            config.set_main_option("script_location", "storage:migrations")
            command.upgrade(config, "head")


def evict_frozen_writer(tx: Tx) -> bool:
    """On PostgreSQL, whose own timeout misses a process that froze in the middle of a batch of statements."""
    return any(tx.scalars(sa.text(_EVICT)))


def _sqlite(file: Path) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(file)), connect_args={"timeout": 60}, hide_parameters=True, max_overflow=20
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.isolation_level = None  # We say BEGIN ourselves.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    # Switching to WAL does not wait for other processes, so first starts take turns.
    with FileLock(f"{file}.lock", mode=OWNER_ONLY):
        Path(f"{file}.locks").mkdir(0o700, exist_ok=True)
        if not file.exists():
            os.close(os.open(file, os.O_CREAT, OWNER_ONLY))  # SQLite gives its side files the same mode.
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    return sa.create_engine(
        url.set(drivername="postgresql+psycopg"), connect_args=_CONNECTION, pool_pre_ping=True, hide_parameters=True
    )
