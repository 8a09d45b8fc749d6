"""Importing a case file (choose, preview, confirm), and exporting one to the operator alone."""

import asyncio
import hashlib
from dataclasses import replace
from datetime import UTC, datetime

from bot import limits
from bot.domain.text import one_line
from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.slack import buttons
from bot.slack.blocks import Json, joined
from bot.slack.commands import parse_command
from bot.slack.features.home.views import redraw
from bot.slack.features.uploads import views
from bot.slack.features.uploads.views import Upload
from bot.slack.files import address_of, download, send_file
from bot.slack.interaction import Interaction
from bot.slack.list_position import position_in
from bot.slack.routes import Routes
from bot.suite import imports, testers
from bot.suite.casefile.reader import read_case_file
from bot.suite.casefile.rows import CaseFile, write_case_file
from bot.suite.casefile.table import check_size
from bot.suite.checks import checked_name
from bot.suite.standard_warnings import known_tools
from storage.records.suite import CaseFilter

routes = Routes()


@routes.command("import", lambda: {"import": _("Bring in cases from a CSV, TSV or xlsx file.")})
@routes.action(buttons.OPEN_IMPORT)
async def open_form(it: Interaction) -> None:
    live = await it.store.read(testers.live)
    upload = Upload(tester_id=live[0].id if len(live) == 1 else None, list=position_in(it.view))
    await it.open(views.form(upload, live, list(it.config.agents)))


@routes.submission(views.CHECK)
async def check(it: Interaction) -> None:
    upload = _chosen(it)
    await it.wait_screen(views.title(), _("Checking {name}…").format(name=upload.name))
    await _show_preview(it, upload)


@routes.action(views.CHANGE)
async def change(it: Interaction) -> None:
    await it.show(await _form(it, it.metadata(Upload)))


@routes.action(views.REREAD)
async def read_in_another_encoding(it: Interaction) -> None:
    await _show_preview(it, replace(it.metadata(Upload), encoding=it.value))


@routes.submission(views.SAVE)
async def save(it: Interaction) -> None:
    upload = it.metadata(Upload)
    await it.wait_screen(views.title(), _("Saving {name}…").format(name=upload.name))
    try:
        file, digest = await _read(it, upload)
        if digest != upload.digest:
            raise UserError(_("{name} has changed since its preview. Preview it again.").format(name=upload.name))
        found = await it.store.write(imports.save, it.user, file, await _destination(it, upload))
    except UserError as error:
        await it.show(await _form(it, upload, str(error)))
    else:
        await it.show(views.saved(upload, found))
        await redraw(it, upload.list)


def _chosen(it: Interaction) -> Upload:
    form, upload = it.form, it.metadata(Upload)
    for file in form.files("file"):
        name = one_line(file.get("name", ""), limits.NAME_CHARS)
        check_size(name, file.get("size", 0))
        upload = Upload(name=name, url=address_of(file), list=upload.list)
    label = form.text("label") and checked_name(form.text("label"), "label")
    return replace(
        upload, agent=it.config.agent_name(form.choice("agent")), tester_id=form.number("tester"), label=label
    )


async def _show_preview(it: Interaction, upload: Upload) -> None:
    try:
        file, digest = await _read(it, upload)
        found = await it.store.read(imports.preview, file, await _destination(it, upload))
        tester = (await it.store.read(testers.get, upload.tester_id)).name if upload.tester_id else ""
        view = await asyncio.to_thread(views.preview, replace(upload, digest=digest), found, tester)
    except UserError as error:
        view = await _form(it, replace(upload, encoding=""), str(error))
    await it.show(view)


async def _form(it: Interaction, upload: Upload, problem: str = "") -> Json:
    return views.form(upload, await it.store.read(testers.live), list(it.config.agents), problem)


async def _read(it: Interaction, upload: Upload) -> tuple[CaseFile, str]:
    data = await download(it.hub, upload.name, upload.url)
    file = await asyncio.to_thread(read_case_file, upload.name, data, upload.encoding)
    return file, hashlib.sha256(data).hexdigest()


async def _destination(it: Interaction, upload: Upload) -> imports.Destination:
    agent, limit = it.config.agent_name(upload.agent), it.config.limits.cases_per_agent
    tools = await it.store.read(known_tools, it.config, agent)
    return imports.Destination(
        agent=agent, case_limit=limit, tester_id=upload.tester_id, label=upload.label, tools=tools
    )


@routes.command("export", lambda: {"export [tester]": _("Get the cases as CSV, with that Tester's Standards.")})
async def export_by_command(it: Interaction) -> None:
    words, options = parse_command(it.body["text"]).arguments(["agent"])
    tester_id = await it.store.read(testers.id_or_all, " ".join(words)) if words else None
    agent = it.config.agent_name(options["agent"]) if "agent" in options else None
    await _send(it, CaseFilter(agent=agent, tester_id=tester_id))


@routes.action(buttons.SEND_EXPORT)
async def export_what_is_shown(it: Interaction) -> None:
    await it.wait_screen(_("Export cases"))
    await _send(it, buttons.CASE_FILTER.validate_json(it.value))


async def _send(it: Interaction, choice: CaseFilter) -> None:
    if choice.tester_id:
        tester = await it.store.read(testers.get, choice.tester_id)
        standards = _("The rubric column holds the Standards of {tester}.").format(tester=tester.name)
    else:
        standards = _("Standards are not included. To get them, choose a Tester and export again.")
    rows = await it.store.read(imports.export, choice)
    if not rows:
        raise UserError(_("There are no such cases to export. `/codeer cases` shows those that exist."))
    count = ngettext("Here is {count} case.", "Here are {count} cases.", len(rows)).format(count=len(rows))
    name, data = f"cases-{datetime.now(UTC):%Y-%m-%d}.csv", await asyncio.to_thread(write_case_file, rows)
    await send_file(it.hub, it.user, name, data, joined([count, standards], " "))
    await it.tell(_("I sent the file to your direct messages, since cases can be private."))
