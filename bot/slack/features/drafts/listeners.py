"""`/codeer drafts`, and the buttons on a draft."""

from bot.i18n import _
from bot.releases import publishing
from bot.slack import buttons
from bot.slack.features.drafts import views
from bot.slack.files import send_file
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.versions import drafts

routes = Routes()


@routes.command("drafts", lambda: {"drafts": _("Read and edit the agent's prompt, and list its drafts.")})
@routes.action(buttons.OPEN_DRAFTS)
async def open_list(it: Interaction) -> None:
    await it.open(views.listing(await it.store.read(drafts.listed, views.LISTED + 1), it.config))


@routes.action(buttons.OPEN_DRAFT)
async def open_draft(it: Interaction) -> None:
    await show_draft(it, it.value)


async def show_draft(it: Interaction, name: str, news: str = "") -> None:
    await it.show(views.draft_view(await it.store.read(drafts.standing, it.config, name), it.config, news))


@routes.action(buttons.DISCARD_DRAFT)
async def discard(it: Interaction) -> None:
    await it.store.write(drafts.discard, it.value)
    if it.view:
        await it.show(views.listing(await it.store.read(drafts.listed, views.LISTED + 1), it.config))


@routes.action(buttons.PUBLISH)
async def publish(it: Interaction) -> None:
    await publishing.ask_to_publish(it.hub.workspace, it.user, it.value)
    if it.view:
        await show_draft(it, it.value, _("I will say how it went where its release was posted."))


@routes.action(views.SEND_PATCH)
async def send_patch(it: Interaction) -> None:
    now = await it.store.read(drafts.standing, it.config, it.value)
    said = _("Here is the difference of {draft} from the live prompt.").format(draft=now.draft.name)
    await send_file(it.hub, it.user, f"{now.draft.name}.patch", now.patch.encode(), said)
    await it.tell(_("The file is in your direct messages."))
