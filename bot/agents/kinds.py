"""The kinds of agent. Only those that a config names are imported."""

import pkgutil

from bot.agents.base import AgentConfig

KINDS = {
    "openai": "bot.agents.openai:Config",
    "langgraph": "bot.agents.protocols.langgraph:Config",
    "ag-ui": "bot.agents.protocols.ag_ui:Config",
    "a2a": "bot.agents.protocols.a2a:Config",
    "adk": "bot.agents.protocols.adk:Config",
    "vercel": "bot.agents.protocols.vercel:Config",
    "dify": "bot.agents.protocols.dify:Config",
    "n8n": "bot.agents.protocols.n8n:Config",
    "command": "bot.agents.command:Config",
    "http": "bot.agents.http:Config",
    "codeer": "bot.agents.codeer.agent:Config",
}


def config_class(kind: object) -> type[AgentConfig] | None:
    return pkgutil.resolve_name(KINDS[kind]) if isinstance(kind, str) and kind in KINDS else None
