import asyncio

from bot.demo.stage import stage
from bot.demo.story import Story
from bot.settings import load_settings


def command() -> None:
    async def play() -> None:
        async with stage(load_settings()) as ready:
            await Story(ready).play()

    asyncio.run(play())
