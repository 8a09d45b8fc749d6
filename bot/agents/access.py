"""Reaching the right agent safely: its address and version, and the headers of every test call."""

from urllib.parse import urlsplit

from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.errors import UserError
from bot.i18n import _


def described_address(address: str) -> str:
    """The address without its login. Its query may hold a key or choose the agent, so only a digest is kept."""
    parts = urlsplit(address)
    host, query = parts.netloc.rpartition("@")[2], parts.query and keys.hidden_setting(parts.query)
    return parts._replace(netloc=host, query=query, fragment="").geturl()


def require_safe_to_test(agent: str, safe_to_test: bool) -> None:
    if not safe_to_test:
        message = _(
            "The agent {agent} runs its own tools. Make sure that a test call cannot refund, book or mail for real, "
            "then set safe_to_test = true in its config."
        )
        raise UserError(message.format(agent=agent))


def other_version(expected: str, found: str) -> CallFailed:
    cause = _("Another version of the agent answered than the one under test. Run again once it has settled.")
    return CallFailed(Fault.REJECTED, cause, f"{expected} → {found}")


def call_headers(key: str, call: int = 0) -> dict[str, str]:
    """A sample may take several calls. Each has its own key, or a server would repeat its first answer."""
    return {"X-Codeer-Test": "true", "Idempotency-Key": f"{key}-{call}" if call else key}
