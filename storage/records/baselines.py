"""What a run is compared with."""

from dataclasses import dataclass, field

from storage.records.grades import Tally


@dataclass(frozen=True, slots=True)
class TrackRecord:
    """How a pair has done so far."""

    samples: Tally = field(default_factory=Tally)
    openers: Tally = field(
        default_factory=Tally
    )  # Each run's first sample: the only ones not taken because of an earlier result.


@dataclass(frozen=True, slots=True, kw_only=True)
class Slide:
    """The change in the mean pass rate over the cases that have a baseline, with its interval."""

    cases: int
    change: float
    low: float
    high: float
    slid: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SampleRef:
    run_id: int
    sample: int
    passed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Baseline:
    conversation: str  # Digest of the input and earlier turns. With another, the case is new.
    grading_key: str  # Digest of all that grading depends on. With another, the recent replies are graded again.
    record: TrackRecord
    recent: tuple[SampleRef, ...]  # Oldest first.
    accepted: bool = False  # A person accepted the failures in this record.
    broken_run_id: int | None = None  # The run that first reported the break now under way.

    @property
    def usual(self) -> bool | None:
        """Whether the pair mostly passes. None when its record is even."""
        return self.record.samples.usual

    @property
    def typical(self) -> SampleRef | None:
        """The latest sample with the usual Grade."""
        return max(reversed(self.recent), key=lambda ref: ref.passed == self.usual, default=None)

    @property
    def latest_run_id(self) -> int:
        return max((ref.run_id for ref in self.recent), default=0)

    def is_comparable(self, conversation: str, grading_key: str) -> bool:
        """Whether both are about the same conversation, graded in the same way."""
        return (self.conversation, self.grading_key) == (conversation, grading_key)
