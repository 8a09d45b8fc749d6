import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.session import in_workspace
from bot.cli.terminal import say
from bot.errors import UserError
from bot.workspace import Workspace
from storage import sqlite_files


def command(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder in which to make one named by the time.")],
) -> None:
    target = file / f"codeer-{datetime.now(UTC):%Y%m%d-%H%M%S}.db" if file.is_dir() else file

    async def back_up(workspace: Workspace) -> None:
        database = workspace.store.database
        if database.file is None:
            raise UserError(
                "This database is PostgreSQL. Back it up with pg_dump, which also works while it is in use."
            )
        try:
            if target.exists():
                raise UserError(f"{target} already exists. Name a new file.")
            await asyncio.to_thread(sqlite_files.back_up, database, target)
        except OSError as error:
            raise UserError(f"Cannot write {target}: {error.strerror}. Name another place.") from None

    in_workspace(back_up)
    say(f"Wrote {target}.")
