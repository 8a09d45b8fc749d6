"""Runs, their results, and the schedules that start them."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from storage.records.baselines import Baseline, Ending, ProblemState, SampleRef, Slide, TrackRecord
from storage.records.grades import Grade, Pair, Scorecard, Tally
from storage.records.versions import Version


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


class Regrading(StrEnum):
    """What changed in the way of grading."""

    JUDGE = "judge"
    JUDGE_PROMPT = "judge_prompt"
    INSTRUCTIONS = "instructions"
    STANDARD = "standard"
    EXPECTED_OUTPUT = "expected_output"


@dataclass(frozen=True, slots=True, kw_only=True)
class Flip:
    """Stored replies got another Grade under this run's way of grading."""

    passes: bool
    run_id: int  # The run that had graded them.
    cause: Regrading = Regrading.JUDGE


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest:
    """What a candidate's result holds besides its own samples."""

    earlier: TrackRecord = field(default_factory=TrackRecord)  # This exact version's, from other runs.
    broke_earlier: bool = False
    slid_earlier: bool = False
    other_night: str = ""  # This run's samples of the other side.
    other_said: str = ""  # Names that side's first reply, unless that is known to be a real answer.
    other_from: Baseline | None = None  # That side's own record, where it had to be graded again.


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """How one Case × Tester pair did in one run."""

    case_id: int
    tester_id: int
    grade: Grade
    change: Change
    samples: tuple[bool, ...] = ()  # The checked samples in order, with people's corrections applied.
    in_rounds: tuple[int, ...] = (0,)  # The positions of those that no earlier result asked for.
    round: int = 1  # The last round that it has been through.
    confirmed: bool = True  # False for a change that could not be sampled enough.
    cause: str = ""  # Why a sample is missing or not checked, in our own words, which suit any channel.
    detail: str = ""  # The server's own words on that, which may quote the case.
    agent_down: bool = False
    conversation: str = ""
    grading_key: str = ""
    said: str = ""  # Names its first reply, unless that is known to be a real answer.
    missed: tuple[str, ...] = ()  # The key of each line that a sample missed.
    record: TrackRecord | None = None  # What the samples were compared with.
    before: SampleRef | None = None  # A typical reply of that record.
    start_from: Baseline | None = None  # Its own record before this run, where that differs from the stored one.
    flip: Flip | None = None
    contest: Contest | None = None  # None on the live agent.
    critical: bool = False
    problem: ProblemState | None = None  # On the live agent. For a live run, as this run left it.
    since: datetime | None = None
    passed_until: datetime | None = None
    is_news: bool = False  # The problem began in this run, became a break, or lost its acceptance.
    lapsed: bool = False  # It lost its acceptance.
    ending: Ending | None = None
    accepted: bool = False

    @property
    def pair(self) -> Pair:
        return self.case_id, self.tester_id

    @property
    def tally(self) -> Tally:
        """A candidate's samples add up over its runs."""
        now = Tally.of(self.samples)
        return now + self.contest.earlier.samples if self.contest else now

    @property
    def is_wrong(self) -> bool:
        """A lucky sample does not make a problem right."""
        return self.grade is Grade.FAIL or (self.contest is None and self.problem is not None)

    @property
    def shown_sample(self) -> int:
        """The sample that explains the Grade: the first to fail, or else the first."""
        return self.samples.index(False) if False in self.samples else 0


@dataclass(frozen=True, slots=True)
class Cases:
    count: int = 0
    first: tuple[int, ...] = ()  # The ids of the few that a message names.

    def __bool__(self) -> bool:
        return self.count > 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Circumstances:
    """What a run found that no single pair shows."""

    live: bool = False
    slide: Slide | None = None
    slide_accepted: bool = False
    slide_is_news: bool = False
    slide_ending: Ending | None = None
    same_reply: int = 0  # The cases that newly got one and the same reply, if they are most.
    same_reply_key: str = ""  # Of the reply that most cases got, new or not.
    cut_short: bool = False  # A candidate's rounds ended before it had earned its pass.
    taken_out: Cases = field(default_factory=Cases)  # Of the suite, while they were problems.
    elsewhere: Cases = field(default_factory=Cases)  # Outside this run, and known to stop a release.
    approved_not_live: str = ""  # A version's name.
    judge_passes_bad: Cases = field(default_factory=Cases)  # With a reply that people called bad, and it used to fail.
    judge_fails_good: Cases = field(default_factory=Cases)
    steps_seen: bool = False  # In this run or an earlier one, the agent has shown a tool call.
    steps_in_doubt: bool = False  # It never has, and a Standard is about them.
    controls: tuple[Scorecard, ...] = ()  # With no lines: the tokens that testing each judge took.


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """The counts behind a verdict. They count cases: one that broke for two Testers broke once."""

    verdict: Verdict
    total: int = 0
    checked: int = 0  # Known to pass or to fail.
    passed: int = 0
    incomplete: int = 0  # With any pair that was not checked.
    broken: Cases = field(default_factory=Cases)
    critical_broken: int = 0
    passed_until: datetime | None = None  # If the broken cases share that day.
    fixed: Cases = field(default_factory=Cases)
    partly_fixed: Cases = field(default_factory=Cases)  # Among those: still wrong for another Tester.
    new_problems: Cases = field(default_factory=Cases)  # Other than breaks.
    wrong: Cases = field(default_factory=Cases)  # That nobody has accepted, oldest first.
    oldest: datetime | None = None
    accepted: int = 0
    failing_critical: tuple[int, ...] = ()  # Ids of those that nobody has accepted.
    unconfirmed: int = 0
    uncompared: int = 0  # A candidate fails them, and the other side has no samples of them.
    endings: dict[Ending, Cases] = field(default_factory=dict)  # Other than by a fix.
    flips: Tally = field(default_factory=Tally)  # Grades that a change of grading turned to a pass, and to a failure.
    regradings: tuple[Regrading, ...] = ()
    cause: str = ""  # The commonest reason that a pair was not checked.
    agent_down: bool = False
    baseline_run_id: int | None = None  # The latest run among those compared with.
    circumstances: Circumstances = field(default_factory=Circumstances)

    @property
    def slid(self) -> bool:
        around = self.circumstances
        return bool(around.slide and around.slide.slid and not around.slide_accepted)


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    """Who asked for a run, and where its answer goes."""

    requester: str
    channel: str | None = None  # None: the command line.
    schedule_id: int | None = None
    due_at: datetime | None = None
    serves_run_id: int | None = None  # Only in stored runs: it gathered the other side of that one's comparison.


@dataclass(frozen=True, slots=True, kw_only=True)
class RunOptions:
    attempts: int = 12
    live: bool = False  # It measures the agent that customers meet, so its samples join the baselines.
    revision: str = ""  # Names the deploy of an agent that reports no version.
    against: str = ""  # As the person typed it.
    against_version_id: int | None = None
    against_run_id: int | None = None
    asks_other_side: bool = False
    in_rounds: bool = True  # False for a stored run that gave a candidate only one sample of each case.
    judge_setup: str = ""  # Names the judge's server and parameters, unless they were the defaults.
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
