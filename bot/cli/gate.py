from typing import Annotated

import typer

from bot.calls.failures import CallFailed
from bot.cli.options import Agent, Revision
from bot.cli.session import in_workspace
from bot.cli.terminal import say
from bot.releases import gate
from bot.workspace import Workspace


def command(
    version: Annotated[str, typer.Option(metavar="NAME", help="The version about to be deployed.")],
    agent: Agent = "",
    revision: Revision = "",
) -> None:
    if not version.strip():  # An unset variable in a pipeline must not come to mean the live version.
        raise typer.BadParameter("Name a version.", param_hint="--version")

    async def ask(workspace: Workspace) -> gate.Answer:
        try:
            live = await gate.find_live(workspace, workspace.config, agent, version, revision)
        except CallFailed as failure:
            return gate.Answer(False, f"{version} is not approved: the agent did not say what it is. {failure}")
        return await workspace.store.read(gate.check, gate.candidate_of(live))

    answer = in_workspace(ask)
    say(answer.reason)
    raise typer.Exit(0 if answer.approved else 1)
