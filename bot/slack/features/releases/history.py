"""The list of releases: reading one, exporting all, and marking one rolled back."""

from bot.errors import UserError
from bot.i18n import _
from bot.releases import approval, export
from bot.slack import buttons
from bot.slack.audience import OPERATOR
from bot.slack.blocks import TEXT, Json, actions, button, context, divider, joined, md, modal, section
from bot.slack.features.releases import record
from bot.slack.files import send_file
from bot.slack.forms import text_input
from bot.slack.interaction import Interaction
from bot.slack.metadata import AboutOne
from bot.slack.routes import Routes
from storage.records.releases import Release

routes = Routes()

LIST = "releases.list"
DETAILS = "releases.details"
EXPORT = "releases.export"
ROLL_BACK = "releases.roll_back"
LISTED = 40


@routes.action(buttons.OPEN_RELEASES)
@routes.command("releases", lambda: {"releases": _("List the releases, export them, or mark one rolled back.")})
async def open_list(it: Interaction) -> None:
    await it.open(await _list(it))


# From here on each view replaces the last, since the list may already be on top of two other modals.
@routes.action(LIST)
async def back_to_list(it: Interaction) -> None:
    await it.show(await _list(it))


@routes.action(DETAILS)
async def show_details(it: Interaction) -> None:
    release = await it.store.read(approval.get, int(it.value))
    controls = actions(
        button(_("All releases"), LIST),
        None if release.rollback else button(_("Roll back…"), ROLL_BACK, release.id, style="danger"),
    )
    await it.show(modal(_title(release), [*record.blocks(release, OPERATOR, TEXT), controls]))


@routes.action(ROLL_BACK)
async def ask_for_reason(it: Interaction) -> None:
    release = await it.store.read(approval.get, int(it.value))
    effect = _(
        "The gate will refuse this version. "
        "This changes only the record: putting the earlier version back into service is up to you."
    )
    if publishes := await it.store.read(approval.undoes_a_publish, release):
        effect = _("The gate will refuse this version, and I will publish the prompt from before it again.")
    blocks = [
        section(effect),
        record.answer(release, "rollback_plan", TEXT),
        text_input("reason", _("Why?"), multiline=True, optional=True),
    ]
    await it.show(
        modal(
            _title(release),
            blocks,
            callback=ROLL_BACK,
            submit=_("Roll back") if publishes else _("Mark rolled back"),
            metadata=AboutOne(id=release.id),
        )
    )


@routes.submission(ROLL_BACK)
async def roll_back(it: Interaction) -> None:
    await it.wait_screen(_("Releases"))
    await it.store.write(approval.roll_back, it.user, it.metadata(AboutOne).id, it.form.text("reason"))
    await it.show(await _list(it))


@routes.action(EXPORT)
async def send_export(it: Interaction) -> None:
    data = export.as_csv(await it.store.read(export.records))
    try:
        await send_file(it.hub, it.user, "releases.csv", data, _("Here is every release."))
    except UserError as error:
        await it.tell(str(error), replace=True)
        return
    await it.show(await _list(it, _("The file is in your direct messages.")))


async def _list(it: Interaction, news: str = "") -> Json:
    found = await it.store.read(approval.recent, None, LISTED + 1)
    if not found:
        empty = md(_("No release yet. Run a version, then approve it with `/codeer release`."))
        return modal(_("Releases"), [section(empty)])
    blocks = [actions(button(_("Export"), EXPORT)), *([context(news)] if news else []), divider()]
    for release in found[:LISTED]:
        lines = joined([record.title(release), record.signature(release)], "\n")
        blocks.append(section(lines, button(_("Open"), DETAILS, release.id)))
    if len(found) > LISTED:
        blocks.append(context(_("The export has the older ones too.")))
    return modal(_("Releases"), blocks)


def _title(release: Release) -> str:
    return _("Release {id}").format(id=release.id)
