"""Bytes to a table of text cells. The header that is looked for decides the delimiter, the sheet and the first row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bot import limits
from bot.domain.text import fold, one_line
from bot.errors import UserError
from bot.i18n import _
from storage.text import storable

_Line = tuple[int, list[str]]  # A spreadsheet's row number, and the cells.

_DELIMITERS = ",\t;|"
_HEADER_WITHIN_ROWS = 50
_HEADER_WITHIN_CHARS = 200_000
_NAMES_SHOWN = 30
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Also the wrapper of an encrypted xlsx.


@dataclass(frozen=True, kw_only=True)
class Table:
    header: list[str]
    rows: list[_Line]  # Those that are not blank, each as wide as it was written.
    delimiter: str = ""  # Empty for a sheet.
    legacy_encoding: str = ""


def column_key(name: str) -> str:
    """Equal for "Expected Output", "expected-output" and "expected_output"."""
    return re.sub(r"[\W_]", "", fold(name))


def check_size(name: str, size: int) -> None:
    if size > limits.CASE_FILE_BYTES:
        message = _("{name} is larger than {limit} MB. Split it into smaller files.")
        raise UserError(message.format(name=name, limit=limits.CASE_FILE_BYTES // 1_000_000))


def read_table(name: str, data: bytes, required: Sequence[str], encoding: str) -> Table:
    """Read CSV, TSV or xlsx, told apart by content, from the first row that names all the required columns."""
    name = one_line(name, limits.NAME_CHARS)
    check_size(name, len(data))
    if data.startswith(_OLD_OFFICE):
        message = _("{name} is an old xls workbook or has a password. Save it as xlsx or CSV, with no password.")
        raise UserError(message.format(name=name))
    if data.startswith(_ZIP):
        return _from_workbook(name, data, required)
    return _from_text(name, data, required, encoding or _detected(data))


def _from_workbook(name: str, data: bytes, required: Sequence[str]) -> Table:
    from bot.suite.casefile.workbook import read_sheets

    sheets = read_sheets(data)
    headers = {title: _likeliest_header(rows, required) for title, rows in sheets.items()}
    _number, best = max(headers.values(), key=lambda line: (bool(line[1]), _fit(line, required)), default=(0, []))
    _require(name, best, required)
    tables = {
        title: Table(header=header, rows=_below(number, sheets[title]))
        for title, (number, header) in headers.items()
        if _named(header, required) == len(required)
    }
    filled = [title for title, table in tables.items() if table.rows] or list(tables)[:1]
    if len(filled) > 1:
        message = _("Several sheets of {name} hold cases: {sheets}. Put them on one sheet, or save each as a file.")
        raise UserError(message.format(name=name, sheets=_listed(filled)))
    return tables[filled[0]]


def _from_text(name: str, data: bytes, required: Sequence[str], encoding: str) -> Table:
    text = storable(_decode(name, data, encoding))
    csv.field_size_limit(limits.CASE_FILE_BYTES)  # An overlong cell is then one bad row, not a broken file.
    start = text[:_HEADER_WITHIN_CHARS]
    headers = {
        delimiter: _likeliest_header(csv.reader(io.StringIO(start, newline=""), delimiter=delimiter), required)
        for delimiter in _DELIMITERS
    }
    delimiter = max(headers, key=lambda delimiter: _fit(headers[delimiter], required))
    number, header = headers[delimiter]
    _require(name, header, required)
    spaced = all(cell.startswith(" ") for cell in header[1:])  # Typed by hand as "a, b".
    legacy = "" if text.isascii() or fold(encoding).startswith("utf") else encoding
    return Table(
        header=header,
        rows=_below(number, _records(text, delimiter, spaced)),
        delimiter=delimiter,
        legacy_encoding=legacy,
    )


def _detected(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1, prefer_superset=True
    )
    return found["encoding"] or "utf-8"


def _decode(name: str, data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        message = _('There is no encoding "{encoding}". Use one such as cp932, cp1252 or utf-8.')
        raise UserError(message.format(encoding=one_line(encoding, 40))) from None
    except UnicodeError as error:
        message = _("{name} cannot be read as text ({encoding}) or as a workbook. Save it as CSV UTF-8 or as xlsx.")
        raise UserError(message.format(name=name, encoding=encoding)) from error


def _records(text: str, delimiter: str, spaced: bool) -> Iterator[list[str]]:
    number = 1
    try:
        for cells in csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=spaced, strict=True
        ):
            yield cells
            number += 1
    except csv.Error as error:
        message = _(
            "Row {number} has a quotation mark that is not closed, or text after a closing one. "
            "Put the whole cell in quotation marks, and double each one inside it."
        )
        raise UserError(message.format(number=number)) from error


def _filled(rows: Iterable[list[str]]) -> Iterator[_Line]:
    return ((number, cells) for number, cells in enumerate(rows, 1) if cells and "".join(cells).strip())


def _below(header_number: int, rows: Iterable[list[str]]) -> list[_Line]:
    lines = list(islice((line for line in _filled(rows) if line[0] > header_number), limits.CASE_FILE_ROWS + 1))
    if len(lines) > limits.CASE_FILE_ROWS:
        message = _("This file has more than {limit} rows. Split it into smaller files.")
        raise UserError(message.format(limit=f"{limits.CASE_FILE_ROWS:,}"))
    return lines


def _likeliest_header(rows: Iterable[list[str]], required: Sequence[str]) -> _Line:
    lines = islice(_filled(rows), _HEADER_WITHIN_ROWS)
    return max(lines, key=lambda line: _fit(line, required), default=(0, []))


def _fit(line: _Line, required: Sequence[str]) -> tuple[int, bool, int]:
    """The best header names most of the required columns; failing that, it is the first row with several cells."""
    number, cells = line
    return _named(cells, required), sum(map(bool, cells)) > 1, -number


def _named(cells: list[str], required: Sequence[str]) -> int:
    keys = {column_key(cell) for cell in set(cells) if len(cell) <= limits.NAME_CHARS}
    return sum(column_key(column) in keys for column in required)


def _require(name: str, header: list[str], required: Sequence[str]) -> None:
    if not header:
        message = _("{name} is empty. It needs a header row with the columns {needed}.")
        raise UserError(message.format(name=name, needed=_listed(required)))
    if _named(header, required) < len(required):
        message = _("{name} needs the columns {needed}, but has: {found}. Rename or add columns in its header row.")
        raise UserError(message.format(name=name, needed=_listed(required), found=_listed(header)))


def _listed(names: Sequence[str]) -> str:
    shown = [one_line(name, 40) for name in names[:_NAMES_SHOWN] if name.strip()]
    return ", ".join(shown + ["…"] * (len(names) > _NAMES_SHOWN))
