"""Our CPU for 1,000 cases through each kind of agent, against a server that repeats what a real one answered."""

import json
import statistics
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from benchmarks.harness import deployment, print_table
from tests.agents.conformance import RECORDINGS, SERVERS, table_for
from tests.support.deployment import toml_pairs

CASES, TRIES = 1000, 3
DIFY = [{"event": "message", "answer": word} for word in ("Hello.", " Turns: 1.")] + [{"event": "message_end"}]


def repeating(exchanges: list[dict[str, Any]]) -> ThreadingHTTPServer:
    answers = {one["to"].rpartition("/")[2]: one for one in exchanges}

    class Handler(BaseHTTPRequestHandler):
        protocol_version, wbufsize = "HTTP/1.1", -1

        def answer(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"] or 0))
            one = answers[self.path.rpartition("/")[2]]
            self.send_response_only(one["status"])
            self.send_header("Content-Type", one["type"])
            self.send_header("Content-Length", str(len(body := one["body"].encode())))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = answer

    ThreadingHTTPServer.request_queue_size = 128
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def cpu(name: str) -> float:
    if name == "dify":
        body = "".join(f"data: {json.dumps(one)}\n\n" for one in DIFY)
        server = repeating([{"to": "/chat-messages", "status": 200, "type": "text/event-stream", "body": body}])
    else:
        server = repeating(json.loads((RECORDINGS / f"{name}.json").read_text())["cases"]["plain"])
    with server, deployment() as bot:
        address = f"http://127.0.0.1:{server.server_port}"
        dify = {"kind": "dify", "url": address, "safe_to_test": True}
        table = table_for(name, address, bot.folder) if name in SERVERS else dify
        (bot.folder / "codeer.toml").write_text("\n".join(["[agents.support]", *toml_pairs(table)]))
        bot.environment["CONFORMANCE_KEY"] = "any"
        bot.add_cases(CASES, rubric='Must contain "Hello"')
        # One reply to every case reads as an outage, so the exit code says nothing.
        timing = bot.run("run", "refunds", "--attempts", 1, "--json", check=False)
        server.shutdown()
        if [one["reply"] for one in json.loads(bot.output)["cases"]] != ["Hello. Turns: 1."] * CASES:
            raise RuntimeError(bot.output[:1000])
        return timing.cpu


def main() -> None:
    def rows() -> Iterator[list[str]]:
        names = ["openai", *(name for name in SERVERS if name not in ("openai", "command", "a2a-polled")), "dify"]
        tries = [[cpu(name) for name in names] for _ in range(TRIES)]
        medians = list(map(statistics.median, zip(*tries, strict=True)))
        for name, seconds in zip(names, medians, strict=True):
            yield [name, f"{seconds:.2f} s", f"{seconds / medians[0]:.2f}"]

    print_table("Each kind of agent", ["Server", "CPU", "Beside openai"], rows())
