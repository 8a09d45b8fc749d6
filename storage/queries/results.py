"""What runs found: replies, gradings and each pair's result."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.baselines import SampleRef
from storage.records.conversation import Reply
from storage.records.grades import Pair, Scorecard
from storage.records.runs import Change, Result
from storage.records.work import Batch, GradedSample, RunPair
from storage.tables.runs import gradings, replies, results, runs, verdicts, versions
from storage.tables.suite import assignments

_GRADED = [field.name for field in fields(GradedSample)]
_VERDICTS = verdicts.select().where(
    verdicts.c.case_id.in_(sa.bindparam("cases", expanding=True)),
    # Not an index condition: with one, SQLite would try every case with every key.
    (verdicts.c.key + "").in_(sa.bindparam("keys", expanding=True)),
)


def save_batch(tx: Tx, run_id: int, batch: Batch) -> None:
    said = [{"run_id": run_id, "case_id": case, "sample": sample, "reply": one} for case, sample, one in batch.replies]
    bulk.upsert(tx, replies, said)
    graded = [{name: getattr(one, name) for name in _GRADED} for one in batch.gradings]
    bulk.upsert(tx, gradings, graded, update=("reply_key", "scorecard"))
    judged = [
        {"case_id": case, "key": key, "run_id": run_id, "scorecard": one} for (case, key), one in batch.verdicts.items()
    ]
    bulk.upsert(tx, verdicts, judged, update=("run_id", "scorecard"))
    save(tx, run_id, batch.results)


def save(tx: Tx, run_id: int, found: Iterable[Result]) -> None:
    rows = [
        {"run_id": run_id, "case_id": one.case_id, "tester_id": one.tester_id}
        | {"grade": one.grade, "change": one.change, "result": one}
        for one in found
    ]
    bulk.update(tx, results, rows)


def known_verdicts(tx: Tx, wanted: Collection[tuple[int, str]]) -> dict[tuple[int, str], Scorecard]:
    """By case and key."""
    return {
        (row.case_id, row.key): row.scorecard
        for chunk in bulk.chunks(wanted)
        for row in tx.execute(_VERDICTS, {"cases": [case for case, _ in chunk], "keys": [key for _, key in chunk]})
    }


def replies_of(tx: Tx, case_id: int, samples: Sequence[SampleRef]) -> dict[tuple[int, int], Reply]:
    """By run and sample."""
    query = replies.select().where(replies.c.case_id == case_id, replies.c.run_id.in_({one.run_id for one in samples}))
    return {(row.run_id, row.sample): row.reply for row in tx.execute(query)}


def of_run(tx: Tx, run_id: int, tester_id: int | None = None) -> list[RunPair]:
    query = sa.select(*results.c["case_id", "tester_id", "result", "counted"]).where(results.c.run_id == run_id)
    query = query if tester_id is None else query.where(results.c.tester_id == tester_id)
    return [RunPair(**row._mapping) for row in tx.execute(query.order_by(results.c.case_id, results.c.tester_id))]


def mark_counted(tx: Tx, run_id: int, found: Iterable[Result]) -> None:
    rows = [{"run_id": run_id, "case_id": one.case_id, "tester_id": one.tester_id, "counted": True} for one in found]
    bulk.update(tx, results, rows)


def any_counted(tx: Tx, run_id: int) -> bool:
    return tx.execute(sa.select(sa.exists().where(results.c.run_id == run_id, results.c.counted))).scalar_one()


def show_as_latest(tx: Tx, run_id: int) -> None:
    """Make this run's Grades the ones listed with each case, unless the Standard has changed or a later run has."""
    pair = assignments.c
    same = (results.c.case_id == pair.case_id) & (results.c.tester_id == pair.tester_id)
    tx.execute(
        assignments.update()
        .where(results.c.run_id == run_id, same, results.c.grade.is_not(None))
        .where(results.c.standard_revision == pair.revision, sa.func.coalesce(pair.latest_run_id, 0) <= run_id)
        .values(latest_grade=results.c.grade, latest_run_id=run_id)
    )


def forget_unknown(tx: Tx, run_id: int) -> None:
    """Put the pairs that could not be checked back among those to do. Their replies stay."""
    unknown = (results.c.run_id == run_id) & (results.c.change == Change.UNKNOWN)
    tx.execute(results.update().where(unknown).values(grade=None, change=None, result=None, counted=False))


def of_pair(tx: Tx, run_id: int, pair: Pair) -> Result | None:
    key = (results.c.run_id == run_id) & (results.c.case_id == pair[0]) & (results.c.tester_id == pair[1])
    found: Result | None = tx.scalar(sa.select(results.c.result).where(key))
    return found


def tools_called(tx: Tx, agent: str) -> set[str]:
    """In some replies of its latest runs."""
    latest = sa.select(runs.c.id).join(versions).where(versions.c.agent == agent).order_by(runs.c.id.desc()).limit(5)
    some = sa.select(replies.c.reply).where(replies.c.run_id.in_(list(tx.scalars(latest)))).limit(3000).subquery()
    with_steps = sa.select(some.c.reply).where(sa.type_coerce(some.c.reply, sa.Text).contains('"steps":[{')).limit(300)
    return {step.name for reply in tx.scalars(with_steps) for step in reply.steps or ()}


def has_steps(tx: Tx, run_id: int, *, empty: bool = False) -> bool:
    """Whether one of this version's replies shows a tool call or, with `empty`, shows that there was none."""
    shown = sa.type_coerce(replies.c.reply, sa.Text).contains('"steps":[]' if empty else '"steps":[{')
    return tx.execute(
        sa.select(sa.exists().where(replies.c.run_id == run_id, replies.c.sample >= 0, shown))
    ).scalar_one()
