"""A name from the config, a draft or the agent's host becomes an exact version here, and nowhere else."""

from dataclasses import dataclass

from bot import limits
from bot.agents.base import Agent
from bot.calls.meter import Meter
from bot.config import Config
from bot.domain import keys
from bot.domain.names import draft_number
from bot.errors import UserError
from bot.i18n import _
from bot.versions import drafts
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import versions
from storage.records.versions import CURRENT, Version, VersionContent


@dataclass(frozen=True, kw_only=True)
class ResolvedVersion:
    """A version as the config and the agent itself describe it now."""

    agent: str
    name: str
    hash: str
    content: VersionContent
    connection: Agent


async def resolve(
    workspace: Workspace, config: Config, meter: Meter, agent: str, version: str | None, revision: str = ""
) -> ResolvedVersion:
    """Raises UserError for a fault in the config, and CallFailed if the agent must be asked and does not answer."""
    if len(revision) > limits.REVISION_CHARS:
        message = _("--revision may have {limit} characters at most. A commit id is enough.")
        raise UserError(message.format(limit=limits.REVISION_CHARS))
    name = config.version(agent, version)[0]
    is_draft = draft_number(name) and name not in config.agents[agent]
    draft = await workspace.store.read(drafts.prompt_to_test, config, agent, name) if is_draft else None
    if name == CURRENT and config.agents[agent][name].publish:
        draft = await workspace.store.read(drafts.still_live, agent)
    connection = workspace.agent(config, agent, name, meter, draft)
    content = (await connection.describe()).model_copy(update={"revision": revision} if revision else {})
    return ResolvedVersion(
        agent=agent, name=name, hash=keys.version_hash(content.described()), content=content, connection=connection
    )


def remember(tx: Tx, version: ResolvedVersion) -> Version:
    return versions.remember(tx, version.agent, version.name, version.hash, version.content)
