import sys
from typing import Annotated

import typer

from bot.cli.options import Agent, AsJson, JunitFile, ReportFile, Revision
from bot.cli.outcome import Outputs, finish
from bot.cli.session import actor, in_workspace
from bot.cli.terminal import confirmed, warn
from bot.domain.confirm import DEFAULT_ATTEMPTS
from bot.errors import UserError
from bot.runs import plan
from bot.suite import labels, testers
from bot.workspace import Workspace
from storage.records.runs import Origin
from storage.records.suite import CaseFilter


def command(
    tester: Annotated[str, typer.Argument(help="A Tester's name, or all.")],
    label: Annotated[str, typer.Argument(help="Only the cases with this label.")] = "",
    agent: Agent = "",
    version: Annotated[str, typer.Option(metavar="NAME", help="The version to test.")] = "current",
    against: Annotated[str, typer.Option(metavar="VERSION|RUN", help="Compare with this, not the baseline.")] = "",
    attempts: Annotated[int, typer.Option(metavar="N", help="The most samples of each case.")] = DEFAULT_ATTEMPTS,
    revision: Revision = "",
    as_json: AsJson = False,
    junit: JunitFile = None,
    report: ReportFile = None,
) -> None:
    outputs = Outputs(as_json, junit, report)

    async def run(workspace: Workspace) -> int:
        store = workspace.store
        tester_id = await store.read(testers.id_or_all, tester)
        cases = CaseFilter(agent or None, (await store.read(labels.named, label)).id if label else None)
        request = plan.RunRequest(Origin(actor()), tester_id, cases, version, against, attempts, revision)
        prepared = await plan.prepare(workspace, request)
        at_a_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
        if prepared.is_large and at_a_terminal and not confirmed(f"{prepared.estimate} Run it?"):
            raise UserError("Nothing was run.")
        started = await store.write(plan.start, prepared)
        doing = "Joining" if started.joined else "Starting"
        run = started.run
        warn(f"{doing} run {run.id} on {run.version.name}. Cases: {run.cases}. Skipped as unassigned: {run.skipped}.")
        return await finish(workspace, run, outputs)

    raise typer.Exit(in_workspace(run))
