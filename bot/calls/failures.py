"""Why a call to an agent or a judge failed, in the terms that decide what to do next."""

import json
import re
import ssl
from collections.abc import AsyncIterable, AsyncIterator, Mapping
from contextlib import suppress
from enum import Enum, auto

from bot import limits
from bot.domain.text import one_line
from bot.i18n import _
from bot.secrets import without_secrets
from storage.text import storable

# Not "quota" alone, which Gemini says of a per-minute limit.
_NO_QUOTA = re.compile(
    "insufficient_quota|billing_hard_limit|credit balance|insufficient.(credits|balance)|API usage limits?"
    "|(spend(ing)?|monthly|billing) (limit|cap)|key limit exceeded",
    re.I,
)
_DAILY = re.compile("per.?day|daily", re.I)
_SHORT_WAIT = 75  # Seconds. A daily cap that rolls may free a call this soon.
_NO_MODEL = re.compile(
    r"model_not_found|model_decommissioned|DeploymentNotFound|not a valid model"
    r"""|\bmodel(s/\S+|:? ['"`][^'"`]*['"`]|:? \S+)? (does not exist|(is |was )?not found)""",
    re.I,
)
_BAD_KEY = re.compile("API key not valid|pass a valid API key|incorrect API key", re.I)  # Some say so with a 400.
_MODERATED = re.compile("content_filter|content_policy|requires moderation|was flagged", re.I)
_NO_SCHEMAS = re.compile("response_format|json_schema")  # llama.cpp's relatives refuse these with a 500.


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


class KeyRefused(CallFailed):
    """A fresh key might work."""


class Moderated(CallFailed):
    """The server's content filter stopped this one prompt."""


def refusal(who: str, status: int, headers: Mapping[str, str], body: str) -> CallFailed:
    """Classify an HTTP error. `who` begins a sentence: "The agent" or "The judge"."""
    message, codes = _complaint(body)
    said = f"{codes} {message}"
    if status in (400, 403) and _MODERATED.search(said):
        return Moderated(Fault.REJECTED, _("{who} refused to answer.").format(who=who), message)
    for_the_day = status == 429 and _DAILY.search(said) and not 0 < (_retry_after(headers) or 0) <= _SHORT_WAIT
    if status == 402 or for_the_day or (status in (400, 403, 429) and _NO_QUOTA.search(said)):
        return CallFailed(Fault.FATAL, _("{who} is out of quota.").format(who=who))
    if status in (400, 403, 404, 410) and _NO_MODEL.search(said):
        return CallFailed(Fault.NO_MODEL, _("{who} does not have that model.").format(who=who), message)
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(said)):
        # The server's own words are left out, because they often repeat part of the key.
        cause = _("{who} refused its key (HTTP {status}). Check the key, then run again.")
        return KeyRefused(Fault.FATAL, cause.format(who=who, status=status))
    if status == 429 and "request too large" not in said.lower():  # No wait would help a call above the whole cap.
        cause = _("{who} kept refusing calls as too many (HTTP 429).").format(who=who)
        return CallFailed(Fault.THROTTLED, cause, message, _retry_after(headers))
    passing = status in (408, 409) or (status >= 500 and not _NO_SCHEMAS.search(said))
    cause = _("{who} answered HTTP {status}.").format(who=who, status=status)
    return CallFailed(Fault.PASSING if passing else Fault.REJECTED, cause, message, _retry_after(headers))


def unreachable(who: str, error: BaseException | None) -> CallFailed:
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            cause = _(
                "{who} has a certificate that is not trusted. If it is your own, set SSL_CERT_FILE to its issuer's."
            )
            return CallFailed(Fault.FATAL, cause.format(who=who), str(getattr(error, "certificate_error", error)))
        error = error.__cause__ or error.__context__
    return CallFailed(Fault.PASSING, _("{who} could not be reached, or dropped the connection.").format(who=who))


def too_large(who: str) -> CallFailed:
    cause = _("{who} sent more than the limit of {megabytes} MB.")
    return CallFailed(Fault.REJECTED, cause.format(who=who, megabytes=limits.RESPONSE_BYTES // 1_000_000))


async def capped(who: str, chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in chunks:
        if (size := size + len(chunk)) > limits.RESPONSE_BYTES:
            raise too_large(who)
        yield chunk


async def read_capped(who: str, chunks: AsyncIterable[bytes]) -> bytes:
    return b"".join([chunk async for chunk in capped(who, chunks)])


def _complaint(body: str) -> tuple[str, str]:
    """The server's message, and its codes. The rest of a body may repeat the conversation, so it decides nothing."""
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        answer = None
    match answer:
        case {"error": dict(error)} | [{"error": dict(error)}] | ({"message": str()} as error):
            quotas = re.findall(r'"quotaId": "(\w+)', json.dumps(error.get("details")))
            return str(error.get("message") or body)[:4000], f"{error.get('code')} {error.get('type')} {quotas}"
        case {"error": str(message)} | {"detail": str(message)}:
            return message[:4000], ""
    return "" if body.lstrip().startswith("<") else body[:4000], ""


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return max(0.0, float(headers[name]) / per_second)
    return None
