"""What people have said about Grades."""

from dataclasses import dataclass
from datetime import datetime

from storage.records.conversation import Reply
from storage.records.grades import Correction, Scorecard
from storage.records.suite import CaseContent


@dataclass(frozen=True, slots=True, kw_only=True)
class DistinctReply:
    """One reply among a pair's samples, however often it was given."""

    key: str
    samples: tuple[int, ...]
    reply: Reply
    scorecard: Scorecard
    correction: Correction | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """A reply that a person has graded, to measure a judge by."""

    case: CaseContent
    standard: str
    reply: Reply
    passed: bool
    number: int  # Of its case, or of its line in a file.


@dataclass(frozen=True, slots=True, kw_only=True)
class ControlState:
    """How the judge last did on a control."""

    way: str  # Names the judge, the Tester and the revisions that it was judged under.
    subject: str  # Names the reply and its Standard. Empty if there was nothing for a judge to decide.
    has_agreed: bool  # With people, at any time, about this subject.
    agrees: bool | None
    at: datetime

    @property
    def has_lapsed(self) -> bool:
        return self.has_agreed and self.agrees is False


@dataclass(frozen=True, slots=True, kw_only=True)
class Control:
    """A flagged reply or a correction, as a test of one Tester's judge."""

    case_id: int
    tester_id: int
    case_revision: int
    standard_revision: int
    source: str
    passed: bool  # What people said.
    flag_id: int = 0
    correction: Correction | None = None
    state: ControlState | None = None
