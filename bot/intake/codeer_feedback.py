"""Negative feedback left in Codeer becomes flags, since customers are rarely in Slack."""

import logging
from weakref import WeakKeyDictionary

from bot.agents.codeer.config import CodeerSettings
from bot.agents.codeer.feedback import Feedback, negative_feedback
from bot.calls.failures import CallFailed
from bot.config import Config
from bot.errors import UserError
from bot.intake import flags
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import flags as stored
from storage.queries import flags as stored_flags
from storage.records.suite import Source

log = logging.getLogger(__name__)


POLL_SECONDS = 180
FLAGS_PER_POLL = 10  # The rest wait for later polls, so that a long history does not bury the triage channel.

# What each agent's polls have read. It only saves requests: the database decides what is new.
_seen: WeakKeyDictionary[Workspace, dict[str, dict[str, str]]] = WeakKeyDictionary()


async def poll_feedback(workspace: Workspace) -> None:
    config = workspace.config
    for agent in config.agents:
        _version, settings = config.version(agent, None)
        if isinstance(settings, CodeerSettings) and settings.poll_feedback:
            try:
                await _poll(workspace, config, agent, settings)
            except (CallFailed, UserError) as failure:
                log.warning("feedback_poll_failed", extra={"agent": agent, "error": failure.cause})


async def _poll(workspace: Workspace, config: Config, agent: str, settings: CodeerSettings) -> None:
    seen, new = _seen.setdefault(workspace, {}).setdefault(agent, {}), 0
    async for feedback in negative_feedback(settings, agent, workspace.config.folder, workspace.endpoints, seen):
        new += await workspace.store.write(_take, config, agent, feedback)
        if new == FLAGS_PER_POLL:
            return


def _take(tx: Tx, config: Config, agent: str, feedback: Feedback) -> bool:
    """Whether it is new. A flag that we have gains any later comment, and an erased one is not made again."""
    is_new = stored.take_feedback(tx, feedback.key)
    if is_new or stored_flags.by_key(tx, feedback.key):
        source = Source(link=feedback.link, private=True)  # Nothing says who may see this conversation.
        flags.report(tx, config, feedback.key, source, feedback.thread, "", feedback.comment, agent=agent)
    return is_new
