"""How many calls one endpoint should get at once, learned from how it answers. No clock and no I/O."""

from collections import defaultdict
from math import inf
from statistics import fmean

FIRST = 32
QUICK_SECONDS = 0.1  # Anything quicker mostly measures our own event loop.
SHORTEST_ROUND = 8
CROWDED = 2.0  # Calls that take this many times their usual time may be waiting in the server's queue.
EASY = 1.3  # A short queue, which keeps the server busy.


class Capacity:
    """Grows quickly up to a level known to work, and beyond it by steps that double while nothing goes wrong.

    A round is about one call for each slot, all begun since the limit was last reconsidered.
    """

    def __init__(self) -> None:
        self.value = FIRST
        self.round = 0
        self.answered = 0
        self._answered_at_rest = 0
        self._known_good: int | None = None  # None until the server first pushes back.
        self._step = 0
        self._too_slow = inf  # How long a call had taken when it timed out.
        self._usual: dict[str, float] = {}  # Seconds, by model.
        self._seconds: defaultdict[str, list[float]] = defaultdict(list)  # This round's.
        self._trial: tuple[int, float] | None = None  # The limit and slowdown before shrinking on suspicion.

    def succeeded(self, model: str, begun_in: int, seconds: float, waiting: int) -> None:
        """`waiting` counts the calls that only this limit holds back."""
        self.answered += 1
        seconds = max(seconds, QUICK_SECONDS)
        self._usual.setdefault(model, seconds)  # The first to be answered cannot have queued.
        if waiting and self._known_good is None:
            self.value += 2
        elif waiting and self.value < (self._known_good or 0):
            self.value += 1
        if begun_in == self.round:
            self._seconds[model].append(seconds)
            if sum(map(len, self._seconds.values())) >= max(self.value, SHORTEST_ROUND):
                self._reconsider(waiting)

    def welcome(self) -> None:
        """Another model's calls begin. Until the server pushes back, they need not wait for the first one's."""
        if self._known_good is None:
            self.value += FIRST

    def refused(self, in_flight: int) -> None:
        """The server said "too many" while it had this many others."""
        self._settle(min(self.value, in_flight))

    def rested(self) -> None:
        """Start again from one call, and grow quickly to as many as were answered since the last pause."""
        answered, self._answered_at_rest = self.answered - self._answered_at_rest, self.answered
        self._settle(1)
        self._known_good = max(1, answered)

    def timed_out(self, seconds: float, answered_meanwhile: int) -> None:
        """Keep no more in flight than the server gets through in half the timeout."""
        if answered_meanwhile // 2 < self.value:
            self._settle(answered_meanwhile // 2)
            self._too_slow = seconds

    def erred(self) -> None:
        """Errors may have nothing to do with load, so each success wins the slot back."""
        self.value = max(1, self.value - 1)

    def _reconsider(self, waiting: int) -> None:
        means = {model: fmean(seconds) for model, seconds in self._seconds.items()}
        slowdown = fmean(one / self._usual[model] for model, seconds in self._seconds.items() for one in seconds)
        if self._trial and slowdown > 0.8 * self._trial[1]:
            self._usual |= means  # Fewer calls were no quicker, so there was no queue: these calls are just slow.
            self._settle(self._trial[0])
        elif slowdown > CROWDED and self.round:  # In the first round, any queue was still filling.
            trial = self.value, slowdown
            # Halve on suspicion. Once that has helped, go straight to where the queue is short.
            self._settle(round(self.value * EASY / slowdown) if self._trial else self.value // 2)
            self._trial = trial
        else:
            self._usual |= {model: min(self._usual[model], mean) for model, mean in means.items()}
            # Near the end of a run, a refused call would cost more time than one more slot could save.
            worth_it = waiting > 3 * self.value
            # If the server queues, calls slow down as the limit grows, and must not time out again.
            safe = max(means.values()) * (1 + self._step / self.value) < 0.75 * self._too_slow
            step = self._step if worth_it and safe else 0
            if self._known_good is not None:
                self.value += step
                self._known_good = max(self._known_good, self.value)
            self._next_round(2 * step or 1)

    def _settle(self, value: int) -> None:
        self.value = self._known_good = max(1, value)
        self._next_round(0)

    def _next_round(self, step: int) -> None:
        self.round += 1
        self._step, self._trial = step, None
        self._seconds.clear()
