"""Operations on Case × Tester pairs and their Standards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.domain.standards import check_standard
from bot.domain.text import plain
from bot.errors import UserError
from bot.i18n import _
from storage.database import Tx
from storage.queries import assignments as stored
from storage.queries import audit, testers
from storage.records.suite import Assignment, Tester, TesterContent


def standard_field(tester_id: int) -> str:
    return f"standard-{tester_id}"


def graded_by(tx: Tx, case_id: int) -> dict[int, tuple[TesterContent, str]]:
    """Each Tester that is assigned to the case, with its Standard."""
    assigned = stored.of_cases(tx, [case_id])[case_id]
    return {
        tester.id: (tester.content, pair.standard)
        for tester in testers.live(tx)
        if (pair := assigned.get(tester.id)) and pair.active
    }


def assign(tx: Tx, actor: str, tester: Tester, standards: Mapping[int, str | None], *, activate: bool = True) -> None:
    """Assign a Tester to each case, with this Standard. None keeps the one that the pair has or once had."""
    had = stored.of_cases(tx, standards, tester.id)
    assigned, edited = [], []
    changed: list[Assignment] = []
    for case_id, standard in standards.items():
        before = had[case_id].get(tester.id)
        if standard is not None:
            check_standard(standard, standard_field(tester.id))
        if before is None:
            after = Assignment(case_id=case_id, tester_id=tester.id, revision=1, standard=standard or "", active=True)
        elif standard is None or plain(standard) == plain(before.standard):
            after = replace(before, active=True)
        else:
            after = Assignment(
                case_id=case_id, tester_id=tester.id, revision=before.revision + 1, standard=standard, active=True
            )
            edited.append(case_id)
        if before and not activate:
            after = replace(after, active=before.active)
        elif before is None or not before.active:
            assigned.append(case_id)
        if after != before:
            changed.append(after)
    stored.save(tx, changed)
    audit.log_cases(tx, actor, "assigned", assigned, tester.name)
    audit.log_cases(tx, actor, "standard_edited", edited, tester.name)


def assign_to_new(tx: Tx, actor: str, case_ids: Sequence[int]) -> None:
    """The Testers that apply to every case."""
    for tester in testers.live(tx):
        if tester.content.all_cases:
            assign(tx, actor, tester, dict.fromkeys(case_ids))


def unassign(tx: Tx, actor: str, tester: Tester, case_ids: Iterable[int]) -> None:
    """Each Standard is kept for the next time that this Tester is assigned."""
    pairs = [of_case[tester.id] for of_case in stored.of_cases(tx, case_ids, tester.id).values()]
    ended = [replace(pair, active=False) for pair in pairs if pair.active]
    stored.save(tx, ended)
    audit.log_cases(tx, actor, "unassigned", [pair.case_id for pair in ended], tester.name)


def get(tx: Tx, case_id: int, tester: Tester) -> Assignment:
    pair = stored.of_cases(tx, [case_id], tester.id)[case_id].get(tester.id)
    if pair is None or not pair.active:
        message = _("{tester} is not assigned to case {id}. Assign it first.")
        raise UserError(message.format(tester=tester.name, id=case_id))
    return pair


def standard_at(tx: Tx, case_id: int, tester_id: int, revision: int) -> str:
    return stored.standard_at(tx, case_id, tester_id, revision)
