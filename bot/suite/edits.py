"""Edits that began earlier, and may meet someone else's. Different fields merge; the same field is a Clash."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.domain.context import context_text
from bot.domain.text import plain
from bot.errors import Conflict, UserError
from bot.i18n import _
from bot.suite import assignments, cases, labels, testers
from bot.suite.case_fields import FIELDS
from storage.database import Tx
from storage.queries import assignments as stored_assignments
from storage.queries import cases as stored_cases
from storage.queries import labels as stored_labels
from storage.records.suite import CaseContent, CaseFilter


class Clash(Conflict):
    """Nothing was saved. To replace the other person's texts on purpose, save again from `revision`."""

    def __init__(self, revision: int, theirs: Mapping[str, str]) -> None:
        super().__init__(_("Someone else changed this while you were editing it. Read their text, then save again."))
        self.revision, self.theirs = revision, theirs  # By field.


@dataclass(frozen=True, kw_only=True)
class Regrouping:
    """Changes to the Testers and labels of any number of cases."""

    assign: Sequence[int] = ()
    unassign: Sequence[int] = ()
    label: Sequence[int] = ()
    unlabel: Sequence[int] = ()
    new_labels: Sequence[str] = ()  # By name, and made if need be.


@dataclass(frozen=True, kw_only=True)
class CaseEdit:
    case_id: int
    from_revision: int
    content: CaseContent
    seen: Mapping[str, int] = field(default_factory=dict)  # For a field that clashed, the revision since shown.
    regrouping: Regrouping = field(default_factory=Regrouping)
    shareable: bool | None = None  # None: as it is.


def edit_case(tx: Tx, actor: str, edit: CaseEdit) -> None:
    case = cases.get_live(tx, edit.case_id)
    past = {at: stored_cases.content_at(tx, case.id, at) for at in {edit.from_revision, *edit.seen.values()}}
    changes, clashes = {}, {}
    for name in (one.name for one in FIELDS):
        began = getattr(past[edit.seen.get(name, edit.from_revision)], name)
        mine, theirs = getattr(edit.content, name), getattr(case.content, name)
        if mine != began:
            changes[name] = mine
            if theirs not in (began, mine):
                clashes[name] = context_text(theirs) if isinstance(theirs, dict) else str(theirs)
    if clashes:
        raise Clash(case.revision, clashes)
    cases.revise(tx, actor, case, replace(case.content, **changes))
    regroup(tx, actor, [case.id], edit.regrouping)
    if edit.shareable is not None:
        cases.set_shareable(tx, actor, case.id, edit.shareable)


def edit_standard(tx: Tx, actor: str, case_id: int, tester_id: int, from_revision: int, standard: str) -> None:
    cases.get_live(tx, case_id)
    tester = testers.get(tx, tester_id)
    pair = assignments.get(tx, case_id, tester)
    began = plain(stored_assignments.standard_at(tx, case_id, tester_id, from_revision))
    if plain(standard) == began:
        return
    if plain(pair.standard) not in (began, plain(standard)):
        raise Clash(pair.revision, {"standard": pair.standard})
    assignments.assign(tx, actor, tester, {case_id: standard})


def regroup(tx: Tx, actor: str, case_ids: Sequence[int], change: Regrouping) -> None:
    """All or nothing. A case that was erased or archived meanwhile is named, not passed over."""
    live = set(stored_cases.ids(tx, CaseFilter(case_ids=tuple(case_ids))))
    for case_id in case_ids:
        if case_id not in live:
            cases.get_live(tx, case_id)
    added = {labels.get(tx, label_id) for label_id in change.label} | {*labels.ensure(tx, change.new_labels).values()}
    if set(change.assign) & set(change.unassign):
        raise UserError(_("A Tester is chosen both to assign and to unassign. Choose one."), field="unassign")
    if {label.id for label in added} & set(change.unlabel):
        raise UserError(_("A label is chosen both to add and to remove. Choose one."), field="unlabel")
    for tester_id in change.assign:
        assignments.assign(tx, actor, testers.get(tx, tester_id), dict.fromkeys(case_ids))
    for tester_id in change.unassign:
        assignments.unassign(tx, actor, testers.get(tx, tester_id), case_ids)
    labels.attach(tx, actor, case_ids, added)
    labels.detach(tx, actor, case_ids, [label for label in stored_labels.every(tx) if label.id in change.unlabel])


def regroup_all(tx: Tx, actor: str, choice: CaseFilter, change: Regrouping) -> int:
    """Returns the number of cases."""
    case_ids = chosen_ids(tx, choice)
    regroup(tx, actor, case_ids, change)
    return len(case_ids)


def chosen_ids(tx: Tx, choice: CaseFilter) -> list[int]:
    """Raises UserError if the Tester or the label that narrows the choice has been deleted."""
    if choice.case_ids is not None:
        return list(choice.case_ids)
    if choice.tester_id:
        testers.get(tx, choice.tester_id)
    if choice.label_id:
        labels.get(tx, choice.label_id)
    return stored_cases.ids(tx, choice)
