"""The cases that every kind of agent must get right. `scripts.agents` runs them on real servers, and records those."""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from bot.calls.failures import CallFailed
from storage.records.conversation import ToolStep
from tests.agents.asking import EARLIER, question

RECORDINGS = Path(__file__).with_name("recordings")
ORDERS = ("A-1", "B-2")
# Only an `openai` agent is answered from these. Any other runs its own tools.
RECORDED = tuple(ToolStep(name="find_order", arguments={"order_id": one}, result=f"{one} shipped") for one in ORDERS)
CASES = {
    "plain": question("Hi"),
    "earlier turns": question("And now?", EARLIER),
    "two calls": question("Where are both?", steps=RECORDED),
    "reasoning": question("Please think"),
    "context": question("Hi", plan="pro"),
    "fails before": question("boom"),
    "fails between": question("A late order"),
    "fails during": question("midway"),
}
MODEL = {"model": "support", "api_key_env": "CONFORMANCE_KEY", "instructions": "prompt.md", "tools": "tools.json"}
RELAY = """
import sys, urllib.request as http
sent = http.Request(sys.argv[1], sys.stdin.buffer.read(), {"Content-Type": "application/json"})
print("Loading...", http.build_opener(http.ProxyHandler({})).open(sent).read().decode(), sep="\\n")
"""


@dataclass(frozen=True, kw_only=True)
class Server:
    framework: str
    table: dict  # "@" stands for the server's address.
    shows_steps: bool = True
    reads_context: bool = True
    error: str = "the model is down"  # A pattern for what it says of a failure.


def hosted(framework, kind, path="", **more):
    return Server(framework=framework, table={"kind": kind, "url": f"@{path}", "safe_to_test": True}, **more)


SERVERS = {
    "langgraph": hosted("langgraph", "langgraph", error="OpenAIInvalidRequestError"),
    "ag-ui": hosted("pydantic-ai", "ag-ui", "/ag-ui"),
    "vercel-python": hosted("pydantic-ai", "vercel", "/api/chat"),
    "vercel": hosted("ai-sdk", "vercel", "/api/chat"),
    "adk": hosted("adk", "adk"),
    "a2a": hosted("a2a-sdk", "a2a"),
    "a2a-polled": hosted("fasta2a", "a2a", shows_steps=False, reads_context=False, error="failed"),
    "n8n": hosted("n8n", "n8n", "/webhook/plain/chat", error="Error in workflow"),
    "n8n-streamed": hosted("n8n", "n8n", "/webhook/stream/chat", shows_steps=False, error="model is down|APIError"),
    "openai": Server(framework="litellm", table={"kind": "openai", "base_url": "@/v1", **MODEL}),
    "responses": Server(framework="litellm", table={"kind": "openai", "base_url": "@/v1", "api": "responses", **MODEL}),
    "http": Server(
        framework="agents-sdk",
        table=hosted("", "http", "/chat").table
        | {"body": {"messages": "$messages", "context": "$context"}, "reply": "reply", "tool_steps": "steps"},
    ),
    "command": Server(
        framework="agents-sdk",
        table={"kind": "command", "command": [sys.executable, "-c", RELAY, "@/chat"], "safe_to_test": True},
    ),
}


def table_for(name, address, folder):
    (folder / "prompt.md").write_text("The customer's plan is {{context.plan}}.")
    schema = {"type": "object", "properties": {"order_id": {"type": "string"}}}
    (folder / "tools.json").write_text(json.dumps([{"name": "find_order", "parameters": schema}]))
    return json.loads(json.dumps(SERVERS[name].table).replace('"@', f'"{address.rstrip("/")}'))


async def conform(agent, server, case):
    try:
        reply = await agent.reply(CASES[case])
    except CallFailed as failure:
        assert case.startswith("fails"), f"{failure} {failure.detail}"
        assert re.search(server.error, failure.detail), f"{failure} {failure.detail}"
        return
    assert not case.startswith("fails"), reply
    if case == "two calls":
        assert "shipped" in reply.text and reply.text.endswith("Turns: 1."), reply
    else:
        plan = " Plan: pro." * (case == "context" and server.reads_context)
        assert reply.text == f"Hello. Turns: {2 if case == 'earlier turns' else 1}.{plan}", reply
    if not server.shows_steps:
        assert reply.steps is None, reply
        return
    orders = ORDERS if case == "two calls" else ()
    assert [(step.name, step.arguments) for step in reply.steps] == [
        ("find_order", {"order_id": one}) for one in orders
    ], reply
    assert all(f"{order} shipped" in str(step.result) for order, step in zip(orders, reply.steps, strict=True)), reply
