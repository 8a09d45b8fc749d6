"""The forms that edit a case and a Standard. Each takes the place of the case's detail, and gives it back."""

from collections.abc import Mapping

from bot.i18n import _
from bot.slack import case_inputs, pieces
from bot.slack.audit import field_names
from bot.slack.blocks import TEXT, Json, actions, button, context, divider, md, modal, option, quote, section
from bot.slack.features.cases import views
from bot.slack.features.cases.listeners import show_changed
from bot.slack.forms import Form
from bot.slack.interaction import Interaction
from bot.slack.list_position import ListPosition, carrying, position_in
from bot.slack.routes import Routes
from bot.suite import assignments, cases, edits, testers
from bot.suite.assignments import standard_field
from storage.database import Tx
from storage.queries import assignments as stored_assignments
from storage.queries import cases as stored_cases
from storage.queries import labels as stored_labels

routes = Routes()

CHECK = "case.check_standard"
CLASH = "clash"  # Begins the id of each block that shows the other person's text.
CLASH_PARTS = 3


@routes.action(views.EDIT)
async def open_case_form(it: Interaction) -> None:
    await it.show(await it.store.read(case_form, it.metadata["case"], it.metadata["tester"], position_in(it.view)))


def case_form(tx: Tx, case_id: int, tester_id: int | None, position: ListPosition | None) -> Json:
    case = cases.get_live(tx, case_id)
    known = [option(label.id, label.name) for label in stored_labels.every(tx)]
    own = [label.id for label in stored_labels.of_cases(tx, [case_id])[case_id]]
    blocks = [
        *pieces.earlier_turns(case.content.history, 300),
        *case_inputs.text_inputs(case.content),
        *case_inputs.several("label", _("Labels"), known, own),
        case_inputs.new_labels_input(),
        *case_inputs.note_and_options(case.content, case.shareable if case.source.private else None),
    ]
    metadata = carrying(position, case=case_id, tester=tester_id, revision=case.revision, seen={})
    return _form(views.EDIT, blocks, metadata)


@routes.submission(views.EDIT)
async def save_case(it: Interaction) -> None:
    held = it.metadata
    try:
        await it.store.write(_save_case, it.user, held, it.form, Form({"blocks": it.view["blocks"]}))
    except edits.Clash as clash:
        seen = held["seen"] | dict.fromkeys(clash.theirs, clash.revision)
        theirs = {field_names([name]): text for name, text in clash.theirs.items()}
        await it.show(_form(views.EDIT, _with_theirs(it.view["blocks"], theirs), held | {"seen": seen}))
    else:
        await show_changed(it, held["case"], held["tester"], _("✅ Saved."))


def _save_case(tx: Tx, actor: str, held: Json, form: Form, untouched: Form) -> None:
    """Only what the person changed is saved, so that someone else's change to the rest stands."""
    case = cases.get_live(tx, held["case"])
    content = case_inputs.read_content(form, stored_cases.content_at(tx, case.id, held["revision"]))
    now, before = set(case_inputs.picked(form, "label")), set(case_inputs.picked(untouched, "label"))
    labels = edits.Regrouping(
        label=list(now - before), unlabel=list(before - now), new_labels=case_inputs.new_labels(tx, form)
    )
    shareable, was_shareable = ("shareable" in one.choices("options") for one in (form, untouched))
    sharing = None if shareable == was_shareable else shareable
    edits.edit_case(tx, actor, edits.CaseEdit(case.id, held["revision"], content, held["seen"], labels, sharing))


@routes.action(views.EDIT_STANDARD)
async def open_standard_form(it: Interaction) -> None:
    await it.show(await it.store.read(standard_form, it.metadata["case"], int(it.value), position_in(it.view)))


def standard_form(tx: Tx, case_id: int, tester_id: int, position: ListPosition | None) -> Json:
    case, tester = cases.get_live(tx, case_id), testers.get(tx, tester_id)
    pair = assignments.get(tx, case_id, tester)
    blocks = [
        quote(_("Input"), case.content.input, 600),
        *case_inputs.standard_input(standard_field(tester_id), tester.name, pair.standard),
    ]
    metadata = carrying(position, case=case_id, tester=tester_id, revision=pair.revision, seen=pair.revision)
    return _form(views.EDIT_STANDARD, _with_checks(blocks, pair.standard), metadata)


@routes.action(CHECK)
async def check_lines(it: Interaction) -> None:
    typed = await it.store.read(_typed_standard, it.metadata, it.form)
    await it.show(_form(views.EDIT_STANDARD, _with_checks(it.view["blocks"], typed), it.metadata))


@routes.submission(views.EDIT_STANDARD)
async def save_standard(it: Interaction) -> None:
    held = it.metadata
    typed = await it.store.read(_typed_standard, held, it.form)
    try:
        await it.store.write(edits.edit_standard, it.user, held["case"], held["tester"], held["seen"], typed)
    except edits.Clash as clash:
        blocks = _with_theirs(_with_checks(it.view["blocks"], typed), {_("Standard"): clash.theirs["standard"]})
        await it.show(_form(views.EDIT_STANDARD, blocks, held | {"seen": clash.revision}))
    else:
        await show_changed(it, held["case"], held["tester"], _("✅ Saved."))


def _typed_standard(tx: Tx, held: Json, form: Form) -> str:
    case = cases.get(tx, held["case"])
    began = stored_assignments.standard_at(tx, case.id, held["tester"], held["revision"])
    return form.long_text(standard_field(held["tester"]), began)


def _with_checks(blocks: list[Json], standard: str) -> list[Json]:
    """In place of whatever followed the last input."""
    end = max(at for at, block in enumerate(blocks) if block["type"] == "input") + 1
    return [*blocks[:end], *case_inputs.checks_shown(standard), actions(button(_("Check the lines"), CHECK))]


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


def _form(callback: str, blocks: list[Json], metadata: Json) -> Json:
    title = _("Edit case {id}").format(id=metadata["case"]) if callback == views.EDIT else _("Edit Standard")
    clashed = blocks[0].get("block_id", "").startswith(CLASH)
    return modal(
        title, blocks, callback=callback, submit=_("Replace theirs") if clashed else _("Save"), metadata=metadata
    )
