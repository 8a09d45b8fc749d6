"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Agent = Annotated[str, typer.Option(metavar="NAME", help="Needed only when there are several.")]
Revision = Annotated[str, typer.Option(metavar="TEXT", help="The deploy of an agent that names no version.")]
GradedBy = Annotated[str, typer.Option(metavar="NAME", help="Needed only when several graded the case.")]
SaveAtOnce = Annotated[bool, typer.Option("--yes", "-y", help="Save without asking.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
JunitFile = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML, for CI.")]
ReportFile = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Also write the HTML report.")]
