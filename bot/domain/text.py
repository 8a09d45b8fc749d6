"""Comparing, naming and shortening text."""

import hashlib
import json
import re
import unicodedata

import pydantic_core

from bot.secrets import masked

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_JSON_CONTROLS = {code: f"\\u{code:04x}" for code in range(0x7F, 0xA0)}


def fold(text: str) -> str:
    """The form in which two texts are equal if they differ only in letter case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def digest(*parts: object) -> str:
    """A name for JSON-like values. Those that are stored are made in `keys`, so this encoding must not change."""
    return hashlib.blake2b(pydantic_core.to_json(parts), digest_size=12).hexdigest()


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def one_line(text: str, limit: int) -> str:
    return shorten(" ".join(text[: limit * 4].split()), limit)


def plain(text: str) -> str:
    """Without the differences that forms and spreadsheets make by themselves: line ends and surrounding space."""
    return text.replace("\r\n", "\n").strip()


def harmless(text: str) -> str:
    """Without secrets, or the characters that could steer a terminal, turn other text around or break XML."""
    return _CONTROL.sub("\ufffd", masked(text).replace("\r\n", "\n"))


def harmless_json(value: object) -> str:
    """Readable in any language, with no character left that could steer a terminal."""
    return json.dumps(value, ensure_ascii=False).translate(_JSON_CONTROLS)
