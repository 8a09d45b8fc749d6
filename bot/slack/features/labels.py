"""Listing, adding, renaming and deleting labels."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.i18n import _, ngettext
from bot.reports.case_list import ListPosition
from bot.slack import buttons
from bot.slack.blocks import Json, actions, button, context, md, modal, option, plain, quote, section, select
from bot.slack.features.home.views import redraw
from bot.slack.forms import fresh, text_input
from bot.slack.interaction import Interaction
from bot.slack.list_position import FromList, position_in
from bot.slack.routes import Routes
from bot.suite import labels
from storage.bulk import chunks
from storage.records.suite import Label

routes = Routes()

ADD = "labels.add"
PICK = "labels.pick"
RENAME = "labels.rename"
DELETE = "labels.delete"
BACK = "labels.back"

_LINES_IN_BLOCK = 30


@dataclass(frozen=True, kw_only=True)
class _OpenLabel(FromList):
    label: int


@routes.command("labels", lambda: {"labels": _("List, add, rename and delete labels.")})
@routes.action(buttons.OPEN_LABELS)
async def open_list(it: Interaction) -> None:
    await it.open(_list(await it.store.read(labels.counted), position_in(it.view)))


@routes.action(BACK)
async def back(it: Interaction) -> None:
    await it.show(_list(await it.store.read(labels.counted), position_in(it.view)))


@routes.submission(ADD)
async def add(it: Interaction) -> None:
    label = await it.store.write(labels.create, it.form.text("name"))
    await _show_change(it, md(_("✅ Added {name}."), name=label.name))


@routes.action(PICK)
async def pick(it: Interaction) -> None:
    label = await it.store.read(labels.get, int(it.value))
    await it.show(_editor(label, (await it.store.read(labels.counted)).get(label, 0), position_in(it.view)))


@routes.submission(RENAME)
async def rename(it: Interaction) -> None:
    label = await it.store.write(labels.rename, it.user, it.metadata(_OpenLabel).label, it.form.text("name"))
    await _show_change(it, md(_("✅ Renamed to {name}."), name=label.name))


@routes.action(DELETE)
async def delete(it: Interaction) -> None:
    label = await it.store.write(labels.delete, it.user, int(it.value))
    await _show_change(it, md(_("✅ Deleted {name}."), name=label.name))


async def _show_change(it: Interaction, news: str) -> None:
    await it.show(_list(await it.store.read(labels.counted), position_in(it.view), news))
    await redraw(it, position_in(it.view))


def _list(counts: Mapping[Label, int], position: ListPosition | None, news: str = "") -> Json:
    blocks = [section(news)] if news else []
    blocks.append(text_input(fresh("name"), _("New label"), example=_("Such as billing")))
    if counts:
        picker = select(PICK, [option(label.id, label.name) for label in counts], hint=_("Rename or delete…"))
        total = ngettext("*{count} label*", "*{count} labels*", len(counts))
        blocks.append(section(md(total, count=len(counts)), picker))
        lines = (f"{label.name}  ·  {_cases(count)}" for label, count in counts.items())
        blocks += [quote("", "\n".join(some)) for some in chunks(lines, _LINES_IN_BLOCK)]
    else:
        blocks.append(
            context(md(_("There is no label yet. With one, `/codeer run <tester> <label>` runs only its cases.")))
        )
    view = modal(_("Labels"), blocks, callback=ADD, submit=_("Add"), metadata=FromList(list=position))
    return view | {"close": plain(_("Close"))}


def _editor(label: Label, count: int, position: ListPosition | None) -> Json:
    ask = _('"{name}" is taken off every case. The cases themselves stay.').format(name=label.name)
    blocks = [
        text_input(fresh("name"), _("Name"), label.name, hint=_("Its cases and schedules keep it under the new name.")),
        context(_cases(count)),
        actions(button(_("Back"), BACK), button(_("Delete"), DELETE, label.id, style="danger", ask=ask)),
    ]
    return modal(
        _("Edit label"), blocks, callback=RENAME, submit=_("Rename"), metadata=_OpenLabel(list=position, label=label.id)
    )


def _cases(count: int) -> str:
    return ngettext("{count} case", "{count} cases", count).format(count=count)
