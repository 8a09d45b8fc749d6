"""The endpoints that a supervisor and Prometheus read. They hold numbers and ids only."""

from aiohttp import web

from bot.operating.health import Health


def monitoring_app(health: Health) -> web.Application:
    async def healthy(_request: web.Request) -> web.Response:
        return _answer("failing", health.failing)

    async def ready(_request: web.Request) -> web.Response:
        return _answer("unreachable", await health.unreachable())

    async def metrics(_request: web.Request) -> web.Response:
        from bot.operating.metrics import CONTENT_TYPE, exposition

        body = exposition(await health.vitals(), healthy=not health.failing, ready=not await health.unreachable())
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthy), web.get("/readyz", ready), web.get("/metrics", metrics)])
    return app


def _answer(name: str, problems: list[str]) -> web.Response:
    return web.json_response({"ok": not problems, name: problems}, status=503 if problems else 200)
