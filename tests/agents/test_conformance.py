"""Every kind of agent gets the same cases: from recordings of real servers or, for Dify and Codeer, from stand-ins."""

import json
import re

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.agents.kinds import KINDS
from bot.calls.failures import CallFailed
from tests.agents.asking import failure, stream
from tests.agents.conformance import CASES, ORDERS, RECORDINGS, SERVERS, Server, conform, hosted, table_for
from tests.support.codeer_server import error

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def recording(name, case):
    return json.loads((RECORDINGS / f"{name}.json").read_text())["cases"][case]


def requests(exchanges):
    """With each new id numbered, so that using one twice still shows."""
    ids = {}
    text = json.dumps([(one["to"], one["sent"]) for one in exchanges])
    return json.loads(UUID.sub(lambda found: f"id-{ids.setdefault(found[0], len(ids))}", text))


def replaying(recorded, heard):
    async def answer(request):
        one = recorded[min(len(heard), len(recorded) - 1)]
        heard.append({"to": f"{request.method} {request.path_qs}", "sent": json.loads(await request.text() or "null")})
        return web.Response(status=one["status"], content_type=one["type"], text=one["body"])

    return RawTestServer(answer)


@pytest.fixture
def recorded_agent(connect, tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_KEY", "key")
    return lambda name, server: connect(table_for(name, str(server.make_url("")), tmp_path))


def test_no_kind_is_left_out():
    assert {one.table["kind"] for one in SERVERS.values()} | {"dify", "codeer"} == set(KINDS)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("name", SERVERS)
async def test_a_real_servers_answers(recorded_agent, name, case):
    async with replaying(recorded := recording(name, case), heard := []) as server:
        await conform(recorded_agent(name, server), SERVERS[name], case)
    assert requests(heard) == requests(recorded)


@pytest.mark.parametrize("name", [name for name in SERVERS if name != "command"])
async def test_an_answer_that_is_cut_off_anywhere_is_whole_or_not_checked(recorded_agent, name):
    *earlier, last = recording(name, "two calls")
    body, replies = last["body"], []
    for end in [len(body), *range(0, len(body), len(body) // 12), *(one.end() for one in re.finditer(r"\n+", body))]:
        async with replaying([*earlier, {**last, "body": body[:end]}], []) as server:
            try:
                reply = await recorded_agent(name, server).reply(CASES["two calls"])
            except CallFailed:
                assert end < len(body)
            else:
                replies.append((reply.text, reply.steps))
    assert replies == replies[:1] * len(replies)


@pytest.mark.parametrize("name", ["ag-ui", "vercel", "adk", "n8n-streamed"])
async def test_an_unknown_kind_of_event_is_skipped(recorded_agent, name):
    *earlier, last = recording(name, "plain")
    new = '{"type": "brand-new", "text": "?"}\n'
    body = f"data: {new}\n{last['body']}" if last["type"] == "text/event-stream" else new + last["body"]
    async with replaying([*earlier, {**last, "body": body}], []) as server:
        await conform(recorded_agent(name, server), SERVERS[name], "plain")


def said(turns, plan=""):
    hello = "Both shipped." if "both" in turns[-1] else "Hello."
    return "<think>I could guarantee it.</think>" * ("think" in turns[-1]) + f"{hello} Turns: {len(turns)}.{plan}"


@pytest.mark.parametrize("case", CASES)
async def test_dify_in_the_shapes_of_its_source(serve, connect, case):
    conversations = {}

    async def dify(request):
        body = await request.json()
        assert request.path == "/chat/v1/chat-messages"
        name = body.get("conversation_id") or f"c{len(conversations)}"
        (turns := conversations.setdefault((body["user"], name), [])).append(body["query"])
        text = said(turns, "".join(f" Plan: {plan}." for plan in body["inputs"].values()))
        words = [{"event": "agent_message", "answer": piece} for piece in (text[:3], text[3:])]
        thoughts = [
            {"event": "agent_thought", "id": one, "tool": "find_order", "observation": observation}
            | {"tool_input": json.dumps({"find_order": {"order_id": one}})}
            for one in ORDERS
            for observation in ("", json.dumps({"find_order": f"{one} shipped"}))
        ]
        down = {"event": "error", "status": 400, "message": "the model is down"}
        events = {
            "two calls": [*thoughts, *words],
            "fails before": [down],
            "fails between": [*words, *thoughts[:2], down],
            "fails during": [words[0], down],
        }.get(case, words)
        return stream("event: ping", *({**one, "conversation_id": name} for one in [*events, {"event": "message_end"}]))

    server = hosted("", "dify")
    await conform(connect({**server.table, "url": (await serve(dify)).address}), server, case)


@pytest.mark.parametrize("case", CASES)
async def test_codeer_in_the_shapes_of_its_client(codeer, connect, case):
    calls = [("find_order", {"order_id": one}, f"{one} shipped") for one in ORDERS]
    codeer.answer = lambda version, turns: (said(turns), calls if case in ("two calls", "fails between") else [])
    agent = connect({**codeer.table, "safe_to_test": True})
    await agent.describe()
    if case == "fails before":
        codeer.faults["/messages"] = [error(400, 10006, "the model is down")]
    elif case.startswith("fails"):
        codeer.broken_streams = 1
        assert "before its end" in (await failure(agent.reply(CASES[case]))).cause
        return
    await conform(agent, Server(framework="", table={}, reads_context=False), case)
