"""Runs the conformance cases against real agent servers.

    python -m scripts.agents FOLDER [SERVER...] [--record]

Each framework is installed into FOLDER, once. n8n and the AI SDK need Node, and n8n takes its `DB_*` variables from
the environment. `--record` saves the exchanges that the tests replay. Everything listens on loopback only.
"""

import asyncio
import json
import os
import re
import sys
import tempfile
from itertools import groupby
from pathlib import Path

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.calls.endpoints import Endpoints
from scripts.agents.frameworks import ADDRESS, FRAMEWORKS, copy_servers, installed, scripted_model, serving
from tests.agents.asking import connected
from tests.agents.conformance import CASES, RECORDINGS, SERVERS, conform, table_for

TRACE = re.compile(r',"stacktrace":"(?:[^"\\]|\\.)*"')  # It names the folder where the server is installed.


def recorder(exchanges):
    async def forward(request):
        sent = await request.text()
        headers = {name: value for name, value in request.headers.items() if name.lower() != "host"}
        async with aiohttp.request(
            request.method, ADDRESS + request.path_qs, data=sent or None, headers=headers
        ) as got:
            body = await got.text()
        exchange = {"to": f"{request.method} {request.path_qs}", "sent": json.loads(sent or "null")}
        exchanges.append(exchange | {"status": got.status, "type": got.content_type, "body": TRACE.sub("", body)})
        return web.Response(status=got.status, content_type=got.content_type, text=body)

    return RawTestServer(forward)


async def try_server(name, folder):
    """Its exchanges for each case, and how many cases went wrong."""
    recorded, wrong, endpoints = {}, 0, Endpoints()
    for case in CASES:
        async with recorder(recorded.setdefault(case, [])) as proxy:
            agent = connected(table_for(name, str(proxy.make_url("")), folder), endpoints, folder)
            try:
                await conform(agent, SERVERS[name], case)
            except Exception as error:
                wrong += 1
                print(f"  ✗ {case}: {error!r} {getattr(error, 'detail', '')}")
    await endpoints.close()
    return recorded, wrong


async def main(folder, names, record):
    wrong, os.environ["CONFORMANCE_KEY"] = 0, "sk-for-loopback-tests-only"
    with tempfile.TemporaryDirectory() as temporary:
        servers = copy_servers(temporary)
        async with scripted_model(servers):
            for key, same in groupby(names, lambda name: SERVERS[name].framework):
                home, version = installed(framework := FRAMEWORKS[key], folder)
                async with serving(framework, home, servers):
                    for name in same:
                        recorded, failures = await try_server(name, servers)
                        wrong += failures
                        print(f"{name}, on {framework.named} {version}: {len(CASES) - failures} of {len(CASES)}")
                        if record:
                            saved = {"server": f"{framework.named} {version}", "cases": recorded}
                            (RECORDINGS / f"{name}.json").write_text(json.dumps(saved, indent=1) + "\n")
    return bool(wrong)


if __name__ == "__main__":
    if not (arguments := [one for one in sys.argv[1:] if one != "--record"]):
        sys.exit(__doc__)
    sys.exit(asyncio.run(main(Path(arguments[0]).absolute(), arguments[1:] or list(SERVERS), "--record" in sys.argv)))
