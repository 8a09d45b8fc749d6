import typer

from bot.cli.options import AsJson, JunitFile, ReportFile
from bot.cli.outcome import Outputs, finish
from bot.cli.session import in_workspace
from bot.cli.terminal import warn
from bot.runs import closing
from bot.workspace import Workspace


def command(as_json: AsJson = False, junit: JunitFile = None, report: ReportFile = None) -> None:
    outputs = Outputs(as_json, junit, report)

    async def resume(workspace: Workspace) -> int:
        run = await workspace.store.write(lambda tx: closing.reopen(tx, closing.latest_resumable(tx).id))
        warn(f"Resuming run {run.id} on {run.version.name}: {run.done} of {run.pairs} done.")
        return await finish(workspace, run, outputs)

    raise typer.Exit(in_workspace(resume))
