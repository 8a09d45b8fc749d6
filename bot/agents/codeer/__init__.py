"""An agent hosted on the Codeer platform."""

from bot.agents.codeer.config import Config

__all__ = ["Config"]
