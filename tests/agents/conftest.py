import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.calls.endpoints import Endpoints
from tests.agents.asking import connected, roomy_meter


@pytest.fixture
async def endpoints():
    endpoints = Endpoints()
    yield endpoints
    await endpoints.close()


@pytest.fixture
def meter():
    return roomy_meter()


@pytest.fixture
def connect(endpoints, meter, tmp_path):
    def connect(table, version="current"):
        return connected(table, endpoints, tmp_path, meter, version)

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
