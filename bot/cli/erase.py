import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

import typer

from bot import limits
from bot.cli.session import actor, in_workspace, read
from bot.cli.terminal import confirmed, say, warn
from bot.domain.text import one_line
from bot.errors import UserError
from bot.operating import erasing
from bot.suite import cases
from bot.workspace import Workspace
from storage import sqlite_files
from storage.database import Tx

T = TypeVar("T")
Number = Annotated[int, typer.Argument(min=1, max=limits.LARGEST_ID)]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]

group = typer.Typer()


@group.command()
def case(number: Number, yes: Yes = False) -> None:
    """Erase a case, its flags, and its replies and Grades in every run."""
    if not yes:
        _ask(f'case {number}, "{one_line(read(cases.get, number).content.input, 80)}", with its flags and its Grades')
    flag_ids = _erase(erasing.erase_case, number)
    say(f"Case {number} is erased." + "".join(f" Flag {flag_id} is erased." for flag_id in flag_ids))


@group.command()
def flag(number: Number, yes: Yes = False) -> None:
    """Erase a flag and its conversation. A case made from it stays."""
    if not yes:
        _ask(f"flag {read(erasing.find_flag, number).id} with its conversation")
    erased = _erase(erasing.erase_flag, number)
    say(f"Flag {number} is erased.")
    if case_id := erased.case_id:
        say(f"Case {case_id} was made from it, and stays. `codeer-bot erase case {case_id}` erases that too.")


def _ask(what: str) -> None:
    if not confirmed(f"Erase {what}? This cannot be undone."):
        raise UserError("Nothing was erased. Answer y, or add --yes.")


def _erase(operation: Callable[[Tx, str, int], T], number: int) -> T:
    async def erase(workspace: Workspace) -> T:
        outcome = await workspace.store.write(operation, actor(), number)
        database = workspace.store.database
        if database.file and not await asyncio.to_thread(sqlite_files.scrub, database):
            warn("A long read kept old pages in the database's -wal file. They go when every process has closed it.")
        return outcome

    return in_workspace(erase)
