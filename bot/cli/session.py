"""What commands share: their common options, and opening and closing the workspace."""

import asyncio
import getpass
import signal
import threading
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Concatenate, ParamSpec, TypeVar

import typer

from bot.calls.failures import CallFailed
from bot.cli.terminal import warn
from bot.settings import load_settings
from bot.workspace import Workspace
from storage.database import DatabaseError, Tx

P = ParamSpec("P")
T = TypeVar("T")

CANNOT_TELL = 3
INTERRUPTED = 130
Agent = Annotated[str, typer.Option(metavar="NAME", help="Needed only when there are several.")]
Revision = Annotated[str, typer.Option(metavar="TEXT", help="The deploy of an agent that names no version.")]
GradedBy = Annotated[str, typer.Option(metavar="NAME", help="Needed only when several graded the case.")]
SaveAtOnce = Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
JunitFile = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML, for CI.")]
ReportFile = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Also write the HTML report.")]


def in_workspace(work: Callable[[Workspace], Awaitable[T]], *, interrupted: int = INTERRUPTED) -> T:
    """Ctrl-C and SIGTERM both cancel the work, which then stops cleanly."""

    async def run() -> T:
        if (task := asyncio.current_task()) and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, lambda *_: task.get_loop().call_soon_threadsafe(task.cancel))
        workspace = Workspace(load_settings())
        try:
            return await work(workspace)
        finally:
            await workspace.close()

    try:
        return asyncio.run(run())
    except (KeyboardInterrupt, asyncio.CancelledError):
        raise typer.Exit(interrupted) from None
    except CallFailed as failure:
        warn(str(failure))
    except DatabaseError as error:
        warn(f"The database failed: {str(error.orig).splitlines()[0]}. What was saved is safe; try again.")
    raise typer.Exit(CANNOT_TELL)


def read(work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return in_workspace(lambda workspace: workspace.store.read(work, *args, **kwargs))


def write(work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return in_workspace(lambda workspace: workspace.store.write(work, *args, **kwargs))


def actor() -> str:
    """Who the audit trail names."""
    try:
        return f"cli:{getpass.getuser()}"
    except (KeyError, OSError):  # A container's user may have no name.
        return "cli"
