"""A run's results together with the cases, replies and gradings behind them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries import cases as case_rows
from storage.queries.plans import PINNED_CASE, PINNED_STANDARD
from storage.records.conversation import Reply
from storage.records.grades import Grade
from storage.records.runs import Change, Result
from storage.records.work import Evidence, RunPair
from storage.tables.runs import corrections, gradings, replies, results
from storage.tables.suite import case_revisions, cases, standard_revisions

_PAGE = 500
_AS_EXPECTED = (results.c.grade == Grade.PASS) & results.c.change.in_((Change.UNCHANGED, Change.NEW))
# A problem that ends, or a Grade that the grading flipped, is news though the pair passes.
_TOLD = (
    sa.type_coerce(results.c.result, sa.Text).like(pattern)
    for pattern in ('%"ending":"%', '%"flip":{%', '%"problem":"%')
)
NOTABLE = sa.or_(results.c.grade.is_(None), ~_AS_EXPECTED, *_TOLD)


def of_run(tx: Tx, run_id: int, case_ids: Sequence[int] | None = None) -> Iterator[Evidence]:
    """In the order of cases, read a page at a time. Use it up inside the transaction."""
    if case_ids is None:
        planned = sa.select(results.c.case_id).where(results.c.run_id == run_id).distinct()
        case_ids = list(tx.scalars(planned))
    for page in bulk.chunks(sorted(set(case_ids)), _PAGE):
        yield from _page(tx, run_id, page)


def notable(tx: Tx, run_id: int) -> list[RunPair]:
    """Each pair that did anything but pass as expected."""
    query = sa.select(*results.c["case_id", "tester_id", "result"]).where(results.c.run_id == run_id, NOTABLE)
    return [RunPair(**row._mapping) for row in tx.execute(query)]


def _page(tx: Tx, run_id: int, case_ids: list[int]) -> Iterator[Evidence]:
    rows = tx.execute(
        sa.select(*case_rows.COLUMNS, results.c.tester_id, standard_revisions.c.standard, results.c.result)
        .join_from(results, cases)
        .join(case_revisions, PINNED_CASE)
        .join(standard_revisions, PINNED_STANDARD)
        .where(results.c.run_id == run_id, results.c.case_id.in_(case_ids))
        .order_by(results.c.case_id, results.c.tester_id)
    ).all()
    said = _replies(tx, run_id, [row.result for row in rows if row.result])
    graded: dict[tuple[int, int, int, str], Any] = {
        (row.case_id, row.tester_id, row.sample, row.grading_key): row
        for row in tx.execute(gradings.select().where(gradings.c.run_id == run_id, gradings.c.case_id.in_(case_ids)))
    }
    corrected = {
        (row.case_id, row.tester_id, row.reply_key, row.expected_output): row.passed
        for row in tx.execute(corrections.select().where(corrections.c.case_id.in_(case_ids)))
    }
    for row in rows:
        case, result = case_rows.from_row(row), row.result
        if result is None:
            yield Evidence(case=case, tester_id=row.tester_id, standard=row.standard, result=None)
            continue
        shown = graded.get((case.id, row.tester_id, result.shown_sample, result.grading_key))
        yield Evidence(
            case=case,
            tester_id=row.tester_id,
            standard=row.standard,
            result=result,
            reply=said.get((run_id, case.id, result.shown_sample)),
            scorecard=shown.scorecard if shown else None,
            before=result.before and said.get((result.before.run_id, case.id, result.before.sample)),
            corrected=corrected.get((case.id, row.tester_id, shown.reply_key, case.content.expected_output))
            if shown
            else None,
        )


def _replies(tx: Tx, run_id: int, found: list[Result]) -> dict[tuple[int, int, int], Reply]:
    wanted: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for result in found:
        wanted[run_id, result.shown_sample].add(result.case_id)
        if result.before:
            wanted[result.before.run_id, result.before.sample].add(result.case_id)
    return {
        (run, row.case_id, sample): row.reply
        for (run, sample), case_ids in wanted.items()
        for row in tx.execute(
            replies.select().where(replies.c.run_id == run, replies.c.sample == sample, replies.c.case_id.in_(case_ids))
        )
    }
