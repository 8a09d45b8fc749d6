from pathlib import Path
from typing import Annotated

import typer

from bot import limits
from bot.cli.session import actor, in_workspace
from bot.cli.terminal import confirmed, say, warn
from bot.errors import UserError
from bot.suite import importing, testers
from bot.suite.casefile.reading import read_case_file
from bot.workspace import Workspace


def command(
    file: Path,
    tester: Annotated[str, typer.Option(metavar="NAME", help="Assign this Tester; rubrics are its Standards.")] = "",
    label: Annotated[str, typer.Option(help="Give every case this label.")] = "",
    agent: Annotated[str, typer.Option(metavar="NAME", help="Needed only when there are several.")] = "",
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")] = False,
) -> None:
    try:
        with file.open("rb") as opened:
            cases = read_case_file(file.name, opened.read(limits.CASE_FILE_BYTES + 1))
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}. Check its path.") from None

    async def bring_in(workspace: Workspace) -> None:
        config, store = workspace.config, workspace.store
        tester_id = (await store.read(testers.named, tester)).id if tester else None
        to = importing.Destination(config.agent_name(agent), config.limits.cases_per_agent, tester_id, label)
        if not yes:
            found = await store.read(importing.preview, cases, to)
            say(f"{len(found.new)} new, {len(found.updated)} to update.")
            if not confirmed("Save them?"):
                warn("Nothing was saved. Add --yes to save.")
                return
        found = await store.write(importing.save, actor(), cases, to)
        say(f"Saved {len(found.new)} new, {len(found.updated)} updated.")

    in_workspace(bring_in)
