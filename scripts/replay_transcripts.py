"""Replay recorded conversations through the openai agent, and check the Tool Steps that it records.

Usage: python scripts/replay_transcripts.py tool_transcripts.jsonl

Each line of the file holds an `id` and OpenAI-format `messages`. A loopback server plays the model's part.
"""

import asyncio
import json
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.agents.base import Agent, AgentContext, Question
from bot.agents.openai import Config
from bot.calls.endpoints import Endpoints
from bot.calls.meter import Allowance, Meter
from bot.domain.standards import parse_standard
from storage.records.conversation import Reply, ToolStep, Turn

HANDOFF = "transfer_to_human_agents"
Message = dict[str, Any]


@dataclass
class Model:
    """Says what the recorded model said, and keeps the tool results that it is handed."""

    script: list[Message] = field(default_factory=list)
    handed: list[tuple[str, str]] = field(default_factory=list)

    async def complete(self, request: web.Request) -> web.Response:
        self.handed = results_in((await request.json())["messages"])
        message = self.script.pop(0) if self.script else {"content": ""}  # A recording ends at a hand-off.
        return web.json_response({"choices": [{"message": message, "finish_reason": "stop"}]})


def results_in(messages: list[Message]) -> list[tuple[str, str]]:
    return [(message["tool_call_id"], message["content"]) for message in messages if message["role"] == "tool"]


def calls_in(messages: list[Message]) -> list[Message]:
    return [call for message in messages for call in message.get("tool_calls") or ()]


def steps_in(messages: list[Message]) -> tuple[ToolStep, ...]:
    return tuple(
        ToolStep(name=call["function"]["name"], arguments=json.loads(call["function"]["arguments"]), result=result)
        for call, (_, result) in zip(calls_in(messages), results_in(messages), strict=True)
    )


async def replay(agent: Agent, model: Model, messages: list[Message]) -> tuple[list[Reply], bool]:
    """The reply to each of the customer's turns, and whether every one matches the recording."""
    starts = [at for at, message in enumerate(messages) if message["role"] == "user"]
    history: list[Turn] = []
    replies, faithful = [], True
    for start, end in zip(starts, [*starts[1:], len(messages)], strict=True):
        text, answer = messages[start]["content"], messages[start + 1 : end]
        if not answer:
            continue
        model.script = [message for message in answer if message["role"] == "assistant"]
        reply = await agent.reply(
            Question(input=text, history=tuple(history), recorded_steps=steps_in(answer), key=f"turn-{start}")
        )
        faithful &= (reply.steps or ()) == steps_in(answer) and model.handed == results_in(answer)
        history += [Turn("user", text), Turn("assistant", reply.text)]
        replies.append(reply)
    return replies, faithful


async def check(conversations: list[Message], folder: Path) -> bool:
    names = {call["function"]["name"] for one in conversations for call in calls_in(one["messages"])}
    (folder / "tools.json").write_text(json.dumps([{"name": name} for name in sorted(names)]))
    model, app, endpoints, plenty = Model(), web.Application(), Endpoints(), Allowance(10**9, 10**9)
    app.router.add_post("/chat/completions", model.complete)
    standard = parse_standard(f"Must call tool {HANDOFF}")
    steps = reusing = passes = wrong = 0
    async with TestServer(app) as server:
        config = Config(kind="openai", base_url=str(server.make_url("/")), model="recorded", tools="tools.json")
        agent = config.connect(
            AgentContext(
                agent="airline",
                version="current",
                folder=folder,
                endpoints=endpoints,
                meter=Meter(for_run=plenty, for_day=plenty),
            )
        )
        for one in conversations:
            replies, faithful = await replay(agent, model, one["messages"])
            calls = calls_in(one["messages"])
            passed = any(line.exact.check(reply).met for reply in replies for line in standard)
            steps += sum(len(reply.steps or ()) for reply in replies)
            reusing += len({call["id"] for call in calls}) < len(calls)
            passes += passed
            if not faithful or passed != any(call["function"]["name"] == HANDOFF for call in calls):
                wrong += 1
                print(f"{one['id']} differs from its recording")
        await endpoints.close()
    print(f"{len(conversations)} conversations, {steps} steps, {reusing} that reuse a call id")
    print(f'"Must call tool {HANDOFF}" passes on {passes}; {wrong} differ from their recording')
    return bool(conversations) and not wrong


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Path(sys.argv[1]).open(encoding="utf-8") as lines, tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(check([json.loads(line) for line in lines], Path(scratch))) else 1)
