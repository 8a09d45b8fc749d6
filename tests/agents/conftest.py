import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.agents.base import AgentContext
from bot.agents.kinds import config_class
from bot.calls.endpoints import Endpoints
from bot.calls.meter import Allowance, Meter


@pytest.fixture
async def endpoints():
    endpoints = Endpoints()
    yield endpoints
    await endpoints.close()


@pytest.fixture
def meter():
    return Meter(for_run=Allowance(1000, 10**6), for_day=Allowance(1000, 10**6))


@pytest.fixture
def connect(endpoints, meter, tmp_path):
    def connect(table, version="current"):
        config = config_class(table["kind"]).model_validate({"retries": 0, **table})
        return config.connect(
            AgentContext(agent="support", version=version, folder=tmp_path, endpoints=endpoints, meter=meter)
        )

    return connect


@pytest.fixture
async def serve():
    """Starts a server that gives its answers in turn, and the last one from then on.

    An answer is JSON, a response, or an async function of the request that returns either.
    """
    servers = []

    async def serve(*answers):
        async def handle(request):
            server.bodies.append(await request.json())
            server.headers.append(request.headers)
            answer = answers[min(len(server.bodies), len(answers)) - 1]
            answer = await answer(request) if callable(answer) else answer
            return answer if isinstance(answer, web.StreamResponse) else web.json_response(answer)

        app = web.Application()
        app.router.add_post("/{path:.*}", handle)
        servers.append(server := TestServer(app))
        await server.start_server()
        server.bodies, server.headers, server.address = [], [], str(server.make_url("/chat"))
        return server

    yield serve
    for server in servers:
        await server.close()
