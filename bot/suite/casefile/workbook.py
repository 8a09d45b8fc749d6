"""The visible sheets of an xlsx workbook, as text."""

import datetime
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from bot import limits
from bot.errors import UserError
from bot.i18n import _

_SHARED_STRINGS = "xl/sharedStrings.xml"
_BROKEN_ARCHIVE = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError)
_BROKEN_CONTENT = (ParseError, CalamineError, LookupError, ValueError, OverflowError)


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    """Each sheet's rows from row 1, by its name."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_size(archive)
        with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
            return {
                sheet.name: _rows(workbook.get_sheet_by_name(sheet.name, load_merged_cells=True))
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            }
    except _BROKEN_ARCHIVE + _BROKEN_CONTENT as error:
        raise UserError(_("This file is damaged or is not an xlsx workbook. Save it again as xlsx or CSV.")) from error


def _check_size(archive: ZipFile) -> None:
    """Calamine allocates a sheet's whole rectangle, and a copy of a shared text for each use, so measure both first."""
    archive.getinfo("xl/workbook.xml")  # Other zipped formats would escape the measuring.
    _check_unpacked(unpacked := sum(member.file_size for member in archive.infolist()))
    names = archive.namelist()
    lengths = []
    if _SHARED_STRINGS in names:
        lengths = [sum(map(len, text.itertext())) for text in _elements(archive, _SHARED_STRINGS, "si")]
    cells = 0
    for name in (name for name in names if name.endswith(".xml") and name != _SHARED_STRINGS):
        number = height = width = 0
        for row in _elements(archive, name, "row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row:
                reference = cell.get("r", "")
                letters = reference.rstrip("0123456789")
                column = _column_number(letters) or column + 1
                if len(cell):  # A cell that is only formatted takes no room.
                    height, width = max(height, int(reference[len(letters) :] or number)), max(width, column)
                    unpacked += lengths[int(cell[-1].text or 0)] if cell.get("t") == "s" else 0
            _check_unpacked(unpacked)
            if cells + height * width > limits.WORKBOOK_CELLS:
                message = _(
                    "This workbook spans more than {limit} cells. Delete any values far below or beside the table, "
                    "or copy the cases to a new workbook."
                )
                raise UserError(message.format(limit=f"{limits.WORKBOOK_CELLS:,}"))
        cells += height * width


def _check_unpacked(size: int) -> None:
    if size > limits.WORKBOOK_UNPACKED_BYTES:
        message = _("This workbook unpacks to more than {limit} MB. Copy the cases to a new workbook, or split it.")
        raise UserError(message.format(limit=limits.WORKBOOK_UNPACKED_BYTES // 1_000_000))


def _elements(archive: ZipFile, name: str, tag: str) -> Iterator[Element]:
    with archive.open(name) as member:
        for _event, element in iterparse(member):
            if element.tag.endswith(tag) and element.tag.rpartition("}")[2] == tag:
                yield element
                element.clear()


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:4].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    # A cell merged down several rows belongs to each of them, though only the first stores it.
    filled = [any(row) for row in rows]
    covered = (
        (top, at, left)
        for (top, left), (bottom, _right) in sheet.merged_cell_ranges
        for at in range(top + 1, min(bottom + 1, len(rows)))
    )
    for top, at, left in islice(covered, limits.WORKBOOK_CELLS):
        if filled[at] and left < len(rows[at]):
            rows[at][left] = rows[top][left]
    return rows


def _text(value: object) -> str:
    match value:
        case str():
            return value
        case bool():
            return str(value).upper()
        case float():
            return str(int(value)) if value.is_integer() and abs(value) < 2**53 else f"{value:.15g}"
        case datetime.datetime():
            return value.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
        case datetime.time():
            return value.isoformat("seconds").removesuffix(":00")
        case CellError():
            return value.value
    return str(value)
