import json

import pytest
from aiohttp import web

from bot.agents.base import Question
from bot.calls.failures import CallFailed
from storage.records.conversation import Turn

EARLIER = (Turn("user", "Hi"), Turn("assistant", "Hello"))


def question(text="Where is it?", history=(), steps=(), key="sample-1"):
    return Question(input=text, history=history, recorded_steps=steps, key=key)


async def failure(call):
    with pytest.raises(CallFailed) as raised:
        await call
    return raised.value


def stream(*frames):
    """A frame is its raw lines, or the JSON of its data."""
    lines = (frame if isinstance(frame, str) else f"data: {json.dumps(frame)}" for frame in frames)
    return web.Response(text="".join(f"{line}\n\n" for line in lines), content_type="text/event-stream")
