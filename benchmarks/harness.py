"""What the benchmarks share: a model server, a throwaway deployment, and whole processes timed from outside."""

import csv
import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import sqlalchemy as sa

HERE = Path(__file__).parent
BOT = str(Path(sys.executable).with_name("codeer-bot"))
RUBRIC = "1. Confirms the refund.\n2. States the three-day timeline.\n3. Is polite and invents no policy."

# A child inherits its parent's peak memory, so a small process stands between this one and the one measured.
_TIMER = """
import os, subprocess, sys, time
began = time.perf_counter()
_, status, used = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
figures = time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
print(*figures, os.waitstatus_to_exitcode(status), file=open(sys.argv[1], "w"))
"""


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float  # Without a database server's.
    megabytes: float
    code: int


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str]
    folder: Path
    environment: dict[str, str]

    def start(self) -> "subprocess.Popen[bytes]":
        """In a process group of its own. Its output goes to `output` and `errors` in the folder."""
        timed = [sys.executable, "-S", "-c", _TIMER, "timing", *self.arguments]
        with (self.folder / "output").open("wb") as out, (self.folder / "errors").open("wb") as errors:
            pipes: Any = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": errors}
            return subprocess.Popen(timed, cwd=self.folder, env=self.environment, start_new_session=True, **pipes)

    def run(self, *, check: bool = True) -> Timing:
        self.start().wait()
        *figures, code = (self.folder / "timing").read_text().split()
        if check and int(code):
            raise RuntimeError(f"{self.arguments} exited {code}: {(self.folder / 'errors').read_text()[-2000:]}")
        return Timing(*map(float, figures), int(code))


@dataclass(frozen=True)
class Server:
    address: str

    @property
    def url(self) -> str:
        return f"{self.address}/v1"

    def ask(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.address + path, data) as answer:
            return json.load(answer)

    def count(self, what: str, model: str | None = None) -> int:
        return sum(stats[what] for name, stats in self.ask("/stats").items() if model in (None, name))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def model_server(*options: object) -> Iterator[Server]:
    port = free_port()
    arguments = [sys.executable, HERE / "model_server.py", "--port", port, *options]
    server = Server(f"http://127.0.0.1:{port}")
    with subprocess.Popen(list(map(str, arguments)), stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(OSError):
                    server.ask("/stats")
                    break
                time.sleep(0.05)
            yield server
        finally:
            process.kill()


@dataclass(frozen=True)
class Deployment:
    folder: Path
    environment: dict[str, str]

    def command(self, *arguments: object) -> Command:
        return Command([BOT, *map(str, arguments)], self.folder, self.environment)

    def run(self, *arguments: object, check: bool = True) -> Timing:
        return self.command(*arguments).run(check=check)

    def add_cases(self, count: int, tester: str = "refunds", rubric: str = RUBRIC) -> None:
        write_cases(self.folder / "cases.csv", count, rubric)
        self.run("tester", "add", tester)
        self.run("import", "cases.csv", "--tester", tester, "--yes")

    @property
    def output(self) -> str:
        return (self.folder / "output").read_text(encoding="utf-8")


@contextmanager
def deployment(model_url: str = "http://127.0.0.1:9/v1", more_config: str = "") -> Iterator[Deployment]:
    """On SQLite or, with DATABASE_URL, on a new database of that PostgreSQL server."""
    with TemporaryDirectory() as name, new_database(Path(name)) as url:
        agent = f'[agents.support]\nkind = "openai"\nbase_url = "{model_url}"\nmodel = "agent"\n'
        Path(name, "codeer.toml").write_text(f'[judge]\nmodel = "judge"\n{agent}{more_config}', encoding="utf-8")
        yield Deployment(
            Path(name), {"LANG": "C.UTF-8", "HOME": name, "DATABASE_URL": url, "OPENAI_BASE_URL": model_url}
        )


@contextmanager
def new_database(folder: Path, server_url: str | None = None) -> Iterator[str]:
    if not (given := server_url or os.environ.get("DATABASE_URL")):
        yield f"sqlite:///{folder / 'codeer.db'}"
        return
    name, url = f"scratch_{uuid.uuid4().hex}", sa.make_url(given)
    server = sa.create_engine(
        url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT", poolclass=sa.NullPool
    )
    with server.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        with server.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def write_cases(path: Path, count: int, rubric: str = RUBRIC) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["input", "expected_output", "rubric"])
        for number in range(count):
            question = f"Order {number:05d} arrived damaged. Can I get a refund, and how long will it take?"
            answer = (
                f"Yes. Order {number:05d} qualifies for a full refund, paid to the original card within three days."
            )
            writer.writerow([question, answer, rubric])


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
