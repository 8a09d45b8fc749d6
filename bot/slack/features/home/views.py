"""Home and the list of cases as whole views, and drawing them again after a change."""

import json
from collections.abc import Sequence

from bot.i18n import _
from bot.slack import buttons
from bot.slack.blocks import Json, actions, divider, header, modal, plain, within_view
from bot.slack.features.home import dashboard
from bot.slack.features.home.listing import listing_blocks, load_listing
from bot.slack.features.home.position import LIST, Position, carrying
from bot.slack.features.home.reporter import reporter_blocks
from bot.slack.interaction import Interaction
from storage.database import Tx
from storage.queries import cases


def operator_home(tx: Tx, position: Position, agents: Sequence[str]) -> Json:
    listing = load_listing(tx, position, agents)
    if cases.exist(tx):
        blocks = [dashboard.toolbar(), *dashboard.dashboard(tx, listing.position)]
        blocks += [divider(), header(_("Cases")), *listing_blocks(listing)]
    else:
        blocks = [*dashboard.first_steps(bool(listing.testers)), *dashboard.open_flags(tx)]
    metadata = json.dumps(carrying(listing.position), ensure_ascii=False)
    return {"type": "home", "callback_id": LIST, "private_metadata": metadata, "blocks": within_view(blocks)}


def reporter_home(tx: Tx, user: str) -> Json:
    return {"type": "home", "blocks": reporter_blocks(tx, user)}


def list_modal(tx: Tx, position: Position, agents: Sequence[str]) -> Json:
    listing = load_listing(tx, position, agents)
    blocks = listing_blocks(listing) + [actions(buttons.open_import())] * (not cases.exist(tx))
    view = modal(_("Cases"), blocks, callback=LIST, submit=_("Search"), metadata=carrying(listing.position))
    return view | {"close": plain(_("Close"))}


async def redraw(it: Interaction, position: Position | None) -> None:
    """The list that this action came from, if it came from one."""
    if position is None:
        return
    agents = list(it.config.agents)
    if position.modal:
        await it.update(position.modal, await it.store.read(list_modal, position, agents))
    else:
        writes, view = it.store.writes, await it.store.read(operator_home, position, agents)
        published = await it.hub.client.views_publish(user_id=it.user, view=view)
        it.hub.homes.watch(it.user, published["view"], view, writes)
