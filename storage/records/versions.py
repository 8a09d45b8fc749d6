"""The exact versions of an agent."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, model_serializer

CURRENT = "current"


class VersionContent(BaseModel):
    """All that makes a version what it is, with no secret. Each kind of agent adds its own settings by name.

    A part that an agent does not show is left out, which is not the same as empty.
    """

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    model: Any = None  # A name. A platform may give a number or an object.
    instructions: str | None = None
    tools: list[dict[str, Any]] | None = None
    reported: str | None = None  # The version that the agent itself names.
    revision: str = ""  # Names the deploy of an agent that reports no version.

    @property
    def model_name(self) -> str:
        return str(self.model or "")

    @model_serializer
    def described(self) -> dict[str, Any]:
        """As it is stored and hashed."""
        return {name: value for name, value in self if name in self.model_fields_set}


@dataclass(frozen=True, slots=True, kw_only=True)
class Version:
    id: int
    agent: str
    name: str
    hash: str
    content: VersionContent
    first_seen: datetime
