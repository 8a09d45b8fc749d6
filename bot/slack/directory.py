"""What Slack knows about people and channels."""

import asyncio
import logging
import time
from dataclasses import dataclass

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

log = logging.getLogger(__name__)

SLACK_TROUBLE = (SlackApiError, aiohttp.ClientError, TimeoutError)
UNREACHABLE = frozenset(
    {"channel_not_found", "not_in_channel", "is_archived", "missing_scope", "restricted_action", "access_denied"}
    | {"restricted_action_read_only_channel", "restricted_action_thread_only_channel", "messages_tab_disabled"}
)
PROFILE_SECONDS = 600
LOOKUP_SECONDS = 1.5  # A trigger lives for three.


def error_code(error: SlackApiError) -> str:
    return str(error.response.get("error", "")) if isinstance(getattr(error.response, "data", None), dict) else ""


@dataclass(frozen=True, kw_only=True)
class Profile:
    admin: bool
    locale: str
    zone: str


@dataclass(frozen=True, kw_only=True)
class Place:
    """A conversation. The defaults are the cautious ones, for a place that Slack will not describe."""

    private: bool = True
    shared: bool = True  # With another organisation.
    reachable: bool = False


class Directory:
    def __init__(self, client: AsyncWebClient, team: str) -> None:
        self._client, self._team = client, team
        self._profiles: dict[str, tuple[float, Profile]] = {}

    async def profile(self, user: str, *, fresh: bool = False) -> Profile | None:
        """None when Slack does not answer in time."""
        fetched, profile = self._profiles.get(user, (0.0, None))
        if profile and not fresh and time.monotonic() - fetched < PROFILE_SECONDS:
            return profile
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                found = (await self._client.users_info(user=user, include_locale=True))["user"]
        except SLACK_TROUBLE:
            log.warning("profile_unavailable", extra={"user": user})
            return None if fresh else profile
        # Someone from another organisation is no "stranger" once they share a channel with us.
        teams = (found.get("team_id", self._team), *found.get("enterprise_user", {}).get("teams", ()))
        ours = self._team in teams and not found.get("is_stranger")
        admin = ours and bool(found.get("is_admin") or found.get("is_owner"))
        profile = Profile(admin=admin, locale=found.get("locale") or "", zone=found.get("tz") or "UTC")
        self._profiles[user] = time.monotonic(), profile
        return profile

    async def place(self, channel: str) -> Place:
        """Asked each time, since a channel can be shared at any moment. A user's id names our messages with them."""
        if channel.startswith(("U", "W")):
            return Place(shared=False, reachable=True)
        try:
            found = (await self._client.conversations_info(channel=channel))["channel"]
        except SlackApiError as error:
            if error_code(error) in UNREACHABLE:
                return Place()
            raise
        return Place(
            private=found.get("is_private") is not False or bool(found.get("is_im") or found.get("is_mpim")),
            shared=bool(found.get("is_ext_shared") or found.get("is_pending_ext_shared")),
            reachable=found.get("is_member", True) and not found.get("is_archived"),
        )
