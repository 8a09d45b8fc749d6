"""Whether this server is really doing its work."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import aiohttp

from bot.store import Store
from storage.database import DatabaseError
from storage.queries import vitals
from storage.records.work import Vitals

log = logging.getLogger(__name__)

FAILURE_REMEMBERED = 60.0  # Seconds. Work that keeps failing therefore never looks healthy.
RESTART_SECONDS = 1.0
DATABASE_SECONDS = 5.0
HEARTBEAT_SECONDS = 60


class Health:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.connections: dict[str, Callable[[], Awaitable[object]]] = {}  # By name, whether each is up.
        self._failed_at: dict[str, float] = {}

    async def attempt(self, name: str, work: Callable[[], Awaitable[object]], limit: float | None = None) -> None:
        """Do background work. If it fails, or hangs past the limit in seconds, the server is unhealthy for a while."""
        try:
            async with asyncio.timeout(limit):
                await work()
        except Exception as error:
            if isinstance(error, DatabaseError) and await self.vitals() is None:
                log.warning("work_waits_for_database", extra={"work": name})  # No restart of ours would mend that.
                return
            log.exception("work_failed", extra={"work": name})
            self._failed_at[name] = time.monotonic()

    async def keep(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do background work that is meant to last, starting it again whenever it dies."""
        while True:
            await self.attempt(name, work)
            await asyncio.sleep(RESTART_SECONDS)

    @property
    def failing(self) -> list[str]:
        return sorted(name for name, at in self._failed_at.items() if time.monotonic() - at < FAILURE_REMEMBERED)

    async def unreachable(self) -> list[str]:
        return [name for name, is_up in {"database": self.vitals, **self.connections}.items() if not await is_up()]

    async def vitals(self) -> Vitals | None:
        """None when the database does not answer."""
        try:
            async with asyncio.timeout(DATABASE_SECONDS):
                return await self._store.read(vitals.read)
        except (DatabaseError, TimeoutError):
            return None

    async def beat(self, session: aiohttp.ClientSession, url: str) -> None:
        """Tell an outside monitor that all is well, if it is. The address is a secret."""
        found = await self.vitals()
        problems = [*self.failing, *await self.unreachable(), *(["messages"] if found and found.stuck else [])]
        if problems:
            log.warning("heartbeat_withheld", extra={"problems": problems})
            return
        try:
            async with session.get(url, raise_for_status=True):
                pass
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("heartbeat_failed", extra={"error": type(error).__name__})
