from typing import Annotated

import typer

from bot.cli.options import AsJson, JunitFile, ReportFile
from bot.cli.outcome import Outputs, answer
from bot.cli.session import read
from bot.reports.comparison import ended_comparison


def command(
    run: Annotated[int | None, typer.Argument(help="A run's number. By default, the latest to finish.")] = None,
    as_json: AsJson = False,
    junit: JunitFile = None,
    report: ReportFile = None,
) -> None:
    outputs = Outputs(as_json, junit, report)
    raise typer.Exit(read(lambda tx: answer(tx, ended_comparison(tx, run).run.id, outputs)))
