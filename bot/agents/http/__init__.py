"""Any agent that takes JSON over HTTP and answers with JSON or server-sent events."""

from bot.agents.http.config import Config

__all__ = ["Config"]
