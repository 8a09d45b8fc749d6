"""The sample agent: an OpenAI-compatible server with no model in it, which follows its prompt's rules to the letter."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

_RULE = re.compile(r"^If asked about (\w+), say: (.+)$", re.MULTILINE)


def answer(prompt: str, question: str) -> str:
    return next(
        (said for topic, said in _RULE.findall(prompt) if topic in question.lower()), "I cannot help with that."
    )


@asynccontextmanager
async def sample_agent() -> AsyncIterator[str]:
    """Yields its base URL."""

    async def complete(request: web.Request) -> web.Response:
        messages = (await request.json())["messages"]
        said = {"role": "assistant", "content": answer(messages[0]["content"], messages[-1]["content"])}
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
