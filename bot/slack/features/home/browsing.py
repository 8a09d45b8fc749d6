"""Opening Home and `/codeer cases`; searching, filtering, paging and selecting; Run all and Run selected."""

from dataclasses import replace

from bot.i18n import _
from bot.runs.plan import RunRequest
from bot.slack import buttons
from bot.slack.commands import parse_command
from bot.slack.features.home import listing, views
from bot.slack.features.home.position import LIST, MOST_SELECTED, SEARCH_CHARS, Position, position_in
from bot.slack.features.runs.starting import launch, report_channel
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from storage.records.runs import Grade, Origin

routes = Routes()


@routes.event("app_home_opened")
async def open_home(it: Interaction) -> None:
    if it.event.get("tab") != "home":
        return
    # An event is let in on a remembered profile, and this one shows cases.
    if it.operator and await it.hub.is_operator(it.user):
        await views.redraw(it, position_in(it.event.get("view") or {}) or Position())
    else:
        await it.hub.client.views_publish(user_id=it.user, view=await it.store.read(views.reporter_home, it.user))


@routes.command("cases", lambda: {"cases [search]": _("Find cases, to read, edit, assign, label or run them.")})
async def cases_command(it: Interaction) -> None:
    search = parse_command(it.body["text"]).rest.strip().strip('"“”「」')
    await it.wait_screen(_("Cases"))
    await _show_list(it, Position(search=search[:SEARCH_CHARS], channel=report_channel(it)))


@routes.action(buttons.OPEN_CASES)
async def open_cases(it: Interaction) -> None:
    await _show_list(it, Position(agent=it.value))


@routes.submission(LIST)
async def search_submitted(it: Interaction) -> None:
    await _show_list(it, replace(here(it), search=it.form.text("search")[:SEARCH_CHARS], page=0))


@routes.action(listing.SEARCH)
async def search_entered(it: Interaction) -> None:
    await views.redraw(it, replace(here(it), search=it.value.strip()[:SEARCH_CHARS], page=0))


@routes.action(listing.FILTER)
async def filter_chosen(it: Interaction) -> None:
    position, value = replace(here(it), page=0), "" if it.value == listing.ANY else it.value
    match it.body["actions"][0]["action_id"].partition("#")[2]:
        case "agent":
            position = replace(position, agent=it.value)
        case "tester":
            position = replace(position, tester_id=int(value) if value else None)
        case "label":
            position = replace(position, label_id=int(value) if value else None)
        case "grade":
            position = replace(position, grade=Grade(value) if value else None)
        case "archived":
            position = replace(position, archived=bool(value))
    await views.redraw(it, position)


@routes.action(listing.MOVE)
async def move(it: Interaction) -> None:
    position = here(it)
    if it.value == "unfiltered":
        position = replace(position, search="", tester_id=None, label_id=None, grade=None, archived=False, page=0)
    elif it.value == "unselected":
        position = replace(position, selected=())
    elif it.value != "refresh":
        position = replace(position, page=int(it.value))
    await views.redraw(it, position)


@routes.action(listing.PICK)
async def pick(it: Interaction) -> None:
    position = here(it)
    selected = tuple(dict.fromkeys([*position.selected, *it.ids]))
    await views.redraw(it, replace(position, selected=selected[:MOST_SELECTED]))


@routes.action(listing.RUN)
async def run(it: Interaction) -> None:
    position = here(it)
    chosen = position.shown if it.value == "all" else position.chosen
    await launch(it, RunRequest(Origin(it.user, position.channel), position.tester_id, chosen))
    await views.redraw(it, position)


def here(it: Interaction) -> Position:
    """The ticks on this page count as they are now, since quick clicks outrun the redrawing."""
    position = position_in(it.view) or Position()
    ticks = {
        int(block_id.split()[1]): bool(held[listing.PICK].get("selected_options"))
        for block_id, held in it.view.get("state", {}).get("values", {}).items()
        if listing.PICK in held
    }
    selected = dict.fromkeys(position.selected, True) | ticks
    return replace(position, selected=tuple(case_id for case_id, ticked in selected.items() if ticked))


async def _show_list(it: Interaction, position: Position) -> None:
    await it.show(await it.store.read(views.list_modal, position, list(it.config.agents)))
