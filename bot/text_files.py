"""Reading small text files, such as those that configure the bot."""

from pathlib import Path

from bot import limits
from bot.errors import UserError
from bot.i18n import _


def read_text(path: Path, limit: int = limits.CONFIG_BYTES) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except UnicodeError:
        raise UserError(_("{file} is not UTF-8 text. Save it again as UTF-8.").format(file=path.name)) from None
    except OSError as error:
        message = _("Cannot read {file}: {reason}. Check its path.")
        raise UserError(message.format(file=path.name, reason=error.strerror)) from None
    if len(text.encode()) > limit:
        message = _("{file} is larger than the limit of {megabytes} MB. Make it smaller.")
        raise UserError(message.format(file=path.name, megabytes=limit // 1_000_000))
    return text
