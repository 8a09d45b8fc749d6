"""What every command that needs the workspace does first and last."""

import asyncio
import getpass
import signal
import threading
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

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
