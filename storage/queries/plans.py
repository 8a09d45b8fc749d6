"""Choosing a run's pairs, and handing them to its executor a page at a time."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries.cases import count, matching
from storage.records.grades import Tally
from storage.records.suite import CaseFilter
from storage.records.work import PlannedCase, PlannedPair, Scope
from storage.tables.runs import baselines, corrections, replies, results
from storage.tables.suite import assignments, case_revisions, cases, standard_revisions

PINNED_CASE = (case_revisions.c.case_id == results.c.case_id) & (case_revisions.c.revision == results.c.case_revision)
PINNED_STANDARD = (
    (standard_revisions.c.case_id == results.c.case_id)
    & (standard_revisions.c.tester_id == results.c.tester_id)
    & (standard_revisions.c.revision == results.c.standard_revision)
)
_ITS_BASELINE = (baselines.c.case_id == results.c.case_id) & (baselines.c.tester_id == results.c.tester_id)
_PINS = ("case_id", "tester_id", "case_revision", "standard_revision")


def measure(tx: Tx, choice: CaseFilter, tester_ids: Sequence[int]) -> Scope:
    totals = (cases.c.id * assignments.c.tester_id, cases.c.revision, assignments.c.revision)
    query = sa.select(
        sa.func.count(cases.c.id.distinct()), sa.func.count(), *(sa.func.sum(total) for total in totals)
    ).join_from(cases, assignments)
    chosen, pairs, *sums = tx.execute(query.where(*_pairs(choice, tester_ids))).one()
    whole = CaseFilter(agent=choice.agent)
    others = sa.select(cases.c.id).join(assignments).where(*_pairs(whole, tester_ids), ~sa.and_(*matching(choice)))
    partial = choice != whole and tx.scalar(others.limit(1)) is not None
    return Scope(
        cases=chosen,
        pairs=pairs,
        skipped=count(tx, choice) - chosen,
        partial=partial,
        fingerprint=tuple(int(total or 0) for total in sums),
    )


def pin(tx: Tx, run_id: int, choice: CaseFilter, tester_ids: Sequence[int]) -> None:
    pairs = sa.select(sa.literal(run_id), cases.c.id, assignments.c.tester_id, cases.c.revision, assignments.c.revision)
    pairs = pairs.join_from(cases, assignments).where(*_pairs(choice, tester_ids)).order_by(cases.c.id)
    tx.execute(results.insert().from_select(("run_id", *_PINS), pairs))


def pin_like(tx: Tx, run_id: int, other_run_id: int, pairs: Collection[tuple[int, int]]) -> None:
    """Plan these of another run's pairs, at the revisions that it pinned."""
    theirs = tx.execute(sa.select(*results.c[_PINS]).where(results.c.run_id == other_run_id)).mappings()
    rows = [{"run_id": run_id, **row} for row in theirs if (row["case_id"], row["tester_id"]) in pairs]
    bulk.insert(tx, results, rows)


def conversations(tx: Tx, run_id: int) -> dict[int, str]:
    query = sa.select(cases.c.id, cases.c.conversation).join_from(results, cases).where(results.c.run_id == run_id)
    return {row.id: row.conversation for row in tx.execute(query)}


def baseline_tallies(tx: Tx, run_id: int) -> dict[Tally, int]:
    query = (
        sa.select(baselines.c.passed, baselines.c.failed, sa.func.count())
        .join_from(results, baselines, _ITS_BASELINE)
        .where(results.c.run_id == run_id)
        .group_by(baselines.c.passed, baselines.c.failed)
    )
    return {Tally(passed, failed): pairs for passed, failed, pairs in tx.execute(query)}


def to_do(tx: Tx, run_id: int, after_case: int, most: int) -> list[PlannedCase]:
    unfinished = (results.c.run_id == run_id) & results.c.grade.is_(None) & (results.c.case_id > after_case)
    page = sa.select(results.c.case_id).where(unfinished).distinct().order_by(results.c.case_id).limit(most)
    case_ids = list(tx.scalars(page))
    if not case_ids:
        return []
    query = (
        sa.select(
            results.c.case_id,
            case_revisions.c.content,
            results.c.tester_id,
            standard_revisions.c.standard,
            baselines.c.baseline,
        )
        .join_from(results, case_revisions, PINNED_CASE)
        .join(standard_revisions, PINNED_STANDARD)
        .outerjoin(baselines, _ITS_BASELINE)
        .where(unfinished, results.c.case_id <= case_ids[-1])
        .order_by(results.c.case_id, results.c.tester_id)
    )
    planned: dict[int, PlannedCase] = {}
    for case_id, content, tester_id, standard, baseline in tx.execute(query):
        planned.setdefault(case_id, PlannedCase(id=case_id, content=content)).pairs.append(
            PlannedPair(tester_id=tester_id, standard=standard, baseline=baseline)
        )
    for row in tx.execute(replies.select().where(replies.c.run_id == run_id, replies.c.case_id.in_(case_ids))):
        planned[row.case_id].replies[row.sample] = row.reply
    for row in tx.execute(corrections.select().where(corrections.c.case_id.in_(case_ids))):
        planned[row.case_id].corrections[row.tester_id, row.reply_key] = row.passed
    return list(planned.values())


def _pairs(choice: CaseFilter, tester_ids: Sequence[int]) -> list[sa.ColumnElement[bool]]:
    # Adding zero hides the index, with which SQLite would try every case with each of many Testers.
    tester = assignments.c.tester_id if len(tester_ids) == 1 else assignments.c.tester_id + 0
    return [*matching(choice), assignments.c.active, tester.in_(tester_ids)]
