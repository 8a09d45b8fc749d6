"""What a run took in time, tokens and money. What is not known is never counted as nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from math import ceil
from statistics import median

import genai_prices

from bot.i18n import _
from storage.database import Tx
from storage.queries import usage as stored
from storage.queries import versions
from storage.records.conversation import Reply
from storage.records.grades import Scorecard
from storage.records.runs import Run

_SMALLEST = Decimal("0.0001")


@dataclass(frozen=True)
class Amount:
    known: Decimal | None = None  # None: no part of it is known.
    whole: bool = True

    def __add__(self, other: "Amount") -> "Amount":
        parts = [one.known for one in (self, other) if one.known is not None]
        return Amount(sum(parts, Decimal()) if parts else None, self.whole and other.whole)

    @property
    def as_dollars(self) -> str:
        if self.known is None:
            return _("unknown")
        # Rounding must not make a small price look free.
        amount = f"<${_SMALLEST}" if 0 < self.known < _SMALLEST else f"${self.known:,.{2 if self.known >= 1 else 4}f}"
        return self._qualified(amount)

    @property
    def as_count(self) -> str:
        return _("unknown") if self.known is None else self._qualified(f"{self.known:,}")

    def _qualified(self, amount: str) -> str:
        return amount if self.whole else _("{amount} + unknown").format(amount=amount)


UNKNOWN = Amount(whole=False)


@dataclass(frozen=True)
class Spent:
    tokens: Amount = Amount()
    cost: Amount = Amount()

    def __add__(self, other: "Spent") -> "Spent":
        return Spent(self.tokens + other.tokens, self.cost + other.cost)


@dataclass(frozen=True, kw_only=True)
class Spending:
    agent: Spent
    judge: Spent
    total: Spent
    median_seconds: float | None
    slow_seconds: float | None  # The 95th percentile.


def spent_on(model: str, call: Reply | Scorecard, at: datetime) -> Spent:
    """One call at its model's list price, from the data that ships with genai-prices."""
    tokens_in, tokens_out = call.tokens_in, call.tokens_out
    if tokens_in is None or tokens_out is None or not tokens_in + tokens_out:
        return Spent(UNKNOWN, UNKNOWN)
    tokens = Amount(Decimal(tokens_in + tokens_out))
    try:
        cached = min(call.tokens_cached, tokens_in)
        usage = genai_prices.Usage(input_tokens=tokens_in, cache_read_tokens=cached, output_tokens=tokens_out)
        return Spent(tokens, Amount(genai_prices.calc_price(usage, model, genai_request_timestamp=at).total_price))
    except (LookupError, ValueError):
        return Spent(tokens, UNKNOWN)


def agent_model(run: Run) -> str:
    return run.version.content.model_name


def load_spending(tx: Tx, run: Run) -> Spending:
    model, at = agent_model(run), run.created_at
    seconds, replies = [], Spent()
    other = versions.get(tx, other_id).content.model_name if (other_id := run.options.against_version_id) else ""
    for is_others, reply in stored.every_reply(tx, run.id):
        seconds += [] if is_others else [reply.seconds]
        replies += spent_on(other if is_others else model, reply, at)
    # A verdict that was reused has no tokens, and cost nothing.
    controls = run.summary.circumstances.controls if run.summary else ()
    paid = (one for one in stored.every_scorecard(tx, run.id) if one.tokens_in or one.tokens_out)
    agent = _of_calls(run.usage.agent_calls, [replies])
    judge_calls = run.usage.judge_calls - sum(one.votes for one in controls)
    judge = _of_calls(judge_calls, (spent_on(one.model, one, at) for one in paid))
    judge = sum((spent_on(one.model, one, at) for one in controls), judge)
    total = agent + judge
    if run.usage.tokens > (total.tokens.known or 0):  # Such as for grading a baseline again, or an unreadable answer.
        total = Spent(Amount(Decimal(run.usage.tokens), total.tokens.whole), total.cost + UNKNOWN)
    seconds.sort()
    usual, slow = (median(seconds), seconds[ceil(len(seconds) * 0.95) - 1]) if seconds else (None, None)
    return Spending(agent=agent, judge=judge, total=total, median_seconds=usual, slow_seconds=slow)


def _of_calls(calls: int, each: Iterable[Spent]) -> Spent:
    total = sum(each, Spent())
    return Spent(UNKNOWN, UNKNOWN) if calls and total == Spent() else total
