"""A stored Codeer conversation, which is a list of parts: prompts, tool calls, tool results and text."""

import re
from collections import defaultdict, deque
from typing import Any

from bot.agents.codeer.api import EXTERNAL, Api, CodeerRecord, parse
from bot.agents.steps import tool_step
from bot.secrets import received
from storage.records.conversation import ToolStep

PAGE_SIZE = 50  # One part may hold a whole document, and a response is capped.
PROMPT, TEXT = "user-prompt", "text"

_TOOL_MARKER = re.compile(r"<tool id=[^<>]*>[^<>]*</tool>")


class _Content(CodeerRecord):
    content: Any = None
    tool_name: str = ""
    tool_call_id: str = ""
    args: Any = None


class _Metadata(CodeerRecord):
    agent_history_id: str = ""


class _Feedback(CodeerRecord):
    type: str = ""
    content: str = ""


class Part(CodeerRecord):
    id: str
    part_kind: str
    conversation_group_id: str = ""  # One turn: a prompt and all that answers it.
    conversation_id: str = ""
    content: _Content = _Content.model_construct()
    metadata: _Metadata = _Metadata.model_construct()
    feedbacks: tuple[_Feedback, ...] = ()

    @property
    def text(self) -> str:
        said = self.content.content
        text = "\n".join(piece for piece in (said if isinstance(said, list) else [said]) if isinstance(piece, str))
        return received(_TOOL_MARKER.sub("", text) if self.part_kind == TEXT else text)


async def read_parts(api: Api, path: str, **query: str) -> list[Part]:
    known = (PROMPT, TEXT, "tool-call", "tool-return")
    return [parse(Part, row) for row in await api.parts(path, PAGE_SIZE, **query) if row.get("part_kind") in known]


async def read_history(api: Api, history_id: str) -> list[Part]:
    return await read_parts(api, f"{EXTERNAL}/histories/{history_id}/messages")


def turns_of(parts: list[Part]) -> list[list[Part]]:
    turns: defaultdict[str, list[Part]] = defaultdict(list)
    for part in parts:
        turns[part.conversation_group_id].append(part)
    return list(turns.values())


def said(turn: list[Part], kind: str) -> str:
    return "\n\n".join(filter(None, (part.text for part in turn if part.part_kind == kind)))


def steps_of(turn: list[Part]) -> tuple[ToolStep, ...]:
    results: defaultdict[str, deque[Any]] = defaultdict(deque)
    for part in turn:
        if part.part_kind == "tool-return":
            results[part.content.tool_call_id].append(part.content.content)
    calls = (part.content for part in turn if part.part_kind == "tool-call")
    return tuple(
        codeer_step(call.tool_name, call.args, waiting.popleft() if (waiting := results[call.tool_call_id]) else None)
        for call in calls
    )


def codeer_step(name: str, arguments: Any, result: Any) -> ToolStep:
    """Eval runs put a prefix before the names that chats use. One Standard has to fit both."""
    return tool_step(name.removeprefix("consultant_"), arguments, result)
