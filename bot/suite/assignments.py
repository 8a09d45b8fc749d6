"""Operations on Case × Tester pairs and their Standards."""

from collections.abc import Mapping
from dataclasses import replace

from bot.domain.standards import parse_standard
from bot.domain.text import plain
from bot.errors import UserError
from storage.database import Tx
from storage.queries import assignments as stored
from storage.queries import audit
from storage.records.suite import Assignment, Tester


def standard_field(tester_id: int) -> str:
    return f"standard-{tester_id}"


def assign(tx: Tx, actor: str, tester: Tester, standards: Mapping[int, str | None]) -> None:
    """Assign a Tester to each case, with this Standard. None keeps the one that the pair has or once had."""
    had = stored.of_cases(tx, standards, tester.id)
    assigned, edited = [], []
    changed: list[Assignment] = []
    for case_id, standard in standards.items():
        before = had[case_id].get(tester.id)
        if standard is not None:
            _check(standard, tester)
        if before is None:
            after = Assignment(case_id, tester.id, 1, standard or "", True)
        elif standard is None or plain(standard) == plain(before.standard):
            after = replace(before, active=True)
        else:
            after = Assignment(case_id, tester.id, before.revision + 1, standard, True)
            edited.append(case_id)
        if before is None or not before.active:
            assigned.append(case_id)
        if after != before:
            changed.append(after)
    stored.save(tx, changed)
    audit.log_cases(tx, actor, "assigned", assigned, tester.name)
    audit.log_cases(tx, actor, "standard_edited", edited, tester.name)


def _check(standard: str, tester: Tester) -> None:
    try:
        parse_standard(standard)
    except UserError as error:
        raise UserError(str(error), field=standard_field(tester.id)) from None
