"""One question to an agent, to see what the bot would grade."""

import json
from typing import Annotated

import typer

from bot.cli.session import Agent, in_workspace
from bot.cli.terminal import say, warn
from bot.domain.context import read_entries
from bot.domain.exact_checks import hidden_steps
from bot.runs.samples import ask_once
from bot.secrets import masked_exchange, masked_steps
from bot.workspace import Workspace
from storage.records.suite import CaseContent


def command(
    text: Annotated[str, typer.Argument(help="What the customer says.")],
    agent: Agent = "",
    version: Annotated[str, typer.Option(metavar="NAME", help="Default: current.")] = "",
    context: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="May be repeated.")] = None,
    raw: Annotated[bool, typer.Option("--raw", help="Also show the exchange, with secrets masked.")] = False,
) -> None:
    case = CaseContent(input=text, context=read_entries(context or ()))

    async def ask(workspace: Workspace) -> None:
        exchange = workspace.endpoints.exchange = bytearray() if raw else None
        try:
            _resolved, reply = await ask_once(workspace, workspace.config.agent_name(agent), version, case)
        finally:
            if exchange:
                say(masked_exchange(exchange.decode(errors="replace"), workspace.endpoints.unshown).strip() + "\n")
        say(reply.text)
        for step in masked_steps(reply.steps or ()):
            arguments, result = (json.dumps(one, ensure_ascii=False) for one in (step.arguments, step.result))
            say(f"Tool: {step.name} {arguments} → {result if step.answered else '(no result)'}")
        if not reply.steps:
            warn(hidden_steps() if reply.steps is None else "The agent called no tool.")
        if reply.unsent:
            warn(f"The agent's config has no place for this context, so it was not sent: {', '.join(reply.unsent)}.")

    in_workspace(ask)
