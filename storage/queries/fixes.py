"""The reporters who still wait to hear of a fix, and how their cases stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.flags import Proof
from storage.records.grades import Grade
from storage.records.runs import Change, Result
from storage.tables.flags import flag_reports, flags
from storage.tables.releases import reported_fixes
from storage.tables.runs import results, run_testers, runs
from storage.tables.suite import assignments, audit, cases, testers


class Reporter(NamedTuple):
    flag_id: int
    user: str
    flagged_at: datetime
    proof: Proof | None
    told_watched: bool


class Standing(NamedTuple):
    run_id: int
    result: Result


def waiting(tx: Tx, agent: str) -> dict[int, list[Reporter]]:
    """By live case."""
    report = flag_reports.c
    told = sa.exists().where(reported_fixes.c.flag_id == report.flag_id, reported_fixes.c.reporter == report.reporter)
    query = (
        sa.select(cases.c.id, report.flag_id, report.reporter, flags.c.created_at, flags.c.proof, told)
        .join_from(flag_reports, flags)
        .join(cases, cases.c.id == flags.c.case_id)
        .where(cases.c.agent == agent, ~cases.c.archived, report.reporter != "", ~told.where(reported_fixes.c.fixed))
    )
    found = defaultdict(list)
    for case_id, *reporter in tx.execute(query):
        found[case_id].append(Reporter._make(reporter))
    return found


def standings(
    tx: Tx, case_ids: Iterable[int], run_by_tester: Mapping[int, int] | None = None
) -> dict[int, list[Standing | None]]:
    """By case, each active pair's result in its Tester's given run, or else in the last run of the live agent.

    None where there is no such result, or where the case, its Standard or the Tester has changed since.
    """
    pair, tested, other = assignments.c, results.c, results.alias().c
    chosen: sa.ColumnElement[int]
    if run_by_tester is None:
        counted = (other.case_id == pair.case_id) & (other.tester_id == pair.tester_id) & other.counted
        chosen = sa.select(sa.func.max(other.run_id)).where(counted).correlate(assignments).scalar_subquery()
    else:
        chosen = sa.case(dict(run_by_tester), value=pair.tester_id)
    as_it_is = (
        (tested.case_revision == cases.c.revision)
        & (tested.standard_revision == pair.revision)
        & (run_testers.c.revision == testers.c.revision)
    )
    query = (
        sa.select(pair.case_id, tested.run_id, tested.result, as_it_is)
        .join_from(assignments, cases)
        .join(testers, testers.c.id == pair.tester_id)
        .outerjoin(
            results, (tested.run_id == chosen) & (tested.case_id == pair.case_id) & (tested.tester_id == pair.tester_id)
        )
        .outerjoin(run_testers, (run_testers.c.run_id == tested.run_id) & (run_testers.c.tester_id == pair.tester_id))
        .where(pair.active, testers.c.name_key.is_not(None))
    )
    found = defaultdict(list)
    for chunk in bulk.chunks(case_ids):
        for case_id, run_id, result, unchanged in tx.execute(query.where(pair.case_id.in_(chunk))):
            found[case_id].append(Standing(run_id, result) if result and unchanged else None)
    return found


def told_to(tx: Tx, user: str) -> dict[int, bool]:
    """By flag, whether this reporter heard that it is fixed, or else that it could not be reproduced."""
    query = sa.select(*reported_fixes.c["flag_id", "fixed"]).where(reported_fixes.c.reporter == user)
    return dict(tx.execute(query).all())


def live_results(tx: Tx, case_id: int, since: datetime) -> list[Result]:
    """Of runs since then, where the case failed or was mended."""
    telling = (results.c.grade == Grade.FAIL) | (results.c.change == Change.FIXED)
    query = sa.select(results.c.result).join_from(results, runs).where(results.c.case_id == case_id, results.c.counted)
    return list(tx.scalars(query.where(runs.c.created_at >= since, telling)))


def mark_told(tx: Tx, reporter: Reporter, *, fixed: bool) -> None:
    row = {"flag_id": reporter.flag_id, "reporter": reporter.user, "fixed": fixed}
    bulk.upsert(tx, reported_fixes, [row], update=("fixed",))


def edited_since_flag(tx: Tx, case_id: int, flag_id: int) -> bool:
    """Whether the case or a Standard of it has been edited since this flag was made."""
    flagged_at = sa.select(flags.c.created_at).where(flags.c.id == flag_id).scalar_subquery()
    edits = audit.c.action.in_(("edited", "standard_edited", "unassigned")) & (audit.c.at >= flagged_at)
    return tx.execute(sa.select(sa.exists().where(audit.c.case_id == case_id, edits))).scalar_one()
