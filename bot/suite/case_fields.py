"""The one table of a case's fields. Forms, commands, case files, search, reports and the audit trail all follow it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.domain.context import context_text
from bot.i18n import _
from storage.records.suite import CaseContent


class Kind(Enum):
    TEXT = auto()
    SWITCH = auto()
    TABLE = auto()
    TURNS = auto()
    STEPS = auto()  # Only ever recorded from a flag, so no file or form has it.


@dataclass(frozen=True, kw_only=True)
class CaseField:
    name: str  # In `CaseContent`, and also its column, its option and its input.
    kind: Kind
    label: Callable[[], str]  # Called late, so that it is in the reader's language.
    hint: Callable[[], str] = str
    required: bool = False
    for_people: bool = False  # No model is sent it, so an edit leaves the case's Grades standing.


FIELDS = (
    CaseField(
        name="input",
        kind=Kind.TEXT,
        label=lambda: _("Input"),
        hint=lambda: _("What the customer asks. The agent is sent this."),
        required=True,
    ),
    CaseField(
        name="expected_output",
        kind=Kind.TEXT,
        label=lambda: _("Expected output"),
        hint=lambda: _("One good answer. The judge accepts others."),
    ),
    CaseField(
        name="note",
        kind=Kind.TEXT,
        label=lambda: _("Note"),
        hint=lambda: _("For people only. No model is sent this."),
        for_people=True,
    ),
    CaseField(
        name="critical",
        kind=Kind.SWITCH,
        label=lambda: _("Critical"),
        hint=lambda: _("Critical: a failure blocks a release"),
        for_people=True,
    ),
    CaseField(
        name="context",
        kind=Kind.TABLE,
        label=lambda: _("Context"),
        hint=lambda: _("What the agent knows besides the conversation, such as plan=pro. One entry a line."),
    ),
    CaseField(name="history", kind=Kind.TURNS, label=lambda: _("Earlier turns")),
    CaseField(name="recorded_steps", kind=Kind.STEPS, label=lambda: _("Recorded Tool Steps")),
)
TEXTS = tuple(field for field in FIELDS if field.kind is Kind.TEXT)
SWITCHES = tuple(field for field in FIELDS if field.kind is Kind.SWITCH)
[CONTEXT] = (field for field in FIELDS if field.kind is Kind.TABLE)
IN_FILES = tuple(field for field in FIELDS if field.kind is not Kind.STEPS)


def texts_of(content: CaseContent) -> dict[str, str]:
    return {field.name: getattr(content, field.name) for field in TEXTS}


def optional_texts(content: CaseContent) -> dict[str, str]:
    """Those that are filled in, by label."""
    texts = {field.label(): getattr(content, field.name) for field in TEXTS if not field.required}
    texts[CONTEXT.label()] = context_text(content.context)
    return {label: text for label, text in texts.items() if text.strip()}


def changed(before: CaseContent, after: CaseContent) -> list[CaseField]:
    return [field for field in FIELDS if getattr(before, field.name) != getattr(after, field.name)]
