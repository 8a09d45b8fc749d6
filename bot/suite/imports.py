"""Bringing a case file into the suite, and writing the suite out as one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.domain.keys import conversation_key
from bot.domain.text import fold, plain
from bot.errors import UserError
from bot.i18n import _
from bot.suite import assignments, case_fields, cases, labels, testers
from bot.suite.casefile.rows import CaseFile, CaseRow
from bot.suite.checks import checked_name
from bot.suite.standard_warnings import KnownTools, standard_warnings
from storage.database import Tx
from storage.queries import assignments as stored_assignments
from storage.queries import audit
from storage.queries import cases as stored_cases
from storage.queries import labels as stored_labels
from storage.records.suite import Case, CaseContent, CaseFilter, Source


@dataclass(frozen=True, kw_only=True)
class Destination:
    agent: str
    case_limit: int
    tester_id: int | None = None
    label: str = ""
    tools: KnownTools = field(default_factory=KnownTools)


@dataclass(kw_only=True)
class Entry:
    """One case of the file, with its repeated rows folded in, and what importing it would do."""

    row: CaseRow
    existing: Case | None = None
    changes: list[str] = field(default_factory=list)  # Columns that differ from the suite, and "tester" if it is new.

    @property
    def content(self) -> CaseContent:
        given = self.row.content
        old = (
            self.existing.content
            if self.existing
            else CaseContent(input=given.input, history=given.history, context=given.context)
        )
        return replace(old, **_newer_values(case_fields.texts_of(old), self.row.values))


@dataclass(frozen=True, kw_only=True)
class Preview:
    file: CaseFile
    new: list[Entry]
    updated: list[Entry]
    unchanged: list[Entry]
    repeats: list[tuple[int, int]]  # A row's number, and that of the earlier row that is the same case.
    warnings: dict[str, int]  # About the rubrics, each with the first row that it holds for.

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.updated)


def preview(tx: Tx, file: CaseFile, to: Destination) -> Preview:
    """Raises UserError for a file that is refused as a whole."""
    entries, repeats = _entries(file.rows, checked_name(to.label, "label") if to.label else "")
    existing = stored_cases.by_conversation(tx, to.agent, entries)
    cases.check_room(tx, to.agent, len(entries) - len(existing), to.case_limit)
    warnings: dict[str, int] = {}
    if to.tester_id is not None:
        sees_steps = testers.get(tx, to.tester_id).content.sees_steps
        for standard, number in {row.rubric: row.number for row in reversed(file.rows)}.items():
            warnings |= dict.fromkeys(standard_warnings(standard, to.tools, sees_steps=sees_steps), number)
    elif rubric := next((row for row in file.rows if row.rubric.strip()), None):
        message = _("Row {row} has a rubric, which would be lost. Choose the Tester whose Standards these are.")
        raise UserError(message.format(row=rubric.number), field="tester")
    case_ids = [case.id for case in existing.values()]
    pairs, labelled = stored_assignments.of_cases(tx, case_ids, to.tester_id), stored_labels.of_cases(tx, case_ids)
    for key, case in existing.items():
        entry = entries[key]
        entry.existing, row, content = case, entry.row, replace(entry, existing=case).content
        pair = pairs[case.id].get(to.tester_id or 0)
        differs = {one.name: True for one in case_fields.changed(case.content, content)}
        differs["labels"] = not {fold(name) for name in row.labels} <= {fold(one.name) for one in labelled[case.id]}
        differs["tester"] = to.tester_id is not None and not (pair and pair.active)
        differs["rubric"] = pair is not None and _newer(pair.standard, row.rubric) != pair.standard
        entry.changes = [name for name in differs if differs[name]]
    return Preview(
        file=file,
        new=[entry for entry in entries.values() if not entry.existing],
        updated=[entry for entry in entries.values() if entry.changes],
        unchanged=[entry for entry in entries.values() if entry.existing and not entry.changes],
        repeats=repeats,
        warnings=warnings,
    )


def save(tx: Tx, actor: str, file: CaseFile, to: Destination) -> Preview:
    """All or nothing. Returns what was done, which may differ from an earlier preview."""
    found = preview(tx, file, to)
    new_ids = cases.add_many(tx, actor, to.agent, [entry.content for entry in found.new], Source())
    updates = [(entry.existing, entry) for entry in found.updated if entry.existing]
    cases.revise_many(tx, actor, [(case, entry.content) for case, entry in updates if entry.content != case.content])
    rows = {case_id: entry.row for case_id, entry in zip(new_ids, found.new, strict=True)}
    rows |= {case.id: entry.row for case, entry in updates}
    known = labels.ensure(tx, (name for row in rows.values() for name in row.labels))
    stored_labels.attach(tx, ((case_id, known[name].id) for case_id, row in rows.items() for name in row.labels))
    for case, entry in updates:
        if "labels" in entry.changes:
            audit.log_cases(tx, actor, "labelled", [case.id], ", ".join(entry.row.labels))
    if to.tester_id is not None:
        standards = {case_id: row.rubric if row.rubric.strip() else None for case_id, row in rows.items()}
        assignments.assign(tx, actor, testers.get(tx, to.tester_id), standards)
    assignments.assign_to_new(tx, actor, new_ids)
    return found


def export(tx: Tx, choice: CaseFilter) -> list[CaseRow]:
    """Oldest first, each numbered with its case's id. With a Tester, that Tester's cases and Standards."""
    found = stored_cases.find(tx, choice)
    case_ids = [case.id for case in found]
    pairs = stored_assignments.of_cases(tx, case_ids if choice.tester_id else (), choice.tester_id)
    labelled = stored_labels.of_cases(tx, case_ids)
    return [
        CaseRow.of(
            case.id,
            case.content,
            rubric=pairs[case.id][choice.tester_id].standard if choice.tester_id else "",
            labels=tuple(sorted((label.name for label in labelled[case.id]), key=fold)),
        )
        for case in found
    ]


def _entries(rows: Iterable[CaseRow], label: str) -> tuple[dict[str, Entry], list[tuple[int, int]]]:
    entries: dict[str, Entry] = {}
    repeats = []
    for row in rows:
        key = conversation_key(row.content)
        if key not in entries:
            entries[key] = Entry(row=replace(row, labels=(*row.labels, label)) if label else row)
            continue
        first = entries[key].row
        repeats.append((row.number, first.number))
        entries[key].row = replace(
            first,
            values=_newer_values(first.values, row.values),
            rubric=_newer(first.rubric, row.rubric),
            labels=tuple(dict.fromkeys(first.labels + row.labels)),
        )
    return entries, repeats


def _newer(old: str, new: str) -> str:
    """A blank erases nothing."""
    return old if plain(new) in ("", plain(old)) else new


def _newer_values(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """Both are about one conversation, so its input and its earlier turns stay as they were written."""
    texts = {one.name: _newer(old.get(one.name, ""), new[one.name]) for one in case_fields.TEXTS if one.name in new}
    return {**old, **texts, **{one.name: new[one.name] for one in case_fields.SWITCHES if one.name in new}}
