"""A stored Codeer conversation, which is a list of parts: prompts, tool calls, tool results and text."""

import re
from collections import Counter, defaultdict
from typing import Any

from bot.agents.codeer.api import EXTERNAL, Api, CodeerRecord, parse
from bot.agents.transcript import NOT_SHOWN, Transcript, tool_step
from bot.secrets import received
from storage.records.conversation import ToolStep

PAGE_SIZE = 50  # One part may hold a whole document, and a response is capped.
PROMPT, TEXT = "user-prompt", "text"

_PREFIX = "consultant_"  # Eval runs put it before the names that chats use. One Standard has to fit both.
_TOOL_MARKER = re.compile(r"<tool id=([^<>]*)>([^<>]*)</tool>")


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
    def stored_text(self) -> str:
        said = self.content.content
        return "\n".join(piece for piece in (said if isinstance(said, list) else [said]) if isinstance(piece, str))

    @property
    def text(self) -> str:
        return without_markers(self.stored_text) if self.part_kind == TEXT else received(self.stored_text)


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
    transcript = Transcript()
    for kind, part in (
        (part.part_kind, part.content) for part in sorted(turn, key=lambda one: one.part_kind == "tool-return")
    ):
        if kind == "tool-call" or (kind == "tool-return" and not transcript.is_open(part.tool_call_id)):
            arguments = part.args if kind == "tool-call" else NOT_SHOWN
            transcript.call(part.tool_call_id, part.tool_name.removeprefix(_PREFIX), arguments)
        if kind == "tool-return":
            transcript.result(part.tool_call_id, part.content)
    return with_marked_calls(
        transcript.reply().steps or (), "".join(one.stored_text for one in turn if one.part_kind == TEXT)
    )


def without_markers(text: str) -> str:
    return received(_TOOL_MARKER.sub("", text))


def with_marked_calls(steps: tuple[ToolStep, ...], text: str) -> tuple[ToolStep, ...]:
    """A call may be known only from the marker that it left in the text."""
    marked = Counter(name.strip().removeprefix(_PREFIX) for _id, name in _TOOL_MARKER.findall(text))
    return (*steps, *(tool_step(name, NOT_SHOWN) for name in (marked - Counter(one.name for one in steps)).elements()))


def codeer_step(name: str, arguments: Any, result: Any) -> ToolStep:
    return tool_step(name.removeprefix(_PREFIX), arguments, result)
