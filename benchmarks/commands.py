"""Every other operation, through the command line and through Slack, on a small suite and a large one."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from benchmarks.harness import Deployment, deployment, model_server, print_table
from benchmarks.slack_side import SLACK, served

SIZES = (20, 5_000)
LAST_RUN = 4
CHECKLIST = ("--scope", "-", "--handoffs", "-", "--stop-conditions", "-", "--rollback-plan", "-")
COMMANDS = {
    "--help": ("--help",),
    "status": ("status",),
    "case list": ("case", "list", "damaged"),
    "case show": ("case", "show", 1),
    "tester list": ("tester", "list"),
    "report --junit": ("report", "--junit", "junit.xml"),
    "release approve": ("release", "approve", *CHECKLIST),
    "gate": ("gate", "--version", "current"),
    "release rollback": ("release", "rollback", 1, "--reason", "-"),
    "correct": ("correct", LAST_RUN, 1, "fail"),
    "accept": ("accept", LAST_RUN, 1, "--reason", "-"),
    "erase case": ("erase", "case", 2, "--yes"),
}


async def _in_slack(ours: Deployment) -> dict[str, float]:
    async with served(ours) as (slack, operator):
        reports, seconds = "C0REPORTS", {}
        await operator.command("/codeer help", reports)
        await operator.told("To report")

        async def timed(name: str, act: Callable[[], Awaitable[object]], done: Callable[[], Awaitable[object]]) -> None:
            began = time.perf_counter()
            await act()
            await done()
            seconds[f"Slack: {name}"] = time.perf_counter() - began
            operator.user.modals.clear()

        async def command(text: str, done: Callable[[], Awaitable[object]]) -> None:
            await timed(f"/codeer {text}", lambda: operator.command(f"/codeer {text}", reports), done)

        await timed("Home", operator.open_home, lambda: asyncio.sleep(0))
        await command("status", lambda: operator.told("Run 2"))
        await command("cases damaged", lambda: operator.modal("Order 0"))
        await command("testers", lambda: operator.modal("refunds"))
        await command("release", lambda: operator.modal("How to roll back"))
        await command("export refunds", lambda: slack.until(lambda: any(one.files for one in operator.inbox)))
        await command("run refunds", lambda: slack.message(reports, "Send me the report"))
        verdict, sent = slack.messages(reports)[-1], sum(len(one.files) for one in operator.inbox)
        await timed(
            "Send me the report",
            lambda: operator.click("Send me the report", on=verdict),
            lambda: slack.until(lambda: sum(len(one.files) for one in operator.inbox) > sent),
        )
        return seconds


def _seconds(cases: int) -> dict[str, float]:
    with model_server() as server, deployment(server.url, SLACK) as ours:
        ours.add_cases(cases)
        for _ in range(2):
            ours.run("run", "refunds")
        seconds = asyncio.run(_in_slack(ours))
        server.ask("/configure", {"salt": "another reply"})
        ours.run("run", "refunds")
        return seconds | {f"CLI: {name}": ours.run(*words).wall for name, words in COMMANDS.items()}


def main() -> None:
    columns = [_seconds(cases) for cases in SIZES]
    rows = [[name, *(f"{one[name]:.2f} s" for one in columns)] for name in columns[0]]
    print_table("Other operations: wall time", ["Cases", *(f"{cases:,}" for cases in SIZES)], rows)
