"""The reply is what each protocol's own client would show the customer, and the steps are all that was called."""

import json

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.agents.asking import question, stream


def ai(content, **more):
    return {"type": "ai", "content": content, **more}


def words(text):
    return {"type": "text-delta", "id": "1", "delta": text}


def state(*messages, **more):
    return "langgraph", {"messages": list(messages), **more}


def task(status, *parts):
    said = {"state": "TASK_STATE_COMPLETED", "message": {"parts": [{"text": status}]}}
    return "a2a", {"result": {"task": {"status": said, "artifacts": [{"parts": list(parts)}]}}}


STEP, RESET, FINISH = ({"type": name} for name in ("start-step", "reset-step", "finish"))
CALL = {"type": "tool-input-available", "toolCallId": "c", "toolName": "refund", "input": {}}
RAN = {"type": "tool-output-available", "toolCallId": "c", "output": "done"}
ASKS_TOOL = ai("", tool_calls=[{"id": "c", "name": "find", "args": {}}])
SAYS = {"type": "TEXT_MESSAGE_CHUNK", "messageId": "m", "delta": "One moment."}
SNAPSHOT = {"type": "MESSAGES_SNAPSHOT", "messages": [{"role": "assistant", "content": "Held."}]}
ENDS = {"type": "RUN_FINISHED"}
RESULT = {"functionResponse": {"name": "find", "response": {"result": "Held."}}}
DIRECT = [
    {"content": {"parts": [{"functionCall": {"name": "find"}}]}},
    {"content": {"parts": [RESULT]}, "actions": {"skipSummarization": True}},
]
RESPONDS = [{"type": "begin"}, {"type": "item", "content": '{"output": "Held."}'}, {"type": "end"}]


@pytest.mark.parametrize(
    ("answer", "text", "tools"),
    [
        (("vercel", [STEP, words("I guarantee"), CALL, RESET, words("Held."), FINISH]), "Held.", []),
        (("vercel", [STEP, words("Hi."), STEP, CALL, RAN, RESET, words("Held."), FINISH]), "Hi.\n\nHeld.", ["refund"]),
        (state(ai([{"type": "mcp_call", "name": "refund"}, {"type": "text", "text": "Done."}])), "Done.", ["refund"]),
        (state(ai([{"type": "server_tool_use", "name": "web_search"}, "Found."])), "Found.", ["web_search"]),
        (state(ai("One moment."), __interrupt__=[{"value": "Approve?"}]), "One moment.\n\nApprove?", []),
        (state(ASKS_TOOL, __interrupt__=[{"value": {"action_requests": []}}]), "", ["find"]),
        (state(ASKS_TOOL, {"type": "tool", "tool_call_id": "c", "content": "Held."}), "Held.", ["find"]),
        (state(ai("", additional_kwargs={"refusal": "I cannot."})), "I cannot.", []),
        (
            ("ag-ui", [SAYS, ENDS | {"outcome": {"interrupts": [{"message": "Approve?"}]}}]),
            "One moment.\n\nApprove?",
            [],
        ),
        (("ag-ui", [{"type": "CUSTOM", "name": "on_interrupt", "value": "Approve?"}, ENDS]), "Approve?", []),
        (("ag-ui", [SAYS, SNAPSHOT, ENDS]), "Held.", []),
        (("ag-ui", [SNAPSHOT | {"messages": []}, SAYS, ENDS]), "One moment.", []),
        (("adk", DIRECT), "Held.", ["find"]),
        (task("It is held.", {"data": {"order": 88}}), '{"order": 88}\n\nIt is held.', []),
        (task("Held.", {"text": "Held."}), "Held.", []),
        (("n8n", RESPONDS), "Held.", []),
        (("n8n", [{"type": "begin"}, {"type": "item", "content": "Held."}, {"type": "end"}, *RESPONDS]), "Held.", []),
    ],
)
async def test_the_reply_and_its_calls(connect, answer, text, tools):
    kind, body = answer

    async def respond(request):
        if request.method == "GET" or request.path.endswith("/sessions"):
            return web.json_response(["app"] if "apps" in request.path and request.method == "GET" else {"id": "s"})
        if kind == "n8n":
            return web.Response(text="\n".join(map(json.dumps, body)))
        return stream(*body) if isinstance(body, list) else web.json_response(body)

    async with RawTestServer(respond) as server:
        reply = await connect({"kind": kind, "url": str(server.make_url("")), "safe_to_test": True}).reply(question())
    assert (reply.text, [step.name for step in reply.steps or ()]) == (text, tools)
