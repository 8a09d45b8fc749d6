"""What must not enter a prompt unnoticed. A customer's words reach the model that writes an edit."""

import re
import unicodedata
from collections.abc import Iterable

from bot.domain.personal_data import find_emails, find_numbers
from bot.domain.redaction import has_stand_in
from bot.domain.text import fold

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LIST_NUMBER = re.compile(r"^\s*\d{1,2}[.)]\s", re.MULTILINE)
_ADDRESS = re.compile(r"(?:https?://|www\.)[\w./%?=&#-]*\w", re.ASCII)
_NAME = re.compile(
    r"(?<=[a-z,] )[A-Z][a-z]+|(?<=M[rs]\. )[A-Z][a-z]+|[一-鿿ァ-ヿ]{1,8}(?=さん|様|と申します|です)(?<!客)"
)
_WORD = re.compile("[a-z0-9]+")
_RUN = 6  # Words in a row that make a quotation. In a script with no spaces, twice as many characters.
_JOINERS = "\u200c\u200d"  # Some scripts and emoji need them.


def personal_data(text: str, known: str) -> list[str]:
    """The addresses and numbers in it that are not `known` already."""
    found = (text[one.start : one.end] for one in (*find_emails(text), *find_numbers(text)))
    return [one for one in dict.fromkeys(found) if one not in known or has_stand_in(one)]


def has_hidden_text(text: str, known: str) -> bool:
    return any(unicodedata.category(one) == "Cf" and one not in _JOINERS and one not in known for one in set(text))


def unsourced(text: str, known: str) -> list[str]:
    """Its figures and web addresses that are not `known`, such as a price."""
    text, known = fold(_LIST_NUMBER.sub("", text)), fold(known)
    figures = {one.replace(",", "") for one in _NUMBER.findall(known)}
    invented = [one for one in _NUMBER.findall(text) if one.replace(",", "") not in figures]
    return list(dict.fromkeys([*(one for one in _ADDRESS.findall(text) if one not in known), *invented]))


def borrowed(text: str, conversations: Iterable[str], known: str) -> list[str]:
    """The names and the runs of words that it takes from conversations."""
    found, own, usual = [], _runs(text), _runs(known)
    for said in conversations:
        names = (name for name in _NAME.findall(said) if re.search(rf"(?<![A-Za-z]){name}(?![a-z])", text))
        found += [name for name in names if fold(name) not in fold(known)]
        found += sorted((own & _runs(said)) - usual)[:1]
    return list(dict.fromkeys(found))


def _runs(text: str) -> set[str]:
    if text.isascii():
        words = _WORD.findall(text.lower())
        return {" ".join(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1)}
    letters = re.sub(r"[\W_]", "", re.sub("[a-z]", "", folded := fold(text)))
    spaced = _runs(folded.encode("ascii", "replace").decode())
    return spaced | {letters[at : at + 2 * _RUN] for at in range(len(letters) - 2 * _RUN + 1)}
