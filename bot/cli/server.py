"""The commands that connect to a Slack: the real one, or the demo's."""

import asyncio
import gc
import importlib
import sys

from bot.app import serving
from bot.cli.session import in_workspace
from bot.demo.stage import stage
from bot.demo.story import Story
from bot.operating.logs import log_as_json
from bot.settings import load_settings
from bot.workspace import Workspace


def serve_command() -> None:
    log_as_json()
    # Slack must never wait for an import, for the collector to walk what imports built, or for a busy thread.
    importlib.import_module("openai")
    sys.setswitchinterval(0.00001)

    async def serve(workspace: Workspace) -> None:
        async with serving(workspace):
            gc.freeze()
            await asyncio.Event().wait()

    in_workspace(serve, interrupted=0)


def demo_command() -> None:
    async def play() -> None:
        async with stage(load_settings()) as ready:
            await Story(ready).play()

    asyncio.run(play())
