"""How close a run comes to limits that it is not told about."""

import time
from collections.abc import Iterator
from threading import Timer

from benchmarks.harness import model_server, print_table
from benchmarks.runners import US, job

CASES = 400
CALLS = 2 * CASES
LATENCY = 0.25
CHANGE_AFTER = 8  # Seconds.


def _rows() -> Iterator[list[object]]:
    servers: list[tuple[str, str, int, int]] = [
        ("Caps calls at 3,000 a minute", "--calls-a-minute", 3000, 0),
        ("Caps tokens at 500,000 a minute", "--tokens-a-minute", 500_000, 0),
        ("Works on 12 at once, and queues the rest", "--slots", 12, 0),
        ("Admits 20, then 5", "--max-concurrent", 20, 5),
        ("Admits 5, then 20", "--max-concurrent", 5, 20),
    ]
    for name, option, cap, later in servers:
        with model_server("--latency", LATENCY, option, cap) as server, job(US, server, CASES) as one:
            change = Timer(CHANGE_AFTER, server.ask, ("/configure", {"max_concurrent": later}))
            began = time.time()
            if later:
                change.start()
            timing = one.run.run()
            change.cancel()
            if later:
                first_call = min(stats["first_request"] for stats in server.ask("/stats").values())
                busy = began + CHANGE_AFTER - first_call
                best = busy + (CALLS * LATENCY - busy * cap) / later
            elif option == "--slots":
                best = CALLS * LATENCY / cap
            else:
                best = 60 * (server.count("tokens_admitted") if "tokens" in option else CALLS) / cap
            yield [
                name,
                f"{best:.1f} s",
                f"{timing.wall:.1f} s",
                server.count("status_429"),
                CASES - one.grades()["pass"],
            ]


def main() -> None:
    print_table(
        f"Finding the pace: {CASES} cases, {LATENCY} s a call", ["The server", "Limit", "Wall", "429s", "Lost"], _rows()
    )
