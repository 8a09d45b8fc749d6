"""What a case file holds, and writing it as CSV that Excel opens safely and that reads back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pydantic_core

from storage.records.conversation import Turn

REQUIRED_COLUMNS = ("input", "expected_output")
COLUMNS = (*REQUIRED_COLUMNS, "note", "rubric", "labels", "critical", "history")

# Apostrophes already in front count too, so that removing one is always right.
_FORMULA = re.compile(r"'*+(?:[\t\r]|\s*+[-=+@－＝＋＠])")


@dataclass(frozen=True)
class CaseRow:
    number: int  # As a spreadsheet numbers it.
    input: str
    history: tuple[Turn, ...] = ()
    expected_output: str = ""
    note: str = ""
    rubric: str = ""
    labels: tuple[str, ...] = ()
    critical: bool | None = None  # None: left blank.


@dataclass(frozen=True)
class BadRow:
    number: int
    problem: str


@dataclass(frozen=True)
class CaseFile:
    rows: list[CaseRow]
    bad_rows: list[BadRow]
    ignored_columns: tuple[str, ...]
    legacy_encoding: str = ""  # Empty for Unicode, which cannot be mistaken for another encoding.


def guard_formula(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell


def unguard_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(header: Sequence[str], rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(guard_formula, cells) for cells in rows)])
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel assumes the system's code page.


def write_case_file(rows: Iterable[CaseRow]) -> bytes:
    return write_csv(COLUMNS, map(_cells, rows))


def _cells(row: CaseRow) -> tuple[str, ...]:
    critical = "" if row.critical is None else str(row.critical).lower()
    history = pydantic_core.to_json(row.history).decode() if row.history else ""
    return row.input, row.expected_output, row.note, row.rubric, "\n".join(row.labels), critical, history
