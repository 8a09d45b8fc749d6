"""The kinds of agent. Only those that a config names are imported."""

import pkgutil

from bot.agents.base import AgentConfig

KINDS = {
    "openai": "bot.agents.openai:Config",
    "http": "bot.agents.http:Config",
    "codeer": "bot.agents.codeer.agent:Config",
}


def config_class(kind: object) -> type[AgentConfig] | None:
    return pkgutil.resolve_name(KINDS[kind]) if isinstance(kind, str) and kind in KINDS else None
