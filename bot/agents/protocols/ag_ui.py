"""AG-UI: one run, which is sent the whole conversation and streams events."""

from dataclasses import replace
from typing import Any

from bot.agents.base import AgentContext, Question, chat_messages
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import Transcript
from bot.agents.web import Event, is_whole, reported_error, stopped_early
from storage.records.conversation import Reply


class Config(HostedConfig):
    def connect(self, context: AgentContext) -> "AgUiAgent":
        return AgUiAgent(self, context)


class AgUiAgent(ProtocolAgent):
    def begin(self, question: Question, name: str) -> Say[Reply]:
        sent = [{**message, "id": f"turn-{at}"} for at, message in enumerate(chat_messages(question))]
        context = [{"description": key, "value": value} for key, value in question.context.items()]
        body = {"threadId": name, "runId": name, "messages": sent, "context": context}

        async def say(_text: str, headers: dict[str, str]) -> Reply:
            events = await self.web.events(
                self.url, body | {"state": {}, "tools": [], "forwardedProps": {}}, headers, _is_end
            )
            if is_whole(events):
                raise self.unknown_form()
            return _read(self.streamed(events), {one["id"] for one in sent})

        return say


def _is_end(event: Event) -> bool:
    return isinstance(event["data"], dict) and event["data"].get("type") in ("RUN_FINISHED", "RUN_ERROR")


def _read(events: list[dict[str, Any]], sent_ids: set[str]) -> Reply:
    transcript, unseen = Transcript(), set(sent_ids)
    message_id = call_id = ""  # A chunk may leave out the id of the one before it.
    for event in events:
        match event.get("type"):
            case "TEXT_MESSAGE_START" | "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK":
                message_id = event.get("messageId") or message_id
                if event.get("role") not in (None, "assistant") or event.get("subagentRunId"):
                    unseen.add(message_id)
                if message_id not in unseen:
                    transcript.say(event.get("delta") or "", part=message_id)
            case "TOOL_CALL_START" | "TOOL_CALL_ARGS" | "TOOL_CALL_CHUNK":
                call_id = event.get("toolCallId") or call_id
                if event.get("toolCallName") and not transcript.is_open(call_id):
                    transcript.call(call_id, event["toolCallName"], "")
                transcript.more_arguments(call_id, event.get("delta") or "")
            case "TOOL_CALL_RESULT":
                transcript.result(event["toolCallId"], event.get("content"))
            case "RUN_ERROR":
                raise reported_error(event.get("message") or event)
            case "RUN_FINISHED":
                if (event.get("outcome") or {}) in ("cancelled", {"type": "cancelled"}):
                    raise stopped_early()
                told = [one for one in events if one.get("type", "").startswith(("MESSAGES_SNAPSHOT", "TEXT_MESSAGE"))]
                streamed = transcript.reply()
                shown = (
                    _from_snapshot(told[-1]["messages"], streamed) if told and "messages" in told[-1] else transcript
                )
                outcome = event["outcome"] if isinstance(event.get("outcome"), dict) else {}
                asked = [one.get("value") for one in events if one.get("name") == "on_interrupt"]
                if asked := outcome.get("interrupts") or asked:
                    shown.pause(asked)
                whole = shown.reply()
                return replace(whole, steps=max(streamed.steps, whole.steps, key=lambda some: len(some or ())))
    raise stopped_early()


def _from_snapshot(messages: list[dict[str, Any]], streamed: Reply) -> Transcript:
    """A client shows a snapshot in place of what was streamed. Some servers stream nothing else."""
    asked, transcript = max((at for at, one in enumerate(messages) if one["role"] == "user"), default=-1), Transcript()
    for message in messages[asked + 1 :]:
        if message["role"] == "assistant":
            transcript.say(message.get("content") or "")
            for call in message.get("toolCalls") or ():
                transcript.call(call["id"], call["function"]["name"], call["function"].get("arguments"))
        elif message["role"] == "tool":
            transcript.result(message.get("toolCallId"), message.get("content"))
    if not transcript.reply().text:
        transcript.say(streamed.text)
    return transcript
