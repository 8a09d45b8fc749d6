"""A failure's cause and the server's own words become two fields, and two stored names say what they hold."""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROWS_AT_ONCE = 2000


def upgrade() -> None:
    op.alter_column("gradings", "basis", new_column_name="grading_key")
    for table in ("gradings", "verdicts"):
        op.alter_column(table, "grading", new_column_name="scorecard")
    # Inside a JSON string a quotation mark is escaped, so only a field's name can match.
    for table, column in (("results", "result"), ("baselines", "baseline"), ("replaced_baselines", "baseline")):
        op.execute(
            sa.text(f"UPDATE {table} SET {column} = replace({column}, :old, :new)").bindparams(
                old='"basis":', new='"grading_key":'
            )
        )
    _rewrite("results", "result", ("run_id", "case_id", "tester_id"), "%\\n%", _split_cause)
    keys = ("run_id", "case_id", "tester_id", "sample", "grading_key")
    _rewrite("gradings", "scorecard", keys, '%"met":null%', _split_reasons)
    op.execute("DELETE FROM notices WHERE kind = 'chart'")
    op.execute("DELETE FROM posts WHERE key LIKE 'chart %'")


def _split_cause(result: dict[str, Any]) -> None:
    result["cause"], _newline, result["detail"] = result["cause"].partition("\n")


def _split_reasons(scorecard: dict[str, Any]) -> None:
    for line in scorecard["lines"]:
        if line["met"] is None:
            line["reason"], _newline, line["detail"] = line["reason"].partition("\n")


def _rewrite(name: str, column: str, keys: tuple[str, ...], like: str, change: Callable[[Any], None]) -> None:
    table = sa.table(name, *map(sa.column, (*keys, column)))
    key, tx = sa.tuple_(*table.c[keys]), op.get_bind()
    page = sa.select(table).where(table.c[column].like(like, escape="!")).order_by(*table.c[keys]).limit(ROWS_AT_ONCE)
    update = table.update().where(*(table.c[one] == sa.bindparam(f"key_{one}") for one in keys))
    rows = tx.execute(page).all()
    while rows:
        changed = []
        for *values, text in rows:
            change(record := json.loads(text))
            text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
            changed.append({column: text} | {f"key_{one}": value for one, value in zip(keys, values, strict=True)})
        tx.execute(update, changed)
        rows = tx.execute(page.where(key > tuple(rows[-1][:-1]))).all()
