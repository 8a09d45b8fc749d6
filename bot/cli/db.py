from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import say
from bot.errors import UserError
from bot.settings import load_settings
from bot.workspace import open_database
from storage import copying
from storage.database import DatabaseError

group = typer.Typer()


@group.command()
def copy(
    file: Annotated[Path | None, typer.Argument(help="By default, codeer.db beside the config file.")] = None,
) -> None:
    """Copy a SQLite database into the empty PostgreSQL database that DATABASE_URL names. Stop the bot first."""
    settings = load_settings()
    file = file or settings.default_database_file
    if not settings.database.startswith("postgres"):
        raise UserError("Set DATABASE_URL to the PostgreSQL database to copy into, beginning postgresql://.")
    if not file.is_file():
        raise UserError(f"There is no {file}. Name the SQLite file to copy.")
    with closing(open_database(f"sqlite:///{file}")) as source, closing(open_database(settings.database)) as target:
        try:
            rows = copying.copy(source, target)
        except copying.NotEmpty:
            raise UserError("The PostgreSQL database already holds data. Copy into a new, empty one.") from None
        except DatabaseError as error:
            reason = str(error.orig).splitlines()[0]
            raise UserError(f"The copy failed: {reason}. Nothing was copied; mend that and try again.") from None
    say(f"Copied {rows} rows. {file.name} is as it was, and is not used while DATABASE_URL is set.")
