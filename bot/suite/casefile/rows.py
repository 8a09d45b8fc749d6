"""What a case file holds, and writing it as CSV that Excel opens safely and that reads back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import pydantic_core

from bot.suite.case_fields import IN_FILES, TEXTS, Kind
from storage.records.suite import CaseContent

REQUIRED_COLUMNS = ("input", "expected_output")
COLUMNS = (
    *(one.name for one in TEXTS),
    "rubric",
    "labels",
    *(one.name for one in IN_FILES if one.kind not in (Kind.TEXT, Kind.TABLE)),
)
CONTEXT_COLUMN = "context."  # And then the entry's name.

# Apostrophes already in front count too, so that removing one is always right.
_FORMULA = re.compile(r"'*+(?:[\t\r]|\s*+[-=+@－＝＋＠])")


@dataclass(frozen=True, kw_only=True)
class CaseRow:
    number: int  # As a spreadsheet numbers it.
    values: Mapping[str, Any]  # By the case's field. One that was left blank is absent.
    rubric: str = ""
    labels: tuple[str, ...] = ()

    @classmethod
    def of(cls, number: int, content: CaseContent, rubric: str = "", labels: tuple[str, ...] = ()) -> Self:
        values = {one.name: getattr(content, one.name) for one in IN_FILES}
        return cls(
            number=number,
            values={name: value for name, value in values.items() if value not in ("", (), {})},
            rubric=rubric,
            labels=labels,
        )

    @cached_property
    def content(self) -> CaseContent:
        return CaseContent(**self.values)

    @property
    def cells(self) -> dict[str, str]:
        cells = {name: _cell(value) for name, value in self.values.items() if name in COLUMNS}
        cells |= {CONTEXT_COLUMN + name: value for name, value in self.content.context.items()}
        return dict.fromkeys(COLUMNS, "") | cells | {"rubric": self.rubric, "labels": "\n".join(self.labels)}


@dataclass(frozen=True)
class BadRow:
    number: int
    problem: str


@dataclass(frozen=True, kw_only=True)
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


def write_case_file(rows: Sequence[CaseRow]) -> bytes:
    header = (*COLUMNS, *sorted({CONTEXT_COLUMN + name for row in rows for name in row.content.context}))
    return write_csv(header, ([cells.get(name, "") for name in header] for cells in (row.cells for row in rows)))


def _cell(value: object) -> str:
    return value if isinstance(value, str) else pydantic_core.to_json(value).decode()
