"""One conversation with a model, in the form of each of OpenAI's two APIs."""

import re
from typing import Any

from bot.agents.base import Question, chat_messages
from bot.agents.transcript import tool_step
from bot.calls.chat import Chat
from bot.calls.completion import Completion
from bot.calls.failures import CallFailed, Fault
from bot.i18n import _
from storage.records.conversation import ToolStep

_WANTS_RESPONSES = re.compile("v1/responses|responses API", re.IGNORECASE)


class ChatCompletions:
    def __init__(
        self, chat: Chat, body: dict[str, Any], instructions: str, tools: list[dict[str, Any]], question: Question
    ) -> None:
        self._chat, self._messages = chat, chat_messages(question)
        self._body = body | self._request(instructions, tools)

    def _request(self, instructions: str, tools: list[dict[str, Any]]) -> dict[str, Any]:
        self._messages[:0] = [{"role": "system", "content": instructions}] if instructions else []
        return {"messages": self._messages} | ({"tools": tools} if tools else {})

    async def send(self, headers: dict[str, str]) -> Completion:
        try:
            return await self._chat.complete(self._body, headers)
        except CallFailed as failure:
            if failure.fault is Fault.REJECTED and _WANTS_RESPONSES.search(failure.detail):
                cause = _("The agent's server wants the Responses API. Set api = \"responses\" in the agent's config.")
                raise CallFailed(Fault.FATAL, cause, failure.detail) from None
            raise

    def run_by_the_server(self, said: Completion) -> list[ToolStep]:
        return []

    def add_results(self, said: Completion, calls: list[dict[str, Any]], results: list[str]) -> None:
        self._messages.append(
            {"role": "assistant", "content": said.text or None, "tool_calls": calls, **said.sent_back}
        )
        self._messages += [
            {"role": "tool", "tool_call_id": call["id"], "content": result}
            for call, result in zip(calls, results, strict=True)
        ]


class Responses(ChatCompletions):
    def _request(self, instructions: str, tools: list[dict[str, Any]]) -> dict[str, Any]:
        # Here a tool is strict unless it says otherwise, which would make the model fill in every optional argument.
        flat = [{"type": "function", "strict": False, **tool["function"]} for tool in tools]
        return {"input": self._messages} | {
            key: one for key, one in (("instructions", instructions), ("tools", flat)) if one
        }

    async def send(self, headers: dict[str, str]) -> Completion:
        return await self._chat.respond({"store": False, **self._body}, headers)

    def run_by_the_server(self, said: Completion) -> list[ToolStep]:
        hosted = (
            one
            for one in said.sent_back
            if one["type"].endswith(("_call", "_approval_request")) and one["type"] != "function_call"
        )
        return [
            tool_step(
                one.get("name") or one["type"].removesuffix("_call"),
                one.get("arguments") or one.get("action"),
                one.get("output"),
            )
            for one in hosted
        ]

    def add_results(self, said: Completion, calls: list[dict[str, Any]], results: list[str]) -> None:
        self._messages += said.sent_back
        self._messages += [
            {"type": "function_call_output", "call_id": call["id"], "output": result}
            for call, result in zip(calls, results, strict=True)
        ]
