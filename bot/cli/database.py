"""Backing up, moving and erasing what is stored."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bot import limits
from bot.cli.session import actor, in_workspace, read
from bot.cli.terminal import confirmed, say, warn
from bot.domain.text import one_line
from bot.errors import UserError
from bot.operating import erasure
from bot.settings import load_settings
from bot.suite import cases
from bot.workspace import Workspace, open_database
from storage import copies
from storage.database import DatabaseError, Tx

T = TypeVar("T")
Number = Annotated[int, typer.Argument(min=1, max=limits.LARGEST_ID)]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]

erase = typer.Typer()
db = typer.Typer()


@erase.command()
def case(number: Number, yes: Yes = False) -> None:
    """Erase a case, its flags, and its replies and Grades in every run."""
    if not yes:
        _ask(f'case {number}, "{one_line(read(cases.get, number).content.input, 80)}", with its flags and its Grades')
    flag_ids = _erase(erasure.erase_case, number)
    say(f"Case {number} is erased." + "".join(f" Flag {flag_id} is erased." for flag_id in flag_ids))


@erase.command()
def flag(number: Number, yes: Yes = False) -> None:
    """Erase a flag and its conversation. A case made from it stays."""
    if not yes:
        _ask(f"flag {read(erasure.find_flag, number).id} with its conversation")
    erased = _erase(erasure.erase_flag, number)
    say(f"Flag {number} is erased.")
    if case_id := erased.case_id:
        say(f"Case {case_id} was made from it, and stays. `codeer-bot erase case {case_id}` erases that too.")


def _ask(what: str) -> None:
    if not confirmed(f"Erase {what}? This cannot be undone."):
        raise UserError("Nothing was erased. Answer y, or add --yes.")


def _erase(operation: Callable[[Tx, str, int], T], number: int) -> T:
    async def work(workspace: Workspace) -> T:
        outcome = await workspace.store.write(operation, actor(), number)
        database = workspace.store.database
        if database.file and not await asyncio.to_thread(copies.scrub, database):
            warn("A long read kept old pages in the database's -wal file. They go when every process has closed it.")
        return outcome

    return in_workspace(work)


def backup_command(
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
            await asyncio.to_thread(copies.back_up, database, target)
        except OSError as error:
            raise UserError(f"Cannot write {target}: {error.strerror}. Name another place.") from None

    in_workspace(back_up)
    say(f"Wrote {target}.")


@db.command()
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
            rows = copies.copy(source, target)
        except copies.NotEmpty:
            raise UserError("The PostgreSQL database already holds data. Copy into a new, empty one.") from None
        except DatabaseError as error:
            reason = str(error.orig).splitlines()[0]
            raise UserError(f"The copy failed: {reason}. Nothing was copied; mend that and try again.") from None
    say(f"Copied {rows} rows. {file.name} is as it was, and is not used while DATABASE_URL is set.")
