import asyncio
import logging

from bot.app import serving
from bot.cli.session import in_workspace
from bot.workspace import Workspace


def command() -> None:
    logging.basicConfig(level=logging.WARNING)

    async def serve(workspace: Workspace) -> None:
        async with serving(workspace):
            await asyncio.Event().wait()

    in_workspace(serve, interrupted=0)
