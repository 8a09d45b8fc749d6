"""Letting calls through to one endpoint: within its limit, within each model's ceiling, and fairly."""

import asyncio
from collections import Counter, deque
from dataclasses import dataclass, field

from bot.calls.capacity import Capacity
from bot.calls.failures import CallFailed, Fault

CALLS_PER_TURN = 2  # Of the event loop. Starting a hundred in one would keep Slack waiting.
PAUSE_SECONDS = 1.0  # When a server refuses its only call and does not say how long to wait.


@dataclass(eq=False, kw_only=True)
class Queue:
    """The waiting calls of one run to one model. Queues take turns, so a large run cannot starve a small one."""

    model: str  # Queues for one model share its ceiling.
    ceiling: int
    waiting: deque["asyncio.Future[Slot]"] = field(default_factory=deque)


@dataclass(frozen=True, slots=True, kw_only=True)
class Slot:
    model: str
    round: int
    answered: int
    began: float


class Pacer:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._capacity = Capacity()
        self._in_flight: Counter[str] = Counter()
        self._models: set[str] = set()
        self._turns: deque[Queue] = deque()
        self._next: asyncio.Handle | None = None  # The next admission. Nothing is admitted before it.

    async def acquire(self, queue: Queue, *, retry: bool) -> Slot:
        """Follow with `succeeded` or `failed` if the call is made, and always with `release`."""
        ticket: asyncio.Future[Slot] = self._loop.create_future()
        if self._models and queue.model not in self._models:
            self._capacity.welcome()
        self._models.add(queue.model)
        if not queue.waiting:
            self._turns.append(queue)
        (queue.waiting.appendleft if retry else queue.waiting.append)(ticket)
        self._admit_soon()
        try:
            return await ticket
        except asyncio.CancelledError:
            if not ticket.cancelled():
                self.release(ticket.result())
            raise

    def succeeded(self, slot: Slot) -> None:
        # Calls held back by their own ceiling do not ask for a higher limit.
        ready = sum(min(len(one.waiting), one.ceiling - self._in_flight[one.model]) for one in self._turns)
        limited = self._in_flight.total() + ready > self._capacity.value
        waiting = sum(len(queue.waiting) for queue in self._turns) if limited else 0
        self._capacity.succeeded(slot.model, slot.round, self._loop.time() - slot.began, waiting)

    def failed(self, slot: Slot, failure: CallFailed) -> None:
        others = self._in_flight.total() - 1
        if failure.fault is Fault.THROTTLED and others:
            self._capacity.refused(others)
        elif failure.fault is Fault.THROTTLED:
            # Even one is too many, so the limit is on calls or tokens a minute, and everyone must wait.
            self._capacity.rested()
            seconds = PAUSE_SECONDS if failure.retry_after is None else failure.retry_after
            self._admit_soon(seconds)
        elif failure.fault is Fault.TIMEOUT:
            self._capacity.timed_out(self._loop.time() - slot.began, self._capacity.answered - slot.answered)
        elif failure.fault is Fault.PASSING:
            self._capacity.erred()

    def release(self, slot: Slot) -> None:
        self._in_flight[slot.model] -= 1
        self._admit_soon()

    def _admit_soon(self, seconds: float = 0) -> None:
        if seconds and self._next:
            self._next.cancel()
        if seconds:
            self._next = self._loop.call_later(seconds, self._admit)
        elif not self._next:
            self._next = self._loop.call_soon(self._admit)

    def _admit(self) -> None:
        self._next = None
        full = admitted = 0
        while full < len(self._turns) and self._in_flight.total() < self._capacity.value:
            if admitted == CALLS_PER_TURN:
                self._admit_soon()
                return
            queue = self._turns.popleft()
            if self._in_flight[queue.model] >= queue.ceiling:
                full += 1
            elif not (ticket := queue.waiting.popleft()).cancelled():
                ticket.set_result(
                    Slot(
                        model=queue.model,
                        round=self._capacity.round,
                        answered=self._capacity.answered,
                        began=self._loop.time(),
                    )
                )
                self._in_flight[queue.model] += 1
                full, admitted = 0, admitted + 1
            if queue.waiting:
                self._turns.append(queue)
