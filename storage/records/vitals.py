from dataclasses import dataclass

from storage.records.runs import Schedule, Usage


@dataclass(frozen=True, slots=True)
class Vitals:
    """What monitoring reads from the database."""

    runs_in_progress: int
    waiting: int  # Notices not yet delivered.
    stuck: int  # Those among them that keep failing.
    today: Usage
    schedules: list[Schedule]
