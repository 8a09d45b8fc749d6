"""The form that creates or edits a Tester. It stays in place through a trial or a conflict, so typing is kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.domain.text import digest
from bot.errors import Conflict
from bot.i18n import _, ngettext
from bot.reports.agreement import preview_lines
from bot.reviews import calibration
from bot.runs import tester_use
from bot.runs.plan import RunRequest
from bot.slack import case_inputs, forms
from bot.slack.audit import field_names
from bot.slack.blocks import Json, actions, context, divider, joined, md, modal, quote, section
from bot.slack.features.runs.launcher import run_button
from bot.slack.features.testers import views
from bot.slack.interaction import Interaction
from bot.slack.metadata import Metadata
from bot.slack.routes import Routes
from bot.suite import testers
from bot.suite.standard_warnings import known_tools
from storage.database import Tx
from storage.records.runs import Origin
from storage.records.suite import Tester, TesterContent

routes = Routes()

CREATE_FORM = "tester.create_form"
EDIT_FORM = "tester.edit_form"
MOST_AGENTS = 25  # The buttons that one block holds.


@dataclass(frozen=True, kw_only=True)
class Editing(Metadata):
    tester_id: int
    filled_from: int  # The revision that the inputs began with.
    seen: int  # The latest revision that this person has been shown.
    tried: str = ""  # Names the way of judging whose trial they have been shown.


@routes.action(views.NEW)
async def open_new(it: Interaction) -> None:
    await it.open(modal(_("New Tester"), _inputs(it, TesterContent(name="")), callback=CREATE_FORM, submit=_("Save")))


@routes.submission(CREATE_FORM)
async def create(it: Interaction) -> None:
    adding = it.store.write(testers.add, it.user, _typed(it.form, TesterContent(name="")))
    tester = await it.wait_screen_if_slow(_("New Tester"), adding)
    said = _("Saved.") if tester.content.all_cases else md(_("Saved. Assign it to cases with `/codeer cases`."))
    await _return_to(it, tester, [section(said)])


@routes.action(views.EDIT)
async def open_edit(it: Interaction) -> None:
    tester = await it.store.read(testers.get, int(it.value))
    await it.open(
        _edit_form(
            _inputs(it, tester.content), Editing(tester_id=tester.id, filled_from=tester.revision, seen=tester.revision)
        )
    )


@routes.submission(EDIT_FORM)
async def save(it: Interaction) -> None:
    editing = it.metadata(Editing)
    typed = _typed(it.form, await it.store.read(testers.content_at, editing.tester_id, editing.filled_from))
    edit = testers.TesterEdit(
        tester_id=editing.tester_id, from_revision=editing.filled_from, content=typed, seen=editing.seen
    )
    tester, content = await it.store.read(testers.merged, edit)
    judging = testers.judges_differently(tester.content, content)
    tried = digest(content.instructions, content.model, content.sees_steps, content.standard)
    needs_trial = judging and tried != editing.tried and tester.revision == editing.seen
    if needs_trial and (await it.store.read(calibration.agreements))[tester.id].total:
        await _try_first(it, replace(editing, tried=tried), content)
        return
    try:
        saved = await it.wait_screen_if_slow(_("Edit Tester"), it.store.write(testers.edit, it.user, edit))
    except Conflict as conflict:
        await it.show(await it.store.read(_conflict, it, editing, str(conflict)))
        return
    await _return_to(it, saved, await _offer_rerun(it, saved) if judging else [section(_("Saved."))])


async def _try_first(it: Interaction, editing: Editing, content: TesterContent) -> None:
    waiting = _("Not saved yet. I am trying this on the replies that you graded. Press Save to go on without waiting.")
    await it.show(_again(it, editing, [section(waiting)]))
    found = await calibration.preview(it.hub.workspace, editing.tester_id, content)
    # Had they saved meanwhile, this would ask them to save again.
    if (await it.store.read(testers.get, editing.tester_id)).revision == editing.seen:
        closing = md(_("*Not saved yet.* Press Save to keep this change, or edit it to try again."))
        await it.show(_again(it, editing, [section(joined(preview_lines(found), "\n")), section(closing)]))


def _conflict(tx: Tx, it: Interaction, editing: Editing, problem: str) -> Json:
    now, then = testers.get(tx, editing.tester_id), testers.content_at(tx, editing.tester_id, editing.seen)
    blocks = [section(md("⚠️ *{problem}*", problem=problem))]
    for name in testers.changes(then, now.content):
        value = getattr(now.content, name)
        blocks.append(quote(field_names([name]), value if isinstance(value, str) else _("Yes") if value else _("No")))
    blocks.append(context(_("That is their version. Save again, and each field that you changed replaces theirs.")))
    return _again(it, replace(editing, seen=now.revision), blocks)


async def _offer_rerun(it: Interaction, tester: Tester) -> list[Json]:
    offers = []
    for position, agent in enumerate(it.config.agents):
        cases = await it.store.read(tester_use.representative, tester.id, agent)
        if count := len(cases.case_ids or ()):
            text = ngettext("Rerun {count} case on {agent}", "Rerun {count} cases on {agent}", count)
            request = RunRequest(origin=Origin(requester=it.user), tester_id=tester.id, cases=cases)
            offers.append(run_button(text.format(count=count, agent=agent), request, suffix=str(position)))
    if not offers:
        return [section(_("Saved."))]
    advice = _("Saved. It now judges differently, so try it on a few critical, corrected, failing and passing cases.")
    return [section(advice), actions(*offers[:MOST_AGENTS])]


async def _return_to(it: Interaction, tester: Tester, news: Sequence[Json]) -> None:
    content, tools = tester.content, await it.store.read(known_tools, it.config)
    understood = case_inputs.checks_shown(content.standard, tools, sees_steps=content.sees_steps)
    page = await it.store.read(views.tester_page, tester.id, [*news, *understood, divider()])
    if it.submitting and (beneath := it.view.get("previous_view_id")):
        await it.ack()
        await it.update(beneath, page)
    else:
        await it.show(page)


def _again(it: Interaction, editing: Editing, news: Sequence[Json]) -> Json:
    """The very same inputs, whose contents Slack keeps, under some news."""
    return _edit_form([*news, divider(), *(one for one in it.view["blocks"] if one["type"] == "input")], editing)


def _edit_form(blocks: Sequence[Json], editing: Editing) -> Json:
    return modal(_("Edit Tester"), blocks, callback=EDIT_FORM, submit=_("Save"), metadata=editing)


def _inputs(it: Interaction, content: TesterContent) -> list[Json]:
    return [
        forms.text_input("name", _("Name"), content.name, example=_("Such as refunds")),
        *forms.long_input(
            "description",
            _("When to assign it"),
            content.description,
            optional=True,
            example=_("For any question about getting money back."),
        ),
        *forms.long_input(
            "instructions",
            _("Scoring instructions"),
            content.instructions,
            optional=True,
            hint=_("The judge reads these for every case. What one case needs belongs in its Standard."),
            example=_("Fail a reply that promises money. Ignore its tone."),
        ),
        *forms.long_input(
            "standard",
            _("Standard for all its cases"),
            content.standard,
            optional=True,
            hint=_("Checked in each of its cases, besides the case's own Standard. Code checks the exact forms."),
            example='Must not contain "guarantee"',
        ),
        forms.checkboxes(
            "all_cases", _("Cases"), {"yes": _("Applies to every case, now and later")}, ["yes"] * content.all_cases
        ),
        forms.text_input(
            "model",
            _("Judge model"),
            content.model,
            optional=True,
            hint=_("Leave it empty to use the default one."),
            example=it.config.judge.model,
        ),
        forms.checkboxes(
            "sees_steps", _("Tool Steps"), {"yes": _("Show Tool Steps to the judge")}, ["yes"] * content.sees_steps
        ),
    ]


def _typed(form: forms.Form, began: TesterContent) -> TesterContent:
    return TesterContent(
        name=form.text("name"),
        description=form.long_text("description", began.description),
        instructions=form.long_text("instructions", began.instructions),
        standard=form.long_text("standard", began.standard),
        all_cases=bool(form.choices("all_cases")),
        model=form.text("model"),
        sees_steps=bool(form.choices("sees_steps")),
    )
