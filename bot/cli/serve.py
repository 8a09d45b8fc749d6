import asyncio
import gc
import importlib
import sys

from bot.app import serving
from bot.cli.session import in_workspace
from bot.operating.logs import log_as_json
from bot.workspace import Workspace


def command() -> None:
    log_as_json()
    # Slack must never wait for an import, for the collector to walk what imports built, or for a busy thread.
    importlib.import_module("openai")
    sys.setswitchinterval(0.00001)

    async def serve(workspace: Workspace) -> None:
        async with serving(workspace):
            gc.freeze()
            await asyncio.Event().wait()

    in_workspace(serve, interrupted=0)
