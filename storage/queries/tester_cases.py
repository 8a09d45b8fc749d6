"""Telling examples among a Tester's cases."""

import sqlalchemy as sa

from storage.database import Tx
from storage.queries.cases import matching
from storage.records.suite import CaseFilter
from storage.tables.runs import corrections
from storage.tables.suite import case_revisions, cases


def critical(tx: Tx, choice: CaseFilter, limit: int) -> list[int]:
    # Quotes inside a JSON string are escaped, so no case's own text can match.
    marked = sa.type_coerce(case_revisions.c.content, sa.Text).contains('"critical":true,"recorded_steps"')
    latest = (case_revisions.c.case_id == cases.c.id) & (case_revisions.c.revision == cases.c.revision)
    return _newest(tx, choice, limit, sa.exists().where(latest, marked))


def corrected(tx: Tx, choice: CaseFilter, limit: int) -> list[int]:
    overruled = corrections.c.passed.is_distinct_from(corrections.c.judge_passed)
    theirs = sa.select(corrections.c.case_id).where(corrections.c.tester_id == choice.tester_id, overruled)
    return _newest(tx, choice, limit, cases.c.id.in_(theirs))


def _newest(tx: Tx, choice: CaseFilter, limit: int, condition: sa.ColumnElement[bool]) -> list[int]:
    query = sa.select(cases.c.id).where(*matching(choice), condition)
    return list(tx.scalars(query.order_by(cases.c.id.desc()).limit(limit)))
