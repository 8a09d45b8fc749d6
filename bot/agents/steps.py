"""Tool Steps made from what a server sent, in a form that every database can hold."""

import json
import math
from contextlib import suppress
from typing import Any

from bot.secrets import received
from storage.records.conversation import ToolStep

DEEPEST = 64


def tool_step(name: str, arguments: Any, result: Any = None) -> ToolStep:
    """`arguments` may be JSON text. Text that is not JSON, such as a call that was cut off, is kept as it is."""
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments or "{}")
    return ToolStep(
        name=received(name),
        arguments=_storable_json({} if arguments is None else arguments),
        result=_storable_json(result),
    )


def _storable_json(value: Any, depth: int = 0) -> Any:
    if isinstance(value, str):
        return received(value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if depth > DEEPEST:
        return "…"
    if isinstance(value, list):
        return [_storable_json(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {received(key): _storable_json(item, depth + 1) for key, item in value.items()}
    return value
