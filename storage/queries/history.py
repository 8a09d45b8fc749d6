"""Looking back over runs: each Tester's latest, and how one pair has done."""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Tx
from storage.queries.runs import where
from storage.records.runs import Grade, Run, RunState
from storage.tables.runs import results, run_testers, runs, versions
from storage.tables.suite import testers


class PastGrade(NamedTuple):
    run_id: int
    version: str
    at: datetime
    grade: Grade


def latest_runs(tx: Tx, agent: str, tester_id: int | None) -> list[Run]:
    """The last finished run of this Tester or, with None, of each live one. Newest first."""
    finished = sa.select(runs.c.id).where(
        runs.c.state == RunState.FINISHED,
        runs.c.serves_run_id.is_(None),
        runs.c.version_id.in_(sa.select(versions.c.id).where(versions.c.agent == agent)),
    )
    chosen = testers.c.name_key.is_not(None) if tester_id is None else testers.c.id == tester_id
    latest = (
        sa.select(sa.func.max(run_testers.c.run_id))
        .join_from(run_testers, testers)
        .where(chosen, run_testers.c.run_id.in_(finished))
        .group_by(run_testers.c.tester_id)
    )
    return where(tx, runs.c.id.in_(set(tx.scalars(latest))))


def of_pair(tx: Tx, case_id: int, tester_id: int, limit: int) -> list[PastGrade]:
    """Newest first, from any version."""
    query = (
        sa.select(results.c.run_id, versions.c.name, runs.c.created_at, results.c.grade)
        .join_from(results, runs)
        .join(versions)
        .where(results.c.case_id == case_id, results.c.tester_id == tester_id, results.c.grade.is_not(None))
    )
    rows = tx.execute(query.order_by(results.c.run_id.desc()).limit(limit))
    return [PastGrade(run_id, version, at, Grade(grade)) for run_id, version, at, grade in rows]
