"""A model behind an OpenAI-compatible server. Its tool calls are answered from records and never executed."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, JsonValue, field_validator

from bot.agents.access import call_headers, described_address
from bot.agents.base import Agent, AgentConfig, AgentContext, Question, chat_messages
from bot.agents.steps import tool_step
from bot.calls.access import Address
from bot.calls.chat import Chat, Completion, without_ours
from bot.calls.failures import CallFailed, Fault
from bot.errors import UserError
from bot.i18n import _
from bot.text_files import read_text
from storage.records.conversation import Reply, ToolStep
from storage.records.versions import VersionContent
from storage.text import storable

NO_RESULT = '{"error": "No result is available for this call."}'
# Most servers keep a model's reasoning out of its reply. Where one does not, it must not meet a Standard.
_THOUGHTS = re.compile(r"\A\s*<think>.*?(</think>\s*|\Z)", re.DOTALL)


class Config(AgentConfig):
    base_url: Address
    model: Annotated[str, Field(min_length=1)]
    instructions: str = ""
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    tools: str = ""
    tool_results: dict[str, JsonValue] = Field(default_factory=dict)  # By tool name.
    max_rounds: Annotated[int, Field(ge=1, le=100)] = 20  # Calls to the model for one reply.

    @field_validator("parameters")
    @classmethod
    def _leave_ours_alone(cls, parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
        return without_ours(parameters)

    def chat_model(self, context: AgentContext) -> tuple[Chat, str]:
        caller = context.endpoints.caller(self.base_url, "agent", context.agent, self, context.meter)
        return Chat(context.endpoints, caller, self.base_url, self.own_key(context)), self.model

    def tool_names(self, folder: Path) -> list[str] | None:
        return [tool["function"]["name"] for tool in _read_tools(folder / self.tools)] if self.tools else None

    def connect(self, context: AgentContext) -> Agent:
        return OpenAIAgent(
            self,
            self.chat_model(context)[0],
            instructions=read_text(context.folder / self.instructions) if self.instructions else "",
            tools=_read_tools(context.folder / self.tools) if self.tools else [],
        )


class OpenAIAgent:
    def __init__(self, config: Config, chat: Chat, instructions: str, tools: list[dict[str, Any]]) -> None:
        self._config, self._chat, self._instructions, self._tools = config, chat, instructions, tools

    async def describe(self) -> VersionContent:
        return VersionContent.model_validate(
            {
                **self._config.model_dump(include={"kind", "model", "parameters", "tool_results", "max_rounds"}),
                "base_url": described_address(self._config.base_url),
                "instructions": storable(self._instructions),
                "tools": self._tools,
            }
        )

    async def reply(self, question: Question) -> Reply:
        messages: list[dict[str, Any]] = chat_messages(question)
        if self._instructions:
            messages.insert(0, {"role": "system", "content": self._instructions})
        body: dict[str, Any] = {**self._config.parameters, "model": self._config.model, "messages": messages}
        if self._tools:
            body["tools"] = self._tools
        results = _Results(question.recorded_steps, self._config.tool_results)
        rounds: list[Completion] = []
        steps: list[ToolStep] = []
        for number in range(self._config.max_rounds):
            said = await self._chat.complete(body, call_headers(question.key, number))
            rounds.append(said)
            made = [results.answer(_requested(call)) for call in said.tool_calls]
            calls = [
                {**call, "id": call.get("id") or f"call_{position}"}
                for position, call in enumerate(said.tool_calls, len(steps))
            ]
            steps += made
            if not calls or said.finish_reason == "length":
                break
            messages.append({"role": "assistant", "content": said.text or None, "tool_calls": calls, **said.reasoning})
            messages += map(_tool_message, calls, made)
        return Reply(
            text="\n\n".join(filter(None, (_THOUGHTS.sub("", said.text) or said.refusal for said in rounds))),
            # A server that was offered no tools may run its own, unseen.
            steps=tuple(steps) if steps or self._tools else None,
            out_of_rounds=len(rounds) == self._config.max_rounds > 1 and bool(rounds[-1].tool_calls),
            seconds=sum(said.seconds for said in rounds),
            tokens_in=_total([said.tokens_in for said in rounds]),
            tokens_out=_total([said.tokens_out for said in rounds]),
            tokens_cached=sum(said.tokens_cached for said in rounds),
        )


class _Results:
    """The tool results for one reply. Call ids play no part, since models reuse them."""

    def __init__(self, recorded: tuple[ToolStep, ...], canned: dict[str, JsonValue]) -> None:
        self._recorded = [step for step in recorded if step.answered]
        self._unused = list(self._recorded)
        self._canned = canned

    def answer(self, call: ToolStep) -> ToolStep:
        def same(step: ToolStep) -> bool:
            return (step.name, step.arguments) == (call.name, call.arguments)

        found = (
            next(filter(same, self._unused), None)
            or next(filter(same, reversed(self._recorded)), None)
            or next((step for step in self._unused if step.name == call.name), None)
        )
        if found:
            if found in self._unused:
                self._unused.remove(found)
            return replace(call, result=found.result)
        if call.name in self._canned:
            return tool_step(call.name, call.arguments, self._canned[call.name])
        return replace(call, answered=False)


def _requested(call: Any) -> ToolStep:
    match call:
        case {"function": {"name": str(name)} as function}:
            return tool_step(name, function.get("arguments"))
    raise CallFailed(Fault.REJECTED, _("The agent sent a tool call that names no function."))


def _tool_message(call: dict[str, Any], step: ToolStep) -> dict[str, Any]:
    content = step.result if isinstance(step.result, str) else json.dumps(step.result, ensure_ascii=False)
    return {"role": "tool", "tool_call_id": call["id"], "content": content if step.answered else NO_RESULT}


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))


def _read_tools(path: Path) -> list[dict[str, Any]]:
    try:
        listed = json.loads(read_text(path))
        return [_tool(entry) for entry in (listed if isinstance(listed, list) else [None])]
    except json.JSONDecodeError as error:
        message = _("{file} must be a JSON list of tools, but line {line} is not valid JSON. Mend it.")
        raise UserError(message.format(file=path.name, line=error.lineno)) from None
    except (ValueError, RecursionError):
        message = _('{file} must be a JSON list of tools, each with a "name" and its "parameters". Mend it.')
        raise UserError(message.format(file=path.name)) from None


def _tool(entry: Any) -> dict[str, Any]:
    match entry:
        case {"function": {"name": str()}}:
            return {"type": "function", **entry}
        case {"name": str()}:
            return {"type": "function", "function": {key: value for key, value in entry.items() if key != "type"}}
    raise ValueError("Not a tool.")
