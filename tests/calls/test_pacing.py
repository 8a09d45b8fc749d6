"""Lanes and the pacer against simulated servers, on a clock that jumps ahead, so that nothing here is a real timing."""

import asyncio
import random
from math import inf

import pytest

from bot.calls.caller import CallSettings
from bot.calls.endpoints import Endpoints
from bot.calls.failures import CallFailed, Fault
from bot.calls.meter import Allowance, Meter


class JumpingLoop(asyncio.SelectorEventLoop):
    now = 0.0

    def __init__(self):
        super().__init__()
        self._selector.select = self._jump

    def time(self):
        return self.now

    def _jump(self, seconds):
        assert seconds is not None, "Every task is waiting for another."
        self.now += seconds
        return []


def now():
    return asyncio.get_running_loop().time()


def simulate(scenario):
    random.seed(1)
    with asyncio.Runner(loop_factory=JumpingLoop) as runner:
        return runner.run(scenario)


class Server:
    def __init__(self, seconds=1.0, admits=inf, slots=10**6, per_minute=inf, bucket=False, errors=0.0):
        self.seconds, self.admits, self.per_minute, self.bucket, self.errors = (
            seconds,
            admits,
            per_minute,
            bucket,
            errors,
        )
        self.slots = asyncio.Semaphore(slots)
        self.in_flight = self.refused = self.calls = 0
        self.crowds = []
        self.credit, self.credited = per_minute, 0.0

    async def send(self):
        self.calls += 1
        await asyncio.sleep(random.uniform(0.001, 0.003))
        wait = 1 if self.in_flight >= self.admits else self.spend()
        if wait:
            self.refused += 1
            raise CallFailed(Fault.THROTTLED, "Too many.", retry_after=wait)
        self.in_flight += 1
        self.crowds.append(self.in_flight)
        try:
            async with self.slots:
                await asyncio.sleep(self.seconds() if callable(self.seconds) else self.seconds)
        finally:
            self.in_flight -= 1
        if random.random() < self.errors:
            raise CallFailed(Fault.PASSING, "Error.")

    def spend(self):
        if self.bucket:
            self.credit = min(self.per_minute, self.credit + (now() - self.credited) * self.per_minute / 60)
        elif now() // 60 > self.credited // 60:
            self.credit = self.per_minute
        self.credited = now()
        if self.credit < 1:
            return (1 - self.credit) * 60 / self.per_minute if self.bucket else 60 - now() % 60
        self.credit -= 1
        return 0


def caller(endpoints, role="agent", **config):
    meter = Meter(for_run=Allowance(10**9, 10**9), for_day=Allowance(10**9, 10**9))
    return endpoints.caller("http://127.0.0.1/v1", role, "model", CallSettings(**config), meter)


async def calls(caller, server, count):
    """Returns the simulated time at which all were answered, and how many were lost."""
    outcomes = await asyncio.gather(*(caller.call(server.send) for _ in range(count)), return_exceptions=True)
    return now(), sum(isinstance(outcome, CallFailed) for outcome in outcomes)


def paced(server, count, **config):
    async def scenario():
        return await calls(caller(Endpoints(), **config), server, count)

    return simulate(scenario())


def test_an_unlimited_server_gets_the_ceiling_and_no_more():
    server = Server()
    took, lost = paced(server, 2000)
    assert (max(server.crowds), lost) == (64, 0)
    assert took < 1.1 * 2000 / 64


@pytest.mark.parametrize("admits", [1, 5, 16, 50])
def test_an_untold_cap_is_found_and_kept(admits):
    server = Server(admits=admits)
    took, lost = paced(server, 40 * admits)
    assert (lost, took < 1.1 * 40) == (0, True)
    assert server.refused < 60


@pytest.mark.parametrize("bucket", [False, True])
@pytest.mark.parametrize("per_minute", [20, 600])
def test_a_cap_on_calls_a_minute_is_used_up_without_hammering(per_minute, bucket):
    server = Server(per_minute=per_minute, bucket=bucket)
    took, lost = paced(server, 10 * per_minute)
    assert (lost, took < 1.1 * 9 * 60) == (0, True)
    assert server.refused < 10 * 64


@pytest.mark.parametrize("slots", [1, 4, 16])
def test_a_server_that_queues_is_kept_busy_but_not_piled_on(slots):
    server = Server(slots=slots)
    took, lost = paced(server, 600 * slots)
    assert (lost, took < 1.05 * 600) == (0, True)
    assert max(server.crowds[-100 * slots :]) <= 3 * slots + 4


def test_a_slow_single_slot_server_loses_nothing_to_timeouts():
    took, lost = paced(Server(seconds=35, slots=1), 60)
    assert (lost, took < 1.15 * 60 * 35) == (0, True)


@pytest.mark.parametrize("seed", range(5))
def test_replies_of_very_different_lengths_are_not_taken_for_a_queue(seed):
    lengths = random.Random(seed)
    took, _ = paced(Server(seconds=lambda: lengths.lognormvariate(1, 0.7)), 5000)
    assert took < 1.2 * 5000 * 3.47 / 64


@pytest.mark.parametrize("spread", [0, 0.4])
@pytest.mark.parametrize(("before", "after"), [(40, 8), (8, 40)])
def test_a_cap_that_changes_is_followed(before, after, spread):
    server = Server(admits=before, seconds=lambda: random.uniform(1 - spread, 1 + spread))

    async def scenario():
        asyncio.get_running_loop().call_later(50, setattr, server, "admits", after)
        return await calls(caller(Endpoints()), server, 50 * before + 50 * after)

    took, lost = simulate(scenario())
    assert (lost, took < 1.15 * 100) == (0, True)


def test_scattered_errors_are_retried_without_slowing_down():
    took, lost = paced(Server(errors=0.1), 5000)
    assert (lost, took < 1.15 * 5000 / 0.9 / 64) == (0, True)


@pytest.mark.parametrize(
    "server", [lambda: Server(seconds=0, errors=1), lambda: Server(seconds=10**6), lambda: Server(admits=0)]
)
def test_a_dead_endpoint_is_given_up_on_in_minutes_however_large_the_run(server):
    took, lost = paced(server(), 5000)
    assert (lost, took < 400) == (5000, True)


def test_a_small_run_is_not_starved_by_a_large_one():
    server = Server(admits=16)

    async def scenario():
        endpoints = Endpoints()
        large = asyncio.create_task(calls(caller(endpoints), server, 5000))
        await asyncio.sleep(10)
        took, _ = await calls(caller(endpoints), server, 24)
        await large
        return took - 10

    assert simulate(scenario()) < 6


def test_a_slow_judge_on_the_same_server_does_not_idle_the_agent():
    async def scenario():
        endpoints = Endpoints()
        judged = asyncio.create_task(calls(caller(endpoints, "judge"), Server(seconds=30), 1000))
        took, _ = await calls(caller(endpoints), Server(), 1000)
        await judged
        return took

    assert simulate(scenario()) < 1.3 * 1000 / 64


def test_the_judge_starts_on_the_first_replies_without_waiting_for_room():
    server = Server()

    async def scenario():
        endpoints = Endpoints()
        agent, judge = caller(endpoints), caller(endpoints, "judge")

        async def case():
            await agent.call(server.send)
            await asyncio.sleep(0.02)  # The reply is stored first.
            await judge.call(server.send)

        await asyncio.gather(*(case() for _ in range(200)))
        return now()

    assert round(simulate(scenario())) == 5
