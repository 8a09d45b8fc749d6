from typing import Annotated

import typer

from bot.cli.session import write
from bot.cli.terminal import say
from bot.runs import closing


def command(
    run: Annotated[int | None, typer.Argument(help="Needed only when several are in progress.")] = None,
) -> None:
    say(f"Run {write(closing.cancel, run).id} is cancelled.")
