"""Drafts of an agent's prompt, and the repairs that write and test them."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from storage.records.grades import Tally
from storage.records.runs import Origin, Usage


@dataclass(frozen=True, slots=True, kw_only=True)
class Prompt:
    """The part of an agent that an operator may edit."""

    instructions: str = ""
    tools: dict[str, str] = field(default_factory=dict)  # Their descriptions, by name.


def draft_name(number: int) -> str:
    return f"draft-{number}"


class DraftState(StrEnum):
    ON_TRIAL = "on_trial"  # A repair is still testing it, so nobody is shown it.
    OPEN = "open"
    DISCARDED = "discarded"
    APPROVED = "approved"
    PUBLISHING = "publishing"
    LIVE = "live"
    UNDOING = "undoing"


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    id: int = 0
    agent: str
    state: DraftState
    author: str
    created_at: datetime
    base: Prompt  # The live one, when it was last saved.
    prompt: Prompt
    case_ids: tuple[int, ...] = ()  # The cases that it is meant to fix.
    repair_id: int | None = None
    release_id: int | None = None  # Its latest approval.
    replaced: Prompt | None = None  # The live one when it was published, which a rollback puts back.
    published: Prompt | None = None
    publisher: str = ""

    @property
    def name(self) -> str:
        return draft_name(self.id)


@dataclass(frozen=True, slots=True)
class Edit:
    old: str  # Empty: `new` is added at the end.
    new: str


class Finding(StrEnum):
    """What came of one edit."""

    HOLDS = "holds"
    MISFITS = "misfits"
    TOO_LARGE = "too_large"
    REPEATED = "repeated"
    LEAKS = "leaks"
    INVENTS = "invents"
    STILL_FAILS = "still_fails"
    MEMORISES = "memorises"
    BREAKS = "breaks"
    UNPROVEN = "unproven"  # It passed, but the live agent fails too seldom for that to show anything.
    BLOCKED = "blocked"  # Only by problems that the live agent has too.
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """One version's fresh samples of one case."""

    original: Tally = field(default_factory=Tally)
    reworded: Tally = field(default_factory=Tally)
    reply: str = ""  # To the original question: one that failed, if any did.
    why: str = ""

    @property
    def total(self) -> Tally:
        return self.original + self.reworded


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    case_id: int
    fingerprint: str  # Of the case and all that it is graded by.
    tester_ids: tuple[int, ...] = ()  # Those that failed the example. Empty: the live agent passed every time.
    example: Trial = field(default_factory=Trial)  # What the Copilot is shown, so no part of the evidence.
    rewordings: tuple[str, ...] = ()
    live: Trial = field(default_factory=Trial)


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    edits: tuple[Edit, ...]  # Empty if they were refused for what they held.
    reason: str = ""  # The Copilot's.
    borrowed: tuple[str, ...] = ()  # A customer's words that it repeats.
    trials: dict[int, Trial] = field(default_factory=dict)  # By case.
    run_id: int | None = None
    finding: Finding | None = None
    case_ids: tuple[int, ...] = ()  # Those that the finding is about.


class RepairState(StrEnum):
    RUNNING = "running"
    FIXED = "fixed"
    NO_EDIT_WORKED = "no_edit_worked"
    NOT_REPRODUCED = "not_reproduced"
    OTHER_CAUSE = "other_cause"
    UNTESTED = "untested"  # The bot cannot give this agent a prompt.
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True, kw_only=True)
class Repair:
    id: int = 0
    step: int = 0  # Rises with each save, so that of two workers only one goes on.
    agent: str
    state: RepairState = RepairState.RUNNING
    origin: Origin
    case_ids: tuple[int, ...]
    estimate: int  # Of calls, if its first edit holds.
    live_hash: str = ""
    targets: tuple[Target, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    draft_id: int | None = None
    cause: str = ""  # Why it stopped, or what the Copilot blames instead of the instructions.
    usage: Usage = field(default_factory=Usage)  # Besides its runs.

    @property
    def draft_name(self) -> str | None:
        return draft_name(self.draft_id) if self.draft_id else None

    @property
    def named_cases(self) -> set[int]:
        return {*self.case_ids, *(case_id for one in self.attempts for case_id in one.case_ids)}
