"""Cases, Testers, Standards and labels."""

from dataclasses import dataclass, field
from datetime import datetime

from storage.records.conversation import ToolStep, Turn
from storage.records.grades import Grade


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseContent:
    """What one revision of a case holds."""

    input: str
    history: tuple[Turn, ...] = ()
    expected_output: str = ""
    note: str = ""
    critical: bool = False
    context: dict[str, str] = field(default_factory=dict)  # What the agent knows besides the conversation.
    recorded_steps: tuple[ToolStep, ...] = ()  # Tool results that a model-only agent is handed when it asks.


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """Where a case or a flag came from, which decides where its text may be shown."""

    link: str = ""
    channel: str = ""
    private: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    id: int
    agent: str
    revision: int
    content: CaseContent
    source: Source
    shareable: bool  # An operator allowed this private case to be shown in reports.
    archived: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class TesterContent:
    name: str
    description: str = ""  # When to assign it.
    instructions: str = ""
    model: str = ""  # Empty: the system's judge.
    sees_steps: bool = False
    standard: str = ""  # For all of its cases, besides each one's own.
    all_cases: bool = False  # Every new case is assigned to it.


@dataclass(frozen=True, slots=True, kw_only=True)
class Tester:
    id: int
    revision: int
    content: TesterContent
    archived: bool = False

    @property
    def name(self) -> str:
        return self.content.name


@dataclass(frozen=True, slots=True, kw_only=True)
class Assignment:
    """A Case × Tester pair. Unassigning only turns it off, so its Standard is kept."""

    case_id: int
    tester_id: int
    revision: int
    standard: str
    active: bool
    latest_grade: Grade | None = None  # From the latest run of the live version.
    latest_run_id: int | None = None


@dataclass(frozen=True, slots=True)
class Label:
    id: int
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseFilter:
    """A choice of live cases. Every given part must hold."""

    agent: str | None = None
    label_id: int | None = None
    search: str = ""
    tester_id: int | None = None  # Assigned to this Tester.
    grade: Grade | None = None  # The latest Grade, from that Tester if one is given and from any if not.
    case_ids: tuple[int, ...] | None = None
    archived: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class AuditEntry:
    actor: str  # A Slack user id, or "cli:" and a login name.
    action: str  # A stable word such as "created" or "standard_edited"; views put it into the reader's language.
    detail: str
    at: datetime
