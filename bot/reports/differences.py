"""Marking what differs between two texts. The longer they are, the coarser the marks, so that time stays linear."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

MOST_UNITS = 10_000  # Aligning takes the product of the two counts, in bits.
CONTEXT_LINES = 2
ISLAND_CHARS = 2  # A match this short between two changes is chance, and is marked with them.

# Japanese has no spaces, but a word mostly ends where the script changes.
_KANJI, _HIRAGANA, _KATAKANA = "\u3005\u3400-\u9fff", "\u3041-\u309f", "\u30a1-\u30fa\u30fc\uff66-\uff9f"
_WORD = re.compile(
    rf"\s*(?:[{_KANJI}]+|[{_HIRAGANA}]+|[{_KATAKANA}]+|[^\W{_KANJI}{_HIRAGANA}{_KATAKANA}]+|\S\ufe0f?)|\s+"
)
_SENTENCE = re.compile(r"[^.!?。！？\n]+[.!?。！？\n]*|[.!?。！？\n]+")


class Piece(NamedTuple):
    text: str
    changed: bool


class Passage(NamedTuple):
    kind: Literal["same", "skipped", "removed", "added"]
    pieces: Sequence[Piece] = ()


def marked(before: str, after: str) -> tuple[list[Piece], list[Piece]]:
    """Each text whole, in pieces that the other has or lacks."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    if max(len(old), len(new)) > MOST_UNITS:
        old, new = _SENTENCE.findall(before), _SENTENCE.findall(after)
    stretches = list(_stretches([unit.strip() for unit in old], [unit.strip() for unit in new]))
    left: list[tuple[list[str], bool]] = []
    right: list[tuple[list[str], bool]] = []
    for position, (ours, theirs, changed) in enumerate(stretches):
        island = 0 < position < len(stretches) - 1 and len("".join(old[ours]).strip()) <= ISLAND_CHARS
        for side, units in ((left, old[ours]), (right, new[theirs])):
            if side and side[-1][1] == (changed or island):
                side[-1][0].extend(units)
            elif units:
                side.append((units, changed or island))
    return _pieces(left), _pieces(right)


def passages(before: str, after: str) -> Iterator[Passage]:
    """The lines that differ, with a few on either side."""
    old, new = before.splitlines(), after.splitlines()
    for ours, theirs, changed in _stretches(old, new):
        lines = old[ours]
        if changed:
            removed, added = marked("\n".join(lines), "\n".join(new[theirs]))
            yield from [Passage("removed", removed)] if lines else ()
            yield from [Passage("added", added)] if new[theirs] else ()
        elif len(lines) > 2 * CONTEXT_LINES + 1:
            yield from (_same(lines[:CONTEXT_LINES]), Passage("skipped"), _same(lines[-CONTEXT_LINES:]))
        else:
            yield _same(lines)


def _same(lines: list[str]) -> Passage:
    return Passage("same", [Piece("\n".join(lines), False)])


def _pieces(groups: list[tuple[list[str], bool]]) -> list[Piece]:
    """The space before a change is not part of it."""
    pieces = []
    for units, changed in groups:
        text = "".join(units)
        start = len(text) - len(text.lstrip()) if changed else len(text)
        pieces += [Piece(text[:start], False), Piece(text[start:], True)]
    return [piece for piece in pieces if piece.text]


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[slice, slice, bool]]:
    """Both lists from end to end, in stretches that differ and that agree by turns."""
    too_long = max(len(old), len(new)) > MOST_UNITS
    matches = [] if too_long else [(m.a, m.b, m.size) for m in Indel.editops(old, new).as_matching_blocks() if m.size]
    old_at = new_at = 0
    for old_start, new_start, size in (*matches, (len(old), len(new), 0)):
        if (old_at, new_at) != (old_start, new_start):
            yield slice(old_at, old_start), slice(new_at, new_start), True
        old_at, new_at = old_start + size, new_start + size
        if size:
            yield slice(old_start, old_at), slice(new_start, new_at), False
