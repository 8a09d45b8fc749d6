from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from bot import limits
from bot.cli.options import Agent, SaveAtOnce
from bot.cli.session import actor, in_workspace, read, write
from bot.cli.terminal import confirmed, say, warn
from bot.errors import UserError
from bot.suite import import_summary as summary
from bot.suite import importing, testers
from bot.suite.casefile.reading import read_case_file
from bot.workspace import Workspace

UPDATES_SHOWN = 20


def command(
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

    async def destination(workspace: Workspace) -> importing.Destination:
        tester_id = (await workspace.store.read(testers.named, tester)).id if tester else None
        config = workspace.config
        return importing.Destination(config.agent_name(agent), config.limits.cases_per_agent, tester_id, label)

    to = in_workspace(destination)
    try:
        found = write(importing.save, actor(), cases, to) if yes else read(importing.preview, cases, to)
    except UserError as error:
        raise UserError(f"{error} Use --tester." if error.field == "tester" else str(error)) from None
    _describe(found, encoding)
    if not yes:
        say(summary.ready(found))
        if not agreed(found.changes_anything):
            return
        found = write(importing.save, actor(), cases, to)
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


def _describe(found: importing.Preview, encoding: str) -> None:
    print_listings(summary.first_rows(found.file))
    print_listings(summary.updates(found), UPDATES_SHOWN)
    print_listings(summary.left_behind(found))
    if not encoding and (doubt := summary.encoding_doubt(found.file)):
        warn(f"{doubt}\nIf it does not, name the encoding with --encoding, such as cp932 for Shift_JIS.")
