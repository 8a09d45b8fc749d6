"""gettext in the language of whoever is reading, which follows each task and thread."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

LANGUAGES = ("en", "ja")
CATALOGUES = Path(__file__).parent / "locale"

_language = ContextVar("language", default="en")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    import polib

    # Compiling in memory leaves no binary file to fall out of step with its source.
    return gettext.GNUTranslations(BytesIO(polib.pofile(CATALOGUES / f"{language}.po").to_binary()))


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Use a language, given as "ja" or "ja-JP". One without a catalogue falls back to English."""
    language = locale.partition("-")[0].lower()
    token = _language.set(language if language in LANGUAGES else "en")
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    return _language.get()


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)
