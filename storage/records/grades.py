"""What a Tester, or a person, makes of one reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Self

Pair = tuple[int, int]  # A case id and a Tester id.


class Grade(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNCHECKED = "unchecked"

    @classmethod
    def of(cls, samples: Sequence[bool]) -> "Grade":
        return cls.UNCHECKED if not samples else cls.PASS if all(samples) else cls.FAIL


@dataclass(frozen=True, slots=True)
class Tally:
    passed: int = 0
    failed: int = 0

    @classmethod
    def of(cls, samples: Sequence[bool]) -> Self:
        passed = sum(samples)
        return cls(passed, len(samples) - passed)

    @property
    def total(self) -> int:
        return self.passed + self.failed

    @property
    def rate(self) -> float:
        return self.passed / (self.total or 1)

    @property
    def usual(self) -> bool | None:
        return None if self.passed == self.failed else self.passed > self.failed

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.passed + other.passed, self.failed + other.failed)

    def __sub__(self, other: "Tally") -> "Tally":
        return Tally(self.passed - other.passed, self.failed - other.failed)


@dataclass(frozen=True, slots=True, kw_only=True)
class LineVerdict:
    line: str
    met: bool | None  # None: not checked.
    reason: str
    quote: str = ""  # Only in stored Grades: text that the reply really contains.
    judged: bool = False
    detail: str = ""  # A server's own words on why it was not checked. They may quote the case.


@dataclass(frozen=True, slots=True, kw_only=True)
class Scorecard:
    """One Tester's view of one reply."""

    lines: tuple[LineVerdict, ...]
    model: str = ""  # The judge really used; empty when code checked every line.
    votes: int = 1  # How many times the judge was asked.
    tokens_in: int = 0
    tokens_out: int = 0
    tokens_cached: int = 0  # Among those sent.

    def with_tokens_of(self, calls: Sequence["Scorecard"]) -> Self:
        return replace(
            self,
            tokens_in=sum(one.tokens_in for one in calls),
            tokens_out=sum(one.tokens_out for one in calls),
            tokens_cached=sum(one.tokens_cached for one in calls),
        )

    @property
    def grade(self) -> Grade:
        if any(line.met is False for line in self.lines):
            return Grade.FAIL
        return Grade.PASS if self.lines and all(line.met for line in self.lines) else Grade.UNCHECKED

    @property
    def judge_passed(self) -> bool | None:
        """None unless it was the judge that decided the Grade."""
        decided = self.model and all(line.met for line in self.lines if not line.judged)
        return self.grade is Grade.PASS if decided and self.grade is not Grade.UNCHECKED else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    """A person's Grade for one exact reply under one Standard."""

    case_id: int
    tester_id: int
    reply_key: str
    run_id: int
    sample: int
    passed: bool
    judge_passed: bool | None
    author: str
    at: datetime
    expected_output: str = ""  # As the person saw it. With another, their Grade no longer holds.
    reason: str = ""
