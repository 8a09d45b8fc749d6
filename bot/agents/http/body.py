"""The request body. A placeholder is a whole value, and what takes its place is never looked into."""

import re
from typing import Any

PLACEHOLDERS = ("$input", "$history", "$messages", "$conversation_id", "$user_id")
ABSENT = object()

_PLACEHOLDER = re.compile(r"\$[A-Za-z_]+")


def placeholders(template: Any) -> set[str]:
    """Every value that looks like a placeholder, known or not."""
    if isinstance(template, dict):
        return placeholders(list(template.values()))
    if isinstance(template, list):
        return set().union(*map(placeholders, template))
    return {template} if isinstance(template, str) and _PLACEHOLDER.fullmatch(template) else set()


def fill(template: Any, values: dict[str, Any]) -> Any:
    """A placeholder whose value is ABSENT is left out, with its key."""
    if isinstance(template, dict):
        return {key: item for key, part in template.items() if (item := fill(part, values)) is not ABSENT}
    if isinstance(template, list):
        return [item for part in template if (item := fill(part, values)) is not ABSENT]
    return values.get(template, template)
