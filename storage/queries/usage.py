from dataclasses import asdict

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.runs import Usage
from storage.tables.base import now
from storage.tables.runs import daily_usage

_COUNTS = ("agent_calls", "judge_calls", "tokens")
_OF_DAY = sa.select(*daily_usage.c[_COUNTS]).where(daily_usage.c.day == sa.bindparam("day"))


def today(tx: Tx) -> Usage:
    """Days are UTC."""
    return Usage(*tx.execute(_OF_DAY, {"day": now().date()}).first() or ())


def add(tx: Tx, usage: Usage) -> None:
    if usage != Usage():
        bulk.upsert(tx, daily_usage, [{"day": now().date(), **asdict(usage)}], add=_COUNTS)
