from typing import Annotated

import typer

from bot.cli.session import in_workspace
from bot.cli.terminal import say
from bot.runs import closing


def command(
    run: Annotated[int | None, typer.Argument(help="Needed only when several are in progress.")] = None,
) -> None:
    cancelled = in_workspace(lambda space: space.store.write(closing.cancel, run, space.config.slack.language))
    say(f"Run {cancelled.id} is cancelled.")
