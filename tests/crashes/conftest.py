import asyncio
from collections import Counter

import pytest

from tests.support.servers import Servers, rows
from tests.support.team import Team


@pytest.fixture
def office(slack):
    """The team's Slack, with no bot in this process."""
    slack.patience = 60
    return Team(slack)


@pytest.fixture
async def servers(deployment, slack):
    async with Servers(deployment) as servers:
        yield servers


class Halfway:
    """Twelve cases, whose agent answers half and keeps the others in flight until it is released."""

    quick = tuple(f"quick {number}" for number in range(6))
    slow = tuple(f"slow {number}" for number in range(6))

    def __init__(self, models):
        self._models = models
        self._released = asyncio.Event()
        self._before = {"agent": 0, "judge": 0}
        models.agent = self._answer

    async def _answer(self, call):
        if call.input in self.slow:
            await self._released.wait()
        return "We can arrange a callback."

    async def reached(self):
        async with asyncio.timeout(60):
            while sum(run.done for run in rows("runs")) < len(self.quick) or not self.asked_since().keys() & self.slow:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    def release(self):
        self._before = {role: self._models.count(role) for role in self._before}
        self._released.set()

    def asked_since(self):
        return Counter(call.input for call in self._models.calls["agent"][self._before["agent"] :])

    def judged_since(self):
        return self._models.count("judge") - self._before["judge"]


@pytest.fixture
async def halfway(deployment, models):
    await deployment.add_cases(*({"input": text, "rubric": "Must be polite"} for text in Halfway.quick + Halfway.slow))
    return Halfway(models)
