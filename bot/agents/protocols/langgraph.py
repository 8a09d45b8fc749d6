"""LangGraph's server: a run with no thread, which is sent the whole conversation and answers with its final state."""

import re
from typing import Any

from bot.agents.base import AgentContext, Question, chat_messages
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import Transcript
from bot.agents.web import bearer, reported_error, stopped_early
from storage.records.conversation import Reply

_HOSTED_CALL = re.compile(r"(?:server|mcp)_tool_use|(?!function_|tool_|invalid_|custom_)\w+_call")


class Config(HostedConfig):
    assistant: str = "agent"

    def key_headers(self, key: str) -> dict[str, str]:
        return {"X-Api-Key": key, **bearer(key)}  # LangSmith reads the first, and a team's own check the second.

    def connect(self, context: AgentContext) -> "LangGraphAgent":
        return LangGraphAgent(self, context, assistant=self.assistant)


class LangGraphAgent(ProtocolAgent):
    def begin(self, question: Question, name: str) -> Say[Reply]:
        sent = [{**message, "id": f"turn-{at}"} for at, message in enumerate(chat_messages(question))]
        body = {"assistant_id": self.settings["assistant"], "input": {"messages": sent}, "on_disconnect": "cancel"}
        body |= {"context": question.context} if question.context else {}

        async def say(_text: str, headers: dict[str, str]) -> Reply:
            return _read(await self.web.json("POST", self.at("/runs/wait"), body, headers), sent[-1]["id"])

        return say


def _read(state: Any, asked_id: str) -> Reply:
    if not state:  # A busy server may answer before its run has left any state.
        raise stopped_early()
    if error := state.get("__error__"):
        raise reported_error(error)
    messages, transcript = state["messages"], Transcript()
    asked = [at for at, one in enumerate(messages) if one.get("id") == asked_id]
    asked = asked or [at for at, one in enumerate(messages) if _role(one) in ("human", "user")]
    new = messages[asked[-1] + 1 :] if asked else messages
    if not (new or state.get("__interrupt__")):
        raise stopped_early()
    for message in new:
        if _role(message) in ("ai", "assistant", "AIMessageChunk"):
            _add_hosted_calls(transcript, message["content"])
            transcript.say(_text(message["content"]) or (message.get("additional_kwargs") or {}).get("refusal") or "")
            for call in (*(message.get("tool_calls") or ()), *(message.get("invalid_tool_calls") or ())):
                transcript.call(call.get("id"), call["name"], call.get("args"))
        elif _role(message) == "tool":
            transcript.result(message.get("tool_call_id"), message["content"])
    if paused := state.get("__interrupt__"):
        transcript.pause(one.get("value") for one in paused)
    elif _role(new[-1]) in ("tool", "human"):  # From a tool with return_direct, or a worker that reports as a user.
        transcript.say_result(_text(new[-1]["content"]))
    return transcript.reply()


def _add_hosted_calls(transcript: Transcript, content: Any) -> None:
    """Those that the model's provider runs are only in the content."""
    for block in (one for one in (content if isinstance(content, list) else ()) if isinstance(one, dict)):
        if _HOSTED_CALL.fullmatch(kind := block.get("type", "")):
            arguments = block.get("arguments") or block.get("args") or block.get("input") or block.get("action")
            transcript.call(block.get("id"), block.get("name") or kind.removesuffix("_call"), arguments)
            if "output" in block:
                transcript.result(block.get("id"), block["output"])
        elif kind.endswith("_tool_result"):
            transcript.result(
                block.get("tool_use_id") or block.get("tool_call_id"), block.get("content", block.get("output"))
            )


def _role(message: dict[str, Any]) -> Any:
    return message.get("type") or message.get("role")


def _text(content: Any) -> str:
    """Reasoning comes in blocks of other types."""
    blocks = [content] if isinstance(content, str) else content or ()
    return "".join(
        one if isinstance(one, str) else one["text"]
        for one in blocks
        if isinstance(one, str) or one.get("type") == "text"
    )
