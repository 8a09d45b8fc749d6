"""How Slack feels while a large run is in progress: a real `serve` process, through the stand-in."""

import asyncio
import os
import signal
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from statistics import median, quantiles

from benchmarks.harness import Deployment, deployment, model_server, print_table
from bot.demo.slack.person import Person
from tests.support.slack.server import StrictSlack

CASES = 10_000
FLAGS = 50
SLACK = """
[slack]
triage_channel = "C0TRIAGE"
operators = ["U0OPS"]
[limits]
ask_above_calls = 1000000
[server]
health_port = 0
"""


@asynccontextmanager
async def served(ours: Deployment) -> AsyncIterator[tuple[StrictSlack, Person]]:
    """The stand-in, with a `serve` process connected to it, and an operator."""
    async with StrictSlack() as slack:
        slack.patience = 600
        for channel in ("C0TRIAGE", "C0SUPPORT", "C0REPORTS"):
            slack.add_channel(channel)
        ours.environment.update(
            SLACK_API_URL=slack.api_url, SLACK_BOT_TOKEN=slack.bot_token, SLACK_APP_TOKEN=slack.app_token
        )
        process = ours.command("serve").start()
        try:
            yield slack, slack.add_user("U0OPS")
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


async def _measure(ours: Deployment) -> list[list[str]]:
    async with served(ours) as (slack, operator):
        triage, support, reports = "C0TRIAGE", "C0SUPPORT", "C0REPORTS"
        people = [slack.add_user(f"U{number}") for number in range(FLAGS)]
        await operator.command("/codeer run refunds", reports)
        run = await slack.message(reports, "Running")
        began = time.perf_counter()
        await asyncio.sleep(2)

        replies = [slack.bot_says(support, "No.", thread=one.say(support, "A refund?")) for one in people]
        flagged = time.perf_counter()
        await asyncio.gather(
            *(one.react(reply, "triangular_flag_on_post") for one, reply in zip(people, replies, strict=True))
        )
        burst = slack.ack_seconds.pop("event_callback")
        await slack.until(lambda: len(slack.messages(triage)) >= FLAGS)
        carded = time.perf_counter() - flagged

        small = time.perf_counter()
        await operator.command("/codeer run small", triage)
        await slack.message(triage, "First measurement")
        small = time.perf_counter() - small

        filled = []
        while "Running" in run.text:
            await operator.command("/codeer status", reports)
            await people[0].react(replies[0], "triangular_flag_on_post")
            clicked = time.perf_counter()
            await operator.click("Add case", on=slack.messages(triage)[0])
            form = await operator.modal("Expected output")
            filled.append(time.perf_counter() - clicked)
            await form.close()
            await asyncio.sleep(0.1)
        took = time.perf_counter() - began

        if slack.violations or len(slack.messages(triage)) != FLAGS + 1:
            raise RuntimeError(f"{len(slack.messages(triage))} messages for {FLAGS} flags; {slack.violations}")
        return [
            [
                "Acks: commands, clicks and flags",
                *_spread([one for kind in slack.ack_seconds.values() for one in kind]),
            ],
            [f"Acks of {FLAGS} flags sent at once", *_spread(burst)],
            ["A modal is open", *_spread(slack.modal_open_seconds)],
            ["The form is filled in", *_spread(filled)],
            [f"{FLAGS} flags each have one card", "", f"{carded:.1f} s", ""],
            [f"The run itself: {run.notification}", "", f"{took:.0f} s", ""],
            ["Meanwhile, 20 cases from command to verdict", "", f"{small:.1f} s", ""],
        ]


def _spread(seconds: Sequence[float]) -> list[str]:
    p99 = quantiles(seconds, n=100, method="inclusive")[-1]
    return [str(len(seconds)), f"{median(seconds) * 1000:.0f} ms", f"{p99 * 1000:.0f} ms"]


def main() -> None:
    for latency in (0.1, 0):
        with model_server("--latency", latency) as server, deployment(server.url, SLACK) as ours:
            ours.add_cases(CASES)
            ours.add_cases(20, "small")
            title = f"Slack during a run of {CASES:,} cases, at {latency} s a call"
            print_table(title, ["Measure", "Count", "Median", "p99"], asyncio.run(_measure(ours)))
