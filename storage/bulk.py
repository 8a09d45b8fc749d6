"""Statements over many rows, the same on SQLite and PostgreSQL."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

import sqlalchemy as sa

from storage.database import Tx

T = TypeVar("T")
Rows = Sequence[Mapping[str, Any]]


def chunks(items: Iterable[T], size: int = 2000) -> Iterator[list[T]]:
    """Pieces small enough for one IN list."""
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def insert(tx: Tx, table: sa.Table, rows: Rows) -> None:
    if rows:
        tx.execute(table.insert(), rows)


def upsert(tx: Tx, table: sa.Table, rows: Rows, *, update: Iterable[str] = (), add: Iterable[str] = ()) -> None:
    """Insert rows. Where the primary key exists, overwrite the `update` columns and increase the `add` ones."""
    if not rows:
        return
    statement: Any
    if tx.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        statement = sqlite.insert(table)
    else:
        from sqlalchemy.dialects import postgresql

        statement = postgresql.insert(table)
    changes = {name: statement.excluded[name] for name in update}
    changes |= {name: table.c[name] + statement.excluded[name] for name in add}
    if changes:
        tx.execute(statement.on_conflict_do_update(index_elements=table.primary_key.columns, set_=changes), rows)
    else:
        tx.execute(statement.on_conflict_do_nothing(), rows)


def update(tx: Tx, table: sa.Table, rows: Rows) -> None:
    """Change existing rows, each found by the primary key that it holds."""
    if rows:
        keys = {key.name for key in table.primary_key}
        statement = table.update().where(*(table.c[key] == sa.bindparam(f"key_{key}") for key in sorted(keys)))
        tx.execute(statement, [{f"key_{name}" if name in keys else name: row[name] for name in row} for row in rows])
