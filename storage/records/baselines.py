"""Every sample that a pair has had, and the problems that they show."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from storage.records.grades import Pair, Tally


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    """A letter for each sample, and a word for each run, which is called a night. Positions count nights.

    P passed and F failed in a round, which samples every case. p and f were taken because of an earlier result.
    """

    nights: str = ""
    start: int = 0  # Where the pair was last mended. What came before describes another agent.
    broke_at: int | None = None  # Set while it is broken.
    slid_at: int | None = None  # Set while the suite as a whole is down.
    level_from: int = 0  # Where the suite's last slide ended, or was accepted as its new level.
    lowered_at: int | None = None  # Where a slide began that a person has accepted, until the suite recovers.


@dataclass(frozen=True, slots=True, kw_only=True)
class SampleRef:
    run_id: int
    sample: int  # Below zero for the other side of a comparison.
    passed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Baseline:
    """One pair's samples on the live agent, or on one exact version that is not live."""

    conversation: str
    grading_key: str
    history: History = field(default_factory=History)
    # The run of each of the latest nights. Below zero, it sampled this as its other side. Zero: no replies are known.
    runs: str = ""
    version: str = ""  # On the live agent: the hash that was sampled last,
    version_since: int = 0  # its first night,
    passed_at: datetime | None = None  # and when it last passed every sample.
    adopted: int = 0  # On another version: the nights that the live agent has taken over, since it became live,
    missed: tuple[str, ...] = ()  # and the key of each line that it has missed.
    # Records with a failure that an edit has replaced, oldest first, so that undoing the edit brings them back.
    former: tuple["Baseline", ...] = ()

    @property
    def run_ids(self) -> list[int]:
        return list(map(int, self.runs.split()))

    @property
    def latest_run_id(self) -> int:
        return abs(int(self.runs.rpartition(" ")[2] or 0))


@dataclass(frozen=True, slots=True)
class TrackRecord:
    """How one side of a comparison has done."""

    samples: Tally = field(default_factory=Tally)
    rounds: Tally = field(default_factory=Tally)  # Those among them that no earlier result asked for.

    def __add__(self, other: "TrackRecord") -> "TrackRecord":
        return TrackRecord(self.samples + other.samples, self.rounds + other.rounds)


@dataclass(frozen=True, slots=True, kw_only=True)
class Slide:
    """The change in the pass rate of the suite as a whole, with its interval."""

    cases: int
    change: float
    low: float
    high: float
    slid: bool


class ProblemState(StrEnum):
    BROKEN = "broken"  # It used to pass.
    FAILING = "failing"
    UNSTABLE = "unstable"


class Ending(StrEnum):
    """Why a pair is no longer a problem, or no longer broken."""

    MENDED = "mended"
    REGRADED = "regraded"  # By another judge, another Standard or a person.
    EDITED = "edited"  # It passes with another input.
    NOISE = "noise"
    SHAKY = "shaky"  # It is no break after all, but still a problem.


@dataclass(frozen=True, slots=True, kw_only=True)
class Acceptance:
    """A person's word that the team can live with a problem."""

    run_id: int
    case_id: int  # Zero, as is the Tester, for a fall of the suite as a whole.
    tester_id: int
    author: str
    reason: str
    at: datetime
    until: date | None = None  # Its last day, in UTC.


@dataclass(frozen=True, slots=True, kw_only=True)
class Problem:
    """A pair that is wrong on the live agent. It is kept while the pair is out of the suite, and returns with it."""

    case_id: int
    tester_id: int
    state: ProblemState
    since: datetime
    run_id: int  # The run that found it, or found that it had become a break.
    passed_until: datetime | None = None
    acceptance: Acceptance | None = None  # Only one that still holds.
    lapsed: bool = False  # It had one, which has ended since its last run.
    missed: tuple[str, ...] = ()  # The key of each line that it has missed.

    @property
    def pair(self) -> Pair:
        return self.case_id, self.tester_id
