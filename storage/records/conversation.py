"""What was said, and what the agent did on the way."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Turn:
    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolStep:
    name: str
    arguments: Any
    result: Any = None
    answered: bool = True  # False when nothing was recorded or canned for this call.


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    text: str
    steps: tuple[ToolStep, ...] | None = None  # None: the agent hides its tool calls. Empty: it made none.
    replayed: bool = False  # The customer's earlier turns were sent again, so the agent's own may have differed.
    unsent: tuple[str, ...] = ()  # The names in the case's context that the agent has no place for.
    out_of_rounds: bool = False  # It was still calling tools when its rounds ended.
    seconds: float = 0.0
    tokens_in: int | None = None
    tokens_out: int | None = None
    tokens_cached: int = 0  # Among those sent.
