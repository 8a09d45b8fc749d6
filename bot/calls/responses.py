"""Reading an answer of the Responses API as a completion."""

from typing import Any

from bot.calls.completion import Completion, tokens
from bot.calls.failures import CallFailed, Fault
from bot.i18n import _
from bot.secrets import received


def read_response(answer: dict[str, Any], seconds: float) -> Completion:
    if (status := answer.get("status", "completed")) != "completed":
        reason = (answer.get("incomplete_details") or {}).get("reason", "")
        fault = Fault.REJECTED if status == "incomplete" else Fault.PASSING
        raise CallFailed(fault, _("The agent did not finish its reply."), f"{status} {reason}")
    output, usage = answer["output"], answer.get("usage") or {}
    # Commentary is a note on its progress, and no part of the answer.
    messages = [one["content"] or () for one in output if one["type"] == "message" and one.get("phase") != "commentary"]

    def said(kind: str, key: str) -> str:
        texts = ("".join(part[key] or "" for part in parts if part["type"] == kind) for parts in messages)
        return received("\n\n".join(filter(None, texts)))

    return Completion(
        text=said("output_text", "text"),
        refusal=said("refusal", "refusal"),
        finish_reason="",
        tool_calls=[{"id": one["call_id"], "function": one} for one in output if one["type"] == "function_call"],
        sent_back=output,
        seconds=seconds,
        tokens_in=tokens(usage.get("input_tokens")),
        tokens_out=tokens(usage.get("output_tokens")),
        tokens_cached=tokens((usage.get("input_tokens_details") or {}).get("cached_tokens")) or 0,
    )
