"""Agent2Agent over JSON-RPC, in versions 1.0 and 0.3. A task that is still at work is polled."""

import asyncio
import json
import uuid
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from bot.agents.base import AgentContext, Question
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import Transcript
from bot.agents.web import reported_error
from bot.calls.failures import CallFailed, Fault
from storage.records.conversation import Reply

FIRST_POLL, LONGEST_POLL = 0.05, 1.0
_NO_SUCH_METHOD, _NO_SUCH_VERSION = -32601, -32009
_AT_WORK, _ASKS = ("submitted", "working"), "input-required"


class Config(HostedConfig):
    def connect(self, context: AgentContext) -> "A2aAgent":
        return A2aAgent(self, context)


class A2aAgent(ProtocolAgent):
    keeps_conversation = True

    def __init__(self, config: Config, context: AgentContext) -> None:
        super().__init__(config, context)
        self._endpoint, self._is_old, self._finding = "", False, asyncio.Lock()

    def begin(self, question: Question, name: str) -> Say[Reply]:
        ids: dict[str, str] = {}
        metadata = {"metadata": question.context} if question.context else {}

        async def say(text: str, headers: dict[str, str]) -> Reply:
            await self._find_endpoint()
            found = await self._send({"messageId": str(uuid.uuid4()), **ids, **metadata}, text, metadata, headers)
            found, pause = found.get("task") or found.get("message") or found, FIRST_POLL
            while "status" in found and _state(found) in _AT_WORK:  # Until the call's timeout.
                await asyncio.sleep(pause)
                answer = await self._call("tasks/get" if self._is_old else "GetTask", {"id": found["id"]}, {})
                found, pause = _result(answer), min(pause * 1.5, LONGEST_POLL)
                found = found.get("task", found)
            ids.clear()
            ids.update({"contextId": found["contextId"]} if found.get("contextId") else {})
            ids.update({"taskId": found["id"]} if "status" in found and _state(found) == _ASKS else {})
            return _read(found)

        return say

    async def _send(self, message: dict[str, Any], text: str, metadata: dict[str, Any], headers: dict[str, str]) -> Any:
        if not self._is_old:
            sent = {**message, "role": "ROLE_USER", "parts": [{"text": text}]}
            answer = await self._call("SendMessage", {"message": sent, **metadata}, headers)
            if (answer.get("error") or {}).get("code") not in (_NO_SUCH_METHOD, _NO_SUCH_VERSION):
                return _result(answer)
            self._is_old = True
        sent = {**message, "kind": "message", "role": "user", "parts": [{"kind": "text", "text": text}]}
        return _result(await self._call("message/send", {"message": sent, **metadata}, headers))

    async def _call(self, method: str, params: dict[str, Any], headers: dict[str, str]) -> Any:
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return await self.web.json(
            "POST", self._endpoint, body, headers | {"A2A-Version": "0.3" if self._is_old else "1.0"}
        )

    async def _find_endpoint(self) -> None:
        """Only the path is taken from the agent's card, so that the key goes to no host but the config's."""
        async with self._finding:
            if self._endpoint:
                return
            try:
                card = await self.web.json("GET", self.at("/.well-known/agent-card.json"))
            except CallFailed as failure:
                if failure.fault is not Fault.REJECTED:
                    raise
                card = None
            self._endpoint, ours = self.url, urlsplit(self.url)
            with suppress(LookupError, TypeError, AttributeError, ValueError):
                offered = [
                    one
                    for one in card.get("supportedInterfaces") or [card]
                    if one.get("protocolBinding", "JSONRPC") == "JSONRPC"
                ]
                newest = max(offered, key=lambda one: str(one.get("protocolVersion") or "1"))
                self._is_old = str(newest.get("protocolVersion")).startswith("0.")
                if (path := urlsplit(newest["url"]).path).strip("/"):  # Behind a proxy, a card may not know its prefix.
                    self._endpoint = ours._replace(path=path).geturl()


def _result(answer: Any) -> Any:
    if error := answer.get("error"):
        raise reported_error(error.get("message") or error)
    return answer["result"]


def _state(task: dict[str, Any]) -> str:
    return str(task["status"]["state"]).lower().removeprefix("task_state_").replace("_", "-")


def _read(found: dict[str, Any]) -> Reply:
    transcript = Transcript()
    if "status" not in found:
        transcript.say(_text(found["parts"]))
        return transcript.reply(shows_steps=False)
    history, metadata = found.get("history") or [], found.get("metadata") or {}
    asked = [at for at, one in enumerate(history) if one["role"] in ("ROLE_USER", "user") and _text(one["parts"])]
    since, status = (
        history[asked[-1] + 1 :] if asked else history,
        (found["status"].get("message") or {}).get("parts") or [],
    )
    if _state(found) not in ("completed", _ASKS) or metadata.get("adk_error_code"):
        raise reported_error(
            " ".join([f"{_state(found)}:", _text(status), *(_text(one["parts"]) for one in since[-1:])])
        )
    made = [one["parts"] for one in found.get("artifacts") or ()]
    for part in (part for parts in (*(one["parts"] for one in since), status, *made) for part in parts):
        if (kind := _tool_part(part)) == "function_call" and not transcript.has(part["data"].get("id")):
            transcript.call(part["data"].get("id"), part["data"]["name"], part["data"].get("args"))
        elif kind == "function_response":
            transcript.result(part["data"].get("id"), part["data"].get("response"))
    results = [text for parts in made if (text := _text(parts))]
    results += [text] if (text := _text(status)) and text not in results else []
    for text in results or [_text(one["parts"]) for one in since[-1:]]:
        transcript.say(text)
    # A2A itself hides an agent's tools. ADK's executor shows them.
    return transcript.reply(shows_steps=bool(history) and any(key.startswith("adk_") for key in metadata))


def _tool_part(part: dict[str, Any]) -> Any:
    return (part.get("metadata") or {}).get("adk_type")


def _text(parts: list[dict[str, Any]]) -> str:
    seen = [part for part in parts if not (_is_thought(part.get("metadata") or {}) or _tool_part(part))]
    words = "".join(part["text"] for part in seen if "text" in part)
    return words or "\n".join(json.dumps(part["data"], ensure_ascii=False) for part in seen if "data" in part)


def _is_thought(metadata: dict[str, Any]) -> bool:
    return bool(
        metadata.get("adk_thought") or metadata.get("thought") or metadata.get("type") in ("thinking", "reasoning")
    )
