"""Slack, drawn in the terminal."""

import asyncio
import re

from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from bot.demo.slack.server import SlackStandIn
from bot.domain.text import harmless

PAUSE_SECONDS = 0.45  # For someone watching.
_COLOURS = {
    "Do not release": "red",
    "Broken": "red",
    "Can't tell": "yellow",
    "is safer": "green",
    "is approved": "green",
}


class Screen:
    def __init__(self, slack: SlackStandIn) -> None:
        self._slack = slack
        self._console = Console(highlight=False)
        self._console.width = min(self._console.width, 100)

    def narrate(self, heading: str, text: str = "") -> None:
        self._console.print(Text.assemble("\n", (heading, "bold"), " ", text))

    async def show(self, place: str, text: str, *, in_thread: bool = False) -> None:
        body = Text(re.sub(r"(?<=[@#])[UC]0[A-Z]+", self._name, harmless(text)))
        body.highlight_regex(r"\[[^\]\n]{1,30}\]", "cyan")
        colour = next((colour for words, colour in _COLOURS.items() if words in text.partition("\n")[0]), "dim")
        panel = Panel(body, title=Text(place), title_align="left", border_style=colour)
        self._console.print(Padding(panel, (0, 0, 0, 4 * in_thread)))
        await asyncio.sleep(PAUSE_SECONDS * self._console.is_terminal)

    def _name(self, found: re.Match[str]) -> str:
        known = self._slack.users.get(found[0]) or self._slack.channels.get(found[0])
        return known.name if known else found[0]
