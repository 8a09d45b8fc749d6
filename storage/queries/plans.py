"""Choosing a run's pairs, and handing them to its executor a page at a time."""

from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries import baselines as stored_baselines
from storage.queries import problems
from storage.queries.cases import count, matching
from storage.records.grades import Pair, Tally
from storage.records.suite import CaseFilter
from storage.records.work import PlannedCase, PlannedPair, Scope
from storage.tables.baselines import baselines
from storage.tables.runs import corrections, replies, results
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


def baseline_tallies(tx: Tx, run_id: int) -> dict[Tally, int]:
    query = (
        sa.select(baselines.c.passed, baselines.c.failed, sa.func.count())
        .join_from(results, baselines, _ITS_BASELINE)
        .where(results.c.run_id == run_id)
        .group_by(baselines.c.passed, baselines.c.failed)
    )
    return {Tally(passed, failed): pairs for passed, failed, pairs in tx.execute(query)}


def unfinished(tx: Tx, run_id: int) -> list[int]:
    """The cases with a pair that has no result."""
    query = sa.select(results.c.case_id).where(results.c.run_id == run_id, results.c.grade.is_(None)).distinct()
    return list(tx.scalars(query.order_by(results.c.case_id)))


def load(
    tx: Tx, run_id: int, case_ids: Sequence[int], own_hash: str | None, other_hash: str | None
) -> list[PlannedCase]:
    """With the samples that are stored under each hash that is given."""
    query = (
        sa.select(
            results.c.case_id,
            results.c.tester_id,
            results.c.result,
            case_revisions.c.content,
            standard_revisions.c.standard,
            baselines.c.baseline,
        )
        .join_from(results, case_revisions, PINNED_CASE)
        .join(standard_revisions, PINNED_STANDARD)
        .outerjoin(baselines, _ITS_BASELINE)
        .where(results.c.run_id == run_id, results.c.case_id.in_(case_ids), ~results.c.counted)
        .order_by(results.c.case_id, results.c.tester_id)
    )
    own, other = (stored_baselines.of_cases(tx, case_ids, one) if one else {} for one in (own_hash, other_hash))
    wrong = problems.of_cases(tx, case_ids)
    planned: dict[int, PlannedCase] = {}
    for case_id, tester_id, result, content, standard, baseline in tx.execute(query):
        pair = case_id, tester_id
        planned.setdefault(case_id, PlannedCase(id=case_id, content=content)).pairs.append(
            PlannedPair(
                tester_id=tester_id,
                standard=standard,
                result=result,
                baseline=baseline,
                problem=wrong.get(pair),
                own=own.get(pair),
                other=other.get(pair),
            )
        )
    for row in tx.execute(replies.select().where(replies.c.run_id == run_id, replies.c.case_id.in_(planned))):
        planned[row.case_id].replies[row.sample] = row.reply
    add_corrections(tx, planned)
    return list(planned.values())


def add_corrections(tx: Tx, planned: Mapping[int, PlannedCase]) -> None:
    for row in tx.execute(corrections.select().where(corrections.c.case_id.in_(planned))):
        if row.expected_output == (case := planned[row.case_id]).content.expected_output:
            case.corrections.setdefault(row.tester_id, {})[row.reply_key] = row.passed


def pins(tx: Tx, run_id: int, case_ids: Collection[int]) -> dict[Pair, tuple[str, str]]:
    """Each pair's Standard and expected output, as that run pinned them."""
    query = (
        sa.select(*results.c["case_id", "tester_id"], standard_revisions.c.standard, case_revisions.c.content)
        .join_from(results, case_revisions, PINNED_CASE)
        .join(standard_revisions, PINNED_STANDARD)
        .where(results.c.run_id == run_id)
    )
    return {
        (row.case_id, row.tester_id): (row.standard, row.content.expected_output)
        for chunk in bulk.chunks(case_ids)
        for row in tx.execute(query.where(results.c.case_id.in_(chunk)))
    }


def _pairs(choice: CaseFilter, tester_ids: Sequence[int]) -> list[sa.ColumnElement[bool]]:
    # Adding zero hides the index, with which SQLite would try every case with each of many Testers.
    tester = assignments.c.tester_id if len(tester_ids) == 1 else assignments.c.tester_id + 0
    return [*matching(choice), assignments.c.active, tester.in_(tester_ids)]


def standards(tx: Tx, run_id: int) -> list[tuple[int, str]]:
    """Each that a run pinned, once, after its Tester."""
    query = sa.select(results.c.tester_id, standard_revisions.c.standard)
    query = query.join_from(results, standard_revisions, PINNED_STANDARD).where(results.c.run_id == run_id)
    return [(tester_id, standard) for tester_id, standard in tx.execute(query.distinct())]
