"""Runs, their results, and the schedules that start them."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from storage.records.baselines import Baseline, SampleRef, Slide, TrackRecord
from storage.records.grades import Grade, Pair
from storage.records.versions import CURRENT, Version


class Change(StrEnum):
    REGRESSED = "regressed"
    FIXED = "fixed"
    UNCHANGED = "unchanged"
    UNSTABLE = "unstable"
    NEW = "new"
    UNKNOWN = "unknown"


class Verdict(StrEnum):
    FIRST = "first"
    SAFER = "safer"
    SAME = "same"
    WORSE = "worse"
    UNKNOWN = "unknown"


class RunState(StrEnum):
    RUNNING = "running"  # Also while it waits for an owner, or for a new one after a crash.
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """How one Case × Tester pair did in one run."""

    case_id: int
    tester_id: int
    grade: Grade
    change: Change
    samples: tuple[bool, ...] = ()  # The checked samples in order, with people's corrections applied.
    confirmed: bool = True  # False for a change that could not be sampled enough.
    cause: str = ""  # Why a sample is missing or not checked, in our own words, which suit any channel.
    detail: str = ""  # The server's own words on that, which may quote the case.
    conversation: str = ""
    grading_key: str = ""
    record: TrackRecord | None = None  # What the samples were compared with.
    before: SampleRef | None = None  # A typical reply of that record.
    regraded: Baseline | None = None  # The baseline graded again, when the way of grading had changed.
    critical: bool = False
    accepted: bool = False  # A person has accepted that this pair fails.
    broken_run_id: int | None = None  # An earlier run that already reported this break.
    uncorrected: Baseline | None = None  # What the run found before it, kept so that a correction can be undone.

    @property
    def pair(self) -> Pair:
        return self.case_id, self.tester_id

    @property
    def shown_sample(self) -> int:
        """The sample that explains the Grade: the first to fail, or else the first."""
        return self.samples.index(False) if False in self.samples else 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """The counts behind a verdict. They count cases: one that broke for two Testers broke once."""

    verdict: Verdict
    total: int = 0
    checked: int = 0
    passed: int = 0
    regressed: int = 0
    critical_regressed: int = 0
    fixed: int = 0
    unstable: int = 0
    unconfirmed: int = 0
    known_failures: int = 0
    new_failures: int = 0
    failing_critical: tuple[int, ...] = ()  # Ids of failing critical cases that nobody has accepted.
    unstable_critical: tuple[int, ...] = ()  # Ids of critical cases that are newly unstable.
    cause: str = ""  # The commonest reason that a pair was not checked.
    slide: Slide | None = None
    baseline_run_id: int | None = None  # The latest run among those compared with.
    slide_accepted: bool = False

    @property
    def slid(self) -> bool:
        return bool(self.slide and self.slide.slid)


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """Who asked for a run, and where its answer goes."""

    requester: str
    channel: str | None = None  # None: the command line.
    schedule_id: int | None = None
    due_at: datetime | None = None
    serves_run_id: int | None = None  # This run only gathers the other side of that one's comparison.


@dataclass(frozen=True, slots=True, kw_only=True)
class RunOptions:
    attempts: int = 12
    revision: str = ""  # Names the deploy of an agent that reports no version.
    against: str = ""  # As the person typed it.
    against_version_id: int | None = None
    against_run_id: int | None = None
    label: str = ""
    partial: bool = False  # Narrowed to some of the assigned cases, so not a release check.
    reopened: bool = False  # It closed as incomplete, and was resumed.


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    agent_calls: int = 0
    judge_calls: int = 0
    tokens: int = 0

    @property
    def calls(self) -> int:
        return self.agent_calls + self.judge_calls

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            agent_calls=self.agent_calls + other.agent_calls,
            judge_calls=self.judge_calls + other.judge_calls,
            tokens=self.tokens + other.tokens,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    id: int
    version: Version
    state: RunState
    origin: Origin
    options: RunOptions
    judge_model: str  # The system's judge when the run was planned.
    cases: int
    pairs: int
    skipped: int  # Cases left out because no chosen Tester is assigned to them.
    created_at: datetime
    uuid: str
    done: int = 0  # Pairs with a result.
    finished_at: datetime | None = None
    summary: Summary | None = None
    stopped: str = ""  # Why it ended early.
    notes: tuple[str, ...] = ()
    usage: Usage = field(default_factory=Usage)

    @property
    def slid(self) -> bool:
        return bool(self.summary and self.summary.slid)

    @property
    def moves_baselines(self) -> bool:
        return self.version.name == CURRENT and not self.options.against and self.origin.serves_run_id is None


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    id: int
    agent: str
    version: str
    tester_id: int | None  # None: every Tester.
    label_id: int | None
    cron: str
    zone: str
    channel: str
    owner: str
    paused: bool
    next_due: datetime
    last_success: datetime | None = None
