"""Whole-process time of import and export: python -m benchmarks.files [ROWS...]

DATABASE_URL selects a PostgreSQL server.
"""

import sys
from collections.abc import Iterable

from benchmarks.harness import Timing, deployment, print_table
from bot.suite.casefile.rows import Row
from bot.suite.casefile.writing import write_case_file

SIZES = (1_000, 10_000, 50_000)


def measure(rows: int) -> dict[str, Timing]:
    cases = write_case_file(map(_row, range(rows)))
    with deployment() as bot:
        (bot.folder / "cases.csv").write_bytes(cases)
        bot.run("tester", "add", "handoff")
        bring_in = ("import", "cases.csv", "--tester", "handoff", "--yes")
        steps = {"import": bring_in, "import again": bring_in, "export": ("export", "--tester", "handoff")}
        timings = {step: bot.run(*arguments) for step, arguments in steps.items()}
        if (bot.folder / "output").read_bytes() != cases:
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


def main(sizes: Iterable[int] = SIZES) -> None:
    table = (
        (f"{rows:,}", step, f"{timing.wall:.2f}", f"{timing.cpu:.2f}", f"{timing.megabytes:.0f}")
        for rows in sizes
        for step, timing in measure(rows).items()
    )
    print_table("Case files", ("Rows", "Command", "Wall (s)", "CPU (s)", "Memory (MB)"), table)


if __name__ == "__main__":
    main(map(int, sys.argv[1:] or SIZES))
