"""The one place where the event loop meets the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Concatenate, ParamSpec, TypeVar

from storage.database import Database, Tx
from storage.queries import notices

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    """Runs a function of a transaction on another thread. If it raises, nothing that it wrote is kept."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.noticed = asyncio.Event()  # Set when a write leaves something for Slack.
        self.writes = 0  # By this process. While it stands still, what was read need not be read again.
        self._readers = ThreadPoolExecutor(4, "read")
        self._writer = ThreadPoolExecutor(1, "write")  # Writes take turns anyway, and a queue is fairer than a lock.

    async def read(self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def transact() -> T:
            with self.database.reading() as tx:
                return work(tx, *args, **kwargs)

        return await asyncio.wrap_future(self._readers.submit(copy_context().run, transact))

    async def write(self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def transact() -> tuple[T, bool]:
            with self.database.writing() as tx:
                return work(tx, *args, **kwargs), tx.info.pop(notices.ADDED, False)

        # Shielded, so that a write once asked for is made even if its caller is cancelled.
        outcome, noticed = await asyncio.shield(asyncio.wrap_future(self._writer.submit(copy_context().run, transact)))
        self.writes += 1
        if noticed:
            self.noticed.set()
        return outcome

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.database.close()
