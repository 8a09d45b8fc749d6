"""Builds and wires the server: Slack's connection, the run queue, delivery, the clock and monitoring."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

import aiohttp
from aiohttp import web
from aiohttp.typedefs import Handler
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.signature import SignatureVerifier

from bot import background
from bot.errors import UserError
from bot.jobs.clock import Job, start_clock
from bot.jobs.worker import Worker
from bot.operating.health import HEARTBEAT_SECONDS, Health
from bot.operating.monitoring import monitoring_app
from bot.runs.queue import queue_for
from bot.settings import Settings
from bot.slack import connection, door
from bot.slack.directory import Directory
from bot.slack.hub import Hub
from bot.slack.poster import Poster
from bot.versions.liveness import Announcer
from bot.workspace import Workspace
from storage.database import DatabaseError

log = logging.getLogger(__name__)

STOP_SECONDS = 5.0  # For HTTP requests under way.


@asynccontextmanager
async def serving(workspace: Workspace) -> AsyncIterator[Hub]:
    """Serve while the block runs. Leaving it stops cleanly, and unfinished runs wait for the next start."""
    connection.check_settings(workspace.settings, workspace.config)
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30)))
        client = connection.web_client(workspace.settings, session)
        identity = await connection.identify(client)
        health = Health(workspace.store)
        hub = Hub(
            workspace=workspace,
            client=client,
            directory=Directory(client, identity.team),
            poster=Poster(connection.web_client(workspace.settings, session, resend=False), workspace.store),
            queue=queue_for(workspace, health.attempt),
            team=identity.team,
            bot_user=identity.user,
        )
        workers = await stack.enter_async_context(AsyncExitStack())  # Stopped after Slack can no longer add work.
        health.connections = {"queue": hub.queue.ready, "slack": await _listen(stack, hub, _bolt_app(hub, identity))}
        port = await _monitor(stack, hub, health)
        worker = Worker(workspace, background.handlers(workspace) | door.handlers(hub))
        for name, work in (("queue", hub.queue.work), ("delivery", worker.work)):
            workers.push_async_callback(_stop, asyncio.create_task(health.keep(name, work)))
        await (announcer := Announcer(workspace)).announce_versions()
        workers.push_async_callback(_quietly, announcer.withdraw)
        jobs = [*background.jobs(workspace, hub.queue, announcer), *door.jobs(hub)]
        if url := workspace.settings.heartbeat_url:
            jobs.append(Job(HEARTBEAT_SECONDS, partial(health.beat, session, url.get_secret_value())))
        stack.callback(start_clock(jobs, health.attempt).shutdown, wait=False)
        log.info("serving", extra={"team": hub.team, "health_port": port})
        yield hub


def _bolt_app(hub: Hub, identity: connection.Identity) -> AsyncApp:
    secret = hub.workspace.settings.slack_signing_secret

    async def authorize() -> AuthorizeResult:
        return AuthorizeResult(
            enterprise_id=None,
            team_id=hub.team,
            bot_token=hub.client.token,
            bot_user_id=identity.user,
            bot_id=identity.bot,
        )

    logging.getLogger("slack_bolt.AsyncApp").addFilter(_is_news)
    app = AsyncApp(
        name="codeer-bot",
        client=hub.client,
        signing_secret=secret.get_secret_value() if secret else "",
        authorize=authorize,
    )
    door.register(app, hub)
    return app


def _is_news(record: logging.LogRecord) -> bool:
    """Bolt warns at each start that it has the token twice: from us, and from the environment."""
    return record.funcName != "__init__"


async def _listen(stack: AsyncExitStack, hub: Hub, app: AsyncApp) -> Callable[[], Awaitable[bool]]:
    """Returns a way to ask whether Slack can reach us."""
    if app_token := hub.workspace.settings.slack_app_token:
        await connection.check_app_token(hub.client, app_token.get_secret_value())
        handler = AsyncSocketModeHandler(app, app_token.get_secret_value())
        handler.client.proxy = hub.client.proxy
        stack.push_async_callback(handler.close_async)
        await handler.connect_async()  # type: ignore[no-untyped-call]
        return handler.client.is_connected
    server = hub.workspace.config.server
    await _serve_http(
        stack, _signed_only(app.web_app(), hub.workspace.settings), server.slack_host, server.slack_port, "slack"
    )

    async def listening() -> bool:
        return True

    return listening


def _signed_only(app: web.Application, settings: Settings) -> web.Application:
    """Bolt checks signatures too, but only after it has parsed a stranger's body."""
    assert settings.slack_signing_secret
    verifier = SignatureVerifier(settings.slack_signing_secret.get_secret_value())

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not verifier.is_valid_request(await request.read(), request.headers):
            raise web.HTTPUnauthorized
        return await handler(request)

    app.middlewares.append(check)
    return app


async def _monitor(stack: AsyncExitStack, hub: Hub, health: Health) -> int | None:
    server = hub.workspace.config.server
    try:
        return await _serve_http(stack, monitoring_app(health), server.health_host, server.health_port, "health")
    except UserError:
        if server.model_fields_set & {"health_host", "health_port"}:
            raise
        # Nobody asked for this port, and a second server on one machine must still start.
        log.warning("health_port_in_use", extra={"health_port": server.health_port})
        return None


async def _serve_http(stack: AsyncExitStack, app: web.Application, host: str, port: int, setting: str) -> int:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=STOP_SECONDS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise UserError(
            f"Cannot listen on port {port}: {error.strerror}. Change {setting}_port or {setting}_host under [server]."
        ) from None
    return int(runner.addresses[0][1])


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


async def _quietly(work: Callable[[], Awaitable[None]]) -> None:
    with suppress(DatabaseError):
        await work()
