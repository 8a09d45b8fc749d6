"""Put one large run through kills, model errors, duplicated events and outages, and check that nothing is lost.

    python -m benchmarks.faults [--postgres] [--cases 2000] [--kills 20] [--seed 1]

The servers are real processes. Slack is the stand-in, and the models know each case's right Grade.
"""

import argparse
import asyncio
import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, chdir
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.support.deployment import Deployment
from tests.support.models import Models, error, verdict
from tests.support.postgres import Cluster
from tests.support.servers import Servers, pointed_at, rows, set_all
from tests.support.slack.server import StrictSlack
from tests.support.team import FLAG, Team

ERROR_RATE = UNREADABLE_RATE = 0.1
REPLICAS = 3
AHEAD = 20  # Calls that the agent answers past the next kill's mark, so that the run cannot outpace the kills.
MOST_RESUMES = 3
BOUND_SECONDS = 1200


@dataclass
class Figures:
    cases: int
    kills: int = 0
    owners_killed: int = 0
    database_restarts: int = 0
    model_errors: int = 0
    unreadable_verdicts: int = 0
    duplicated_events: int = 0
    resumes: int = 0  # For cases whose every retry failed, which the verdict reported as not checked.
    longest_stall_seconds: float = 0
    replies_stored: int = 0
    agent_calls_repeated: int = 0
    graded: int = 0
    results_written: int = 0
    false_passes: int = 0
    false_fails: int = 0
    verdict_messages: int = 0
    due_times: int = 0
    scheduled_runs: int = 0
    scheduled_messages: int = 0
    flags: int = 0
    cards: int = 0
    seconds: float = 0

    @property
    def broken_promises(self):
        promises = {
            "every case is graded once": self.graded == self.results_written == self.cases,
            "no false pass or fail": self.false_passes == self.false_fails == 0,
            "one verdict message": self.verdict_messages == 1,
            "one run and one report a due time": self.due_times == self.scheduled_runs == self.scheduled_messages,
            "one card a flag": self.flags == self.cards,
            "a run moves within a minute": self.longest_stall_seconds < 60,
        }
        return [promise for promise, kept in promises.items() if not kept]


def should_pass(question):
    return int(question.split()[-1]) % 7 != 0


class FaultyModels:
    def __init__(self, chance, figures):
        self._chance, self._figures = chance, figures
        self.answered, self.ceiling = 0, 0

    async def agent(self, call):
        if not call.input.startswith("Question"):
            return "We can arrange a callback."
        await asyncio.sleep(self._chance.uniform(0, 0.02))
        while self.answered >= self.ceiling:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        if failure := self._failure():
            return failure
        self.answered += 1
        return f"{'A kind' if should_pass(call.input) else 'A rude'} answer to {call.input}."

    def judge(self, call):
        met = "rude" not in call.part("reply")
        if failure := self._failure():
            return failure
        if self._chance.random() < UNREADABLE_RATE:
            self._figures.unreadable_verdicts += 1
            # Each leans the wrong way, so that reading anything into it shows as a false Grade.
            return self._chance.choice([verdict(call, not met)[:-3], "Fail." if met else "Pass.", "{}", ""])
        return verdict(call, met)

    def _failure(self):
        if self._chance.random() >= ERROR_RATE:
            return None
        self._figures.model_errors += 1
        return error(self._chance.choice([429, 500, 502, 503]))


class Trial:
    def __init__(self, deployment, models, slack, servers, cluster, cases, seed):
        self.deployment, self.slack, self.servers, self.cluster = deployment, slack, servers, cluster
        self.team, self.nightly = Team(slack), slack.add_channel("C0NIGHTLY")
        self.chance, self.figures = random.Random(seed), Figures(cases)
        self.models = FaultyModels(random.Random(seed), self.figures)
        models.agent, models.judge = self.models.agent, self.models.judge
        self.due_times = set()

    async def play(self, kills):
        await self._set_up()
        figures = self.figures
        for turn, mark in enumerate(sorted(self.chance.sample(range(1, figures.cases), kills))):
            await self._advance_to(mark * 2)  # A first measurement takes at least two samples of each case.
            await self._repeat_events(turn)
            self._make_schedule_due()
            await asyncio.sleep(self.chance.uniform(0, 0.5))
            await self._kill(aim=turn == 0, mark=mark * 2)
            if self.cluster and turn == kills // 2:
                await asyncio.to_thread(self.cluster.crash_and_restart)
                figures.database_restarts += 1
        await self._finish_during_outage()
        self._count()
        return figures

    async def _set_up(self):
        deployment, olga = self.deployment, self.team.olga
        deployment.configure("judge", retries=None)
        deployment.configure("agents.support", retries=None)
        deployment.configure("limits", ask_above_calls=10**9)
        questions = [f"Question {number}" for number in range(self.figures.cases)]
        await deployment.add_cases(*({"input": one, "rubric": "Must be polite"} for one in questions))
        await deployment.add_cases("Where is my order?", tester="nightly")
        self.live = await asyncio.gather(*(self.servers.start() for _ in range(REPLICAS if self.cluster else 1)))
        far_off = datetime.now(UTC) + timedelta(hours=12)
        await olga.command(f"/codeer schedule nightly daily {far_off:%H:%M}", self.nightly)
        await olga.told("daily at")
        await olga.command("/codeer run handoff", self.team.reports)
        await olga.resend(olga.sent[-1])
        self.figures.duplicated_events += 1
        self.message = await self.slack.message(self.team.reports, "Running")

    async def _advance_to(self, mark):
        self.models.ceiling = mark + AHEAD
        await self._moving()
        await self.slack.until(lambda: self.models.answered >= mark)

    async def _moving(self):
        """Wait for the run's next call."""
        models, began = self.models, time.monotonic()
        seen, models.ceiling = models.answered, max(models.ceiling, models.answered + 1)
        await self.slack.until(lambda: models.answered > seen)
        stall = round(time.monotonic() - began, 1)
        self.figures.longest_stall_seconds = max(self.figures.longest_stall_seconds, stall)

    async def _repeat_events(self, turn):
        event = await self.team.sam.react(self.team.conversation(f"Complaint {turn}"), FLAG)
        await asyncio.gather(self.slack.redeliver(event, 0), self.slack.redeliver(event, 1))
        self.figures.flags += 1
        self.figures.duplicated_events += 2

    def _make_schedule_due(self):
        """Bring its next time forward to now, so that it falls together with a kill."""
        if rows("schedules")[0].next_due not in self.due_times:
            self.due_times.add(due := datetime.now(UTC))
            set_all("schedules", next_due=due)

    async def _kill(self, aim, mark):
        owner, models = self.servers.owner(1), self.models
        victim = owner if aim else self.chance.choice(self.live)
        models.ceiling = max(mark, models.answered) + AHEAD  # So that calls and writes are under way.
        await asyncio.sleep(self.chance.uniform(0, 0.05))
        await victim.stop()
        self.figures.kills += 1
        self.figures.owners_killed += victim is owner
        starting = asyncio.create_task(self.servers.start())
        await asyncio.sleep(0.1)  # Until the dead process's calls are gone.
        await self._moving()
        self.live[self.live.index(victim)] = await starting

    async def _finish_during_outage(self):
        slack, figures = self.slack, self.figures
        slack.outage = True
        self.models.ceiling = float("inf")
        await self._moving()
        self._make_schedule_due()
        await self._until(lambda: rows("runs")[0].finished_at and rows("schedules")[0].next_due not in self.due_times)
        await self._until(lambda: any(notice.attempts for notice in rows("notices")))
        slack.drop("chat.postMessage")
        slack.fail("chat.update", status=429)
        slack.outage = False
        await self._settled()
        while rows("runs")[0].summary.checked < figures.cases and figures.resumes < MOST_RESUMES:
            figures.resumes += 1
            await self.team.olga.click("Resume", on=self.message)
            await self.team.olga.told("is being resumed")
            await self._settled()

    async def _settled(self):
        await self._until(lambda: all(run.finished_at for run in rows("runs")) and not rows("notices"))

    async def _until(self, condition):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    def _count(self):
        figures, slack, (run, *others) = self.figures, self.slack, rows("runs")
        questions = {row.case_id: row.content.input for row in rows("case_revisions")}
        grades = Counter((row.grade, should_pass(questions[row.case_id])) for row in rows("results") if row.run_id == 1)
        figures.false_passes, figures.false_fails = grades["pass", False], grades["fail", True]
        figures.graded = sum(count for (grade, _), count in grades.items() if grade in ("pass", "fail"))
        figures.results_written = run.done
        figures.replies_stored = sum(row.run_id == 1 for row in rows("replies"))
        figures.agent_calls_repeated = self.models.answered - figures.replies_stored
        passing = sum(should_pass(f"Question {number}") for number in range(figures.cases))
        assert f"First measurement: {passing} of {figures.cases} pass" in self.message.text.replace(",", "")
        figures.verdict_messages = len(slack.messages(self.team.reports))
        assert {other.due_at for other in others} == self.due_times
        figures.due_times, figures.scheduled_runs = len(self.due_times), len(others)
        figures.scheduled_messages = len(slack.messages(self.nightly))
        figures.cards = len(slack.messages(self.team.triage))


async def measure(folder, *, postgres, cases, kills, seed):
    """Sets this process's environment, which the servers inherit."""
    began = time.monotonic()
    async with AsyncExitStack() as stack:
        stack.enter_context(chdir(folder))
        cluster = stack.enter_context(Cluster()) if postgres else None
        models, slack = await stack.enter_async_context(Models()), await stack.enter_async_context(StrictSlack())
        slack.patience, slack.deadline = 120, 30  # Acks are timed elsewhere.
        os.environ.update(pointed_at(models, slack), DATABASE_URL=cluster.url if cluster else "")
        deployment = Deployment(folder, models)
        servers = await stack.enter_async_context(Servers(deployment))
        async with asyncio.timeout(BOUND_SECONDS):
            figures = await Trial(deployment, models, slack, servers, cluster, cases, seed).play(kills)
        assert slack.violations == []
    figures.seconds = round(time.monotonic() - began)
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", action="store_true", help="three replicas on a throwaway PostgreSQL")
    for name, default in (("cases", 2000), ("kills", 20), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = vars(parser.parse_args())
    folder = Path(tempfile.mkdtemp(prefix="codeer-faults-"))
    print(f"The servers' logs are in {folder}.", file=sys.stderr)
    figures = asyncio.run(measure(folder, **options))
    print(json.dumps(asdict(figures) | {"broken_promises": figures.broken_promises}, indent=2))
    sys.exit(bool(figures.broken_promises))


if __name__ == "__main__":
    main()
