"""Whole `http` configs, each against a server that answers in that product's documented shape."""

import json
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest
from aiohttp import web

from storage.records.conversation import ToolStep
from tests.agents.asking import EARLIER, failure, question, stream

FOLDERS = (Path(__file__).parents[2] / "examples" / "agents", Path(__file__).with_name("by_hand"))


@pytest.fixture
def example(serve, connect, monkeypatch):
    monkeypatch.setenv("DIFY_API_KEY", "app-key")

    async def example(name, answer):
        [file] = [found for folder in FOLDERS for found in folder.glob(f"{name}.toml")]
        table = tomllib.loads(file.read_text())["agents"][name]
        return connect({**table, "url": (await serve(answer)).address, "safe_to_test": True})

    return example


@pytest.mark.parametrize("app", ["chatbot", "agent", "agent that repeats its answer", "moderated"])
async def test_dify(example, app):
    conversations = {}

    async def dify(request):
        body = await request.json()
        assert request.headers["Authorization"] == "Bearer app-key"
        assert (body["response_mode"], body["inputs"]) == ("streaming", {})
        name = body.get("conversation_id")
        if not name:
            conversations[body["user"], name := f"c{len(conversations)}"] = []
        if (body["user"], name) not in conversations:
            return web.json_response({"code": "not_found"}, status=404)
        (heard := conversations[body["user"], name]).append(body["query"])
        deltas = [("agent_message", text) for text in heard]
        events = {
            "chatbot": [("message", text) for text in heard],
            "agent": deltas,
            "agent that repeats its answer": [*deltas, ("message", "".join(heard))],
            "moderated": [("message", "Rude"), ("message_replace", "".join(heard))],
        }[app]
        frames = [{"event": event, "answer": text, "conversation_id": name} for event, text in events]
        return stream("event: ping", *frames, {"event": "message_end", "conversation_id": name})

    agent = await example("dify", dify)
    reply = await agent.reply(question("Now?", EARLIER))
    assert (reply.text, reply.replayed, reply.steps) == ("HiNow?", True, None)
    assert (await agent.reply(question("Alone"))).text == "Alone"


async def test_dify_error(example):
    agent = await example("dify", stream({"event": "message", "answer": "So"}, {"event": "error", "message": "Down"}))
    assert "Down" in (await failure(agent.reply(question()))).detail


async def test_n8n(example):
    sessions = defaultdict(list)

    async def n8n(request):
        body = await request.json()
        assert body["action"] == "sendMessage"
        (heard := sessions[body["sessionId"]]).append(body["chatInput"])
        step = {"action": {"tool": "find_order", "toolInput": {"order": 88}, "log": ""}, "observation": "held"}
        return {"output": "".join(heard), **({"intermediateSteps": [step]} if len(heard) > 1 else {})}

    agent = await example("n8n", n8n)
    reply = await agent.reply(question("Now?", EARLIER))
    assert (reply.text, reply.steps) == (
        "HiNow?",
        (ToolStep(name="find_order", arguments={"order": 88}, result="held"),),
    )
    reply = await agent.reply(question("Alone"))
    assert (reply.text, reply.steps, reply.replayed) == ("Alone", None, False)


async def test_langserve(example):
    sessions = defaultdict(list)

    async def langserve(request):
        body = await request.json()
        (heard := sessions[body["config"]["configurable"]["session_id"]]).append(body["input"]["human_input"])
        chunks = [f"event: data\ndata: {json.dumps({'content': text, 'type': 'AIMessageChunk'})}" for text in heard]
        return stream('event: metadata\ndata: {"run_id": "r1"}', *chunks, "event: end")

    assert (await (await example("langserve", langserve)).reply(question("Now?", EARLIER))).text == "HiNow?"
