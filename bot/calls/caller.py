"""The one retry policy. Every call to an agent, a judge or the Copilot goes through a lane."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from bot.calls.failures import CallFailed, Fault
from bot.calls.meter import Meter, Role
from bot.calls.pacer import Pacer, Queue
from bot.i18n import _

T = TypeVar("T")

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 8.0
TIMEOUT_RETRIES = 1
# Longer than a per-minute rate limit can last. With no success for this long, the endpoint counts as down.
PATIENCE = 75.0
FAILURES_BEFORE_DOWN = 10


class ConfigTable(BaseModel):
    """A table of the config file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class CallSettings(ConfigTable):
    """How calls are made. None of it changes an answer, so none of it is part of a version."""

    max_concurrency: Annotated[int, Field(ge=1, le=1000)] = 64
    timeout: Annotated[float, Field(gt=0, le=3600)] = 120
    retries: Annotated[int, Field(ge=0, le=20)] = 5


class Caller:
    """One run's calls to one model."""

    def __init__(self, pacer: Pacer, role: Role, name: str, config: CallSettings, meter: Meter) -> None:
        self.role, self.config, self.meter = role, config, meter
        self._pacer = pacer
        self._queue = Queue(model=f"{role}:{name}", ceiling=config.max_concurrency)
        self._failures = 0  # In a row.
        self._failing_since = 0.0
        self._down: CallFailed | None = None

    @property
    def who(self) -> str:
        return {"agent": _("The agent"), "judge": _("The judge"), "copilot": _("The Copilot")}[self.role]

    async def call(self, send: Callable[[], Awaitable[T]]) -> T:
        """Run `send`, which makes one attempt and raises CallFailed, until it works or cannot."""
        faults: list[Fault] = []
        while True:
            try:
                return await self._attempt(send, retry=bool(faults))
            except CallFailed as failure:
                faults.append(failure.fault)
                pause = self._pause(failure, faults)
                if pause is None:
                    raise
            await asyncio.sleep(pause)

    async def _attempt(self, send: Callable[[], Awaitable[T]], *, retry: bool) -> T:
        slot = await self._pacer.acquire(self._queue, retry=retry)
        try:
            if self._down:
                raise CallFailed(self._down.fault, self._down.cause)
            self.meter.spend_call(self.role)
            try:
                answer = await self._within_time(send)
            except CallFailed as failure:
                self._count(failure)
                if not self._down and (failure.retry_after or 0) <= PATIENCE:
                    self._pacer.failed(slot, failure)
                raise
            self._failures = 0
            self._pacer.succeeded(slot)
            return answer
        finally:
            self._pacer.release(slot)

    async def _within_time(self, send: Callable[[], Awaitable[T]]) -> T:
        try:
            async with asyncio.timeout(self.config.timeout):
                return await send()
        except TimeoutError:
            cause = _("{who} did not answer within {seconds:g} seconds.")
            raise CallFailed(Fault.TIMEOUT, cause.format(who=self.who, seconds=self.config.timeout)) from None

    def _count(self, failure: CallFailed) -> None:
        if failure.stops_run:
            self._down = failure
        elif failure.fault is not Fault.REJECTED:
            now = asyncio.get_running_loop().time()
            self._failures += 1
            if self._failures == 1:
                self._failing_since = now
            if self._failures >= FAILURES_BEFORE_DOWN and now - self._failing_since > PATIENCE:
                self._down = failure

    def _pause(self, failure: CallFailed, faults: list[Fault]) -> float | None:
        """Seconds to wait before trying again, or None to give up."""
        tries = faults.count(failure.fault)
        if self._down or (failure.retry_after or 0) > PATIENCE:
            return None
        match failure.fault:
            case Fault.THROTTLED:  # Waiting for our turn is not failing, while others get through.
                hopeless = not self.config.retries
            case Fault.PASSING:
                hopeless = tries > self.config.retries
            case Fault.TIMEOUT:
                hopeless = tries > min(TIMEOUT_RETRIES, self.config.retries)
            case _:
                hopeless = True
        if hopeless:
            return None
        backoff = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(tries - 1, 10)) * random.uniform(0.5, 1)
        return max(failure.retry_after or 0, FIRST_PAUSE / 2) if failure.retry_after is not None else backoff
