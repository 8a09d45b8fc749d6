"""Counting calls and tokens, and stopping at a limit."""

from dataclasses import dataclass, field
from typing import Literal

from bot.calls.failures import CallFailed, Fault
from bot.i18n import _
from storage.records.runs import Usage

Role = Literal["agent", "judge", "copilot"]


@dataclass(frozen=True)
class Allowance:
    calls: int
    tokens: int

    def covers(self, used: Usage, pending: Usage) -> bool:
        return used.calls + pending.calls < self.calls and used.tokens + pending.tokens < self.tokens


@dataclass(kw_only=True)
class Meter:
    """The spending of one piece of work. `today` includes everyone else's, as of the last time it was stored."""

    for_run: Allowance
    for_day: Allowance
    today: Usage = field(default_factory=Usage)
    stored: Usage = field(default_factory=Usage)
    pending: Usage = field(default_factory=Usage)
    stopped: str = ""  # Once set, no further call starts. Those in flight are paid for, so they finish.

    def spend_call(self, role: Role) -> None:
        if self.stopped:
            raise CallFailed(Fault.FATAL, self.stopped)
        if not self.for_run.covers(self.stored, self.pending):
            cause = _("The limit on calls or tokens for one run is reached. Raise it under [limits] in the config.")
            raise CallFailed(Fault.FATAL, cause)
        if not self.for_day.covers(self.today, self.pending):
            cause = _("The limit on calls or tokens for one day is reached. Raise it under [limits] in the config.")
            raise CallFailed(Fault.FATAL, cause)
        self.pending += Usage(agent_calls=1) if role == "agent" else Usage(judge_calls=1)

    def spend_tokens(self, tokens: int) -> None:
        self.pending += Usage(tokens=tokens)

    def drain(self) -> Usage:
        """Hand over what is not stored yet."""
        usage, self.pending = self.pending, Usage()
        self.stored += usage
        self.today += usage
        return usage
