"""What is wrong on the live agent, who has accepted it, and what has been taken out of the suite."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries import cases as case_rows
from storage.records.baselines import Acceptance, Problem, ProblemState
from storage.records.grades import Grade, Pair
from storage.records.runs import Result, Run
from storage.records.work import ListedProblem
from storage.tables.base import now
from storage.tables.baselines import acceptances, baselines, problems, slide_acceptances, version_samples
from storage.tables.runs import results, runs, versions
from storage.tables.suite import assignments, case_revisions, cases, tester_revisions, testers

_ACCEPTED = problems.outerjoin(
    acceptances,
    (acceptances.c.run_id == problems.c.accepted_run_id)
    & (acceptances.c.case_id == problems.c.case_number)
    & (acceptances.c.tester_id == problems.c.tester_id),
)
_COLUMNS = (
    *problems.c["case_number", "tester_id", "state", "since", "run_id", "passed_until", "accepted_run_id", "missed"],
    *acceptances.c["author", "reason", "at", "until"],
)


def of_cases(tx: Tx, case_ids: Iterable[int]) -> dict[Pair, Problem]:
    query = sa.select(*_COLUMNS).select_from(_ACCEPTED)
    return {
        (row.case_number, row.tester_id): _problem(row)
        for chunk in bulk.chunks(case_ids)
        for row in tx.execute(query.where(problems.c.case_number.in_(chunk)))
    }


def listed(tx: Tx, agent: str | None, outside_run: int | None = None) -> list[ListedProblem]:
    """Those in the suite, oldest first."""
    pair = (assignments.c.case_id == cases.c.id) & (assignments.c.tester_id == problems.c.tester_id)
    named = (tester_revisions.c.tester_id == testers.c.id) & (tester_revisions.c.revision == testers.c.revision)
    query = (
        sa.select(
            *case_rows.COLUMNS, *_COLUMNS, tester_revisions.c.content.label("tester"), assignments.c.latest_run_id
        )
        .select_from(_ACCEPTED)
        .join(cases, cases.c.id == problems.c.case_number)
        .join(
            case_revisions, (case_revisions.c.case_id == cases.c.id) & (case_revisions.c.revision == cases.c.revision)
        )
        .join(assignments, pair)
        .join(testers, testers.c.id == problems.c.tester_id)
        .join(tester_revisions, named)
        .where(assignments.c.active, ~cases.c.archived, testers.c.name_key.is_not(None))
        .where(sa.true() if agent is None else problems.c.agent == agent)
        .where(sa.true() if outside_run is None else ~_in_run(outside_run, cases.c.id, problems.c.tester_id))
    )
    return [
        ListedProblem(
            problem=_problem(row), case=case_rows.from_row(row), tester=row.tester.name, latest_run_id=row.latest_run_id
        )
        for row in tx.execute(query.order_by(problems.c.since, cases.c.id, problems.c.tester_id))
    ]


def save(tx: Tx, agent: str, found: Collection[Problem]) -> None:
    rows = [
        {name: getattr(one, name) for name in ("tester_id", "state", "since", "run_id", "passed_until", "missed")}
        | {"case_number": one.case_id, "agent": agent, "out_at": None}
        | {"accepted_run_id": one.acceptance and one.acceptance.run_id}
        for one in found
    ]
    bulk.upsert(
        tx, problems, rows, update=("state", "since", "run_id", "passed_until", "accepted_run_id", "out_at", "missed")
    )


def end(tx: Tx, pairs: Collection[Pair]) -> None:
    if pairs:
        same = (problems.c.case_number == sa.bindparam("case")) & (problems.c.tester_id == sa.bindparam("tester"))
        tx.execute(problems.delete().where(same), [{"case": case, "tester": tester} for case, tester in pairs])


def accept(tx: Tx, accepted: Sequence[Acceptance]) -> None:
    bulk.upsert(tx, acceptances, [asdict(one) for one in accepted], update=("author", "reason", "at", "until"))
    rows = [{"case_number": one.case_id, "tester_id": one.tester_id, "accepted_run_id": one.run_id} for one in accepted]
    bulk.update(tx, problems, rows)


def end_acceptances(tx: Tx, case_ids: Iterable[int]) -> None:
    for chunk in bulk.chunks(case_ids):
        tx.execute(problems.update().where(problems.c.case_number.in_(chunk)).values(accepted_run_id=None))


def taken_out(tx: Tx, agent: str, since: datetime | None, version_hash: str | None = None) -> set[Pair]:
    """Problems that have left the suite and were not told of before `since`, and pairs that this version had failed."""
    untold = problems.c.out_at.is_(None) | (sa.true() if since is None else problems.c.out_at > since)
    gone = ~_in_suite(problems.c.case_number, problems.c.tester_id)
    query = sa.select(*problems.c["case_number", "tester_id"]).where(problems.c.agent == agent, gone, untold)
    row = version_samples.c
    failed = (
        sa.select(row.case_id, row.tester_id)
        .join(cases)
        .where(row.version_hash == version_hash, cases.c.agent == agent, row.failed > 0)
        .where(~_in_suite(row.case_id, row.tester_id))
    )
    return {
        (case, tester) for one in ([query, failed] if version_hash else [query]) for case, tester in tx.execute(one)
    }


def mark_told_out(tx: Tx, agent: str, at: datetime) -> None:
    """And forget that word about those that are back, so that taking one out again is told again."""
    theirs, inside = problems.c.agent == agent, _in_suite(problems.c.case_number, problems.c.tester_id)
    tx.execute(problems.update().where(theirs, problems.c.out_at.is_not(None), inside).values(out_at=None))
    tx.execute(problems.update().where(theirs, problems.c.out_at.is_(None), ~inside).values(out_at=at))


def failures_outside(tx: Tx, run: Run) -> list[Result]:
    """The latest result of each pair in the suite that this exact version has failed, and that this run leaves out."""
    query = (
        sa.select(results.c.result)
        .join_from(results, runs)
        .join(versions)
        .where(versions.c.hash == run.version.hash, versions.c.agent == run.version.agent, runs.c.id < run.id)
        .where(results.c.grade == Grade.FAIL, _in_suite(results.c.case_id, results.c.tester_id))
        .where(~_in_run(run.id, results.c.case_id, results.c.tester_id))
    )
    return list({one.pair: one for one in tx.scalars(query.order_by(runs.c.id)) if one.contest}.values())


def cases_in_slide(tx: Tx, agent: str, outside_run: int = 0) -> int:
    row = baselines.c
    query = (
        sa.select(sa.func.count(row.case_id.distinct()))
        .join_from(baselines, cases)
        .where(cases.c.agent == agent, row.slid)
        .where(_in_suite(row.case_id, row.tester_id), ~_in_run(outside_run, row.case_id, row.tester_id))
    )
    return tx.execute(query).scalar_one()


def slide_acceptance(tx: Tx, agent: str) -> Acceptance | None:
    row = slide_acceptances.c
    found: Acceptance | None = tx.scalar(sa.select(row.acceptance).where(row.agent == agent))
    return found


def set_slide_acceptance(tx: Tx, agent: str, acceptance: Acceptance | None) -> None:
    tx.execute(slide_acceptances.delete().where(slide_acceptances.c.agent == agent))
    bulk.insert(tx, slide_acceptances, [{"agent": agent, "acceptance": acceptance}] if acceptance else [])


def _in_run(run_id: int, case_id: Any, tester_id: Any) -> sa.Exists:
    planned = results.alias().c
    return sa.exists().where(planned.run_id == run_id, planned.case_id == case_id, planned.tester_id == tester_id)


def _in_suite(case_id: Any, tester_id: Any) -> sa.Exists:
    pair, case, tester = assignments.alias().c, cases.alias().c, testers.alias().c
    return sa.exists().where(
        *(pair.case_id == case_id, pair.tester_id == tester_id, pair.active),
        *(case.id == pair.case_id, ~case.archived, tester.id == pair.tester_id, tester.name_key.is_not(None)),
    )


def _problem(row: Any) -> Problem:
    ids = {"case_id": row.case_number, "tester_id": row.tester_id}
    holds = row.at is not None and (row.until is None or row.until >= now().date())
    said = {"run_id": row.accepted_run_id, "author": row.author, "reason": row.reason, "at": row.at, "until": row.until}
    return Problem(
        **ids,
        state=ProblemState(row.state),
        since=row.since,
        run_id=row.run_id,
        passed_until=row.passed_until,
        acceptance=Acceptance(**ids, **said) if holds else None,
        missed=row.missed,
        lapsed=row.at is not None and not holds,
    )
