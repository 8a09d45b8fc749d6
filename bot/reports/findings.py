"""What a reader of a run should see first."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.reports import explanation
from bot.runs.evidence import evidence_of
from storage.database import Tx
from storage.queries import evidence as stored
from storage.queries import runs
from storage.records.runs import Change
from storage.records.work import Evidence, RunPair


@dataclass(frozen=True, kw_only=True)
class Findings:
    """The pairs worth a reader's time, most urgent first."""

    shown: Sequence[Evidence]
    more: int
    new_break: bool  # Something broke that no earlier run has reported.
    broken_since: dict[int, datetime]  # When each run that first reported a continuing break began.


def load_findings(tx: Tx, run_id: int, most: int) -> Findings:
    notable = sorted(stored.notable(tx, run_id), key=explanation.urgency)
    first = notable[:most]
    reporters = {pair.result.broken_run_id for pair in first if pair.result and pair.result.broken_run_id}
    return Findings(
        shown=evidence_for(tx, run_id, first),
        more=len(notable) - len(first),
        new_break=any(
            pair.result and pair.result.change is Change.REGRESSED and not pair.result.broken_run_id for pair in notable
        ),
        broken_since={run.id: run.created_at for run_id in reporters if (run := runs.get(tx, run_id))},
    )


def evidence_for(tx: Tx, run_id: int, pairs: Sequence[RunPair]) -> list[Evidence]:
    """In the order given."""
    loaded = {(one.case.id, one.tester_id): one for one in evidence_of(tx, run_id, [pair.case_id for pair in pairs])}
    return [loaded[pair.case_id, pair.tester_id] for pair in pairs]
