"""A kind of agent is a module of this package that defines `Config`. Only those that a config names are imported."""

import importlib
import pkgutil

from bot import agents
from bot.agents.base import AgentConfig

_MODULES = [module.name for module in pkgutil.iter_modules(agents.__path__)]


def config_class(kind: object) -> type[AgentConfig] | None:
    return getattr(importlib.import_module(f"bot.agents.{kind}"), "Config", None) if kind in _MODULES else None


def every_kind() -> list[str]:
    """Backwards through the alphabet, which puts the commonest first."""
    return sorted(filter(config_class, _MODULES), reverse=True)
