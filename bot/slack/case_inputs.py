"""The inputs of a case, for every form that makes or edits one."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.config import Config
from bot.domain.context import context_text, read_context
from bot.domain.standards import check_standard
from bot.domain.text import fold, one_line
from bot.errors import UserError
from bot.i18n import _
from bot.slack import forms
from bot.slack.blocks import Json, actions, button, context, joined, option, select
from bot.slack.forms import EDITION, Form
from bot.suite import labels, testers
from bot.suite.assignments import standard_field
from bot.suite.case_fields import CONTEXT, SWITCHES, TEXTS
from bot.suite.cases import NewCase
from bot.suite.standard_warnings import KnownTools, as_understood, known_tools, standard_warnings
from storage.bulk import chunks
from storage.database import Tx
from storage.records.suite import CaseContent, Tester

MOST_TESTERS = 15  # On one case in one form, so that their Standards fit.
_CHECKS_IN_BLOCK = 17
FIRST_TESTER = 0  # Stands for the Tester that a new workspace makes in its first form.


@dataclass(frozen=True, kw_only=True)
class Choices:
    agents: Sequence[str]  # Empty when the agent is settled.
    testers: Sequence[Tester]
    labels: Sequence[str]
    tools: KnownTools

    def sees_steps(self, tester_id: int) -> bool:
        return any(one.content.sees_steps for one in self.testers if one.id == tester_id)


@dataclass(frozen=True, kw_only=True)
class Values:
    agent: str
    content: CaseContent
    labels: Sequence[str] = ()
    tester_ids: Sequence[int] = ()
    standards: Mapping[int, str] = field(default_factory=dict)  # Also for Testers that are not chosen yet.
    shareable: bool | None = None  # None: the case is not private.
    first_tester: str = ""

    def new_case(self) -> NewCase:
        first = (self.first_tester, self.standards.get(FIRST_TESTER, "")) if self.first_tester else None
        standards = {tester_id: self.standards.get(tester_id, "") for tester_id in self.tester_ids}
        return NewCase(
            agent=self.agent,
            content=self.content,
            labels=self.labels,
            standards=standards,
            new_tester=first,
            shareable=bool(self.shareable),
        )


def load_choices(tx: Tx, config: Config, agent: str = "") -> Choices:
    return Choices(
        agents=() if agent or len(config.agents) == 1 else list(config.agents),
        tools=known_tools(tx, config, agent),
        testers=testers.live(tx),
        labels=[label.name for label in labels.every(tx)],
    )


def chosen_by_default(choices: Choices) -> list[int]:
    chosen_by_hand = [one for one in choices.testers if not one.content.all_cases] or choices.testers
    return [tester.id for tester in chosen_by_hand] if len(chosen_by_hand) == 1 else []


def draw(
    start: Values, now: Values, choices: Choices, redraw: str, editions: Mapping[str, str] | None = None
) -> list[Json]:
    """Inputs begin with `start`, and Slack keeps what has been typed since. `now` decides which are shown.

    `redraw` is the action that draws the form again. A new edition of a field replaces what it holds.
    """

    def named(name: str) -> str:
        return f"{name}{EDITION}{editions[name]}" if editions and name in editions else name

    content = start.content
    blocks = []
    if choices.agents:
        blocks.append(forms.menu("agent", _("Agent"), [option(name, name) for name in choices.agents], start.agent))
    blocks += text_inputs(content, named)
    names = {tester.id: tester.name for tester in choices.testers if tester.id in now.tester_ids}
    if choices.testers and not now.first_tester:
        menu = select(redraw, [option(one.id, one.name) for one in choices.testers], start.tester_ids, multi=True)
        hint = _("Each Tester checks the case against its own Standard. With none, no run checks it.")
        blocks.append(
            forms.field(
                named("testers"),
                _("Testers"),
                menu | {"max_selected_items": MOST_TESTERS},
                optional=True,
                hint=hint,
                live=True,
            )
        )
    else:
        hint = _("A Tester is one kind of judgement, such as handoff or tone. You will run it by this name.")
        blocks.append(forms.text_input("name", _("Testers: name your first one"), "quality", hint=hint))
        names = {FIRST_TESTER: ""}
    for tester_id, name in names.items():
        blocks += standard_input(named(standard_field(tester_id)), name, start.standards.get(tester_id, ""))
        blocks += checks_shown(
            now.standards.get(tester_id, ""), choices.tools, sees_steps=choices.sees_steps(tester_id)
        )
    if names:
        blocks.append(actions(button(_("Check the lines"), f"{redraw}#check")))
    known = _("In use: {labels}").format(labels=one_line(", ".join(choices.labels), 200)) if choices.labels else ""
    listed = "\n".join(start.labels)
    blocks += forms.long_input(
        named("labels"), _("Labels"), listed, optional=True, hint=known, example=_("billing, refunds")
    )
    return [*blocks, *note_and_options(content, start.shareable, named)]


def text_inputs(content: CaseContent, named: Callable[[str], str] = str, *, for_people: bool = False) -> list[Json]:
    return [
        block
        for one in TEXTS
        if one.for_people == for_people
        for block in forms.long_input(
            named(one.name), one.label(), getattr(content, one.name), optional=not one.required, hint=one.hint()
        )
    ]


def standard_input(name: str, tester: str, standard: str) -> list[Json]:
    return forms.long_input(
        name,
        _("Standard for {tester}").format(tester=tester) if tester else _("Standard"),
        standard,
        optional=True,
        example=_("Must offer a callback"),
        hint=_(
            'One check a line, or lists under headings such as "Must not:". Code checks lines like '
            'Must contain "callback" or Must not call tool refund; the judge reads the rest.'
        ),
    )


def note_and_options(content: CaseContent, shareable: bool | None, named: Callable[[str], str] = str) -> list[Json]:
    boxes = {one.name: one.hint() for one in SWITCHES}
    ticked = [name for name in boxes if getattr(content, name)] + ["shareable"] * bool(shareable)
    if shareable is not None:
        boxes["shareable"] = _("This private case may be shown in reports")
    known = forms.long_input(
        named(CONTEXT.name), CONTEXT.label(), context_text(content.context), optional=True, hint=CONTEXT.hint()
    )
    return [
        *known,
        *text_inputs(content, named, for_people=True),
        forms.checkboxes("options", _("Options"), boxes, ticked),
    ]


def several(name: str, label: str, options: Sequence[Json], chosen: Sequence[int] = ()) -> list[Json]:
    """Read it with `picked`. Slack has no menu without options."""
    return [forms.field(name, label, select("value", options, chosen, multi=True), optional=True)] if options else []


def picked(form: Form, name: str) -> list[int]:
    return [int(value) for value in form.choices(name)]


def new_labels_input() -> Json:
    return forms.text_input("labels", _("New labels"), optional=True, example=_("billing, refunds"))


def new_labels(tx: Tx, form: Form) -> list[str]:
    return _labels(form.text("labels"), [label.name for label in labels.every(tx)])


def checks_shown(standard: str, tools: KnownTools, *, sees_steps: bool) -> list[Json]:
    """How it was understood: which checks code decides, which go to the judge, and what is not required."""
    try:
        check_standard(standard)
    except UserError as error:
        return [context(f"⚠️ {error}")]
    warnings = [f"⚠️ {one}" for one in standard_warnings(standard, tools, sees_steps=sees_steps)]
    return [context(joined(some, "\n")) for some in chunks([*warnings, *as_understood(standard)], _CHECKS_IN_BLOCK)]


def saved_note(warnings: Sequence[str], saved: str = "") -> str:
    return "\n".join([saved or _("✅ Saved."), *(f"⚠️ {one}" for one in warnings)])


def read_content(form: Form, start: CaseContent) -> CaseContent:
    typed: dict[str, Any] = {one.name: form.long_text(one.name, getattr(start, one.name)) for one in TEXTS}
    typed |= {one.name: one.name in form.choices("options") for one in SWITCHES}
    if (text := form.long_text(CONTEXT.name, context_text(start.context))) != context_text(start.context):
        typed[CONTEXT.name] = read_context(text)
    return replace(start, **typed)


def read(form: Form, start: Values, choices: Choices) -> Values:
    tester_ids = picked(form, "testers")
    standards = {
        tester_id: form.long_text(standard_field(tester_id), start.standards.get(tester_id, ""))
        for tester_id in (*tester_ids, FIRST_TESTER)
    }
    return Values(
        agent=form.choice("agent") or start.agent,
        content=read_content(form, start.content),
        labels=_labels(form.long_text("labels", "\n".join(start.labels)), choices.labels),
        tester_ids=tester_ids,
        standards={**start.standards, **standards},
        shareable=None if start.shareable is None else "shareable" in form.choices("options"),
        first_tester=form.text("name"),
    )


def _labels(typed: str, known: Sequence[str]) -> list[str]:
    """Commas separate labels, except inside the name of one that exists."""
    existing = {fold(name) for name in known}
    lines = [[line] if fold(line) in existing else re.split("[,、，]", line) for line in typed.splitlines()]
    return [name.strip() for names in lines for name in names if name.strip()]
