"""The usual shapes in which a server reports a failure, though its status is 200."""

import re
from typing import Any

from bot.agents.web import Event

_FAILED = re.compile(r"(?:^|[._ -])(?:error|errored|failed|failure|abort(?:ed)?|cancell?ed|rejected)$", re.IGNORECASE)
_OF_A_PART = re.compile("tool|function|node|step|subagent", re.IGNORECASE)  # The agent may well get over that.
_ERRORS = ("error", "errors", "__error__", "errorCode", "error_code", "errorMessage", "error_message", "exception")
_NO_ERROR = ("0", "200", "ok", "none", "null", "false", "success")
_STATES = ("type", "event", "status", "state", "finishReason", "finish_reason")
_CODES = ("status", "statusCode", "status_code", "code")
_ENVELOPES = ("result", "task", "status", "statusUpdate", "response")


def reports_failure(event: Event) -> bool:
    data = event["data"]
    names = [event["event"], *(data.get(key) for key in ("type", "event") if isinstance(data, dict))]
    if any(isinstance(name, str) and _OF_A_PART.search(name) for name in names):
        return False
    if isinstance(data, dict) and data.get("event") == "workflow_finished":
        data = data.get("data")
    return bool(_FAILED.search(event["event"])) or _is_failure(data[-1] if isinstance(data, list) and data else data)


def _is_failure(data: Any, depth: int = 0) -> bool:
    if not isinstance(data, dict) or depth > len(_ENVELOPES) or ("name" in data and depth + ("arguments" in data)):
        return False
    if any(data.get(key) and str(data[key]).lower() not in _NO_ERROR for key in _ERRORS):
        return True
    if not depth and False in (data.get("success", True), data.get("ok", True)):
        return True
    if any(isinstance(data.get(key), str) and _FAILED.search(data[key]) for key in _STATES):
        return True
    if not depth and any(type(data.get(key)) is int and 400 <= data[key] < 600 for key in _CODES):
        return True
    choices = data.get("choices")
    inner = [*(data.get(key) for key in _ENVELOPES), *(choices[:1] if isinstance(choices, list) else ())]
    return any(_is_failure(one, depth + 1) for one in inner)
