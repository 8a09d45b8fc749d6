"""Reported replies, on their way to becoming cases."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from storage.records.conversation import ToolStep
from storage.records.grades import Grade
from storage.records.suite import Source

# The authors in a transcript. Staff is never taken for the customer.
CUSTOMER = "Customer"
AGENT = "Agent"
STAFF = "Staff"


class FlagState(StrEnum):
    COLLECTING = "collecting"  # Recorded, but its thread is not read yet. With no report, still being typed.
    OPEN = "open"
    ADDED = "added"
    DISMISSED = "dismissed"


class Drafting(StrEnum):
    NONE = "none"
    WANTED = "wanted"
    ASKED = "asked"  # Recorded before the call, so that no flag is paid for twice.


class Gap(StrEnum):
    """What is missing from a flag's conversation."""

    UNREADABLE = "unreadable"  # The bot is not in that conversation.
    TOO_LONG = "too_long"
    DELETED = "deleted"
    NOT_SAID = "not_said"  # What was flagged is a notice of Slack's own, such as a join.


@dataclass(frozen=True, slots=True, kw_only=True)
class Message:
    id: str  # Slack's ts, or a position in a transcript.
    author: str
    from_bot: bool
    text: str
    files: tuple[str, ...] = ()
    steps: tuple[ToolStep, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Thread:
    messages: tuple[Message, ...] = ()
    flagged: str = ""  # The id of the message that was flagged.
    gap: Gap | None = None
    root: str = ""  # The Slack thread that it can be read from again. Empty for a transcript.
    guessed: bool = False  # Split from pasted text, and no operator has corrected who said what.


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    reporter: str  # Empty for feedback that came from outside Slack.
    comment: str
    at: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """The Copilot's proposal for a flag. It changes nothing until a person saves it."""

    standard: str
    tester_ids: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()
    failure: str = ""  # Why there is no Standard.


@dataclass(frozen=True, slots=True, kw_only=True)
class Proof:
    """Whether a flag's case catches the fault. It is stored step by step, and its causes suit any channel."""

    original: Grade | None = None  # Of the flagged reply. None until it has been tried.
    original_cause: str = ""
    caught_by: int | None = None  # The first Tester to fail it.
    samples: tuple[bool, ...] = ()  # Of the live version.
    cause: str = ""  # Why there are no more samples.
    has_tester: bool = True
    vague_line: str = ""  # Only in stored flags.
    warnings: tuple[str, ...] = ()  # About its Standards, which they quote.
    finished: bool = False
    round: int = 1  # Goes up when an operator asks for the check again.


@dataclass(frozen=True, slots=True, kw_only=True)
class WaitingForm:
    """An open Add case form that was drawn before its draft arrived."""

    view_id: str
    hash: str  # Slack's name for this drawing of the view.
    user: str
    view: dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Flag:
    id: int
    key: str  # Names the flagged message, so that reporting it again finds the same flag.
    state: FlagState
    source: Source
    thread: Thread
    reports: tuple[Report, ...]
    created_at: datetime
    agent: str = ""  # Known only for feedback from the agent's own platform.
    case_id: int | None = None
    closed_by: str = ""
    reason: str = ""  # Why it was dismissed.
    draft: Draft | None = None
    drafting: Drafting = Drafting.NONE
    joined: bool = False  # Its conversation was already a case.
    proof: Proof | None = None

    @property
    def awaits_draft(self) -> bool:
        return self.drafting is not Drafting.NONE and self.draft is None
