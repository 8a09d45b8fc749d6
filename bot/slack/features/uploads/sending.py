"""Exporting cases, to the operator alone, since some may be private."""

import asyncio
from datetime import UTC, datetime

from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.slack import buttons
from bot.slack.blocks import joined
from bot.slack.commands import parse_command
from bot.slack.files import send_file
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite import importing, testers
from bot.suite.casefile.writing import write_case_file
from storage.records.suite import CaseFilter

routes = Routes()


@routes.command("export", lambda: {"export [tester]": _("Get the cases as CSV, with that Tester's Standards.")})
async def export_by_command(it: Interaction) -> None:
    words, options = parse_command(it.body["text"]).arguments(["agent"])
    tester_id = await it.store.read(testers.id_or_all, " ".join(words)) if words else None
    agent = it.config.agent_name(options["agent"]) if "agent" in options else None
    await _send(it, CaseFilter(agent, tester_id=tester_id))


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
    rows = await it.store.read(importing.export, choice)
    if not rows:
        raise UserError(_("There are no such cases to export. `/codeer cases` shows those that exist."))
    count = ngettext("Here is {count} case.", "Here are {count} cases.", len(rows)).format(count=len(rows))
    name, data = f"cases-{datetime.now(UTC):%Y-%m-%d}.csv", await asyncio.to_thread(write_case_file, rows)
    await send_file(it.hub, it.user, name, data, joined([count, standards], " "))
    await it.tell(_("I sent the file to your direct messages, since cases can be private."))
