from enum import StrEnum
from textwrap import indent
from typing import Annotated

import typer

from bot.cli.options import GradedBy
from bot.cli.session import actor, write
from bot.cli.terminal import say
from bot.domain.text import one_line
from bot.errors import UserError
from bot.reports.comparison import load_comparison
from bot.reports.explanation import grade_name, line_text, standing
from bot.reports.headline import headline
from bot.reviews import correcting, review
from bot.reviews.review import Review
from bot.suite import testers
from storage.database import Tx


class Should(StrEnum):
    PASS = "pass"
    FAIL = "fail"


def command(
    run: int,
    case: int,
    grade: Annotated[Should | None, typer.Argument(help="Your Grade. Without it, the replies are listed.")] = None,
    tester: GradedBy = "",
    reply: Annotated[int | None, typer.Option(metavar="N", help="Needed only when the samples differ.")] = None,
) -> None:
    def correct(tx: Tx) -> str:
        seen = review.load(tx, run, case, testers.named(tx, tester).id if tester else None)
        if grade is None:
            return _listing(seen)
        number = 1 if reply is None and len(seen.replies) == 1 else reply
        if seen.replies and (number is None or not 1 <= number <= len(seen.replies)):
            raise UserError(f"Choose one of these with --reply.\n{_listing(seen)}")
        sample = seen.replies[number - 1].samples[0] if seen.replies and number else 0
        seen = correcting.correct(tx, actor(), run, seen.ids[1:], sample, passed=grade is Should.PASS)
        return f"Recorded. Case {case}: {standing(seen.evidence)}.\n{headline(load_comparison(tx, run))}"

    say(write(correct))


def _listing(seen: Review) -> str:
    lines = []
    for number, one in enumerate(seen.replies, 1):
        by = f" by {one.correction.author}" if one.correction else ""
        lines.append(f"Reply {number}: {grade_name(seen.grade(one))}{by}. Samples: {len(one.samples)}.")
        lines.append(indent("\n".join([one_line(one.reply.text, 1000), *map(line_text, one.grading.lines)]), "  "))
    return "\n".join(lines) or "No reply was graded."
