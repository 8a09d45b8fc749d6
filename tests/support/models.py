"""An OpenAI-compatible server on loopback, whose agent and judge each test scripts."""

import inspect
import json
import re
from collections import Counter
from dataclasses import dataclass

from aiohttp import web


@dataclass
class Call:
    body: dict
    headers: dict
    query: dict
    nth: int  # How many calls this model has had for this input before.

    @property
    def model(self):
        return self.body["model"]

    @property
    def input(self):
        return self.body["messages"][-1]["content"]

    @property
    def prompt(self):
        return "\n".join(message["content"] or "" for message in self.body["messages"])

    @property
    def lines(self):
        """The checks that a judge is sent, by number."""
        return dict(re.findall(r"^(\d+)\. (.*)$", self.input.rpartition("Checks:\n")[2], re.MULTILINE))

    def part(self, name):
        """A part of a judge's or the Copilot's prompt, such as "reply"."""
        if self.input.startswith("{"):
            found = json.JSONDecoder().raw_decode(self.input)[0].get(name, "")
            return found if isinstance(found, str) else json.dumps(found)
        found = re.search(rf"<({name}-\w+)>\n(.*?)\n</\1>", self.input, re.DOTALL)
        return found[2] if found else ""


def verdict(call, met):
    """A judge's answer. `met` is one boolean for every line, or a function of the line."""
    decide = met if callable(met) else lambda line: met
    said = ({f"why{at}": f"Weighed: {line}", f"met{at}": decide(line)} for at, line in call.lines.items())
    return json.dumps({key: value for one in said for key, value in one.items()})


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return web.json_response({"choices": [choice], "usage": {"prompt_tokens": 10, "completion_tokens": 5}})


def error(status, message="It went wrong.", code=None, headers=None):
    return web.json_response({"error": {"message": message, "code": code}}, status=status, headers=headers)


class Models:
    """Set `agent`, `judge` or `copilot` to a function, plain or async, from a Call to a text or a response.

    A model's name begins with its role. By default the agent says `replies[input]`, or else offers a callback, and
    the judge fails a reply only if it has the word "rude". The built-in controls go to `control`, which is right.
    """

    def __init__(self):
        self.replies = {}
        self.roles = {}  # Of models under other names, such as real ones that have a price.
        self.agent = lambda call: self.replies.get(call.input, "We can arrange a callback.")
        self.judge = lambda call: verdict(call, "rude" not in call.part("reply"))
        self.copilot = lambda call: error(400)
        self.control = lambda call: verdict(call, "KQ-2000" in call.input)
        self.calls = {"agent": [], "judge": [], "copilot": [], "control": []}
        self.shutdowns = {}  # By model, the date that the list of models announces.
        self._seen = Counter()

    def count(self, role):
        return len(self.calls[role])

    async def __aenter__(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/chat/completions", self._chat)
        app.router.add_get("/v1/models", self._list)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *exception):
        await self._runner.cleanup()

    async def _list(self, request):
        return web.json_response({"data": [{"id": name, "shutdown_date": day} for name, day in self.shutdowns.items()]})

    async def _chat(self, request):
        body = await request.json()
        role, key = body["model"].split("-")[0], (body["model"], body["messages"][-1]["content"])
        role = self.roles.get(body["model"], role)
        if role not in self.calls:
            return error(404, f"The model `{body['model']}` does not exist", "model_not_found")
        role = "control" if re.search("KQ-(4040|2000)", key[1]) else role
        call = Call(body, dict(request.headers), dict(request.query), self._seen[key])
        self._seen[key] += 1
        self.calls[role].append(call)
        answer = getattr(self, role)(call)
        answer = await answer if inspect.isawaitable(answer) else answer
        return completion(answer) if isinstance(answer, str) else answer
