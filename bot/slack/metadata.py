"""What a view remembers. Slack keeps it, so it outlives any one process, and is checked when it comes back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.errors import UserError
from bot.i18n import _


@dataclass(frozen=True, kw_only=True)
class Metadata:
    """Each view that remembers something has a subclass of its own."""


@dataclass(frozen=True, kw_only=True)
class AboutOne(Metadata):
    """A view about one flag or release."""

    id: int


@dataclass(frozen=True, kw_only=True)
class FromChannel(Metadata):
    """A form's submission does not say where the form was opened."""

    channel: str


Shape = TypeVar("Shape", bound=Metadata)


def written(metadata: Metadata) -> str:
    return _adapter(type(metadata)).dump_json(metadata, exclude_defaults=True).decode()


def metadata_of(view: dict[str, Any], shape: type[Shape]) -> Shape:
    try:
        found: Shape = _adapter(shape).validate_json(view.get("private_metadata") or "{}")
    except ValidationError:  # Drawn before an upgrade.
        raise outdated() from None
    return found


def outdated() -> UserError:
    return UserError(_("That control is out of date. Start again from `/codeer help`."))


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
