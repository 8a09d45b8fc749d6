"""What a model answered in one call."""

from dataclasses import dataclass
from typing import Any

from bot.secrets import received

MOST_TOKENS = 100_000_000  # For one call.


@dataclass(frozen=True, slots=True, kw_only=True)
class Completion:
    text: str
    refusal: str
    finish_reason: str
    tool_calls: list[dict[str, Any]]
    sent_back: Any  # What a reasoning model's server wants back with the results of its tool calls.
    seconds: float
    tokens_in: int | None
    tokens_out: int | None
    tokens_cached: int


def read_completion(answer: dict[str, Any], seconds: float) -> Completion:
    choice = answer["choices"][0]
    message, usage = choice["message"], answer.get("usage") or {}
    if choice.get("finish_reason") == "error":
        raise ValueError("The server broke off.")
    content, details = message.get("content") or "", usage.get("prompt_tokens_details")
    cached = details.get("cached_tokens") if isinstance(details, dict) else None
    if not isinstance(content, str):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    return Completion(
        text=received(content),
        refusal=received(message.get("refusal") or ""),
        finish_reason=choice.get("finish_reason") or "",
        tool_calls=list(message.get("tool_calls") or ()),
        sent_back={key: message[key] for key in ("reasoning_content", "reasoning_details") if message.get(key)},
        seconds=seconds,
        tokens_in=tokens(usage.get("prompt_tokens")),
        tokens_out=tokens(usage.get("completion_tokens")),
        tokens_cached=tokens(cached or usage.get("prompt_cache_hit_tokens")) or 0,
    )


def tokens(count: object) -> int | None:
    """A count that cannot be true is unknown. It must not cost the reply, or upset the limits on spending."""
    return int(count) if isinstance(count, int | float) and 0 <= count <= MOST_TOKENS else None
