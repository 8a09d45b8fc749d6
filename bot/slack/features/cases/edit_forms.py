"""The forms that edit a case and a Standard. Each takes the place of the case's detail, and gives it back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.config import Config
from bot.i18n import _
from bot.reports.case_list import ListPosition
from bot.slack import case_inputs, pieces
from bot.slack.audit import field_names
from bot.slack.blocks import TEXT, Json, actions, button, context, divider, md, modal, option, quote, section
from bot.slack.features.cases import views
from bot.slack.features.cases.listeners import show_changed
from bot.slack.features.cases.views import OpenCase
from bot.slack.forms import Form
from bot.slack.interaction import Interaction
from bot.slack.list_position import position_in
from bot.slack.routes import Routes
from bot.suite import assignments, cases, edits, labels, testers
from bot.suite.assignments import standard_field
from bot.suite.standard_warnings import KnownTools, known_tools, standard_warnings
from storage.database import Tx

routes = Routes()

CHECK = "case.check_standard"
CLASH = "clash"  # Begins the id of each block that shows the other person's text.
CLASH_PARTS = 3


@dataclass(frozen=True, kw_only=True)
class _Edit(OpenCase):
    revision: int  # The one that the inputs began with.
    seen: dict[str, int] = field(default_factory=dict)  # For a field that clashed, the revision since shown.


@routes.action(views.EDIT)
async def open_case_form(it: Interaction) -> None:
    await it.show(
        await it.store.read(case_form, it.metadata(OpenCase).case, it.metadata(OpenCase).tester, position_in(it.view))
    )


def case_form(tx: Tx, case_id: int, tester_id: int | None, position: ListPosition | None) -> Json:
    case = cases.get_live(tx, case_id)
    known = [option(label.id, label.name) for label in labels.every(tx)]
    own = [label.id for label in labels.of_case(tx, case_id)]
    blocks = [
        *pieces.earlier_turns(case.content.history, 300),
        *case_inputs.text_inputs(case.content),
        *case_inputs.several("label", _("Labels"), known, own),
        case_inputs.new_labels_input(),
        *case_inputs.note_and_options(case.content, case.shareable if case.source.private else None),
    ]
    metadata = _Edit(list=position, case=case_id, tester=tester_id, revision=case.revision)
    return _form(views.EDIT, blocks, metadata)


@routes.submission(views.EDIT)
async def save_case(it: Interaction) -> None:
    held = it.metadata(_Edit)
    try:
        edit = await it.store.read(_typed_edit, held, it.form, Form({"blocks": it.view["blocks"]}))
        await it.store.write(edits.edit_case, it.user, edit)
    except edits.Clash as clash:
        seen = held.seen | dict.fromkeys(clash.theirs, clash.revision)
        theirs = {field_names([name]): text for name, text in clash.theirs.items()}
        await it.show(_form(views.EDIT, _with_theirs(it.view["blocks"], theirs), replace(held, seen=seen)))
    else:
        await show_changed(it, held.case, held.tester, _("✅ Saved."))


def _typed_edit(tx: Tx, held: _Edit, form: Form, untouched: Form) -> edits.CaseEdit:
    """Only what the person changed is saved, so that someone else's change to the rest stands."""
    case = cases.get_live(tx, held.case)
    content = case_inputs.read_content(form, cases.content_at(tx, case.id, held.revision))
    now, before = set(case_inputs.picked(form, "label")), set(case_inputs.picked(untouched, "label"))
    regrouping = edits.Regrouping(
        label=list(now - before), unlabel=list(before - now), new_labels=case_inputs.new_labels(tx, form)
    )
    shareable, was_shareable = ("shareable" in one.choices("options") for one in (form, untouched))
    sharing = None if shareable == was_shareable else shareable
    return edits.CaseEdit(
        case_id=case.id,
        from_revision=held.revision,
        content=content,
        seen=held.seen,
        regrouping=regrouping,
        shareable=sharing,
    )


@routes.action(views.EDIT_STANDARD)
async def open_standard_form(it: Interaction) -> None:
    await it.show(
        await it.store.read(standard_form, it.config, it.metadata(OpenCase).case, int(it.value), position_in(it.view))
    )


def standard_form(tx: Tx, config: Config, case_id: int, tester_id: int, position: ListPosition | None) -> Json:
    case, tester = cases.get_live(tx, case_id), testers.get(tx, tester_id)
    pair = assignments.get(tx, case_id, tester)
    blocks = [
        quote(_("Input"), case.content.input, 600),
        *case_inputs.standard_input(standard_field(tester_id), tester.name, pair.standard),
    ]
    metadata = _Edit(list=position, case=case_id, tester=tester_id, revision=pair.revision)
    return _form(views.EDIT_STANDARD, _with_checks(tx, config, metadata, blocks, pair.standard), metadata)


@routes.action(CHECK)
async def check_lines(it: Interaction) -> None:
    typed = await it.store.read(_typed_standard, it.metadata(_Edit), it.form)
    blocks = await it.store.read(_with_checks, it.config, it.metadata(_Edit), it.view["blocks"], typed)
    await it.show(_form(views.EDIT_STANDARD, blocks, it.metadata(_Edit)))


@routes.submission(views.EDIT_STANDARD)
async def save_standard(it: Interaction) -> None:
    held = it.metadata(_Edit)
    typed = await it.store.read(_typed_standard, held, it.form)
    try:
        await it.store.write(
            edits.edit_standard, it.user, held.case, held.tester or 0, held.seen.get("standard", held.revision), typed
        )
    except edits.Clash as clash:
        checked = await it.store.read(_with_checks, it.config, held, it.view["blocks"], typed)
        blocks = _with_theirs(checked, {_("Standard"): clash.theirs["standard"]})
        await it.show(_form(views.EDIT_STANDARD, blocks, replace(held, seen={"standard": clash.revision})))
    else:
        tools, sees_steps = await it.store.read(_setting, it.config, held)
        note = case_inputs.saved_note(standard_warnings(typed, tools, sees_steps=sees_steps))
        await show_changed(it, held.case, held.tester, note)


def _setting(tx: Tx, config: Config, held: _Edit) -> tuple[KnownTools, bool]:
    """The agent's tools, and whether the judge sees their calls."""
    return known_tools(tx, config, cases.get(tx, held.case).agent), testers.get(tx, held.tester or 0).content.sees_steps


def _typed_standard(tx: Tx, held: _Edit, form: Form) -> str:
    tester_id = held.tester or 0
    began = assignments.standard_at(tx, cases.get(tx, held.case).id, tester_id, held.revision)
    return form.long_text(standard_field(tester_id), began)


def _with_checks(tx: Tx, config: Config, held: _Edit, blocks: list[Json], standard: str) -> list[Json]:
    """In place of whatever followed the last input."""
    end = max(at for at, block in enumerate(blocks) if block["type"] == "input") + 1
    tools, sees_steps = _setting(tx, config, held)
    return [
        *blocks[:end],
        *case_inputs.checks_shown(standard, tools, sees_steps=sees_steps),
        actions(button(_("Check the lines"), CHECK)),
    ]


def _with_theirs(blocks: list[Json], theirs: Mapping[str, str]) -> list[Json]:
    """The inputs stay as they are, so Slack keeps what was typed in them."""
    warning = [section(md(_("⚠️ *Not saved: someone else changed this while you were editing.*")))]
    for name, text in theirs.items():
        warning.append(quote(_("{field}, as they saved it").format(field=name), text[:TEXT]))
        warning += [quote("", text[at : at + TEXT]) for at in range(TEXT, len(text), TEXT)[: CLASH_PARTS - 1]]
        if len(text) > CLASH_PARTS * TEXT:
            warning.append(context(_("There is more than Slack can show here.")))
    warning += [context(_("Your own text is still below. Copy in what you want to keep, then save again.")), divider()]
    kept = [block for block in blocks if not block.get("block_id", "").startswith(CLASH)]
    return [*(block | {"block_id": f"{CLASH} {at}"} for at, block in enumerate(warning)), *kept]


def _form(callback: str, blocks: list[Json], metadata: _Edit) -> Json:
    title = _("Edit case {id}").format(id=metadata.case) if callback == views.EDIT else _("Edit Standard")
    clashed = blocks[0].get("block_id", "").startswith(CLASH)
    return modal(
        title, blocks, callback=callback, submit=_("Replace theirs") if clashed else _("Save"), metadata=metadata
    )
