"""A run's replies and Explanations as people may see them. Secrets are masked before anything is cut or compared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.secrets import masked, masked_steps, secrets_in
from storage.database import Tx
from storage.queries import corrections
from storage.queries import evidence as stored
from storage.records.conversation import Reply
from storage.records.grades import Scorecard
from storage.records.reviews import DistinctReply
from storage.records.runs import Result
from storage.records.work import Evidence


def evidence_of(tx: Tx, run_id: int, case_ids: Sequence[int] | None = None) -> Iterator[Evidence]:
    """In the order of cases, read a page at a time. Use it up inside the transaction."""
    for one in stored.of_run(tx, run_id, case_ids):
        yield replace(
            one,
            reply=one.reply and _reply(one.reply),
            before=one.before and _reply(one.before),
            scorecard=one.scorecard and _scorecard(one.scorecard, one.reply),
        )


def distinct_replies(tx: Tx, run_id: int, result: Result, expected_output: str) -> list[DistinctReply]:
    return [
        replace(one, reply=_reply(one.reply), scorecard=_scorecard(one.scorecard, one.reply))
        for one in corrections.distinct_replies(tx, run_id, result, expected_output)
    ]


def _reply(reply: Reply) -> Reply:
    text, steps = masked(reply.text), reply.steps and masked_steps(reply.steps)
    return reply if (text, steps) == (reply.text, reply.steps) else replace(reply, text=text, steps=steps)


def _scorecard(scorecard: Scorecard, reply: Reply | None) -> Scorecard:
    """A reason may quote part of a secret, which no longer has its shape."""
    known = secrets_in(f"{reply.text} {reply.steps or ''}") if reply else []
    lines = tuple(
        replace(one, line=masked(one.line, known), reason=masked(one.reason, known), quote=masked(one.quote, known))
        for one in scorecard.lines
    )
    return replace(scorecard, lines=lines)
