"""How a server comes to execute the runs that Slack is waiting for."""

import asyncio
from functools import partial
from typing import Protocol

from bot.jobs.clock import Attempt
from bot.runs.executor import execute
from bot.store import Store
from bot.workspace import Workspace
from storage.queries import runs


class RunQueue(Protocol):
    async def ready(self) -> bool:
        """Whether it can take runs now."""
        ...

    async def submit(self, run_id: int) -> None:
        """Have a stored run executed soon. Harmless to repeat, which is how a restart picks runs up."""
        ...

    async def work(self) -> None:
        """Runs until cancelled, and then stops the runs that it holds."""
        ...


def queue_for(workspace: Workspace, attempt: Attempt) -> RunQueue:
    if workspace.store.database.file:
        return LocalQueue(workspace, attempt)
    from bot.runs.shared_queue import SharedQueue

    return SharedQueue(workspace, attempt)


class LocalQueue:
    """Each run is a task in this process."""

    def __init__(self, workspace: Workspace, attempt: Attempt) -> None:
        self._workspace, self._attempt = workspace, attempt
        self._tasks: dict[int, asyncio.Task[None]] = {}

    async def ready(self) -> bool:
        return True

    async def submit(self, run_id: int) -> None:
        if run_id not in self._tasks:
            self._tasks[run_id] = asyncio.create_task(self._execute(run_id))

    async def work(self) -> None:
        try:
            await asyncio.Event().wait()
        finally:
            tasks = list(self._tasks.values())
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _execute(self, run_id: int) -> None:
        try:
            await self._attempt(f"run {run_id}", partial(execute, self._workspace, run_id), None)
        finally:
            del self._tasks[run_id]


async def pick_up_runs(store: Store, queue: RunQueue) -> None:
    """After a restart, a crash or a database outage."""
    for run_id in await store.read(runs.awaited_in_slack):
        await queue.submit(run_id)
