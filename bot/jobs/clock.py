"""Work that is done regularly. APScheduler only ticks: what is due is for the database to say."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple, cast

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.interval import IntervalTrigger

JOB_SECONDS = 900  # Periodic work that takes longer is taken to hang.

# Does named work within a limit in seconds, and answers for its failure instead of raising it.
Attempt = Callable[[str, Callable[[], Awaitable[object]], float | None], Awaitable[None]]


class Job(NamedTuple):
    seconds: float
    work: partial[Coroutine[Any, Any, None]]


def start_clock(jobs: Iterable[Job], attempt: Attempt) -> AsyncIOScheduler:
    async def tick(job: Job) -> None:
        with suppress(asyncio.CancelledError):  # The server is stopping, which APScheduler would log as a failure.
            await attempt(job.work.func.__name__, job.work, JOB_SECONDS)

    clock = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
    for job in jobs:
        clock.add_job(tick, _FromNow(seconds=job.seconds, timezone=UTC), [job], next_run_time=datetime.now(UTC))
    clock.start()
    return clock


class _FromNow(IntervalTrigger):  # type: ignore[misc]
    """After a long suspension, APScheduler would list every tick that it missed, and keep Slack waiting meanwhile."""

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return now + cast(timedelta, self.interval)
