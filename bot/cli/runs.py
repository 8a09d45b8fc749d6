"""Starting, resuming, cancelling and reading runs."""

import sys
from typing import Annotated

import typer

from bot.cli.outcome import Outputs, answer, finish
from bot.cli.session import Agent, AsJson, JunitFile, ReportFile, Revision, actor, in_workspace, read
from bot.cli.terminal import confirmed, say, warn
from bot.domain.live_rule import DEFAULT_ATTEMPTS
from bot.errors import UserError
from bot.reports.comparison import ended_comparison, latest_comparisons
from bot.reports.headline import headline
from bot.runs import lifecycle, plan
from bot.suite import labels, testers
from bot.workspace import Workspace
from storage.records.runs import Origin
from storage.records.suite import CaseFilter


def run_command(
    tester: Annotated[str, typer.Argument(help="A Tester's name, or all.")],
    label: Annotated[str, typer.Argument(help="Only the cases with this label.")] = "",
    agent: Agent = "",
    version: Annotated[str, typer.Option(metavar="NAME", help="The version to test.")] = "current",
    against: Annotated[str, typer.Option(metavar="VERSION|RUN", help="Compare with this, not the live agent.")] = "",
    attempts: Annotated[int, typer.Option(metavar="N", help="The most samples of each case.")] = DEFAULT_ATTEMPTS,
    revision: Revision = "",
    as_json: AsJson = False,
    junit: JunitFile = None,
    report: ReportFile = None,
) -> None:
    outputs = Outputs(as_json=as_json, junit=junit, report=report)

    async def run(workspace: Workspace) -> int:
        store = workspace.store
        tester_id = await store.read(testers.id_or_all, tester)
        cases = CaseFilter(agent=agent or None, label_id=(await store.read(labels.named, label)).id if label else None)
        request = plan.RunRequest(
            origin=Origin(requester=actor()),
            tester_id=tester_id,
            cases=cases,
            version=version,
            against=against,
            attempts=attempts,
            revision=revision,
        )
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


def resume_command(as_json: AsJson = False, junit: JunitFile = None, report: ReportFile = None) -> None:
    outputs = Outputs(as_json=as_json, junit=junit, report=report)

    async def resume(workspace: Workspace) -> int:
        run = await workspace.store.write(lambda tx: lifecycle.reopen(tx, lifecycle.latest_resumable(tx).id))
        warn(f"Resuming run {run.id} on {run.version.name}: {run.done} of {run.pairs} done.")
        return await finish(workspace, run, outputs)

    raise typer.Exit(in_workspace(resume))


def report_command(
    run: Annotated[int | None, typer.Argument(help="A run's number. By default, the latest.")] = None,
    as_json: AsJson = False,
    junit: JunitFile = None,
    report: ReportFile = None,
) -> None:
    outputs = Outputs(as_json=as_json, junit=junit, report=report)
    raise typer.Exit(read(lambda tx: answer(tx, ended_comparison(tx, run).run.id, outputs)))


def status_command() -> None:
    found = read(latest_comparisons, 10)
    for comparison in found:
        run = comparison.run
        state = headline(comparison) if run.summary else f"Not finished: {run.done} of {run.pairs} done."
        say(f"Run {run.id}  {run.created_at:%Y-%m-%d %H:%M} UTC  {comparison.tester_names}  {state}")
    if not found:
        say("Nothing has run yet. Start with `codeer-bot run all`.")


def cancel_command(
    run: Annotated[int | None, typer.Argument(help="Needed only when several are in progress.")] = None,
) -> None:
    cancelled = in_workspace(lambda space: space.store.write(lifecycle.cancel, run, space.config.slack.language))
    say(f"Run {cancelled.id} is cancelled.")
