"""How many calls one endpoint gets at once, found from how it answers."""

import asyncio
from collections import Counter, deque
from dataclasses import dataclass, field

from bot.calls.failures import Fault

FIRST_LIMIT = 32


@dataclass(eq=False)
class Queue:
    """The waiting calls of one run to one model. Queues take turns, so a large run cannot starve a small one."""

    group: str  # Queues of one group share its ceiling.
    ceiling: int
    waiting: deque[asyncio.Future[None]] = field(default_factory=deque)


class Pacer:
    def __init__(self) -> None:
        self._limit = float(FIRST_LIMIT)
        self._refused_at = float("inf")  # How many were in flight when the server last said "too many".
        self._in_flight: Counter[str] = Counter()
        self._turns: deque[Queue] = deque()

    async def acquire(self, queue: Queue, *, retry: bool) -> None:
        ticket = asyncio.get_running_loop().create_future()
        if not queue.waiting:
            self._turns.append(queue)
        (queue.waiting.appendleft if retry else queue.waiting.append)(ticket)
        self._admit()
        try:
            await ticket
        except asyncio.CancelledError:
            if not ticket.cancelled():
                self.release(queue, Fault.REJECTED)
            raise

    def release(self, queue: Queue, fault: Fault | None) -> None:
        self._in_flight[queue.group] -= 1
        busy = self._in_flight.total()
        if fault is None:
            if self._turns and self._limit < 2 * (busy + 1):
                # Quickly up to the level that was refused, then with care.
                self._limit += 1 if self._limit + 1 <= self._refused_at else 0.5 / self._limit
        elif fault is Fault.THROTTLED:
            self._limit = self._refused_at = max(1.0, min(self._limit, busy))
        elif fault is Fault.TIMEOUT:
            self._limit = self._refused_at = max(1.0, min(self._limit, busy / 2))
        elif fault is Fault.PASSING:
            self._limit = max(1.0, self._limit - 1)
        self._admit()

    def _admit(self) -> None:
        full = 0
        while full < len(self._turns) and self._in_flight.total() < int(self._limit):
            queue = self._turns.popleft()
            if self._in_flight[queue.group] >= queue.ceiling:
                full += 1
            elif not (ticket := queue.waiting.popleft()).cancelled():
                ticket.set_result(None)
                self._in_flight[queue.group] += 1
                full = 0
            if queue.waiting:
                self._turns.append(queue)
