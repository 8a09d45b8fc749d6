"""Whole-process time of `codeer-bot import` and `export`.

    python benchmarks/files.py [ROWS...]

It uses a new SQLite database for each size. With DATABASE_URL, it makes and drops one on that PostgreSQL server.
"""

import os
import resource
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bot.suite.casefile.rows import Row
from bot.suite.casefile.writing import write_case_file

SIZES = (1_000, 10_000, 50_000)
CONFIG = '[agents.support]\nkind = "openai"\nbase_url = "http://127.0.0.1:9/v1"\nmodel = "agent"\n'


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float  # Of the command alone, without a database server's.


def measure(rows: int) -> dict[str, Timing]:
    with TemporaryDirectory() as name, _database(Path(name)) as url:
        folder = Path(name)
        (folder / "codeer.toml").write_text(CONFIG, encoding="utf-8")
        (folder / "cases.csv").write_bytes(write_case_file(map(_row, range(rows))))
        _run(folder, url, "tester", "add", "handoff")
        bring_in = ("import", "cases.csv", "--tester", "handoff", "--yes")
        steps = {"import": bring_in, "import again": bring_in, "export": ("export", "--tester", "handoff")}
        timings = {step: _run(folder, url, *arguments) for step, arguments in steps.items()}
        if (folder / "output").read_bytes() != (folder / "cases.csv").read_bytes():
            raise RuntimeError("The export differs from the imported file.")
        return timings


def _row(number: int) -> Row:
    return Row(
        number,
        f"Where is order {number}? 注文はどこですか？",
        expected_output="It ships tomorrow, by courier.",
        rubric=f'Must contain "order {number}"\nMust not promise a date',
        labels=(f"topic {number % 200}",),
        critical=number % 50 == 0,
    )


@contextmanager
def _database(folder: Path) -> Iterator[str]:
    if not (given := os.environ.get("DATABASE_URL")):
        yield f"sqlite:///{folder / 'codeer.db'}"
        return
    name, url = f"benchmark_{uuid.uuid4().hex}", sa.make_url(given)
    server = sa.create_engine(
        url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT", poolclass=sa.NullPool
    )
    with server.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def _run(folder: Path, url: str, *arguments: str) -> Timing:
    environment = os.environ | {"DATABASE_URL": url, "CODEER_CONFIG": str(folder / "codeer.toml")}
    wall, cpu = time.perf_counter(), _cpu()
    with (folder / "output").open("wb") as output:
        subprocess.run(
            [sys.executable, "-m", "bot", *arguments], cwd=folder, env=environment, stdout=output, check=True
        )
    return Timing(time.perf_counter() - wall, _cpu() - cpu)


def _cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    print("| Rows | Command | Wall (s) | CPU (s) |\n|---|---|---|---|")
    for rows in map(int, sys.argv[1:] or SIZES):
        for step, timing in measure(rows).items():
            print(f"| {rows:,} | {step} | {timing.wall:.2f} | {timing.cpu:.2f} |", flush=True)


if __name__ == "__main__":
    main()
