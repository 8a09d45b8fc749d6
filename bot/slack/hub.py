"""What every Slack feature works with."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.i18n import speaking
from bot.runs.queue import RunQueue
from bot.slack.blocks import Json, Message
from bot.slack.directory import UNREACHABLE, Directory, error_code
from bot.slack.poster import Poster, Sent
from bot.store import Store
from bot.workspace import Workspace

WATCHED_SECONDS = 900


@dataclass(kw_only=True)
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
            self._homes[user] = Home(view=view, until=until, drawn=drawn, writes=writes)

    def watched(self) -> list[tuple[str, Home]]:
        self._homes = {user: home for user, home in self._homes.items() if home.until > time.monotonic()}
        return list(self._homes.items())


@dataclass(frozen=True, kw_only=True)
class Hub:
    workspace: Workspace
    client: AsyncWebClient
    directory: Directory
    poster: Poster
    queue: RunQueue
    team: str
    bot_user: str
    homes: Homes = field(default_factory=Homes)

    @property
    def store(self) -> Store:
        return self.workspace.store

    async def locale(self, reader: str) -> str:
        """A person's own, or for a channel the configured one."""
        profile = await self.directory.profile(reader) if reader.startswith(("U", "W")) else None
        return (profile and profile.locale) or self.workspace.config.slack.language

    async def is_operator(self, user: str) -> bool:
        """Asks Slack afresh about anyone who is not listed."""
        if user in self.workspace.config.slack.operators:
            return True
        profile = await self.directory.profile(user, fresh=True)
        return bool(profile and profile.admin)

    async def tell(self, key: str, user: str, message: Callable[[], Message]) -> Sent | None:
        """Send a direct message once, in its reader's language. None if they can no longer be reached."""
        with speaking(await self.locale(user)):
            try:
                return await self.poster.say(key, user, message())
            except SlackApiError as error:
                if error_code(error) not in UNREACHABLE | {"user_not_found", "user_disabled", "cannot_dm_bot"}:
                    raise
                return None
