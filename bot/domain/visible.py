"""A reply as the customer sees it: through Markdown, invisible characters and look-alike punctuation."""

import re
import unicodedata
from functools import cache, lru_cache
from html import unescape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

STRAIGHT_QUOTES = str.maketrans("“”„＂‘’", '""""\'\'')

_LOOK_ALIKES = STRAIGHT_QUOTES | dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2043\u2212"), "-")
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e01ef]"
)
_MARKUP = re.compile(r"[*_`~\[<&\\]")
_LONG_VOWEL_AS_HYPHEN = re.compile(r"(?<=[0-9A-Za-z])ー(?=[0-9A-Za-z])")
_COMMENT = re.compile(
    r"<!--(?:(?!<!--).)*?-->|<(\w{1,10})\s[^<>]{0,200}display:\s?none[^<>]{0,200}>[^<]*</\1>",
    re.DOTALL,
)
_QUOTE_MARK = re.compile(r"^ {0,3}>+ ", re.MULTILINE)
# CommonMark leaves bold as asterisks next to Japanese punctuation, where people and most chat windows do not.
_BOLD = re.compile(r"(?<!\*)\*\*([^\s*][^*\n]{0,200}(?<!\s))\*\*(?!\*)")
_MASK = re.compile(r"\*{4,}")  # As in a card number.
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_PIECE = re.compile(r".{1,2000}(?:\s|\Z)|.{1,2000}", re.DOTALL)  # Parsing is not linear in a paragraph's length.


def plainly(text: str) -> str:
    """With one character for all that look alike, and none that cannot be seen."""
    if text.isascii():
        return text
    return _LONG_VOWEL_AS_HYPHEN.sub(
        "-", unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_LOOK_ALIKES)
    )


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


@lru_cache(maxsize=16)
def rendered(text: str) -> str:
    """Bullets, numbering and line breaks stay, since they are seen."""
    text = _QUOTE_MARK.sub("", _INVISIBLE.sub("", without_comments(text)))
    if _MARKUP.search(text):
        text = _BOLD.sub(r"\1", _MASK.sub(lambda mask: r"\*" * len(mask[0]), text))
        text = "".join(map(_inline, _PIECE.findall(text)))
    return plainly(text)


def _inline(piece: str) -> str:
    return "".join(_seen(token) for line in _markdown().parseInline(piece) for token in line.children or ())


def _seen(token: "Token") -> str:
    if token.type == "html_inline":
        return "\n" if _LINE_BREAK.fullmatch(token.content) else ""
    return "\n" if token.type.endswith("break") else unescape(token.content) if token.type == "image" else token.content


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("strikethrough")
