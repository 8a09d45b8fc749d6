"""A model behind an OpenAI-compatible server. Its tool calls are answered from records and never executed."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue, field_validator

from bot.agents.access import call_headers, described_address
from bot.agents.base import Agent, AgentConfig, AgentContext, Question
from bot.agents.openai_apis import ChatCompletions, Responses
from bot.agents.prompt_files import PromptFiles
from bot.agents.transcript import spoken, tool_step
from bot.calls.access import Address
from bot.calls.chat import Chat, without_ours
from bot.calls.completion import Completion
from bot.calls.failures import CallFailed, Fault
from bot.domain.context import filled, left_out
from bot.i18n import _
from storage.records.conversation import Reply, ToolStep
from storage.records.versions import VersionContent

NO_RESULT = '{"error": "No result is available for this call."}'


class Config(AgentConfig):
    base_url: Address
    model: Annotated[str, Field(min_length=1)]
    api: Literal["chat", "responses"] = "chat"
    instructions: str = ""
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    tools: str = ""
    tool_results: dict[str, JsonValue] = Field(default_factory=dict)  # By tool name.
    max_rounds: Annotated[int, Field(ge=1, le=100)] = 20  # Calls to the model for one reply.

    @field_validator("parameters")
    @classmethod
    def _leave_ours_alone(cls, parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
        return without_ours(parameters, "input", "instructions")

    def chat_model(self, context: AgentContext) -> tuple[Chat, str]:
        caller = context.endpoints.caller(self.base_url, "agent", context.agent, self, context.meter)
        return Chat(context.endpoints, caller, self.base_url, self.own_key(context)), self.model

    def tool_names(self, folder: Path) -> list[str] | None:
        return [tool["function"]["name"] for tool in self.prompt_files(folder).read_tools()] if self.tools else None

    def prompt_files(self, folder: Path) -> PromptFiles:
        return PromptFiles(folder=folder, instructions=self.instructions, tools=self.tools)

    def connect(self, context: AgentContext) -> Agent:
        files = self.prompt_files(context.folder)
        return OpenAIAgent(
            self,
            self.chat_model(context)[0],
            instructions=files.read_instructions(context.draft),
            tools=files.read_tools(context.draft),
        )


class OpenAIAgent:
    def __init__(self, config: Config, chat: Chat, instructions: str, tools: list[dict[str, Any]]) -> None:
        self._config, self._chat, self._instructions, self._tools = config, chat, instructions, tools

    async def describe(self) -> VersionContent:
        return VersionContent.model_validate(
            {
                **self._config.model_dump(include={"kind", "model", "parameters", "tool_results", "max_rounds"}),
                "base_url": described_address(self._config.base_url),
                "instructions": self._instructions,
                "tools": self._tools,
                **self._config.model_dump(include={"api"}, exclude_defaults=True),
            }
        )

    async def reply(self, question: Question) -> Reply:
        config = self._config
        instructions = filled(self._instructions, question.context)
        kind = Responses if config.api == "responses" else ChatCompletions
        talk = kind(self._chat, {**config.parameters, "model": config.model}, instructions, self._tools, question)
        results = _Results(question.recorded_steps, config.tool_results)
        rounds: list[Completion] = []
        steps: list[ToolStep] = []
        for number in range(config.max_rounds):
            rounds.append(said := await talk.send(call_headers(question.key, number)))
            made = [results.answer(_requested(call)) for call in said.tool_calls]
            calls = [
                {**call, "id": call.get("id") or f"call_{position}"}
                for position, call in enumerate(said.tool_calls, len(steps))
            ]
            steps += [*talk.run_by_the_server(said), *made]
            if not calls or said.finish_reason == "length":
                break
            talk.add_results(said, calls, list(map(_result_text, made)))
        return Reply(
            text=spoken(said.text or said.refusal for said in rounds),
            # A server that was offered no tools may run its own, unseen.
            steps=tuple(steps) if steps or self._tools else None,
            unsent=left_out(self._instructions, question.context),
            out_of_rounds=len(rounds) == config.max_rounds > 1 and bool(rounds[-1].tool_calls),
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


def _result_text(step: ToolStep) -> str:
    text = step.result if isinstance(step.result, str) else json.dumps(step.result, ensure_ascii=False)
    return text if step.answered else NO_RESULT


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))
