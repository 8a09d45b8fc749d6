"""Rows as CSV that Excel opens safely and that reads back unchanged."""

import csv
import io
from collections.abc import Iterable

import pydantic_core

from bot.suite.casefile.rows import COLUMNS, Row, guard_formula


def write_case_file(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for row in rows:
        critical = "" if row.critical is None else str(row.critical).lower()
        history = pydantic_core.to_json(row.history).decode() if row.history else ""
        cells = (row.input, row.expected_output, row.note, row.rubric, "\n".join(row.labels), critical, history)
        writer.writerow(map(guard_formula, cells))
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel assumes the system's code page.
