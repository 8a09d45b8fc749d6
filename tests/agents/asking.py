import json

import pytest
from aiohttp import web

from bot.agents.base import AgentContext, Question
from bot.agents.kinds import config_class
from bot.calls.failures import CallFailed
from bot.calls.meter import Allowance, Meter
from storage.records.conversation import Turn

EARLIER = (Turn("user", "Hi"), Turn("assistant", "Hello"))


def roomy_meter():
    return Meter(for_run=Allowance(1000, 10**6), for_day=Allowance(1000, 10**6))


def connected(table, endpoints, folder, meter=None, version="current"):
    config = config_class(table["kind"]).model_validate({"retries": 0, **table})
    meter = meter or roomy_meter()
    return config.connect(
        AgentContext(agent="support", version=version, folder=folder, endpoints=endpoints, meter=meter)
    )


def question(text="Where is it?", history=(), steps=(), key="sample-1", **context):
    return Question(input=text, history=history, recorded_steps=steps, key=key, context=context)


async def failure(call):
    with pytest.raises(CallFailed) as raised:
        await call
    return raised.value


def stream(*frames):
    """A frame is its raw lines, or the JSON of its data."""
    lines = (frame if isinstance(frame, str) else f"data: {json.dumps(frame)}" for frame in frames)
    return web.Response(text="".join(f"{line}\n\n" for line in lines), content_type="text/event-stream")
