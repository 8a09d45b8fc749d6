"""Google ADK's API server: a new session, whose state is the context, and a stream of events for each turn."""

from typing import Any
from urllib.parse import quote

from bot.agents.base import AgentContext, Question
from bot.agents.hosted import HostedConfig, ProtocolAgent
from bot.agents.replay import Say
from bot.agents.transcript import Transcript
from bot.agents.web import reported_error, stopped_early
from bot.calls.failures import CallFailed, Fault
from bot.i18n import _
from storage.records.conversation import Reply


class Config(HostedConfig):
    app: str = ""  # Empty: the server's only one.

    def connect(self, context: AgentContext) -> "AdkAgent":
        return AdkAgent(self, context, app=self.app)


class AdkAgent(ProtocolAgent):
    keeps_conversation = True
    _only_app = ""

    def begin(self, question: Question, name: str) -> Say[Reply]:
        session: dict[str, str] = {}

        async def say(text: str, headers: dict[str, str]) -> Reply:
            if not session:
                # Memory and "user:" state follow a user, so each conversation has its own.
                app, opening = await self._app(), headers | {"Idempotency-Key": name}
                address = self.at(f"/apps/{quote(app, safe='')}/users/{name}/sessions")
                made = await self.web.json("POST", address, {"state": question.context}, opening)
                session.update(appName=app, userId=name, sessionId=made["id"])
            body = {**session, "streaming": False, "newMessage": {"role": "user", "parts": [{"text": text}]}}
            return _read(self.streamed(await self.web.events(self.at("/run_sse"), body, headers)))

        return say

    async def _app(self) -> str:
        if not (self.settings["app"] or self._only_app):
            apps = await self.web.json("GET", self.at("/list-apps"))
            if len(apps) != 1:
                raise CallFailed(
                    Fault.FATAL, _("Set app in the agent's config, to one that its server has."), ", ".join(apps)
                )
            [self._only_app] = apps
        return self.settings["app"] or self._only_app


def _read(events: list[dict[str, Any]]) -> Reply:
    """The stream has no end event. It is whole if the last that says anything is one that ADK calls final."""
    transcript, final, error = Transcript(), False, None
    for event in events:
        if event.get("error"):
            raise reported_error(event["error"])
        parts = (event.get("content") or {}).get("parts") or ()
        if event.get("errorCode") or event.get("errorMessage"):
            error = event.get("errorMessage") or event["errorCode"]
        elif event.get("partial"):
            final = False
        elif parts:
            error, said = None, [part["text"] for part in parts if part.get("text") and not part.get("thought")]
            transcript.say("".join(said))
            calls, results = (
                [part[key] for part in parts if part.get(key)] for key in ("functionCall", "functionResponse")
            )
            for call in calls:
                transcript.call(call.get("id") or call["name"], call["name"], call.get("args"))
            for result in results:
                transcript.result(result.get("id") or result["name"], result.get("response"))
            actions = event.get("actions") or {}
            for result in results if actions.get("skipSummarization") else ():
                transcript.say_result(result.get("response"))
            handed_off = actions.get("skipSummarization") or actions.get("escalate") or event.get("longRunningToolIds")
            final = bool(handed_off or (said and not (calls or results))) and event.get("finishReason") != "MAX_TOKENS"
    if error or not final:
        raise reported_error(error) if error else stopped_early()
    return transcript.reply()
