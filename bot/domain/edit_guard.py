"""What must not enter a prompt unnoticed. A customer's words reach the model that writes an edit."""

import re
import unicodedata
from collections.abc import Iterable

from bot.domain.personal_data import find_emails, find_numbers
from bot.domain.redaction import has_stand_in
from bot.domain.text import fold

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LIST_NUMBER = re.compile(r"^\s*\d{1,2}[.)]\s", re.MULTILINE)
_ADDRESS = re.compile(
    r"(?<![\w@.-])(?:[a-z0-9-]+\.)+(?!(?:md|txt|json|csv|pdf)\b)[a-z]{2,}(?:/[\w./%?=&#-]*\w)?", re.ASCII
)
_SPELT = (
    r"[一二三四五六七八九十百千万]+"
    r"|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty|hundred|thousand)"
)
_AMOUNT = re.compile(
    rf"[$¥€£] ?({_NUMBER.pattern})|({_NUMBER.pattern}|{_SPELT})"
    r" ?(?:[万千]?円|割|%|percent|dollars?|euros?|pounds|yen|usd|jpy)"
)
_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}")
_CAPITALISED = re.compile(
    r"(?:(?<=[a-z,] )|(?<=M[rs]\. )|(?<=[\"“(]))[A-Z][a-z]+"
)  # Not just because a sentence begins.
_INTRODUCED = re.compile(
    r"(?i:name is|name's|name:) ([^\W\d]+)(?: (?!and\b)([^\W\d]+))?"
    r"|([一-鿿ァ-ヿ]{1,8})(?=さん|様|と申します|です)(?<!客)"
)
_WORD = re.compile("[a-z0-9]+")
_RUN = 6  # Words in a row that make a quotation. In a script with no spaces, twice as many characters.
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need them.


def personal_data(text: str, known: str) -> list[str]:
    """The addresses and numbers in it that are not `known` already."""
    usual = {one.value for one in (*find_emails(known), *find_numbers(known))}
    found = {text[one.start : one.end]: one.value for one in (*find_emails(text), *find_numbers(text))}
    return [typed for typed, value in found.items() if not (value in usual or typed in known) or has_stand_in(typed)]


def has_hidden_text(text: str, known: str) -> bool:
    return any(unicodedata.category(one) == "Cf" and one not in _JOINERS and one not in known for one in set(text))


def unsourced(text: str, known: str) -> list[str]:
    """Its figures and web addresses that are not `known`. Thirty days are no source for thirty dollars."""
    text, known = fold(_LIST_NUMBER.sub("", _PLACEHOLDER.sub("", text))), fold(known)

    def figures(pattern: re.Pattern[str], within: str) -> set[str]:
        return {one[one.lastindex or 0].replace(",", "") for one in pattern.finditer(within)}

    invented = (figures(_NUMBER, text) - figures(_NUMBER, known) - {"1"}) | (
        figures(_AMOUNT, text) - figures(_AMOUNT, known)
    )
    return [*(one for one in _ADDRESS.findall(text) if one.removeprefix("www.") not in known), *sorted(invented)]


def borrowed(text: str, conversations: Iterable[str], known: str) -> list[str]:
    """The names and the runs of words that it takes from conversations."""
    found, own, usual = [], _runs(text), _runs(known)
    for said in conversations:
        names = [*_CAPITALISED.findall(said), *(name for match in _INTRODUCED.findall(said) for name in match if name)]
        names += [name for name in _CAPITALISED.findall(text) if _has(said, name)]
        found += [name for name in names if _has(text, name) and not _has(known, name)]
        found += sorted((own & _runs(said)) - usual)[:1]
    return list({name.lower(): name for name in found}.values())


def _has(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", text, re.IGNORECASE))


def _runs(text: str) -> set[str]:
    if text.isascii():
        words = _WORD.findall(text.lower())
        return {" ".join(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1)}
    letters = re.sub(r"[\W_]", "", re.sub("[a-z]", "", folded := fold(text)))
    spaced = _runs(folded.encode("ascii", "replace").decode())
    return spaced | {letters[at : at + 2 * _RUN] for at in range(len(letters) - 2 * _RUN + 1)}
