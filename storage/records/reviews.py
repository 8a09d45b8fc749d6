"""What people have said about Grades."""

from dataclasses import dataclass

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
