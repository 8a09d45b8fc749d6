"""Reading and replacing small text files, such as those that configure the bot."""

import io
import os
import shutil
from contextlib import suppress
from pathlib import Path

from bot import limits
from bot.errors import UserError
from bot.i18n import _


def read_text(path: Path, limit: int = limits.CONFIG_BYTES) -> str:
    try:
        with path.open("rb") as file:
            return as_text(path.name, file.read(limit + 1), limit)
    except OSError as error:
        message = _("Cannot read {file}: {reason}. Check its path.")
        raise UserError(message.format(file=path.name, reason=error.strerror)) from None


def as_text(name: str, data: bytes, limit: int = limits.CONFIG_BYTES) -> str:
    if len(data) > limit:
        message = _("{file} is larger than the limit of {megabytes} MB. Make it smaller.")
        raise UserError(message.format(file=name, megabytes=limit // 1_000_000))
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeError:
        raise UserError(_("{file} is not UTF-8 text. Save it again as UTF-8.").format(file=name)) from None


def as_stored(path: Path, text: str) -> tuple[str, str]:
    """A file that `read_text` has read, exactly; and this text with that file's byte-order mark and line ends."""
    now = path.read_bytes().decode()
    return now, "\ufeff" * now.startswith("\ufeff") + (text.replace("\n", "\r\n") if "\r\n" in now else text)


def replace_text(path: Path, text: str) -> None:
    """At once, so that no reader meets half of it."""
    path = path.resolve()
    new = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        new.write_bytes(text.encode())
        shutil.copymode(path, new)
        new.replace(path)
    except OSError as error:
        with suppress(OSError):
            new.unlink()
        raise UserError(_("Cannot write {file}: {reason}.").format(file=path.name, reason=error.strerror)) from None
