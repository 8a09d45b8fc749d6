"""What a reader of a run should see first."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.domain.verdict import stops
from bot.reports import explanation
from bot.runs.evidence import evidence_of
from storage.database import Tx
from storage.queries import evidence as stored
from storage.records.work import Evidence, RunPair


@dataclass(frozen=True, kw_only=True)
class Findings:
    """The pairs worth a reader's time, most urgent first."""

    shown: Sequence[Evidence]
    more: int
    new_break: bool  # Something broke that no earlier run has reported.


def load_findings(tx: Tx, run_id: int, most: int) -> Findings:
    notable = sorted(stored.notable(tx, run_id), key=explanation.urgency)
    first = notable[:most]
    return Findings(
        shown=evidence_for(tx, run_id, first),
        more=len(notable) - len(first),
        new_break=any(map(_is_new_break, notable)),
    )


def evidence_for(tx: Tx, run_id: int, pairs: Sequence[RunPair]) -> list[Evidence]:
    """In the order given."""
    loaded = {(one.case.id, one.tester_id): one for one in evidence_of(tx, run_id, [pair.case_id for pair in pairs])}
    return [loaded[pair.case_id, pair.tester_id] for pair in pairs]


def _is_new_break(pair: RunPair) -> bool:
    if pair.result is None or not stops(pair.result):
        return False
    return not pair.result.contest.broke_earlier if pair.result.contest else pair.result.is_news
