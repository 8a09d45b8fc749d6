"""The Home tabs that people have in front of them. Slack never says when one is left, so each is kept for a while."""

import time
from dataclasses import dataclass

from bot.slack.blocks import Json

WATCHED_SECONDS = 900


@dataclass
class Home:
    view: Json  # Slack's copy, whose hash tells whether it is still the one shown.
    until: float
    drawn: Json | None = None  # What we sent.
    writes: int = -1  # The store's count when it was drawn.


class Homes:
    def __init__(self) -> None:
        self._homes: dict[str, Home] = {}

    def watch(self, user: str, view: Json, drawn: Json | None = None, writes: int = -1) -> None:
        known, until = self._homes.get(user), time.monotonic() + WATCHED_SECONDS
        if known and known.view["hash"] == view["hash"]:
            known.until = until
        else:
            self._homes[user] = Home(view, until, drawn, writes)

    def watched(self) -> list[tuple[str, Home]]:
        self._homes = {user: home for user, home in self._homes.items() if home.until > time.monotonic()}
        return list(self._homes.items())
