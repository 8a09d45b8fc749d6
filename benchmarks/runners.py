"""codeer-bot and its peers on the same work: one agent call and one judge call a case, as whole processes."""

import json
import os
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import HERE, Command, Server, Timing, deployment, model_server, print_table, write_cases

US = "codeer-bot"
PEERS = ("promptfoo", "pydantic-evals", "inspect-ai", "deepeval")
REPEATS = 3
TOO_SLOW_TO_REPEAT = 20  # Seconds.


@dataclass(frozen=True)
class Job:
    run: Command
    resume: Command
    ours: bool

    def grades(self) -> Counter[str]:
        return Counter(case["grade"] for case in json.loads((self.run.folder / "output").read_text())["cases"])


@contextmanager
def job(runner: str, server: Server, cases: int, at_once: object = "default", *, three: bool = False) -> Iterator[Job]:
    """`at_once` is told only to peers. With `three`, each reply also gets a judged tone check and an exact one."""
    if runner == US:
        with deployment(server.url) as ours:
            ours.add_cases(cases)
            if three:
                ours.add_cases(cases, "tone", "Is polite.")
                ours.add_cases(cases, "words", 'Must contain "e"')
            yield Job(ours.command("run", "all", "--attempts", 1, "--json"), ours.command("resume", "--json"), True)
        return
    with TemporaryDirectory() as name:
        write_cases(Path(name, "cases.csv"), cases)
        arguments = [str(HERE / "peers/run.sh"), runner, "cases.csv", server.url, str(at_once)]
        environment = {**os.environ, "RUN_DIR": name, "THREE": "1" * three}
        yield Job(*(Command(arguments, Path(name), environment | {"RESUME": again}) for again in ("", "1")), False)


def graded(one: Job, server: Server) -> int:
    """For a peer, the readable verdicts that the server sent it, which is the most that it can have graded."""
    if one.ours:
        return one.grades()["pass"]
    return server.count("requests", "judge") - sum(
        server.count(bad, "judge") for bad in ("status_429", "status_500", "garbage")
    )


def timed(runner: str, cases: int, at_once: object, *options: object) -> tuple[Timing, int]:
    """Medians, and the most calls that the agent had at once."""
    runs: list[Timing] = []
    while len(runs) < REPEATS and not (runs and runs[0].wall > TOO_SLOW_TO_REPEAT):
        with model_server(*options) as server, job(runner, server, cases, at_once) as one:
            runs.append(one.run.run())
            if graded(one, server) != cases:
                raise RuntimeError(f"{runner} did not grade every case.")
            peak = server.count("peak_in_flight", "agent")
    return Timing(*(median(getattr(run, name) for run in runs) for name in ("wall", "cpu", "megabytes")), 0), peak


def cpu(runner: str) -> dict[str, str]:
    timing, _ = timed(runner, 1000, 32)
    return {"A. 1,000 cases, no latency: CPU": f"{timing.cpu:.2f} s", "A. Peak memory": f"{timing.megabytes:.0f} MB"}


def wall(runner: str) -> dict[str, str]:
    timing, peak = timed(runner, 200, "default", "--latency", 0.5)
    return {
        "B. 200 cases, 0.5 s a call, defaults: wall": f"{timing.wall:.1f} s",
        "B. Most at once on the agent": str(peak),
    }


def capped(runner: str) -> dict[str, str]:
    with model_server("--latency", 0.5, "--max-concurrent", 16) as server, job(runner, server, 200, 64) as one:
        timing = one.run.run(check=False)
        return {
            "C. As B, server admits 16: wall": f"{timing.wall:.1f} s",
            "C. 429s; cases lost": f"{server.count('status_429')}; {200 - graded(one, server)}",
        }


def faults(runner: str) -> dict[str, str]:
    with model_server("--error-rate", 0.1, "--garbage-rate", 0.1) as server, job(runner, server, 200, 32) as one:
        one.run.run(check=False)
        return {"D. 10% 500s, 10% unreadable verdicts: graded of 200": str(graded(one, server))}


def killed(runner: str) -> dict[str, str]:
    with model_server("--latency", 0.25, "--max-concurrent", 16) as server, job(runner, server, 200, 16) as one:

        def paid() -> int:
            return server.count("requests") - server.count("status_429")

        process = one.run.start()
        while paid() < 200 and process.poll() is None:
            time.sleep(0.02)
        time.sleep(0.1)
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        time.sleep(0.5)
        one.resume.run(check=one.ours)
        return {"E. kill -9 halfway, 16 at once: calls repeated": str(paid() - 400)}


def cold(runner: str) -> dict[str, str]:
    return {"F. One case from a cold start: wall": f"{timed(runner, 1, 'default')[0].wall:.2f} s"}


def cost(runner: str) -> dict[str, str]:
    with model_server() as server, job(runner, server, 200, three=True) as one:

        def spent() -> tuple[int, int, int]:
            tokens = (server.count("prompt_chars") + server.count("schema_chars")) // 4
            return server.count("requests", "agent"), server.count("requests", "judge"), tokens

        def night() -> list[int]:
            before = spent()
            one.run.run(check=one.ours)
            return [total - earlier for total, earlier in zip(spent(), before, strict=True)]

        first, second, third = night(), night(), night()
    return {
        "Three Testers, new replies: agent calls; judge calls; tokens sent": "{}; {}; {:,}".format(*first),
        "The next night, same replies": "{}; {}; {:,}".format(*second),
        "From the third night on": "{}; {}; {:,}".format(*third),
    }


WORKLOADS: dict[str, Callable[[str], dict[str, str]]] = {
    "A": cpu,
    "B": wall,
    "C": capped,
    "D": faults,
    "E": killed,
    "F": cold,
    "cost": cost,
}


def compare(workloads: Sequence[str], peers: Sequence[str]) -> None:
    def rows() -> Iterator[list[str]]:
        for name in workloads:
            columns = [WORKLOADS[name](runner) for runner in (US, *peers)]
            yield from ([measure, *(column[measure] for column in columns)] for measure in columns[0])

    print_table("Beside the peers", ["Workload", US, *peers], rows())
