"""What has been spent: by the day, and reply by reply."""

from collections.abc import Iterator
from dataclasses import asdict

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.conversation import Reply
from storage.records.grades import Scorecard
from storage.records.runs import Usage
from storage.tables.base import now
from storage.tables.runs import daily_usage, gradings, replies, results

_PAGE = 200
_COUNTS = ("agent_calls", "judge_calls", "tokens")
_OF_DAY = sa.select(*daily_usage.c[_COUNTS]).where(daily_usage.c.day == sa.bindparam("day"))


def today(tx: Tx) -> Usage:
    """Days are UTC."""
    return Usage(**tx.execute(_OF_DAY, {"day": now().date()}).mappings().first() or {})


def add(tx: Tx, usage: Usage) -> None:
    if usage != Usage():
        bulk.upsert(tx, daily_usage, [{"day": now().date(), **asdict(usage)}], add=_COUNTS)


def every_reply(tx: Tx, run_id: int) -> Iterator[tuple[bool, Reply]]:
    """Each after whether it was the other side's."""
    query = sa.select(replies.c.sample, replies.c.reply).where(replies.c.run_id == run_id)
    yield from ((sample < 0, reply) for sample, reply in tx.execute(query.execution_options(yield_per=_PAGE)))


def every_scorecard(tx: Tx, run_id: int) -> Iterator[Scorecard]:
    """Of this run's replies, without those that a later run made under another grading key."""
    query = sa.select(gradings.c.scorecard, gradings.c.grading_key, results.c.result).join_from(
        gradings, results, sa.and_(*(gradings.c[key] == results.c[key] for key in ("run_id", "case_id", "tester_id")))
    )
    for scorecard, grading_key, result in tx.execute(
        query.where(gradings.c.run_id == run_id).execution_options(yield_per=_PAGE)
    ):
        if result is None or result.grading_key == grading_key:
            yield scorecard
