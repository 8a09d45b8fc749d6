"""Why a call to an agent or a judge failed, in the terms that decide what to do next."""

import json
import os
import re
from collections.abc import AsyncIterable, Mapping
from enum import Enum, auto

from bot import limits
from bot.domain.text import one_line
from bot.i18n import _
from storage.text import storable

_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|AUTH", re.IGNORECASE)
_NO_QUOTA = re.compile("insufficient_quota|billing_hard_limit|credit balance|insufficient.(credits|balance)", re.I)
_NO_MODEL = re.compile(r"model_not_found|model_decommissioned|\bmodel\b.{0,120}(does not exist|not found)", re.I)


class Fault(Enum):
    THROTTLED = auto()  # Wait, and slow down.
    PASSING = auto()  # Try again soon.
    TIMEOUT = auto()
    REJECTED = auto()  # This call will never work. Others may.
    NO_MODEL = auto()
    FATAL = auto()  # No call will work until a person acts.


class CallFailed(Exception):
    """`cause` is our own sentence, safe for any channel. `detail` is the server's, and may quote the case."""

    def __init__(self, fault: Fault, cause: str, detail: str = "", retry_after: float | None = None) -> None:
        self.fault, self.cause, self.retry_after = fault, cause, retry_after
        self.detail = one_line(storable(without_secrets(detail)), 300)
        super().__init__(f"{cause}\n{self.detail}".strip())

    @property
    def stops_run(self) -> bool:
        return self.fault in (Fault.FATAL, Fault.NO_MODEL)


_used_secrets: set[str] = set()


def secret_from_environment(variable: str) -> str:
    """Read a secret that the config names, and remember never to show it."""
    value = os.environ.get(variable, "").strip()
    _used_secrets.update(part for part in (value, *value.split()[1:]) if len(part) >= 4)
    return value


def without_secrets(text: str) -> str:
    if text:
        named = {value for name, value in os.environ.items() if len(value) >= 8 and _SECRET_NAME.search(name)}
        for secret in sorted(named | _used_secrets, key=len, reverse=True):
            text = text.replace(secret, "[secret]")
    return text


def refusal(who: str, status: int, headers: Mapping[str, str], body: str) -> CallFailed:
    """Classify an HTTP error. `who` begins a sentence: "The agent" or "The judge"."""
    body = body[:4000]
    if status in (401, 403):
        # The server's own words are left out, because they often repeat part of the key.
        cause = _("{who} refused its key (HTTP {status}). Check the key, then run again.")
        return CallFailed(Fault.FATAL, cause.format(who=who, status=status))
    if status == 402 or (status < 500 and _NO_QUOTA.search(body)):
        return CallFailed(Fault.FATAL, _("{who} is out of quota.").format(who=who))
    if status in (400, 404, 410) and _NO_MODEL.search(body):
        return CallFailed(Fault.NO_MODEL, _("{who} does not have that model.").format(who=who), _message(body))
    if status == 429 and "request too large" not in body.lower():  # No wait would help a call above the whole cap.
        cause = _("{who} kept refusing calls as too many (HTTP 429).").format(who=who)
        return CallFailed(Fault.THROTTLED, cause, _message(body), _retry_after(headers))
    fault = Fault.PASSING if status >= 500 or status in (408, 409) else Fault.REJECTED
    cause = _("{who} answered HTTP {status}.").format(who=who, status=status)
    return CallFailed(fault, cause, _message(body), _retry_after(headers))


def unreachable(who: str) -> CallFailed:
    return CallFailed(Fault.PASSING, _("{who} could not be reached, or dropped the connection.").format(who=who))


def too_large(who: str) -> CallFailed:
    cause = _("{who} sent more than the limit of {megabytes} MB.")
    return CallFailed(Fault.REJECTED, cause.format(who=who, megabytes=limits.RESPONSE_BYTES // 1_000_000))


async def read_capped(who: str, chunks: AsyncIterable[bytes]) -> bytes:
    body = bytearray()
    async for chunk in chunks:
        body += chunk
        if len(body) > limits.RESPONSE_BYTES:
            raise too_large(who)
    return bytes(body)


def _message(body: str) -> str:
    try:
        return str(json.loads(body)["error"]["message"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return "" if body.lstrip().startswith("<") else body


def _retry_after(headers: Mapping[str, str]) -> float | None:
    try:
        return max(0.0, float(headers["retry-after"]))
    except (KeyError, ValueError):
        return None
