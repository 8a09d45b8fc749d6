"""A folder with a config and a database, used through the real command line."""

import asyncio
import csv
import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from bot.cli.main import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def each(self, field):
        """One field of each case in a run's JSON, by input."""
        return {case["input"]: case[field] for case in self.json["cases"]}


class Deployment:
    def __init__(self, folder, models):
        self.folder = folder
        self.tables = {
            "slack": {"triage_channel": "C0TRIAGE", "operators": ["U0OPS"]},
            "judge": {"model": "judge", "retries": 1},
            "server": {"health_port": 0},
            "agents.support": {"kind": "openai", "base_url": models.url, "model": "agent", "retries": 1},
            "agents.support.versions.v2": {"model": "agent-v2"},
        }
        self.configure("slack")

    def configure(self, table, **values):
        """Set keys of one table of codeer.toml. None removes a key, and a table with no keys is left out."""
        self.tables[table] = {k: v for k, v in (self.tables.get(table, {}) | values).items() if v is not None}
        sections = [[f"[{name}]", *toml_pairs(keys)] for name, keys in self.tables.items() if keys]
        (self.folder / "codeer.toml").write_text("\n\n".join("\n".join(lines) for lines in sections), encoding="utf-8")

    async def cli(self, *arguments, typed=""):
        """Run a command in this process, for speed. Only one at a time."""
        return await asyncio.to_thread(_invoke, [str(argument) for argument in arguments], typed)

    async def spawn(self, *arguments, **options):
        """Run a command as a real process, which a test may kill."""
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE} | options
        return await asyncio.create_subprocess_exec(sys.executable, "-m", "bot", *map(str, arguments), **pipes)

    async def add_cases(self, *rows, tester="handoff", agent=None):
        """Import rows, making the Tester if need be. A row is an input, or a dict of a case file's columns."""
        rows = [{"input": row} if isinstance(row, str) else row for row in rows]
        default = {"rubric": 'Must contain "callback"'} if tester else {}
        with (self.folder / "cases.csv").open("w", encoding="utf-8", newline="") as file:
            columns = ("input", "expected_output", "note", "rubric", "labels", "critical", "history")
            writer = csv.DictWriter(file, columns)
            writer.writeheader()
            writer.writerows(default | row for row in rows)
        if tester:
            await self.cli("tester", "add", tester)
        options = [*(["--tester", tester] if tester else []), *(["--agent", agent] if agent else [])]
        outcome = await self.cli("import", "cases.csv", "--yes", *options)
        assert outcome.code == 0, outcome.err

    async def run(self, *arguments, tester="handoff"):
        return await self.cli("run", tester, *arguments, "--json")

    async def cases(self, tester=None):
        return (await self.cli("export", "--json", *(["--tester", tester] if tester else []))).json


def toml_pairs(table):
    return [f"{json.dumps(key)} = {_toml(value)}" for key, value in table.items()]


def _toml(value):
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return (
        "{" + ", ".join(toml_pairs(value)) + "}" if isinstance(value, dict) else json.dumps(value, ensure_ascii=False)
    )


def _invoke(arguments, typed):
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", io.StringIO(typed)):
        try:
            main(arguments)
        except SystemExit as stop:
            return Outcome(stop.code or 0, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
    raise AssertionError("A command always exits.")
