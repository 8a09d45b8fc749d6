"""Looking back over runs: the latest, those like a given one, and how pairs have done."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import islice
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Tx
from storage.queries.runs import LIVE, PARTIAL, REPORTED, shares_a_tester, testers_of
from storage.records.grades import Grade, Pair
from storage.records.runs import Run, Summary
from storage.tables.runs import results, run_testers, runs, versions
from storage.tables.suite import testers

_SEARCHED = 500


class PastRun(NamedTuple):
    id: int
    version: str
    summary: Summary


class PastGrade(NamedTuple):
    run_id: int
    version: str
    at: datetime
    grade: Grade


def latest_runs(tx: Tx, agent: str, tester_id: int | None, *, live: bool, whole: bool = False) -> dict[int, int]:
    """By Tester, the last finished run of this one or, with None, of each. Of the live agent, or of any version."""
    tested = sa.select(versions.c.id).where(versions.c.agent == agent)
    finished = sa.select(runs.c.id).where(
        REPORTED,
        runs.c.version_id.in_(tested),
        LIVE if live else sa.true(),
        ~PARTIAL if whole else sa.true(),
    )
    chosen = testers.c.name_key.is_not(None) if tester_id is None else testers.c.id == tester_id
    latest = (
        sa.select(run_testers.c.tester_id, sa.func.max(run_testers.c.run_id))
        .join_from(run_testers, testers)
        .where(chosen, run_testers.c.run_id.in_(finished))
        .group_by(run_testers.c.tester_id)
    )
    return dict(tx.execute(latest.order_by(run_testers.c.tester_id)).all())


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


def comparable(tx: Tx, run: Run, most: int) -> list[PastRun]:
    """The latest up to this one with the same agent, Testers and label. Oldest first."""
    scope = (run.options.label, run.options.partial)
    chosen = list(tx.scalars(testers_of(run)))
    used = sa.select(sa.func.count()).where(run_testers.c.run_id == runs.c.id)
    shared = used.where(run_testers.c.tester_id.in_(chosen))
    query = _up_to(run).where(used.scalar_subquery() == len(chosen), shared.scalar_subquery() == len(chosen))
    rows = tx.execute(query.add_columns(runs.c.summary, runs.c.options).limit(_SEARCHED)).all()
    alike = (PastRun(*row[:3]) for row in rows if (row.options.label, row.options.partial) == scope)
    return list(islice(alike, most))[::-1]


def sharing_a_tester(tx: Tx, run: Run, most: int) -> dict[int, str]:
    """The name of the version that each tested, for the latest runs of this agent up to this one."""
    return {row.id: row.name for row in tx.execute(_up_to(run).where(shares_a_tester(run)).limit(most))}


def grades(tx: Tx, run_ids: Sequence[int], case_ids: Sequence[int]) -> dict[Pair, dict[int, Grade]]:
    """By case and Tester, the Grade in each of these runs that had the pair. Oldest first."""
    query = sa.select(*results.c["case_id", "tester_id", "run_id", "grade"]).order_by(results.c.run_id)
    found: defaultdict[Pair, dict[int, Grade]] = defaultdict(dict)
    for case_id, tester_id, run_id, grade in tx.execute(
        query.where(results.c.run_id.in_(run_ids), results.c.case_id.in_(case_ids))
    ):
        found[case_id, tester_id][run_id] = Grade(grade or Grade.UNCHECKED)
    return found


def _up_to(run: Run) -> sa.Select[int, str]:
    query = sa.select(runs.c.id, versions.c.name).join_from(runs, versions).order_by(runs.c.id.desc())
    return query.where(REPORTED, versions.c.agent == run.version.agent, runs.c.id <= run.id)
