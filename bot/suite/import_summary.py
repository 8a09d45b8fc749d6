"""What an import would do or has done, in the words that Slack and the command line share."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.domain.text import one_line
from bot.i18n import _, ngettext
from bot.suite import case_fields
from bot.suite.casefile.rows import CaseFile, CaseRow
from bot.suite.imports import Entry, Preview

FIRST_ROWS = 3
CELL_CHARS = 120
_AROUND = 40


@dataclass(frozen=True)
class Listing:
    heading: str
    lines: Sequence[str]

    def first(self, most: int | None) -> list[str]:
        shown = list(self.lines[:most])
        if hidden := len(self.lines) - len(shown):
            shown.append(ngettext("…and {count} more.", "…and {count} more.", hidden).format(count=hidden))
        return shown


def ready(found: Preview) -> str:
    return _("Ready: {new} new, {updated} to update. Duplicates: {duplicates}. Skipped: {skipped}.").format(
        **_counts(found)
    )


def saved(found: Preview) -> str:
    return _("Saved: {new} new, {updated} updated. Duplicates: {duplicates}. Skipped: {skipped}.").format(
        **_counts(found)
    )


def nothing_to_save() -> str:
    return _("There is nothing new to save.")


def review() -> str:
    return _("An import does not prove the cases right. Review their labels, assignments and Standards next.")


def first_rows(file: CaseFile) -> list[Listing]:
    return [Listing(_("Row {row}, as read").format(row=row.number), _cells(row)) for row in file.rows[:FIRST_ROWS]]


def encoding_doubt(file: CaseFile) -> str:
    """An encoding other than Unicode can be mistaken for another, and only a reader can tell."""
    rows = file.rows if file.legacy_encoding else ()
    for row in rows:
        for text in (
            *case_fields.texts_of(row.content).values(),
            *row.content.context.values(),
            row.rubric,
            *row.labels,
            *_turns(row),
        ):
            if not text.isascii():
                start = max(0, next(at for at, letter in enumerate(text) if not letter.isascii()) - _AROUND)
                message = _("The file was read as {encoding}. Check that row {row} reads right: {text}")
                sample = one_line(text[start:], 3 * _AROUND)
                return message.format(encoding=file.legacy_encoding, row=row.number, text=sample)
    return ""


def left_behind(found: Preview) -> list[Listing]:
    """What the file holds that will not be run as it was meant. It is reported even when nobody looks at a preview."""
    archived = [
        _("Row {row} is case {id}.").format(row=entry.row.number, id=entry.existing.id)
        for entry in sorted(found.updated + found.unchanged, key=lambda entry: entry.row.number)
        if entry.existing and entry.existing.archived
    ]
    skipped = [_("Row {row}: {problem}").format(row=bad.number, problem=bad.problem) for bad in found.file.bad_rows]
    repeats = [_("Row {row} repeats row {first}.").format(row=row, first=first) for row, first in found.repeats]
    doubts = sorted(found.warnings.items(), key=lambda one: one[1])
    listings = (
        Listing(_("Skipped rows"), skipped),
        Listing(
            _("Standards to look at"), [_("Row {row}: {problem}").format(row=row, problem=why) for why, row in doubts]
        ),
        Listing(_("Ignored columns"), found.file.ignored_columns),
        Listing(_("Repeated rows, where the later value of each column is kept"), repeats),
        Listing(_("Duplicates that are archived, and stay so until you restore them"), archived),
    )
    return [listing for listing in listings if listing.lines]


def updates(found: Preview) -> list[Listing]:
    lines = [
        _("Row {row} changes case {id}: {changes}").format(
            row=entry.row.number, id=entry.existing.id, changes=_changes(entry)
        )
        for entry in found.updated
        if entry.existing
    ]
    return [Listing(_("Updates"), lines)] if lines else []


def _counts(found: Preview) -> dict[str, int]:
    duplicates, skipped = len(found.unchanged) + len(found.repeats), len(found.file.bad_rows)
    return {"new": len(found.new), "updated": len(found.updated), "duplicates": duplicates, "skipped": skipped}


def _changes(entry: Entry) -> str:
    return ", ".join(_("assigns the Tester") if name == "tester" else name for name in entry.changes)


def _cells(row: CaseRow) -> list[str]:
    cells = {"history": ""} | row.cells | {"history": " / ".join(_turns(row)), "labels": ", ".join(row.labels)}
    cells |= {name: "" for name, value in row.values.items() if value is False}
    return [f"{column}: {_with_breaks_shown(text)}" for column, text in cells.items() if text.strip()]


def _with_breaks_shown(text: str) -> str:
    return one_line(text.strip().replace("\n", " ↵ "), CELL_CHARS)


def _turns(row: CaseRow) -> list[str]:
    return [turn.content for turn in row.content.history]
