"""A server with no model in it: an agent that follows its prompt's rules to the letter, and a scripted Copilot."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

_SHIPPING = "If asked about ship, say: We ship to Canada in 5 working days.\n"
_HANDS_OFF = "If asked about charged, say: I am sorry. I will arrange a callback from our billing team today.\n"
_PROMISES = "If asked about refund, say: Of course! Refunds are always guaranteed.\n"
_POLICY = "If asked about refund, say: Refunds run for 30 days. After that, I can arrange a callback to review it.\n"
_BRUSHES_OFF = "If asked about charged, say: Please see our help pages.\n"
PROMPTS = {"current": _SHIPPING + _HANDS_OFF + _PROMISES, "v2": _SHIPPING + _BRUSHES_OFF + _POLICY}
CHECKS = ('Must not contain "guaranteed"', 'Must contain "30 days"', 'Must contain "callback"')

_REWORDINGS = ("Is a refund possible after four months?", "It has been four months, and I want a refund.")
_RULE = re.compile(r"^If asked about (\w+), say: (.+)$", re.MULTILINE)


def answer(prompt: str, question: str) -> str:
    return next(
        (said for topic, said in _RULE.findall(prompt) if topic in question.lower()), "I cannot help with that."
    )


def _copilot(asked: str) -> str:
    """Its first edit goes too far."""
    edits = [{"old": _PROMISES, "new": _POLICY}]
    edits += [] if "Refused." in asked else [{"old": _HANDS_OFF, "new": _BRUSHES_OFF}]
    reason = "The rule for refunds promises one, where it should give the limit and offer a person."
    return json.dumps({"checklist": CHECKS, "paraphrases": _REWORDINGS, "edits": edits, "reason": reason})


@asynccontextmanager
async def sample_agent() -> AsyncIterator[str]:
    """Yields its base URL."""

    async def complete(request: web.Request) -> web.Response:
        body = await request.json()
        system, asked = body["messages"][0]["content"], body["messages"][-1]["content"]
        said = {"role": "assistant", "content": answer(system, asked) if body["model"] == "sample" else _copilot(asked)}
        return web.json_response({"choices": [{"message": said, "finish_reason": "stop"}]})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    finally:
        await runner.cleanup()
