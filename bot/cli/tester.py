from typing import Annotated

import typer

from bot.cli.session import actor, write
from bot.cli.terminal import say
from bot.suite import testers
from storage.records.suite import TesterContent

group = typer.Typer()


@group.command(help="Add a Tester.")
def add(
    name: str,
    description: Annotated[str, typer.Option(metavar="TEXT", help="When to assign it.")] = "",
    instructions: Annotated[str, typer.Option(metavar="TEXT", help="How the judge should score.")] = "",
    model: Annotated[str, typer.Option(help="Its own judge model. Default: the system's.")] = "",
    sees_steps: Annotated[bool, typer.Option("--sees-steps", help="Show Tool Steps to its judge.")] = False,
) -> None:
    tester = write(testers.add, actor(), TesterContent(name, description, instructions, model, sees_steps))
    say(f"Added the Tester {tester.name}.")
