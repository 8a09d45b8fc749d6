"""Whole copies of a database: a backup, a rewrite that keeps no deleted text, and a move to PostgreSQL."""

import os
import tempfile
from pathlib import Path

import sqlalchemy as sa

from storage.database import Database, Tx
from storage.schema import declared

ROWS_AT_ONCE = 200


class NotEmpty(Exception):
    pass


def copy(source: Database, target: Database) -> int:
    """All of it or nothing. Returns the number of rows."""
    tables = declared().sorted_tables
    with source.reading() as old, target.writing() as new:
        if any(new.scalar(sa.select(sa.exists().select_from(table))) for table in tables):
            raise NotEmpty
        copied = sum(_copy_rows(old, new, table) for table in tables)
        # Ids that were used and then erased stay used, since messages in Slack still name them.
        used = {row.name: row.seq for row in old.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")}
        for table in tables:
            if (serial := table.autoincrement_column) is not None:
                last = max(new.scalar(sa.select(sa.func.max(serial))) or 0, used.get(table.name, 0))
                sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
                new.execute(sa.select(sa.func.setval(sequence, last + 1, False)))
    return copied


def _copy_rows(old: Tx, new: Tx, table: sa.Table) -> int:
    # With the plain types, so that records pass as the text that they are.
    columns = [sa.column(one.name, getattr(one.type, "impl_instance", one.type)) for one in table.c]
    plain, count = sa.table(table.name, *columns), 0
    for rows in old.execute(sa.select(plain), execution_options={"yield_per": ROWS_AT_ONCE}).mappings().partitions():
        new.execute(plain.insert(), [dict(row) for row in rows])
        count += len(rows)
    return count


def back_up(database: Database, target: Path) -> None:
    """One consistent file that only its owner can read. It gets its name only once it is whole."""
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    try:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (draft,))
        os.fsync(handle)
        Path(draft).rename(target)
    finally:
        os.close(handle)
        Path(draft).unlink(missing_ok=True)


def scrub(database: Database) -> bool:
    """Rewrite the files so that no page keeps deleted text. False if a reader held on to the old pages."""
    with database.engine.connect() as connection:
        connection.exec_driver_sql("VACUUM")
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
