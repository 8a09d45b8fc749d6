"""What depends on a Tester: its cases and schedules, and so what to check after changing it."""

from dataclasses import dataclass, replace

from bot.runs import schedules
from bot.suite import testers
from storage.database import Tx
from storage.queries import audit, cases
from storage.queries import schedules as stored_schedules
from storage.queries import testers as stored_testers
from storage.records.grades import Grade
from storage.records.suite import CaseFilter

OF_EACH_KIND = 3
REPRESENTATIVE = 12


@dataclass(frozen=True)
class Use:
    cases: int
    schedules: list[int]  # The running ones that name this Tester.


def use_of(tx: Tx, tester_id: int) -> Use:
    naming = [one.id for one in stored_schedules.every(tx) if one.tester_id == tester_id and not one.paused]
    return Use(cases.count(tx, CaseFilter(tester_id=tester_id)), naming)


def delete(tx: Tx, actor: str, tester_id: int) -> Use:
    """Its cases and past runs stay. Its schedules are paused, since they could only fail."""
    use = use_of(tx, testers.get(tx, tester_id).id)
    for schedule_id in use.schedules:
        schedules.set_paused(tx, schedule_id, True)
    stored_testers.archive(tx, tester_id)
    audit.log_tester(tx, actor, "deleted", tester_id)
    return use


def representative(tx: Tx, tester_id: int, agent: str) -> CaseFilter:
    """A few critical, corrected, failing and passing cases, made up with the newest of the rest."""
    theirs = CaseFilter(agent=agent, tester_id=tester_id)

    def newest(grade: Grade | None, limit: int) -> list[int]:
        return [case.id for case in cases.find(tx, replace(theirs, grade=grade), newest_first=True, limit=limit)]

    chosen = [
        *cases.newest_critical(tx, theirs, OF_EACH_KIND),
        *cases.newest_corrected(tx, theirs, OF_EACH_KIND),
        *newest(Grade.FAIL, OF_EACH_KIND),
        *newest(Grade.PASS, OF_EACH_KIND),
        *newest(None, REPRESENTATIVE),
    ]
    return CaseFilter(agent=agent, case_ids=tuple(sorted(list(dict.fromkeys(chosen))[:REPRESENTATIVE])))
