import asyncio

from bot.app import serving
from bot.cli.session import in_workspace
from bot.operating.logs import log_as_json
from bot.workspace import Workspace


def command() -> None:
    log_as_json()

    async def serve(workspace: Workspace) -> None:
        async with serving(workspace):
            await asyncio.Event().wait()

    in_workspace(serve, interrupted=0)
