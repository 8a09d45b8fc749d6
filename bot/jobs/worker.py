"""Works off stored notices under a lease, so that a crash or an outage only delays them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from bot.i18n import speaking
from bot.workspace import Workspace
from storage.database import DatabaseError
from storage.queries import notices
from storage.records.work import Notice

log = logging.getLogger(__name__)

AT_ONCE = 20
LEASE = timedelta(seconds=8)  # How long a dead process keeps a notice from the others.
RENEW_SECONDS = 2.0
POLL_SECONDS = 0.5  # For retries, and for notices that other processes left.
LONGEST_WAIT = 30
LONGEST_WAIT_WHEN_STUCK = 600


class NotNow(Exception):
    """Something outside is down, so the notice is tried again soon. The message is logged, so it is only a code."""


@dataclass(frozen=True)
class Handler:
    """It runs in the channels' language, and again after any failure, so it must be repeatable."""

    handle: Callable[[Notice], Awaitable[None]]
    slow: bool = False  # It waits for a model. However many such are waiting, other notices still go out.


class Worker:
    """Takes only the kinds of notice that it has a handler for."""

    def __init__(self, workspace: Workspace, handlers: Mapping[str, Handler]) -> None:
        self._workspace, self._store, self._handlers = workspace, workspace.store, handlers
        self._held: set[Notice] = set()
        self._renewed = 0.0
        self._lapsed_at = 0.0  # When we last found that our leases had run out, as after a freeze.

    async def work(self) -> None:
        """Runs until cancelled."""
        noticed = self._store.noticed
        self._held.clear()  # After a failure, so that no lease is renewed for a delivery that died with it.
        async with asyncio.TaskGroup() as tasks:
            while True:
                noticed.clear()
                try:
                    for notice in await self._claim():
                        self._held.add(notice)
                        tasks.create_task(self._deliver(notice))
                except DatabaseError:
                    log.warning("delivery_waits_for_database")
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await noticed.wait()

    async def _claim(self) -> list[Notice]:
        store = self._store
        renew = self._held and time.monotonic() - self._renewed > RENEW_SECONDS
        if not renew and not await store.read(notices.any_due, list(self._handlers)):
            return []
        held, asked = tuple(self._held), time.monotonic()
        busy = sum(not self._handlers[notice.kind].slow for notice in held)
        taken = await store.write(notices.claim, list(self._handlers), held, AT_ONCE - busy, LEASE)
        if held:
            self._check_leases()
        self._renewed = asked
        return taken

    def _check_leases(self) -> None:
        if time.monotonic() - self._renewed > LEASE.total_seconds():
            self._lapsed_at = time.monotonic()

    async def _deliver(self, notice: Notice) -> None:
        wait: float | None = 0  # If we are stopped, the next process may take it at once.
        began = time.monotonic()
        try:
            with speaking(self._workspace.config.slack.language):
                await self._handlers[notice.kind].handle(notice)
            wait = None
        except NotNow as error:
            code = str(error)
            log.warning("delivery_delayed", extra={"kind": notice.kind, "subject": notice.subject, "error": code})
            wait = _backoff(notice, LONGEST_WAIT)
        except Exception:
            log.exception("delivery_failed", extra={"kind": notice.kind, "subject": notice.subject})
            wait = _backoff(notice, LONGEST_WAIT_WHEN_STUCK)
        finally:
            # Released before the write, which is queued ahead of any later claim.
            self._held.discard(notice)
            self._check_leases()
            with suppress(DatabaseError):
                if self._lapsed_at > began:
                    # What we sent may have overwritten a newer message from another process, so it is sent afresh.
                    await self._store.write(notices.add, notice.kind, notice.subject, notice.detail)
                elif wait is None:
                    await self._store.write(notices.settle, notice)
                else:
                    await self._store.write(notices.postpone, notice, timedelta(seconds=wait))
            self._store.noticed.set()


def _backoff(notice: Notice, longest: int) -> float:
    return float(min(0.5 * 2 ** min(notice.attempts, 20), longest))
