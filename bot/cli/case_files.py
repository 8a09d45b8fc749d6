"""Bringing cases in from a file or from Codeer, and printing them as one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python

from bot import limits
from bot.agents.codeer.config import CodeerSettings
from bot.agents.codeer.suite import read_suite
from bot.cli.session import Agent, SaveAtOnce, actor, in_workspace, read, write
from bot.cli.terminal import confirmed, say, say_csv, say_json, warn
from bot.domain.text import one_line
from bot.errors import UserError
from bot.suite import case_fields, codeer_import, imports, testers
from bot.suite import import_summary as summary
from bot.suite.casefile.reader import read_case_file
from bot.suite.casefile.rows import CaseRow, write_case_file
from bot.suite.standard_warnings import known_tools
from bot.workspace import Workspace
from storage.records.suite import CaseFilter

UPDATES_SHOWN = 20


def import_command(
    file: Path,
    tester: Annotated[str, typer.Option(metavar="NAME", help="Assign this Tester; rubrics are its Standards.")] = "",
    label: Annotated[str, typer.Option(help="Give every case this label.")] = "",
    agent: Agent = "",
    encoding: Annotated[str, typer.Option(metavar="NAME", help="Such as cp932 or cp1252. Default: detected.")] = "",
    yes: SaveAtOnce = False,
) -> None:
    try:
        with file.open("rb") as opened:
            cases = read_case_file(file.name, opened.read(limits.CASE_FILE_BYTES + 1), encoding)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}. Check its path.") from None

    async def destination(workspace: Workspace) -> imports.Destination:
        tester_id = (await workspace.store.read(testers.named, tester)).id if tester else None
        name, config = workspace.config.agent_name(agent), workspace.config
        tools = await workspace.store.read(known_tools, config, name)
        return imports.Destination(
            agent=name, case_limit=config.limits.cases_per_agent, tester_id=tester_id, label=label, tools=tools
        )

    to = in_workspace(destination)
    try:
        found = write(imports.save, actor(), cases, to) if yes else read(imports.preview, cases, to)
    except UserError as error:
        raise UserError(f"{error} Use --tester." if error.field == "tester" else str(error)) from None
    _describe(found, encoding)
    if not yes:
        say(summary.ready(found))
        if not agreed(found.changes_anything):
            return
        found = write(imports.save, actor(), cases, to)
    say(summary.saved(found))
    if found.changes_anything:
        say(summary.review())


def agreed(changes_anything: bool) -> bool:
    if not changes_anything:
        say(summary.nothing_to_save())
        return False
    if not (answer := confirmed("Save?")):
        warn("Nothing was saved. Add --yes to save without being asked.")
    return answer


def print_listings(listings: Iterable[summary.Listing], most: int | None = None) -> None:
    for listing in listings:
        say("\n  ".join([listing.heading, *listing.first(most)]))


def _describe(found: imports.Preview, encoding: str) -> None:
    print_listings(summary.first_rows(found.file))
    print_listings(summary.updates(found), UPDATES_SHOWN)
    print_listings(summary.left_behind(found))
    if not encoding and (doubt := summary.encoding_doubt(found.file)):
        warn(f"{doubt}\nIf it does not, name the encoding with --encoding, such as cp932 for Shift_JIS.")


def export_command(
    tester: Annotated[str, typer.Option(metavar="NAME", help="Only its cases, with its Standards as rubric.")] = "",
    agent: Annotated[str, typer.Option(metavar="NAME", help="Only this agent's cases.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    async def export(workspace: Workspace) -> list[CaseRow]:
        tester_id = (await workspace.store.read(testers.named, tester)).id if tester else None
        choice = CaseFilter(agent=workspace.config.agent_name(agent) if agent else None, tester_id=tester_id)
        return await workspace.store.read(imports.export, choice)

    rows = in_workspace(export)
    if as_json:
        say_json([_as_json(row) for row in rows])
    else:
        say_csv(write_case_file(rows))


def _as_json(row: CaseRow) -> dict[str, object]:
    values = {one.name: to_jsonable_python(getattr(row.content, one.name)) for one in case_fields.IN_FILES}
    return {"id": row.number, **case_fields.texts_of(row.content), "labels": row.labels, "rubric": row.rubric} | values


def pull_command(
    agent: Agent = "",
    yes: SaveAtOnce = False,
) -> None:
    async def fetch(workspace: Workspace) -> tuple[codeer_import.Incoming, imports.Destination]:
        config = workspace.config
        name = config.agent_name(agent)
        _version, settings = config.version(name, None)
        if not isinstance(settings, CodeerSettings):
            raise UserError(f'{name} is not hosted on Codeer. Name an agent with kind = "codeer", or use import.')
        suite = await read_suite(settings, name, config.folder, workspace.endpoints)
        return codeer_import.translate(suite), imports.Destination(agent=name, case_limit=config.limits.cases_per_agent)

    incoming, to = in_workspace(fetch)
    found = write(codeer_import.save, actor(), incoming, to) if yes else read(codeer_import.preview, incoming, to)
    _describe_pull(incoming, found)
    if not yes:
        say(f"Ready: {_counts(incoming, found)}")
        if not agreed(found.changes_anything):
            return
        found = write(codeer_import.save, actor(), incoming, to)
    say(f"Saved: {_counts(incoming, found)}")
    if found.changes_anything:
        say(summary.review())


def _describe_pull(incoming: codeer_import.Incoming, found: codeer_import.Preview) -> None:
    updates = [f"Case {one.existing.id}: {', '.join(one.changes)}" for one in found.cases.updated if one.existing]
    brief = {
        "New cases": [one_line(entry.row.content.input, summary.CELL_CHARS) for entry in found.cases.new],
        "Updates": updates,
        "New labels": found.new_labels,
    }
    whole = {
        "New Testers": found.new_testers,
        "Testers kept as they are here, though their instructions differ in Codeer": found.kept_testers,
        "Left out": [f"{one.id} ({one_line(one.input, 60)}): {one.reason}" for one in incoming.left_out],
    }
    for lists, most in ((brief, UPDATES_SHOWN), (whole, None)):
        print_listings([summary.Listing(heading, lines) for heading, lines in lists.items() if lines], most)


def _counts(incoming: codeer_import.Incoming, found: codeer_import.Preview) -> str:
    cases = found.cases
    return (
        f"{len(cases.new)} new, {len(cases.updated)} updated. Standards new or changed: {found.standards}. "
        f"Duplicates: {len(cases.unchanged) + len(cases.repeats)}. Left out: {len(incoming.left_out)}."
    )
