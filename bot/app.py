"""Builds and wires the server: Slack's connection, the run queue, delivery and the clock."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime

import aiohttp
from aiohttp import web
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult

from bot.errors import UserError
from bot.runs.queue import LocalQueue
from bot.slack import connection, listeners
from bot.slack.delivery import Delivery
from bot.slack.directory import Directory
from bot.slack.hub import Hub
from bot.slack.poster import Poster
from bot.slack.routes import Job, all_routes
from bot.workspace import Workspace

log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(workspace: Workspace) -> AsyncIterator[Hub]:
    """Serve while the block runs. Leaving it stops cleanly, and unfinished runs wait for the next start."""
    connection.check_settings(workspace.settings, workspace.config)
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30)))
        client = connection.web_client(workspace.settings, session)
        identity = await connection.identify(client)
        hub = Hub(
            workspace,
            client,
            Directory(client),
            Poster(connection.web_client(workspace.settings, session, resend=False), workspace.store),
            LocalQueue(workspace),
            identity.team,
            identity.user,
        )
        for work in (hub.queue.work(), Delivery(hub).work()):
            stack.push_async_callback(_stop, asyncio.create_task(work))
        stack.callback(_start_clock(hub).shutdown, wait=False)
        await _listen(stack, hub, _bolt_app(hub, identity))
        log.info("serving", extra={"team": hub.team})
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

    app = AsyncApp(
        name="codeer-bot",
        client=hub.client,
        signing_secret=secret.get_secret_value() if secret else "",
        authorize=authorize,
    )
    listeners.register(app, hub)
    return app


async def _listen(stack: AsyncExitStack, hub: Hub, app: AsyncApp) -> None:
    if app_token := hub.workspace.settings.slack_app_token:
        await connection.check_app_token(hub.client, app_token.get_secret_value())
        handler = AsyncSocketModeHandler(app, app_token.get_secret_value())
        stack.push_async_callback(handler.close_async)
        await handler.connect_async()  # type: ignore[no-untyped-call]
        return
    server = hub.workspace.config.server
    runner = web.AppRunner(app.web_app(), access_log=None)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, server.slack_host, server.slack_port).start()
    except OSError as error:
        raise UserError(
            f"Cannot listen on port {server.slack_port}: {error.strerror}. Change slack_port under [server]."
        ) from None


def _start_clock(hub: Hub) -> AsyncIOScheduler:
    clock = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
    for job, seconds in all_routes().jobs.items():
        clock.add_job(_tick, "interval", args=(hub, job), seconds=seconds, next_run_time=datetime.now(UTC))
    clock.start()
    return clock


async def _tick(hub: Hub, job: Job) -> None:
    try:
        await job(hub)
    except asyncio.CancelledError:
        pass  # The server is stopping, which APScheduler would log as a failure.
    except Exception:
        log.exception("job_failed", extra={"job": job.__name__})


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
