"""How soon after the agent answers its reply is committed, as seen from another process."""

import asyncio
import random
import re
import time
from statistics import median, quantiles

import sqlalchemy as sa
from aiohttp import web

from benchmarks.harness import deployment, print_table
from storage.database import Database
from storage.tables.runs import replies

CASES = 1000
POLL_SECONDS = 0.002


async def _delays() -> list[float]:
    answered: dict[int, float] = {}
    stored: dict[int, float] = {}
    latencies = random.Random(0)

    async def answer(request: web.Request) -> web.Response:
        [order] = re.findall(r"Order (\d+)", await request.text())
        await asyncio.sleep(latencies.uniform(0.2, 0.8))
        answered[int(order) + 1] = time.perf_counter()
        return web.json_response({"choices": [{"message": {"content": "Yes."}}]})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    with deployment(f"http://127.0.0.1:{runner.addresses[0][1]}/v1") as ours:
        ours.add_cases(CASES, rubric='Must contain "yes"')
        database = Database(ours.environment["DATABASE_URL"])
        with ours.command("run", "all", "--attempts", 1).start() as process:
            while len(stored) < CASES and process.poll() in (None, 0):
                await asyncio.sleep(POLL_SECONDS)
                with database.reading() as tx:
                    found = tx.scalars(
                        sa.select(replies.c.case_id).where(replies.c.case_id.in_(answered.keys() - stored))
                    )
                    stored |= dict.fromkeys(found, time.perf_counter())
        database.close()
    await runner.cleanup()
    return [(stored[case] - answered[case]) * 1000 for case in answered]


def main() -> None:
    delays = asyncio.run(_delays())
    row = [f"{one:.0f} ms" for one in (median(delays), quantiles(delays, n=100)[-1], max(delays))]
    print_table(f"From a reply's arrival to its commit, {CASES:,} cases", ["Median", "p99", "Longest"], [row])
