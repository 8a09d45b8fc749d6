"""All that is known of a case, for Slack and the terminal alike."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.reports.comparison import load_comparison
from bot.reports.explanation import explanation
from bot.runs.evidence import evidence_of
from bot.suite import cases
from storage.database import Tx
from storage.queries import assignments, audit, history, labels, testers
from storage.records.conversation import Reply
from storage.records.grades import Pair
from storage.records.suite import Assignment, AuditEntry, Case, Label, Tester

RUNS_RECALLED = 8
CHANGES_RECALLED = 10


@dataclass(frozen=True)
class Latest:
    """What stands behind a pair's latest Grade."""

    explanation: str
    reply: Reply | None


@dataclass(frozen=True, kw_only=True)
class PairSheet:
    tester: Tester
    assignment: Assignment
    latest: Latest | None
    history: list[history.PastGrade]


@dataclass(frozen=True, kw_only=True)
class CaseSheet:
    case: Case
    labels: list[Label]
    pairs: list[PairSheet]
    first: int  # The position of the first of `pairs` among those assigned.
    assigned: list[int]  # Every assigned Tester's id.
    unassigned: list[Tester]
    changes: list[AuditEntry]


def load_sheet(tx: Tx, case_id: int, page_size: int | None = None, showing: int | None = None) -> CaseSheet:
    """With a page size, only the page of Testers that holds the one `showing`."""
    case, live = cases.get(tx, case_id), {tester.id: tester for tester in testers.live(tx)}
    active = {pair.tester_id: pair for pair in assignments.of_cases(tx, [case_id])[case_id].values() if pair.active}
    size = page_size or len(active) or 1
    first = min(sum(tester_id < (showing or 0) for tester_id in active), max(len(active) - 1, 0)) // size * size
    shown = list(active.values())[first : first + size]
    found = latest_of(tx, shown)
    pairs = [
        PairSheet(
            tester=live[pair.tester_id],
            assignment=pair,
            latest=found.get((case_id, pair.tester_id)),
            history=history.of_pair(tx, case_id, pair.tester_id, RUNS_RECALLED),
        )
        for pair in shown
    ]
    unassigned = [tester for tester in live.values() if tester.id not in active]
    changes = audit.of_case(tx, case_id, CHANGES_RECALLED)
    return CaseSheet(
        case=case,
        labels=labels.of_cases(tx, [case_id])[case_id],
        pairs=pairs,
        first=first,
        assigned=list(active),
        unassigned=unassigned,
        changes=changes,
    )


def latest_of(tx: Tx, pairs: Sequence[Assignment]) -> dict[Pair, Latest]:
    """By case and Tester. A pair whose run is no longer stored is left out."""
    by_run: defaultdict[int, set[Pair]] = defaultdict(set)
    for pair in pairs:
        if pair.latest_run_id:
            by_run[pair.latest_run_id].add((pair.case_id, pair.tester_id))
    found: dict[Pair, Latest] = {}
    for run_id, wanted in by_run.items():
        stored = evidence_of(tx, run_id, [case_id for case_id, _tester in wanted])
        if telling := [one for one in stored if (one.case.id, one.tester_id) in wanted]:
            comparison = load_comparison(tx, run_id)
            found |= {(one.case.id, one.tester_id): Latest(explanation(comparison, one), one.reply) for one in telling}
    return found
