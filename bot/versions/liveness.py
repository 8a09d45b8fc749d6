"""Whether `current`, as this config has it, is the agent that customers meet. A checkout may hold another."""

import socket
import time
from contextlib import suppress

from bot.calls.caller import CallSettings
from bot.calls.failures import CallFailed
from bot.calls.meter import Allowance, Meter
from bot.config import Config
from bot.domain import keys
from bot.errors import UserError
from bot.workspace import Workspace
from storage.queries import servers
from storage.records.versions import CURRENT

ANNOUNCE_SECONDS = 3
RENEW_SECONDS = 60


class Announcer:
    """A server's word, in the database, on what each agent's live version is."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._said: dict[str, str] = {}
        self._said_at = 0.0

    async def announce_versions(self) -> None:
        config, found = self._workspace.config, dict(self._said)
        for agent in config.agents:
            with suppress(UserError, CallFailed):  # While its config is broken, the last word stands.
                found[agent] = await _fingerprint(self._workspace, config, agent)
        if found != self._said or time.monotonic() - self._said_at > RENEW_SECONDS:
            await self._workspace.store.write(servers.announce, _place(self._workspace), found)
            self._said, self._said_at = found, time.monotonic()

    async def withdraw(self) -> None:
        await self._workspace.store.write(servers.announce, _place(self._workspace), {})


async def differs_from_server(workspace: Workspace, config: Config, agent: str) -> bool:
    running = await workspace.store.read(servers.running, agent)
    if not running or _place(workspace) in running:
        return False
    return await _fingerprint(workspace, config, agent) not in running.values()


async def _fingerprint(workspace: Workspace, config: Config, agent: str) -> str:
    """It never calls the agent."""
    settings = config.version(agent, CURRENT)[1]
    if settings.asks_for_version:
        files = settings.prompt_files(config.folder)
        return keys.version_hash(
            ({"prompt": files.read_instructions()} if files else {})
            | settings.model_dump(
                mode="json", exclude={*CallSettings.model_fields, "poll_feedback", "eval_runs", "publish"}
            )
        )
    nothing = Allowance(0, 0)
    described = await workspace.agent(config, agent, CURRENT, Meter(for_run=nothing, for_day=nothing)).describe()
    return keys.version_hash(described.described())


def _place(workspace: Workspace) -> str:
    return f"{socket.gethostname()}:{workspace.settings.codeer_config.resolve()}"
