"""What a report adds to a run's own results: the runs before it, and what it spent."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Tx
from storage.queries import runs as stored_runs
from storage.records.conversation import Reply
from storage.records.runs import Grade, Grading, Run, RunState, Summary
from storage.tables.runs import gradings, replies, results, run_testers, runs, versions

_SEARCHED = 500
_PAGE = 200
_REPORTED = (runs.c.state == RunState.FINISHED) & runs.c.serves_run_id.is_(None)


class PastRun(NamedTuple):
    id: int
    version: str
    summary: Summary


def latest_finished(tx: Tx) -> Run | None:
    return stored_runs.first(tx, _REPORTED)


def comparable(tx: Tx, run: Run, most: int) -> list[PastRun]:
    """The latest up to this one with the same agent, Testers and label. Oldest first."""
    scope = (run.options.label, run.options.partial)
    chosen = list(tx.scalars(_testers_of(run)))
    testers = sa.select(sa.func.count()).where(run_testers.c.run_id == runs.c.id)
    shared = testers.where(run_testers.c.tester_id.in_(chosen))
    query = _up_to(run).where(testers.scalar_subquery() == len(chosen), shared.scalar_subquery() == len(chosen))
    rows = tx.execute(query.add_columns(runs.c.summary, runs.c.options).limit(_SEARCHED)).all()
    alike = (PastRun(*row[:3]) for row in rows if (row.options.label, row.options.partial) == scope)
    return list(islice(alike, most))[::-1]


def sharing_a_tester(tx: Tx, run: Run, most: int) -> dict[int, str]:
    """The name of the version that each tested, for the latest runs of this agent up to this one."""
    sharing = sa.select(run_testers.c.run_id).where(run_testers.c.tester_id.in_(_testers_of(run)))
    return {row.id: row.name for row in tx.execute(_up_to(run).where(runs.c.id.in_(sharing)).limit(most))}


def grades(tx: Tx, run_ids: Sequence[int], case_ids: Sequence[int]) -> dict[tuple[int, int], dict[int, Grade]]:
    """By case and Tester, the Grade in each of these runs that had the pair. Oldest first."""
    query = sa.select(*results.c["case_id", "tester_id", "run_id", "grade"]).order_by(results.c.run_id)
    found: defaultdict[tuple[int, int], dict[int, Grade]] = defaultdict(dict)
    for case_id, tester_id, run_id, grade in tx.execute(
        query.where(results.c.run_id.in_(run_ids), results.c.case_id.in_(case_ids))
    ):
        found[case_id, tester_id][run_id] = Grade(grade or Grade.UNCHECKED)
    return found


def every_reply(tx: Tx, run_id: int) -> Iterator[Reply]:
    yield from tx.scalars(
        sa.select(replies.c.reply).where(replies.c.run_id == run_id).execution_options(yield_per=_PAGE)
    )


def every_grading(tx: Tx, run_id: int) -> Iterator[Grading]:
    """Of this run's replies, without those that a later run made under another basis."""
    query = sa.select(gradings.c.grading, gradings.c.basis, results.c.result).join_from(
        gradings, results, sa.and_(*(gradings.c[key] == results.c[key] for key in ("run_id", "case_id", "tester_id")))
    )
    for grading, basis, result in tx.execute(
        query.where(gradings.c.run_id == run_id).execution_options(yield_per=_PAGE)
    ):
        if result is None or result.basis == basis:
            yield grading


def _testers_of(run: Run) -> sa.Select[int]:
    return sa.select(run_testers.c.tester_id).where(run_testers.c.run_id == run.id)


def _up_to(run: Run) -> sa.Select[int, str]:
    query = sa.select(runs.c.id, versions.c.name).join_from(runs, versions).order_by(runs.c.id.desc())
    return query.where(_REPORTED, versions.c.agent == run.version.agent, runs.c.id <= run.id)
