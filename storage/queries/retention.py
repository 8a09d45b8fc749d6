"""Removing old runs. A run goes whole or stays whole, so that whatever stays can be read."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from storage.database import Tx
from storage.records.baselines import Baseline
from storage.records.flags import FlagState
from storage.records.runs import RunState
from storage.tables.baselines import baselines, version_samples
from storage.tables.delivery import posts
from storage.tables.flags import flag_reports, flags
from storage.tables.releases import release_runs, replaced_baselines
from storage.tables.runs import corrections, gradings, replies, results, runs, verdicts
from storage.tables.suite import assignments

CASES_AT_ONCE = 500
# Posts that nothing will edit or repeat. Those about a flag stay as long as it does, or they would be sent again.
_PASSING_POSTS = ("not started ", "triage ")


def ended_before(tx: Tx, cutoff: datetime) -> list[int]:
    return list(tx.scalars(sa.select(runs.c.id).where(runs.c.finished_at < cutoff).order_by(runs.c.id)))


def is_needed(tx: Tx, run_id: int) -> bool:
    """By a correction or a case's latest Grade, or as a side of an unfinished or released run."""
    unfinished = sa.select(runs.c.id).where(runs.c.state == RunState.RUNNING)
    kept = unfinished.union(sa.select(release_runs.c.run_id))
    run = tx.execute(sa.select(*runs.c["version_id", "serves_run_id"]).where(runs.c.id == run_id)).first()
    if run is None:
        return False
    reasons = (
        runs.c.id.in_({run_id, run.serves_run_id} - {None}) & runs.c.id.in_(kept),
        runs.c.id.in_(kept) & (_names(runs.c.options, "run_id", run_id) | _names(runs.c.summary, "run_id", run_id)),
        corrections.c.run_id == run_id,
        assignments.c.latest_run_id == run_id,
        results.c.run_id.in_(kept) & _names(results.c.result, "run_id", run_id),
    )
    return any(tx.scalar(sa.select(sa.exists().where(reason))) for reason in reasons)


def baselines_of(tx: Tx) -> Iterator[Baseline]:
    """The live agent's, those that a rollback would restore, and those of a version that has failed."""
    queries = (
        sa.select(baselines.c.baseline),
        sa.select(replaced_baselines.c.baseline).where(replaced_baselines.c.baseline.is_not(None)),
        sa.select(version_samples.c.baseline).where(version_samples.c.failed > 0),
    )
    for query in queries:
        yield from tx.scalars(query.execution_options(yield_per=CASES_AT_ONCE))


def remove_some(tx: Tx, run_id: int) -> bool:
    """One short step in removing a run. False when there are no more, or when something has come to need it."""
    if is_needed(tx, run_id):
        return False
    planned = sa.select(results.c.case_id).where(results.c.run_id == run_id).distinct()
    if case_ids := list(tx.scalars(planned.limit(CASES_AT_ONCE))):
        for table in (replies, gradings, verdicts, results):
            tx.execute(table.delete().where(table.c.run_id == run_id, table.c.case_id.in_(case_ids)))
    if len(case_ids) == CASES_AT_ONCE:
        return True
    tx.execute(posts.delete().where(posts.c.key.like(f"run {run_id} %")))
    tx.execute(runs.delete().where(runs.c.id == run_id))
    return False


def remove_leftovers(tx: Tx, cutoff: datetime) -> None:
    """Old records of passing messages, and flags whose form was opened but never sent."""
    passing = sa.or_(*(posts.c.key.like(f"{prefix}%") for prefix in _PASSING_POSTS))
    tx.execute(posts.delete().where(posts.c.at < cutoff, passing))
    reported = sa.exists().where(flag_reports.c.flag_id == flags.c.id)
    tx.execute(flags.delete().where(flags.c.state == FlagState.COLLECTING, flags.c.created_at < cutoff, ~reported))


def _names(record: sa.Column[Any], ending: str, number: int) -> sa.ColumnElement[bool]:
    """Whether a JSON record has this number, at any depth, under a key with this ending."""
    text = sa.type_coerce(record, sa.Text)
    return text.like(f'%{ending}":{number},%') | text.like(f'%{ending}":{number}}}%')
