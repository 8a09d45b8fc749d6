"""What every saved name and text must satisfy."""

from bot import limits
from bot.errors import UserError
from bot.i18n import _


def checked_name(typed: str, field: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise UserError(_("The name is empty. Type one."), field=field)
    if len(name) > limits.NAME_CHARS:
        message = _("A name may have at most {limit} characters. Shorten it.")
        raise UserError(message.format(limit=limits.NAME_CHARS), field=field)
    return name


def check_length(text: str, field: str) -> None:
    if len(text) > limits.TEXT_CHARS:
        message = _("A text may have at most {limit} characters. Shorten it.")
        raise UserError(message.format(limit=limits.TEXT_CHARS), field=field)
