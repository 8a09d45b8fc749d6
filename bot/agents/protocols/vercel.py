"""The Vercel AI SDK's UI message stream, which is what `useChat` reads."""

from typing import Any

from bot.agents.base import AgentContext, Question, chat_messages
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import Transcript
from bot.agents.web import is_whole, reported_error, stopped_early
from storage.records.conversation import Reply


class Config(HostedConfig):
    def connect(self, context: AgentContext) -> "VercelAgent":
        return VercelAgent(self, context)


class VercelAgent(ProtocolAgent):
    def begin(self, question: Question, name: str) -> Say[Reply]:
        sent = [
            {"id": f"turn-{at}", "role": one["role"], "parts": [{"type": "text", "text": one["content"]}]}
            for at, one in enumerate(chat_messages(question))
        ]
        body: dict[str, Any] = {"trigger": "submit-message", "id": name, "messages": sent}
        body |= {"context": question.context} if question.context else {}

        async def say(_text: str, headers: dict[str, str]) -> Reply:
            events = await self.web.events(self.url, body, headers, lambda event: event["text"] == "[DONE]")
            if is_whole(events):
                raise self.unknown_form()
            return _read(self.streamed(events))

        return say


def _read(chunks: list[dict[str, Any]]) -> Reply:
    """[DONE] follows an error too, so only `finish` is a success."""
    transcript, finished, step = Transcript(), False, 0
    for chunk in _without_withdrawn(chunks):
        match chunk.get("type"):
            case "start-step":
                step, finished = step + 1, False  # A part's id may be used again in the next step.
            case "text-delta":
                transcript.say(chunk["delta"], part=(step, chunk.get("id")))
            case "tool-input-start":
                transcript.call(chunk["toolCallId"], chunk["toolName"], "")
            case "tool-input-delta":
                transcript.more_arguments(chunk["toolCallId"], chunk["inputTextDelta"])
            case "tool-input-available" | "tool-input-error":
                transcript.complete_call(chunk["toolCallId"], chunk["toolName"], chunk.get("input"))
            case "tool-output-available" if not chunk.get("preliminary"):
                transcript.result(chunk["toolCallId"], chunk.get("output"))
            case "tool-output-error":
                transcript.result(chunk["toolCallId"], {"error": chunk.get("errorText")})
            case "tool-output-denied":
                transcript.result(chunk["toolCallId"], {"error": "denied"})
            case "error":
                raise reported_error(chunk.get("errorText") or chunk)
            case "abort":
                raise stopped_early()
            case "finish":
                finished = chunk.get("finishReason") not in ("error", "length", "content-filter")
    if not finished:
        raise stopped_early()
    return transcript.reply()


def _without_withdrawn(chunks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A step that is tried again is taken off the screen. A tool that it ran has acted all the same."""
    kept, start = list[dict[str, Any]](), 0
    for chunk in chunks:
        if chunk.get("type") == "reset-step":
            ran = {one["toolCallId"] for one in kept[start:] if one.get("type") == "tool-output-available"}
            kept[start:] = [one for one in kept[start:] if one.get("toolCallId") in ran]
        kept.append(chunk)
        start = len(kept) if chunk.get("type") in ("start-step", "reset-step") else start
    return kept
