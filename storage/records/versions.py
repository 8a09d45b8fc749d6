"""The exact versions of an agent."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

CURRENT = "current"


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    agent: str
    name: str
    hash: str
    content: dict[str, Any]  # Model, instructions, tools and the like. Never a secret.
    first_seen: datetime
