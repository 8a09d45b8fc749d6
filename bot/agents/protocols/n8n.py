"""n8n's Chat Trigger, which answers with its last node's output, or streams JSON lines."""

import json
from base64 import b64encode
from contextlib import suppress
from typing import Any

from bot.agents.base import AgentContext, Question
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import Transcript
from bot.agents.web import bearer, is_whole, reported_error, stopped_early
from bot.secrets import remember_secret
from storage.records.conversation import Reply


class Config(HostedConfig):
    def key_headers(self, key: str) -> dict[str, str]:
        """A Chat Trigger knows only a user and a password."""
        if not remember_secret(key.partition(":")[2]):
            return bearer(key)
        return {"Authorization": remember_secret(f"Basic {b64encode(key.encode()).decode()}")}

    def connect(self, context: AgentContext) -> "N8nAgent":
        return N8nAgent(self, context)


class N8nAgent(ProtocolAgent):
    keeps_conversation = True

    def begin(self, question: Question, name: str) -> Say[Reply]:
        body: dict[str, Any] = {"action": "sendMessage", "sessionId": name}
        body |= {"metadata": question.context} if question.context else {}

        async def say(text: str, headers: dict[str, str]) -> Reply:
            events = await self.web.events(self.url, body | {"chatInput": text}, headers, accept="application/json")
            answer = events[0]["data"] if is_whole(events) else None
            answer = answer[0] if isinstance(answer, list) else answer
            if answer is None or answer.get("type") in ("begin", "item", "error"):
                return _read_stream(self.streamed(events))
            return _read(answer)

        return say


def _read(answer: dict[str, Any]) -> Reply:
    if error := answer.get("error"):  # From a node that is set to continue on an error.
        raise reported_error(error)
    transcript = Transcript()
    transcript.say(answer["output"] if "output" in answer else answer["text"])
    for at, step in enumerate(answer.get("intermediateSteps") or ()):
        transcript.call(at, step["action"]["tool"], step["action"].get("toolInput"))
        transcript.result(at, step.get("observation"))
    return transcript.reply(shows_steps="intermediateSteps" in answer)


def _read_stream(chunks: list[dict[str, Any]]) -> Reply:
    """Each call of the model begins and ends. One that only called tools says nothing, so the last must have."""
    transcript, part, unended, has_spoken = Transcript(), 0, 0, False
    for chunk in chunks:
        match chunk.get("type"):
            case "begin":
                part, unended, has_spoken = part + 1, unended + 1, False
            case "item":
                said = chunk.get("content") or ""
                if (output := _output(said)) is None:
                    transcript.say(said, part=part)
                elif output.strip() not in transcript.reply().text:
                    transcript.say(output)
                has_spoken = True
            case "end":
                unended -= 1
            case "error":
                raise reported_error(chunk.get("content") or chunk)
    if unended or not (part and has_spoken):
        raise stopped_early()
    return transcript.reply(shows_steps=False)


def _output(item: str) -> str | None:
    """A Respond to Webhook node sends its whole JSON as one item."""
    with suppress(ValueError):
        if item.startswith("{") and isinstance(output := json.loads(item).get("output"), str):
            return output
    return None
