from typing import Annotated

import typer

from bot.cli.options import GradedBy
from bot.cli.session import actor, write
from bot.cli.terminal import say, warn
from bot.errors import UserError
from bot.reviews import accepting, review
from bot.suite import testers
from storage.database import Tx


def command(
    run: Annotated[int, typer.Argument(help="A finished run of the live version.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why it is acceptable. Kept with your name.")],
    case: Annotated[int | None, typer.Argument(help="The failing case.")] = None,
    tester: GradedBy = "",
    every: Annotated[bool, typer.Option("--all", help="Every break and critical failure, and a slide.")] = False,
) -> None:
    if every == (case is not None) or (every and tester):
        raise UserError("Name one case, or give --all alone for all of the run's failures.")

    def accept(tx: Tx) -> accepting.Acceptable:
        tester_id = testers.named(tx, tester).id if tester else None
        pair = None if case is None else review.load(tx, run, case, tester_id).ids[1:]
        return accepting.accept(tx, actor(), run, pair, reason)

    accepted = write(accept)
    for why in accepted.stale:
        warn(f"Not accepted: {why}")
    case_ids = sorted({one.case_id for one in accepted.results})
    say(f"Accepted as baseline from run {run}. Cases: {', '.join(map(str, case_ids))}.")
