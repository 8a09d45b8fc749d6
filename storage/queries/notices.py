"""Messages that must arrive: recorded with their cause, and removed only after delivery."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.work import Notice
from storage.tables.base import now
from storage.tables.delivery import notices, posts

ADDED = "notice added"  # Left in the transaction's `info`, so that this process can deliver at once.


class Post(NamedTuple):
    channel: str
    ts: str | None
    at: datetime


def add(tx: Tx, kind: str, subject: object, detail: str = "") -> None:
    """Notices of one kind and subject merge, since delivery reads the subject as it is by then."""
    row = {"kind": kind, "subject": str(subject), "detail": detail, "generation": 1, "attempts": 0, "due_at": now()}
    bulk.upsert(tx, notices, [row], update=("detail",), add=("generation",))
    tx.info[ADDED] = True


def any_due(tx: Tx, kinds: Collection[str]) -> bool:
    return tx.execute(sa.select(sa.exists().where(_due(kinds)))).scalar_one()


def claim(tx: Tx, kinds: Collection[str], held: Collection[Notice], most: int, lease: timedelta) -> list[Notice]:
    """Renew the lease on those held, and take more that are due."""
    until = now() + lease
    bulk.update(tx, notices, [{"kind": one.kind, "subject": one.subject, "due_at": until} for one in held])
    columns = notices.c["kind", "subject", "detail", "generation", "attempts"]
    due = sa.select(*columns).where(_due(kinds)).order_by(notices.c.due_at).limit(most)
    taken = [Notice(**row._mapping) for row in tx.execute(due)]
    bulk.update(tx, notices, [{"kind": one.kind, "subject": one.subject, "due_at": until} for one in taken])
    return taken


def settle(tx: Tx, notice: Notice) -> None:
    tx.execute(notices.delete().where(_is(notice), notices.c.generation == notice.generation))
    if tx.execute(notices.update().where(_is(notice)).values(due_at=now(), attempts=0)).rowcount:
        tx.info[ADDED] = True


def postpone(tx: Tx, notice: Notice, wait: timedelta) -> None:
    tx.execute(notices.update().where(_is(notice)).values(due_at=now() + wait, attempts=notices.c.attempts + 1))


def post(tx: Tx, key: str) -> Post | None:
    row = tx.execute(sa.select(*posts.c["channel", "ts", "at"]).where(posts.c.key == key)).first()
    return Post(*row) if row else None


def save_post(tx: Tx, key: str, channel: str, ts: str | None) -> None:
    bulk.upsert(tx, posts, [{"key": key, "channel": channel, "ts": ts, "at": now()}], update=("channel", "ts"))


def save_post_unless_beaten(tx: Tx, key: str, channel: str, ts: str | None, replacing: str | None) -> Post | None:
    """If another process has posted under this key meanwhile, returns its post and saves nothing."""
    other = post(tx, key)
    if other and other.ts not in (None, ts, replacing):
        return other
    save_post(tx, key, channel, ts)
    return None


def _is(notice: Notice) -> sa.ColumnElement[bool]:
    return (notices.c.kind == notice.kind) & (notices.c.subject == notice.subject)


def _due(kinds: Collection[str]) -> sa.ColumnElement[bool]:
    return (notices.c.due_at <= now()) & notices.c.kind.in_(kinds)
