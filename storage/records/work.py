"""What passes between the database and a run that is being executed or read."""

from dataclasses import dataclass, field

from storage.records.baselines import Baseline, Problem
from storage.records.conversation import Reply
from storage.records.grades import Scorecard
from storage.records.runs import Result, Schedule, Usage
from storage.records.suite import Case, CaseContent


@dataclass(frozen=True, slots=True, kw_only=True)
class Scope:
    """How much a run would do."""

    cases: int
    pairs: int
    skipped: int
    partial: bool  # These Testers have other cases for this agent.
    fingerprint: tuple[int, ...]  # Changes with any case or Standard in scope.


@dataclass(frozen=True, slots=True, kw_only=True)
class PlannedPair:
    tester_id: int
    standard: str
    result: Result | None  # From an earlier round.
    baseline: Baseline | None  # The live agent's.
    problem: Problem | None
    own: Baseline | None  # The samples of the version under test, from when it was not live.
    other: Baseline | None  # The same for the version that it is compared with.


@dataclass(slots=True, kw_only=True)
class PlannedCase:
    """A case with pairs still to do, as its run pinned it."""

    id: int
    content: CaseContent
    pairs: list[PlannedPair] = field(default_factory=list)
    replies: dict[int, Reply] = field(default_factory=dict)  # Those already stored, by sample.
    corrections: dict[int, dict[str, bool]] = field(default_factory=dict)  # By Tester, then by reply key.


@dataclass(frozen=True, slots=True, kw_only=True)
class GradedSample:
    run_id: int
    case_id: int
    tester_id: int
    sample: int
    grading_key: str
    reply_key: str
    scorecard: Scorecard


@dataclass(slots=True, kw_only=True)
class Batch:
    """All that a run learned in a few milliseconds, written in one transaction."""

    replies: list[tuple[int, int, Reply]] = field(default_factory=list)  # Case, sample, reply.
    gradings: list[GradedSample] = field(default_factory=list)
    verdicts: dict[tuple[int, str], Scorecard] = field(default_factory=dict)  # By case and key.
    results: list[Result] = field(default_factory=list)
    done: int = 0  # Of the results, those that are their pair's first.
    usage: Usage = field(default_factory=Usage)


@dataclass(frozen=True, slots=True, kw_only=True)
class RunPair:
    """A pair in a run."""

    case_id: int
    tester_id: int
    result: Result | None  # None until the run reaches it.
    counted: bool = False  # Already offered to the baseline.


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """A pair's result with the texts behind it. `case` holds the content that the run pinned."""

    case: Case
    tester_id: int
    standard: str
    result: Result | None  # None: the run ended before this pair.
    reply: Reply | None = None  # Of the result's shown sample.
    scorecard: Scorecard | None = None
    before: Reply | None = None
    corrected: bool | None = None  # A person's Grade for this reply.


@dataclass(frozen=True, slots=True, kw_only=True)
class Notice:
    kind: str
    subject: str
    detail: str
    generation: int
    attempts: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Vitals:
    """What monitoring reads from the database."""

    runs_in_progress: int
    waiting: int  # Notices not yet delivered.
    stuck: int  # Those among them that keep failing.
    today: Usage
    schedules: list[Schedule]


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedProblem:
    problem: Problem
    case: Case
    tester: str
    latest_run_id: int | None
