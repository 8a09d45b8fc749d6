"""Keeping an open Home up to date, whoever or whatever changed what it shows."""

from contextlib import suppress

from slack_sdk.errors import SlackApiError

from bot.i18n import speaking
from bot.slack.directory import SLACK_TROUBLE, error_code
from bot.slack.features.home.position import position_in
from bot.slack.features.home.views import operator_home
from bot.slack.homes import Home
from bot.slack.hub import Hub
from bot.slack.routes import Routes

routes = Routes()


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
