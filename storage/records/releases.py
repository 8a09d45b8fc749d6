"""Who approved which exact version, on what evidence. Nothing here holds a case's text, so erasing spares it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from storage.records.runs import Verdict
from storage.records.versions import Version


class Objection(StrEnum):
    """Why a run does not support a release."""

    WORSE = "worse"
    UNKNOWN = "unknown"
    CRITICAL = "critical"
    FAILING = "failing"
    LATER_RUN = "later_run"
    BASELINE_MOVED = "baseline_moved"  # Only in stored records.
    AGAINST = "against"
    FEW_SAMPLES = "few_samples"
    VERSION_CHANGED = "version_changed"
    TESTER_CHANGED = "tester_changed"
    JUDGE_CHANGED = "judge_changed"
    JUDGE_LAPSED = "judge_lapsed"
    CASES_CHANGED = "cases_changed"
    STANDARDS_CHANGED = "standards_changed"
    CASES_ADDED = "cases_added"


@dataclass(frozen=True, slots=True, kw_only=True)
class Concern:
    objection: Objection
    run_id: int
    count: int = 0  # Of cases, where it is about some.
    case_ids: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class TesterRun:
    """What one Tester found in the run that a release rests on."""

    tester_id: int
    tester_revision: int
    name: str
    run_id: int
    verdict: Verdict
    total: int
    passed: int
    concerns: tuple[Concern, ...] = ()
    hidden_fall: float = 0  # Of the pass rate: the largest that the samples leave possible.


@dataclass(frozen=True, slots=True, kw_only=True)
class Checklist:
    approver: str
    scope: str = ""  # What the agent is meant to handle.
    handoffs: str = ""  # Who answers them.
    stop_conditions: str = ""
    rollback_plan: str = ""
    override: str = ""  # Why the concerns do not stop this release.


@dataclass(frozen=True, slots=True, kw_only=True)
class Pin:
    """A pair, exactly as it was tested."""

    case_id: int
    tester_id: int
    case_revision: int
    standard_revision: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Rollback:
    actor: str
    reason: str
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Release:
    id: int
    version: Version
    checklist: Checklist
    recorded_by: str  # Who really submitted it, whoever is named as the approver.
    evidence: tuple[TesterRun, ...]
    left_out: tuple[str, ...]  # Names of the Testers that had cases but were not in scope.
    cases: int
    channel: str  # Where it is posted. Empty: the triage channel.
    created_at: datetime
    rollback: Rollback | None = None
    taken_out: tuple[int, ...] = ()  # Cases that left the suite while they were problems.
