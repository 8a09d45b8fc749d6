from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.versions import Version, VersionContent
from storage.tables.runs import versions


def remember(tx: Tx, agent: str, name: str, hash: str, content: VersionContent) -> Version:
    if (known := find(tx, agent, name, hash)) is None:
        bulk.insert(tx, versions, [{"agent": agent, "name": name, "hash": hash, "content": content}])
        return remember(tx, agent, name, hash, content)
    return known


def find(tx: Tx, agent: str, name: str, hash: str) -> Version | None:
    return next(iter(_versions(tx, versions.c.agent == agent, versions.c.name == name, versions.c.hash == hash)), None)


def get(tx: Tx, version_id: int) -> Version:
    return _versions(tx, versions.c.id == version_id)[0]


def latest_named(tx: Tx, agent: str, name: str) -> Version | None:
    return next(iter(_versions(tx, versions.c.agent == agent, versions.c.name == name)), None)


def _versions(tx: Tx, *conditions: sa.ColumnElement[bool]) -> list[Version]:
    query = versions.select().where(*conditions).order_by(versions.c.id.desc()).limit(1)
    return [from_row(row) for row in tx.execute(query)]


def from_row(row: Sequence[Any]) -> Version:
    """Of a row that begins with the table's columns."""
    return Version(**dict(zip(versions.c.keys(), row, strict=False)))
