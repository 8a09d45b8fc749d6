"""Delivers stored notices, so that a crash or a Slack outage only delays a message."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import timedelta

from slack_sdk.errors import SlackApiError

from bot.i18n import speaking
from bot.slack.directory import SLACK_TROUBLE, error_code
from bot.slack.hub import Hub
from bot.slack.routes import all_routes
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


class Worker:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._held: set[Notice] = set()
        self._renewed = 0.0
        self._lapsed_at = 0.0  # When we last found that our leases had run out, as after a freeze.

    async def work(self) -> None:
        """Runs until cancelled."""
        noticed = self._hub.store.noticed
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
        store = self._hub.store
        renew = self._held and time.monotonic() - self._renewed > RENEW_SECONDS
        if not renew and not await store.read(notices.any_due):
            return []
        held, asked = tuple(self._held), time.monotonic()
        busy = sum(notice.kind not in all_routes().slow_notices for notice in held)
        taken = await store.write(notices.claim, held, AT_ONCE - busy, LEASE)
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
            with speaking(self._hub.workspace.config.slack.language):
                await all_routes().notices[notice.kind](self._hub, notice)
            wait = None
        except SLACK_TROUBLE as error:
            code = error_code(error) if isinstance(error, SlackApiError) else type(error).__name__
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
                    await self._hub.store.write(notices.add, notice.kind, notice.subject, notice.detail)
                elif wait is None:
                    await self._hub.store.write(notices.settle, notice)
                else:
                    await self._hub.store.write(notices.postpone, notice, timedelta(seconds=wait))
            self._hub.store.noticed.set()


def _backoff(notice: Notice, longest: int) -> float:
    return float(min(0.5 * 2 ** min(notice.attempts, 20), longest))
