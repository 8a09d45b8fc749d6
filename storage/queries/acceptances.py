"""Accepted failures, and what would make a run too old to accept."""

from collections.abc import Collection, Sequence
from dataclasses import asdict

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries.runs import REPORTED
from storage.records.grades import Pair
from storage.records.reviews import Acceptance
from storage.records.runs import Change
from storage.records.versions import CURRENT
from storage.tables.runs import acceptances, results, runs, versions
from storage.tables.suite import assignments, cases


def add(tx: Tx, accepted: Sequence[Acceptance]) -> None:
    bulk.upsert(tx, acceptances, [asdict(one) for one in accepted], update=("author", "reason", "at"))


def get(tx: Tx, run_id: int, pair: Pair) -> Acceptance | None:
    key = sa.tuple_(*acceptances.c["run_id", "case_id", "tester_id"]) == (run_id, *pair)
    row = tx.execute(acceptances.select().where(key)).mappings().first()
    return Acceptance(**row) if row else None


def edited_since(tx: Tx, run_id: int, case_ids: Collection[int]) -> set[Pair]:
    """The pairs whose case or Standard is no longer the one that this run pinned."""
    same = (assignments.c.case_id == results.c.case_id) & (assignments.c.tester_id == results.c.tester_id)
    edited = (cases.c.revision != results.c.case_revision) | (assignments.c.revision != results.c.standard_revision)
    query = sa.select(*results.c["case_id", "tester_id"]).join_from(results, cases).join(assignments, same)
    return {
        (row.case_id, row.tester_id)
        for chunk in bulk.chunks(case_ids)
        for row in tx.execute(query.where(results.c.run_id == run_id, results.c.case_id.in_(chunk), edited))
    }


def measured_since(tx: Tx, run_id: int, case_ids: Collection[int]) -> dict[Pair, int]:
    """For each pair that a later run has checked against its baseline on the live version, the latest such run."""
    query = (
        sa.select(*results.c["case_id", "tester_id", "run_id"], runs.c.options)
        .join_from(results, runs)
        .join(versions)
        .where(runs.c.id > run_id, REPORTED)
        .where(versions.c.name == CURRENT, results.c.change != Change.UNKNOWN)
        .order_by(runs.c.id)
    )
    return {
        (row.case_id, row.tester_id): row.run_id
        for chunk in bulk.chunks(case_ids)
        for row in tx.execute(query.where(results.c.case_id.in_(chunk)))
        if not row.options.against
    }
