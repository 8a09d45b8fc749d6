"""How the commands that touch every case grow with the suite, and how the database grows each night."""

from collections.abc import Iterator

import sqlalchemy as sa

from benchmarks.harness import Deployment, Timing, deployment, model_server, print_table, write_cases

SIZES = (1_000, 5_000, 10_000, 50_000)
NIGHTLY_CASES = 2_000
STEPS = {
    "Import": ("import", "cases.csv", "--tester", "refunds", "--yes"),
    "Import again": ("import", "cases.csv", "--tester", "refunds", "--yes"),
    "Export": ("export", "--tester", "refunds"),
    "Run": ("run", "refunds", "--attempts", 1, "--json"),
    "HTML report": ("report", "--report", "report.html"),
}


def _timings(cases: int) -> dict[str, Timing]:
    with model_server() as server, deployment(server.url) as ours:
        write_cases(ours.folder / "cases.csv", cases, "Is polite.")  # Short, so that 50,000 fit in one file.
        ours.run("tester", "add", "refunds")
        return {name: ours.run(*arguments) for name, arguments in STEPS.items()}


def _megabytes(ours: Deployment) -> float:
    url = sa.make_url(ours.environment["DATABASE_URL"])
    if url.get_backend_name() == "sqlite":
        return (ours.folder / "codeer.db").stat().st_size / 1e6
    with sa.create_engine(url.set(drivername="postgresql+psycopg"), poolclass=sa.NullPool).connect() as connection:
        return connection.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one() / 1e6


def _nights() -> Iterator[list[str]]:
    with model_server() as server, deployment(server.url) as ours:
        ours.add_cases(NIGHTLY_CASES)
        for night in ("A first measurement", "The same replies again"):
            before = _megabytes(ours)
            ours.run("run", "refunds")
            yield [night, f"{_megabytes(ours) - before:.1f} MB"]
        before = _megabytes(ours)
        server.ask("/configure", {"salt": "another night"})
        ours.run("run", "refunds")
        yield ["Every reply is new", f"{_megabytes(ours) - before:.1f} MB"]


def main() -> None:
    columns = [_timings(cases) for cases in SIZES]
    rows = [[step, *(f"{one[step].wall:.1f} s, {one[step].megabytes:.0f} MB" for one in columns)] for step in STEPS]
    print_table("Whole process: wall time and peak memory", ["Cases", *(f"{cases:,}" for cases in SIZES)], rows)
    print_table(f"The database after a night of {NIGHTLY_CASES:,} judged cases", ["Night", "Growth"], _nights())
