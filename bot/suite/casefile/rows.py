"""What a case file holds, and the one rule that keeps a cell from running as a formula."""

import re
from dataclasses import dataclass

from storage.records.conversation import Turn

REQUIRED_COLUMNS = ("input", "expected_output")
COLUMNS = (*REQUIRED_COLUMNS, "note", "rubric", "labels", "critical", "history")

# Apostrophes already in front count too, so that removing one is always right.
_FORMULA = re.compile(r"'*+(?:[\t\r]|\s*+[-=+@－＝＋＠])")


@dataclass(frozen=True)
class Row:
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
    rows: list[Row]
    bad_rows: list[BadRow]
    ignored_columns: tuple[str, ...]
    legacy_encoding: str = ""  # Empty for Unicode, which cannot be mistaken for another encoding.


def guard_formula(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell


def unguard_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
