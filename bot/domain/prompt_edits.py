"""Editing a prompt: in sections, by replacements, and on top of a live one that has changed meanwhile."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, unified_diff
from os.path import commonprefix
from typing import NamedTuple

from storage.records.drafts import Edit, Prompt

SECTION_CHARS = 2000  # A Slack input holds 3,000, which leaves room to type.
_SHORTEST_SECTION = 600
_BREAKS = (r"\n(?=#|【|<[a-z_]+>)", r"\n\n", r"\n", r"[.。] ?")
_AROUND = 80  # Characters of a long line that are shown beside a change in it.


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]  # In place of those from start to end.


def sections(text: str) -> list[str]:
    """Pieces that together are the text, cut before a heading where there is one."""
    found, start = [], 0
    while len(text) - start > SECTION_CHARS:
        window = text[start + _SHORTEST_SECTION : start + SECTION_CHARS]
        ends = next(filter(None, ([one.end() for one in re.finditer(at, window)] for at in _BREAKS)), [len(window)])
        found.append(text[start : (start := start + _SHORTEST_SECTION + ends[-1])])
    return [*found, text[start:]]


def edited(text: str, edits: Sequence[Edit]) -> str | None:
    """None unless each `old` is in exactly one place, and something changes."""
    result = text
    for edit in edits:
        if not edit.old:
            body = result.rstrip("\n")
            result = "\n".join(filter(None, (body, edit.new.strip("\n")))) + result[len(body) :]
        elif result.count(edit.old) == 1:
            result = result.replace(edit.old, edit.new)
        else:
            return None
    return result if result != text else None


def carried(base: Prompt, mine: Prompt, live: Prompt) -> Prompt | None:
    """`live`, with the changes that lead from `base` to `mine`. None if both changed one place, in different ways."""
    instructions, tools = _merged(base.instructions, mine.instructions, live.instructions), dict(live.tools)
    for name, text in mine.tools.items():
        if text != base.tools[name]:
            if name not in tools or (merged := _merged(base.tools[name], text, tools[name])) is None:
                return None
            tools[name] = merged
    return None if instructions is None else Prompt(instructions=instructions, tools=tools)


def changes(before: Prompt, after: Prompt) -> Iterator[tuple[str, Edit]]:
    """Every difference, whole, each with the name of its tool or with none."""
    texts = [("", before.instructions, after.instructions)]
    texts += [(name, before.tools.get(name, ""), text) for name, text in after.tools.items()]
    for name, old, new in texts:
        lines = old.split("\n")
        for hunk in _hunks(lines, new):
            yield name, _narrowed("\n".join(lines[hunk.start : hunk.end]), "\n".join(hunk.lines))


def patch(file: str, before: str, after: str) -> str:
    """As `git apply` and `patch -p1` read it."""
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    lines = unified_diff(old, new, f"a/{file}", f"b/{file}")
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def _hunks(lines: list[str], text: str) -> list[_Hunk]:
    new = text.split("\n")
    found = SequenceMatcher(None, lines, new).get_opcodes() if lines != new else ()
    return [_Hunk(start, end, tuple(new[first:last])) for kind, start, end, first, last in found if kind != "equal"]


def _merged(base: str, mine: str, theirs: str) -> str | None:
    if theirs in (base, mine):
        return mine
    lines, merged, at = base.split("\n"), list[str](), 0
    ours, others = _hunks(lines, mine), _hunks(lines, theirs)
    added = {one.start: "\n".join(("", *one.lines, "")) for one in others if one.start == one.end}
    # An addition may be there already, beside another that was made in the same place.
    ours = [
        one for one in ours if one.start < one.end or "\n".join(("", *one.lines, "")) not in added.get(one.start, "")
    ]
    for hunk in sorted(dict.fromkeys([*others, *ours]), key=lambda one: one[:2]):
        if hunk.start < at:
            return None
        merged += [*lines[at : hunk.start], *hunk.lines]
        at = hunk.end
    return "\n".join([*merged, *lines[at:]])


def _narrowed(old: str, new: str) -> Edit:
    same = len(commonprefix([old, new]))  # noqa: RUF071
    head = max(0, same - _AROUND)
    tail = max(0, len(commonprefix([old[same:][::-1], new[same:][::-1]])) - _AROUND)  # noqa: RUF071
    return Edit(*("…" * bool(head) + text[head : len(text) - tail] + "…" * bool(tail) for text in (old, new)))
