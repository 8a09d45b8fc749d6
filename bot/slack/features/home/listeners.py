"""Opening Home and `/codeer cases`, moving about in their list, and keeping an open Home up to date."""

from contextlib import suppress
from dataclasses import replace

from slack_sdk.errors import SlackApiError

from bot.i18n import _, speaking
from bot.reports.case_list import MOST_SELECTED, SEARCH_CHARS, ListPosition
from bot.runs.plan import RunRequest
from bot.slack import buttons
from bot.slack.commands import parse_command
from bot.slack.directory import SLACK_TROUBLE, error_code
from bot.slack.features.home import case_list, views
from bot.slack.features.home.views import operator_home
from bot.slack.features.runs.launcher import launch, report_channel
from bot.slack.hub import Home, Hub
from bot.slack.interaction import Interaction
from bot.slack.list_position import LIST, position_in
from bot.slack.routes import Routes
from storage.records.grades import Grade
from storage.records.runs import Origin

routes = Routes()


@routes.event("app_home_opened")
async def open_home(it: Interaction) -> None:
    if it.event.get("tab") != "home":
        return
    # An event is let in on a remembered profile, and this one shows cases.
    if it.operator and await it.hub.is_operator(it.user):
        await views.redraw(it, position_in(it.event.get("view") or {}) or ListPosition())
    else:
        await it.hub.client.views_publish(user_id=it.user, view=await it.store.read(views.reporter_home, it.user))


@routes.command("cases", lambda: {"cases [search]": _("Find cases, to read, edit, assign, label or run them.")})
async def cases_command(it: Interaction) -> None:
    search = parse_command(it.body["text"]).rest.strip().strip('"“”「」')
    await it.wait_screen(_("Cases"))
    await _show_list(it, ListPosition(search=search[:SEARCH_CHARS], channel=report_channel(it)))


@routes.action(buttons.OPEN_CASES)
async def open_cases(it: Interaction) -> None:
    await _show_list(it, ListPosition(agent=it.value))


@routes.submission(LIST)
async def search_submitted(it: Interaction) -> None:
    await _show_list(it, replace(here(it), search=it.form.text("search")[:SEARCH_CHARS], page=0))


@routes.action(case_list.SEARCH)
async def search_entered(it: Interaction) -> None:
    await views.redraw(it, replace(here(it), search=it.value.strip()[:SEARCH_CHARS], page=0))


@routes.action(case_list.FILTER)
async def filter_chosen(it: Interaction) -> None:
    position, value = replace(here(it), page=0), "" if it.value == case_list.ANY else it.value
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


@routes.action(case_list.MOVE)
async def move(it: Interaction) -> None:
    position = here(it)
    if it.value == "unfiltered":
        position = replace(position, search="", tester_id=None, label_id=None, grade=None, archived=False, page=0)
    elif it.value == "unselected":
        position = replace(position, selected=())
    elif it.value != "refresh":
        position = replace(position, page=int(it.value))
    await views.redraw(it, position)


@routes.action(case_list.PICK)
async def pick(it: Interaction) -> None:
    position = here(it)
    selected = tuple(dict.fromkeys([*position.selected, *it.ids]))
    await views.redraw(it, replace(position, selected=selected[:MOST_SELECTED]))


@routes.action(case_list.RUN)
async def run(it: Interaction) -> None:
    position = here(it)
    chosen = position.shown if it.value == "all" else position.chosen
    await launch(
        it,
        RunRequest(
            origin=Origin(requester=it.user, channel=position.channel), tester_id=position.tester_id, cases=chosen
        ),
    )
    await views.redraw(it, position)


def here(it: Interaction) -> ListPosition:
    """The ticks on this page count as they are now, since quick clicks outrun the redrawing."""
    position = position_in(it.view) or ListPosition()
    ticks = {
        int(block_id.split()[1]): bool(held[case_list.PICK].get("selected_options"))
        for block_id, held in it.view.get("state", {}).get("values", {}).items()
        if case_list.PICK in held
    }
    selected = dict.fromkeys(position.selected, True) | ticks
    return replace(position, selected=tuple(case_id for case_id, ticked in selected.items() if ticked))


async def _show_list(it: Interaction, position: ListPosition) -> None:
    await it.show(await it.store.read(views.list_modal, position, list(it.config.agents)))


@routes.every(2)
async def refresh_homes(hub: Hub) -> None:
    for user, home in hub.homes.watched():
        if home.writes != hub.store.writes:
            with suppress(*SLACK_TROUBLE):  # It is tried again at the next tick.
                await _refresh(hub, user, home)


async def _refresh(hub: Hub, user: str, home: Home) -> None:
    position, writes = position_in(home.view), hub.store.writes
    if position is None:
        return
    with speaking(await hub.locale(user)):
        view = await hub.store.read(operator_home, position, list(hub.workspace.config.agents))
    if view != home.drawn and await hub.is_operator(user):
        try:
            home.view = (await hub.client.views_publish(user_id=user, view=view, hash=home.view["hash"]))["view"]
        except SlackApiError as error:
            if error_code(error) != "hash_conflict":
                raise
            home.until = 0  # The person has moved on in the list, and their place must not be undone.
    home.drawn, home.writes = view, writes
