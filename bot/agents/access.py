"""Reaching the right agent safely: its address, keys and version, and the headers of every test call."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl, Field

from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.errors import UserError
from bot.i18n import _
from bot.secrets import secret_from_environment


def _web_address(text: str) -> str:
    try:
        AnyHttpUrl(text)
        valid = bool((urlsplit(text).hostname or "").encode("idna"))  # Pydantic alone would mend "http:/host".
    except ValueError:
        valid = False
    if not valid or not text.isprintable() or " " in text:
        raise ValueError(_("it must be a web address that begins with http:// or https://"))
    return text


Address = Annotated[str, AfterValidator(_web_address)]
# The pattern also stops most keys that are pasted in place of a name from being repeated in an error.
Variable = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


def described_address(address: str) -> str:
    """The address without its login. Its query may hold a key or choose the agent, so only a digest is kept."""
    parts = urlsplit(address)
    host, query = parts.netloc.rpartition("@")[2], parts.query and keys.hidden_setting(parts.query)
    return parts._replace(netloc=host, query=query, fragment="").geturl()


def required_secret(agent: str, variable: str) -> str:
    value = secret_from_environment(variable)
    if not value:
        message = _("The agent {agent} needs the variable {variable}. Set it in the environment or in .env.")
        raise UserError(message.format(agent=agent, variable=variable))
    if not (value.isascii() and value.isprintable()):
        message = _("{variable} holds a character that cannot be sent in a header. Copy its value again.")
        raise UserError(message.format(variable=variable))
    return value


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
