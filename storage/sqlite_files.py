"""Work on a SQLite database's files, while other processes use them."""

import os
import tempfile
from pathlib import Path

from storage.database import Database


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
