"""Opening a case, the changes that take one click, and writing a new case by hand."""

from bot.i18n import _
from bot.reports.case_list import ListPosition
from bot.slack import buttons, case_inputs
from bot.slack.blocks import Json, modal
from bot.slack.features.cases import views
from bot.slack.features.cases.views import OpenCase
from bot.slack.features.home.case_list import NEW_CASE
from bot.slack.features.home.views import redraw
from bot.slack.interaction import Interaction
from bot.slack.list_position import FromList, position_in
from bot.slack.routes import Routes
from bot.suite import cases, edits
from bot.suite.standard_warnings import standard_warnings
from storage.records.suite import CaseContent

routes = Routes()

REDRAW = "case.new_redraw"


@routes.action(buttons.OPEN_CASE)
async def open_case(it: Interaction) -> None:
    position = position_in(it.view)
    showing = position.tester_id if position else None
    await it.open(await it.store.read(views.detail_view, int(it.value), position, showing))


@routes.action(views.TURN)
async def turn_page(it: Interaction) -> None:
    await it.show(
        await it.store.read(views.detail_view, it.metadata(OpenCase).case, position_in(it.view), int(it.value))
    )


@routes.action(views.CRITICAL)
async def mark_critical(it: Interaction) -> None:
    await it.store.write(cases.set_critical, it.user, it.metadata(OpenCase).case, it.value == "1")
    await show_changed(it, it.metadata(OpenCase).case, it.metadata(OpenCase).tester)


@routes.action(views.SHARE)
async def share(it: Interaction) -> None:
    await it.store.write(cases.set_shareable, it.user, it.metadata(OpenCase).case, it.value == "1")
    await show_changed(it, it.metadata(OpenCase).case, it.metadata(OpenCase).tester)


@routes.action(views.ARCHIVE)
async def archive_or_restore(it: Interaction) -> None:
    case_id, limit = it.metadata(OpenCase).case, it.config.limits.cases_per_agent
    await it.store.write(cases.set_archived, it.user, [case_id], it.value == "1", limit)
    await show_changed(it, case_id, it.metadata(OpenCase).tester)


@routes.action(views.ASSIGN)
async def assign(it: Interaction) -> None:
    await it.store.write(edits.regroup, it.user, [it.metadata(OpenCase).case], edits.Regrouping(assign=it.ids))
    await show_changed(it, it.metadata(OpenCase).case, int(it.value))


@routes.action(views.UNASSIGN)
async def unassign(it: Interaction) -> None:
    await it.store.write(edits.regroup, it.user, [it.metadata(OpenCase).case], edits.Regrouping(unassign=it.ids))
    note = _("Unassigned. Its Standard is kept, and returns if you assign that Tester again.")
    await show_changed(it, it.metadata(OpenCase).case, int(it.value), note)


async def show_changed(it: Interaction, case_id: int, tester_id: int | None, note: str = "") -> None:
    """Show the case as it now is, and redraw the list that it was opened from."""
    position = position_in(it.view)
    await it.show(await it.store.read(views.detail_view, case_id, position, tester_id, note))
    await redraw(it, position)


@routes.action(NEW_CASE)
async def open_new(it: Interaction) -> None:
    choices, start = await _blank(it)
    await it.open(_new_form(it, start, start, choices))


@routes.action(REDRAW)
async def redraw_new(it: Interaction) -> None:
    choices, start = await _blank(it)
    await it.show(_new_form(it, start, case_inputs.read(it.form, start, choices), choices))


@routes.submission(NEW_CASE)
async def save_new(it: Interaction) -> None:
    choices, start = await _blank(it)
    new = case_inputs.read(it.form, start, choices).new_case()
    twin = await it.store.read(cases.twin_of, new.agent, new.content)
    case = await it.store.write(cases.create, it.user, new, it.config.limits.cases_per_agent)
    joined = _("✅ This case already had that input, so what you wrote was added to it.")
    warnings = [
        one
        for tester_id, standard in new.standards.items()
        for one in standard_warnings(standard, choices.tools, sees_steps=choices.sees_steps(tester_id))
    ]
    await show_changed(it, case.id, None, case_inputs.saved_note(warnings, joined if twin else ""))


async def _blank(it: Interaction) -> tuple[case_inputs.Choices, case_inputs.Values]:
    """It starts with the agent and the Tester that the list is narrowed to."""
    position, agents = position_in(it.view) or ListPosition(), list(it.config.agents)
    choices = await it.store.read(case_inputs.load_choices, it.config)
    narrowed = [tester.id for tester in choices.testers if tester.id == position.tester_id]
    agent = position.agent if position.agent in agents else agents[0]
    return choices, case_inputs.Values(
        agent=agent, content=CaseContent(input=""), tester_ids=narrowed or case_inputs.chosen_by_default(choices)
    )


def _new_form(
    it: Interaction, start: case_inputs.Values, now: case_inputs.Values, choices: case_inputs.Choices
) -> Json:
    blocks = case_inputs.draw(start, now, choices, REDRAW)
    return modal(
        _("New case"), blocks, callback=NEW_CASE, submit=_("Save"), metadata=FromList(list=position_in(it.view))
    )
