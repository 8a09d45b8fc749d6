"""A case file as rows. A row that cannot be trusted is reported by its number, never guessed at."""

import re
from functools import cache

from pydantic import TypeAdapter, ValidationError

from bot import limits
from bot.domain.context import checked_context
from bot.domain.standards import check_standard
from bot.domain.text import fold, one_line
from bot.errors import UserError
from bot.i18n import _
from bot.suite.case_fields import IN_FILES, Kind
from bot.suite.casefile.rows import (
    COLUMNS,
    CONTEXT_COLUMN,
    REQUIRED_COLUMNS,
    BadRow,
    CaseFile,
    CaseRow,
    unguard_formula,
)
from bot.suite.casefile.table import Table, column_key, read_table
from storage.records.conversation import Turn
from storage.text import storable

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "1", "はい", "○", "〇"), True),
    **dict.fromkeys(("false", "no", "n", "0", "いいえ", "×"), False),
}


def read_case_file(name: str, data: bytes, encoding: str = "") -> CaseFile:
    table = read_table(name, data, REQUIRED_COLUMNS, encoding)
    positions = _positions(table.header)
    # Some programs end every row with a delimiter. In only some rows, a spare cell means that one cell was split.
    width = max(len(table.header), min((len(cells) for _number, cells in table.rows), default=0))
    rows, bad_rows = [], []
    for number, cells in table.rows:
        if cells in (table.header, ["```"]):  # Left by joining files, or by copying one out of a chat.
            continue
        try:
            _check_shape(cells, table, width)
            named = {column: unguard_formula(cells[at]) for column, at in positions.items() if at < len(cells)}
            rows.append(_row(number, named))
        except UserError as error:
            bad_rows.append(BadRow(number, str(error)))
    return CaseFile(
        rows=rows,
        bad_rows=bad_rows,
        ignored_columns=_ignored_columns(table, set(positions.values())),
        legacy_encoding=table.legacy_encoding,
    )


def _positions(header: list[str]) -> dict[str, int]:
    known = {column_key(column): column for column in COLUMNS}
    positions: dict[str, int] = {}
    for at, title in enumerate(header):
        entry = re.fullmatch(r"\s*context\s*[.．]\s*(.*?)\s*", title, re.IGNORECASE | re.DOTALL)
        column = (
            CONTEXT_COLUMN + next(iter(checked_context({entry[1]: "any"}))) if entry else known.get(column_key(title))
        )
        if column in positions:
            message = _("Two columns are named {column}. Rename or delete one of them.")
            raise UserError(message.format(column=column))
        if column:
            positions[column] = at
    return positions


def _ignored_columns(table: Table, used: set[int]) -> tuple[str, ...]:
    titles = [one_line(title, limits.NAME_CHARS) for title in table.header]
    filled = set() if all(titles) else {at for _number, cells in table.rows for at, cell in enumerate(cells) if cell}
    return tuple(
        title or _("column {number} (no name)").format(number=at + 1)
        for at, title in enumerate(titles)
        if at not in used and (title or at in filled)
    )


def _check_shape(cells: list[str], table: Table, width: int) -> None:
    columns = len(table.header)
    if len(cells) > width or "".join(cells[columns:]).strip():
        message = _("It has {cells} cells, but the header has {columns}. Quote any text that holds a separator.")
        raise UserError(message.format(cells=len(cells), columns=columns))
    if len(cells) < columns and table.delimiter in cells[-1] and "\n" in cells[-1]:
        raise UserError(_("Its last cell seems to run on into the next rows. Close its quotation mark."))


def _row(number: int, cells: dict[str, str]) -> CaseRow:
    if not cells.get("input", "").strip():
        raise UserError(_("It has no input. Fill it in, or delete the row."))
    readers = {Kind.TEXT: _within, Kind.SWITCH: _switch, Kind.TURNS: _history}
    values: dict[str, object] = {
        one.name: readers[one.kind](cell, one.name)
        for one in IN_FILES
        if (cell := cells.get(one.name, "")).strip() or (cell and one.kind is Kind.TEXT)
    }
    entries = {
        name.removeprefix(CONTEXT_COLUMN): cell for name, cell in cells.items() if name.startswith(CONTEXT_COLUMN)
    }
    values |= {"context": context} if (context := checked_context(entries)) else {}
    return CaseRow(
        number=number, values=values, rubric=_rubric(cells.get("rubric", "")), labels=_labels(cells.get("labels", ""))
    )


def _within(text: str, column: str) -> str:
    if len(text) > limits.TEXT_CHARS:
        message = _("Its {column} is longer than {limit} characters. Shorten it.")
        raise UserError(message.format(column=column, limit=f"{limits.TEXT_CHARS:,}"))
    return text


def _rubric(cell: str) -> str:
    check_standard(cell)  # Raises for a Standard that the form would refuse too.
    return cell


def _labels(cell: str) -> tuple[str, ...]:
    labels = tuple(dict.fromkeys(filter(None, map(str.strip, cell.splitlines()))))
    if any(len(label) > limits.NAME_CHARS for label in labels):
        message = _("One of its labels is longer than {limit} characters. Put each label on its own line.")
        raise UserError(message.format(limit=limits.NAME_CHARS))
    return labels


def _switch(cell: str, column: str) -> bool:
    if (word := fold(cell)) not in _SWITCH_WORDS:
        message = _("Its {column} cell says “{value}”. Write true or false, or leave it blank.")
        raise UserError(message.format(column=column, value=one_line(cell, 40)))
    return _SWITCH_WORDS[word]


def _history(cell: str, column: str) -> tuple[Turn, ...]:
    try:
        turns = _turns().validate_json(cell)
    except ValidationError as error:
        message = _("Its history is not a JSON list of turns. Give each a role (user or assistant) and a content.")
        raise UserError(message) from error
    return tuple(Turn(turn.role, storable(_within(turn.content, column))) for turn in turns)


@cache
def _turns() -> TypeAdapter[list[Turn]]:
    return TypeAdapter(list[Turn])
