"""Statements over many rows, the same on SQLite and PostgreSQL."""

import importlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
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
    if rows:
        tx.execute(_upsert(tx.dialect.name, table, tuple(update), tuple(add)), rows)


def update(tx: Tx, table: sa.Table, rows: Rows) -> None:
    """Change existing rows, each found by the primary key that it holds."""
    if rows:
        keys = {key.name for key in table.primary_key}
        tx.execute(
            _update(table), [{f"key_{name}" if name in keys else name: row[name] for name in row} for row in rows]
        )


# Building a statement costs more than running it on a few rows, so each is built once.
@cache
def _upsert(dialect: str, table: sa.Table, update: tuple[str, ...], add: tuple[str, ...]) -> Any:
    statement = importlib.import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changes = {name: statement.excluded[name] for name in update}
    changes |= {name: table.c[name] + statement.excluded[name] for name in add}
    if changes:
        return statement.on_conflict_do_update(index_elements=table.primary_key.columns, set_=changes)
    return statement.on_conflict_do_nothing()


@cache
def _update(table: sa.Table) -> sa.Update:
    return table.update().where(*(key == sa.bindparam(f"key_{key.name}") for key in table.primary_key))
