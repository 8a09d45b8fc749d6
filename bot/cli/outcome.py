"""Seeing a run through from the terminal, and answering with its verdict."""

import asyncio
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import BinaryIO, Literal

from bot.cli.terminal import say, warn
from bot.domain.context import in_brief
from bot.domain.text import one_line
from bot.domain.verdict import exit_code
from bot.errors import UserError
from bot.reports import explanation
from bot.reports.as_json import write_json
from bot.reports.comparison import Comparison, load_comparison
from bot.reports.findings import load_findings
from bot.reports.headline import headline
from bot.reports.trend import cautions
from bot.runs import plan
from bot.runs.executor import see_through
from bot.workspace import Workspace
from storage.database import Tx
from storage.records.runs import Run

CASES_PRINTED = 30


@dataclass(frozen=True, kw_only=True)
class Outputs:
    as_json: bool = False
    junit: Path | None = None
    report: Path | None = None

    def __post_init__(self) -> None:
        """Tries each file and leaves it as it was, so that a bad path is refused before a run spends anything."""
        if self.junit and self.report and os.path.realpath(self.junit) == os.path.realpath(self.report):
            raise UserError("--junit and --report name the same file. Give each its own.")
        for path in filter(None, (self.junit, self.report)):
            existed = os.path.lexists(path)
            with _opened(path, "ab", "Choose another path."):
                if not existed:
                    path.unlink()


async def finish(workspace: Workspace, run: Run, outputs: Outputs) -> int:
    """Returns the exit code."""
    bar = asyncio.create_task(_show_progress(workspace, run)) if sys.stderr.isatty() else None
    try:
        await see_through(workspace, run.id)
    except asyncio.CancelledError:
        warn(f"Run {run.id} is interrupted, and nothing is lost. `codeer-bot resume` finishes it.")
        raise
    finally:
        if bar:
            bar.cancel()
            await asyncio.wait([bar])
    return await workspace.store.read(answer, run.id, outputs)


def answer(tx: Tx, run_id: int, outputs: Outputs) -> int:
    comparison = load_comparison(tx, run_id)
    try:
        _write_files(tx, comparison, outputs)
    finally:  # A full disk must not hide the verdict.
        if outputs.as_json:
            write_json(tx, comparison, sys.stdout)
        else:
            _print(tx, comparison)
    return exit_code(comparison.summary)


def _write_files(tx: Tx, comparison: Comparison, outputs: Outputs) -> None:
    advice = f"The run is saved, and `codeer-bot report {comparison.run.id}` can write the file again."
    if outputs.junit:
        from bot.reports.junit import write_junit

        with _opened(outputs.junit, "wb", advice) as file:
            write_junit(tx, comparison, file)
    if outputs.report:
        from bot.reports.page import write_page

        with _opened(outputs.report, "wb", advice) as file:
            write_page(tx, comparison, file)


@contextmanager
def _opened(path: Path, mode: Literal["ab", "wb"], advice: str) -> Iterator[BinaryIO]:
    try:
        with path.open(mode) as file:
            yield file
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. {advice}") from None


def _print(tx: Tx, comparison: Comparison) -> None:
    run = comparison.run
    say(headline(comparison))
    for note in (*run.notes, *cautions(comparison)):
        say(note)
    if run.options.partial:
        say("A partial run is not a release check.")
    findings = load_findings(tx, run.id, CASES_PRINTED)
    for one in findings.shown:
        tester = comparison.testers[one.tester_id].name
        say(f"\n{explanation.standing(one)}: case {one.case.id} ({tester})  {in_brief(one.case.content, 80)}")
        said = [explanation.explanation(comparison, one)]
        if one.result and one.result.samples:
            said.append(
                f"{explanation.counts(comparison, one.result)} {explanation.age(comparison, one.result)}".strip()
            )
        if one.reply:
            said.append(f"Reply: {one_line(one.reply.text, 200)}")
        say(indent("\n".join(said), "  "))
    if findings.more:
        say(f"\n{findings.more} more are in `codeer-bot report {run.id} --json`.")


async def _show_progress(workspace: Workspace, run: Run) -> None:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as progress:
        bar = progress.add_task(f"Run {run.id}", total=run.pairs)
        while True:
            progress.update(bar, completed=(await workspace.store.read(plan.get, run.id)).done, refresh=True)
            await asyncio.sleep(0.3)
