"""Home and the list of cases as whole views, and drawing them again after a change."""

from collections.abc import Sequence

from bot.domain.text import one_line
from bot.i18n import _
from bot.reports import overview
from bot.reports.case_list import ListPosition, load_listing
from bot.slack import buttons
from bot.slack.blocks import (
    Json,
    actions,
    context,
    divider,
    header,
    link,
    md,
    modal,
    moment,
    plain,
    quote,
    section,
    within_view,
)
from bot.slack.features.home import dashboard
from bot.slack.features.home.case_list import listing_blocks
from bot.slack.interaction import Interaction
from bot.slack.list_position import LIST, FromList
from bot.slack.metadata import written
from storage.database import Tx
from storage.records.flags import Flag, FlagState

FLAGS = 15


def operator_home(tx: Tx, position: ListPosition, agents: Sequence[str]) -> Json:
    listing = load_listing(tx, position, agents)
    if listing.any_case:
        blocks = [dashboard.toolbar(), *dashboard.dashboard(tx, listing.position)]
        blocks += [divider(), header(_("Cases")), *listing_blocks(listing)]
    else:
        blocks = [*dashboard.first_steps(bool(listing.testers)), *dashboard.open_flags(tx)]
    metadata = written(FromList(list=listing.position))
    return {"type": "home", "callback_id": LIST, "private_metadata": metadata, "blocks": within_view(blocks)}


def reporter_home(tx: Tx, user: str) -> Json:
    return {"type": "home", "blocks": reporter_blocks(tx, user)}


def list_modal(tx: Tx, position: ListPosition, agents: Sequence[str]) -> Json:
    listing = load_listing(tx, position, agents)
    blocks = listing_blocks(listing) + [actions(buttons.open_import())] * (not listing.any_case)
    view = modal(_("Cases"), blocks, callback=LIST, submit=_("Search"), metadata=FromList(list=listing.position))
    return view | {"close": plain(_("Close"))}


async def redraw(it: Interaction, position: ListPosition | None) -> None:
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


def reporter_blocks(tx: Tx, user: str) -> list[Json]:
    how = _("*To report a bad reply,* react to it with 🚩, or choose “Flag bad reply” in its message menu.")
    blocks = [
        header(_("Seen the agent get something wrong?")),
        section(md(how)),
        context(_("Nothing is posted in that thread. I will send you a message when the fix is verified.")),
        header(_("Your flags")),
    ]
    own, fixed = overview.flags_of(tx, user, FLAGS)
    for flag in own:
        blocks += [divider(), section(_outcome(flag, fixed=fixed.get(flag.id))), *_flag(flag, user)]
    return blocks if own else [*blocks, context(_("You have not flagged anything yet."))]


def _flag(flag: Flag, user: str) -> list[Json]:
    """Only the message that they flagged and their own words: others' comments are for operators."""
    report = next(one for one in flag.reports if one.reporter == user)
    flagged = next((one.text for one in flag.thread.messages if one.id == flag.thread.flagged), "")
    return [
        *([quote("", flagged, 300)] if flagged else []),
        *([quote(_("You said"), report.comment, 300)] if report.comment else []),
        context(moment(report.at), link(flag.source.link, _("View the conversation"))),
    ]


def _outcome(flag: Flag, *, fixed: bool | None) -> str:
    if fixed:
        return md(_("✅ *Fixed*"))
    if fixed is not None:
        return md(_("👀 *Its test passes,* and is being watched"))
    if flag.state is FlagState.ADDED:
        return md(_("🔧 *Now a test case,* and waiting for a fix"))
    if flag.state is FlagState.DISMISSED:
        return md(_("*Dismissed* {reason}"), reason=one_line(flag.reason, 300))
    return md(_("🚩 *Waiting for the team*"))
