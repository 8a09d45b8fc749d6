"""Rows as CSV that Excel opens safely and that reads back unchanged."""

import csv
import io
from collections.abc import Iterable, Sequence

import pydantic_core

from bot.suite.casefile.rows import COLUMNS, Row, guard_formula


def write_csv(header: Sequence[str], rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(guard_formula, cells) for cells in rows)])
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel assumes the system's code page.


def write_case_file(rows: Iterable[Row]) -> bytes:
    return write_csv(COLUMNS, map(_cells, rows))


def _cells(row: Row) -> tuple[str, ...]:
    critical = "" if row.critical is None else str(row.critical).lower()
    history = pydantic_core.to_json(row.history).decode() if row.history else ""
    return row.input, row.expected_output, row.note, row.rubric, "\n".join(row.labels), critical, history
