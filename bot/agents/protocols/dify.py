"""Dify's chat messages, from a chatbot, an agent or a chatflow. The key chooses the app."""

import json
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from bot.agents.base import AgentContext, Question
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import NOT_SHOWN, Transcript
from bot.agents.web import is_whole, reported_error, stopped_early
from storage.records.conversation import Reply


class Config(HostedConfig):
    def connect(self, context: AgentContext) -> "DifyAgent":
        return DifyAgent(self, context)


class DifyAgent(ProtocolAgent):
    keeps_conversation = True

    def begin(self, question: Question, name: str) -> Say[Reply]:
        body = {"inputs": question.context, "user": name, "response_mode": "streaming", "auto_generate_name": False}
        # Dify's own page gives the address with its /v1.
        address = self.at(
            "/chat-messages" if urlsplit(self.url).path.rstrip("/").endswith("/v1") else "/v1/chat-messages"
        )
        earlier: list[dict[str, Any]] = []

        async def say(text: str, headers: dict[str, str]) -> Reply:
            if earlier:
                body["conversation_id"] = [one["conversation_id"] for one in earlier if "conversation_id" in one][-1]
            if is_whole(events := await self.web.events(address, body | {"query": text}, headers)):
                raise self.unknown_form()
            reply = _read(found := self.streamed(events))
            earlier[:] = found
            return reply

        return say


def _read(events: list[dict[str, Any]]) -> Reply:
    said: dict[str, str] = {}
    thoughts: dict[object, dict[str, Any]] = {}  # Each comes again as it grows.
    ended = False
    for event in events:
        match kind := event.get("event"):
            case "message" | "agent_message":
                said[kind] = said.get(kind, "") + event["answer"]
            case "message_replace":  # By moderation.
                said[kind] = event["answer"]
            case "agent_thought":
                thoughts.setdefault(event.get("id"), {}).update({key: one for key, one in event.items() if one})
            case "error":
                raise reported_error(event.get("message") or event)
            case "workflow_finished" if event["data"]["status"] not in ("succeeded", "partial-succeeded"):
                raise reported_error(event["data"].get("error") or event["data"]["status"])
            case "message_end" | "workflow_finished":
                ended = True
    if not ended:
        raise stopped_early()
    transcript = Transcript()
    transcript.say(said.get("message_replace", said.get("agent_message") or said.get("message", "")))
    for thought in thoughts.values():
        _add_calls(transcript, thought)
    # A chatflow's nodes have titles, not tools' names, so only an agent app shows what it called.
    return transcript.reply(shows_steps=bool(thoughts) or "agent_message" in said)


def _add_calls(transcript: Transcript, thought: dict[str, Any]) -> None:
    """Inputs and results are keyed by the tool's name. So of two calls of one tool, only the last is shown."""
    names = [name for name in thought.get("tool", "").split(";") if name]
    inputs, results = (_json_or_text(thought.get(key)) for key in ("tool_input", "observation"))
    for at, name in enumerate(names):
        own = [
            held[name] if isinstance(held, dict) and name in held else held if len(names) == 1 else NOT_SHOWN
            for held in (inputs, results)
        ]
        arguments, result = (NOT_SHOWN, NOT_SHOWN) if name in names[at + 1 :] else own
        transcript.call(name, name, arguments)
        transcript.result(name, result)


def _json_or_text(text: Any) -> Any:
    with suppress(ValueError, TypeError):
        return json.loads(text)
    return text
