"""A Standard's layout, as people type it: bullets, headings, indents and wrapped lines. It knows nothing of checks.

This is no Markdown parser, since there two plain lines are one paragraph, and ・ and 【】 are no markup at all.
"""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

_MARKER = re.compile(
    r"(?:(?P<sign>[-*+–—－](?=\s|$|must)|[•・･●○◦▪■□◆◇▼▶☐])|(?P<circled>[①-⑳])"
    r"|(?P<number>[(（]?\d{1,3}(?:[.．、](?!\d)|[)）]))|(?P<letter>[(（]?(?-i:[a-h])[.)）](?=\s)))?"
    r"\s*(?:\[[ xX]?\]\s*)?",
    re.IGNORECASE,
)
_RULE = re.compile(r"(?:[-*_=~─━ー－＝]\s*){3,}|```\w*")
_WORD_BULLET = re.compile(r"^([ \t]*)[o§·\uf0a7\uf0b7]\t", re.MULTILINE)
_ROW = re.compile(r"\s*\|.+\|\s*|(?:\d+|[^\t]{3,})(?:\t[^\t]+){2,}\t*|\d+\t.+")
_TABLE_RULE = re.compile(r"\s*\|[-:| ]+\|\s*")
_SECTION = re.compile(r"(#{1,6})(?![\d#])\s*(.+?)[\s#]*")
_TITLE = re.compile(r"(【[^【】]+】|\[[^\[\]]+\]|[〈＜<《][^<>]+[〉＞>》])[:：]?|\*\*([^*]+)\*\*([:：]?)")
_TITLE_LEVEL = 7
_COLON = (":", "：")
_SENTENCE_END = re.compile(r"[.!?。！？:：][\"”」)）]?$")
_UNFINISHED = re.compile(
    r"(?:[,、，]|\b(?:a|an|the|and|or|but|of|that|than|if|when|unless|because|within|is|are|must|not|be|its|their)"
    r"|[をがはもや]|(?<!こ)と|[^\x00-\x7f](?:に|で|の|て|ば|場合|から|ため))$"
)
_CARRIES_ON = re.compile(r"(?:and|or|nor)\s|または|又は|もしくは|および|及び|かつ|[をがはにと][、\s]|を")
_TRAILING_CONDITION = re.compile(r"(?:(?:only )?(?:if|when)|provided|as long as) (?:(?!must|should|then)[^,:])+")
_DEMAND = re.compile(
    r"(?:(?:the )?(?:it|reply|response|answer|agent|bot) )?(?:must|should|shall|never|always|do not|don['’]t)\b",
    re.IGNORECASE,
)
_LONG_LINE = 60


@dataclass(kw_only=True)
class Item:
    text: str
    indent: int = 0
    marker: str = ""  # Equal for the items of one list.
    level: int = 0  # Of a title: 1 for "#". Zero for any other line.
    after_gap: bool = False
    children: list["Item"] = field(default_factory=list)

    @property
    def is_titled(self) -> bool:
        return bool(self.level) or self.text.endswith(_COLON)


def is_demand(text: str) -> bool:
    """Whether it stands by itself, as "Must…" does."""
    return bool(_DEMAND.match(text))


def outline(
    standard: str,
    is_whole: Callable[[str], bool],
    is_note: Callable[[str], bool],
    introduces: Callable[[str, str], bool],
) -> list[Item]:
    """A line that `is_whole` has no second half, and one that `is_note` stays in the list where it stands."""
    left = deque(_items(standard, is_whole, is_note, introduces))

    def take(belongs: Callable[[Item], bool]) -> list[Item]:
        taken = []
        while left and left[0].text and belongs(left[0]):
            taken.append(item := left.popleft())
            if left and (item.is_titled or not is_note(item.text)):
                under = _scope(item, left[0], is_note)
                item.children = take(lambda one, under=under: belongs(one) and under(one))  # type: ignore[misc]
        return taken

    found = take(lambda _item: True)
    while left:
        left.popleft()  # A rule, which ends every heading.
        found += take(lambda _item: True)
    return found


def _scope(head: Item, first: Item, is_note: Callable[[str], bool]) -> Callable[[Item], bool]:
    """Which of the lines that follow belong under this one."""

    def in_list(one: Item) -> bool:
        if one.level or one.indent < first.indent:
            return False
        return one.marker == first.marker or one.indent > first.indent or (is_note(one.text) and not one.after_gap)

    def in_paragraph(one: Item) -> bool:
        ends = one.is_titled or one.after_gap or one.marker != first.marker or one.indent < first.indent
        return not one.level and (one is first or not ends) and (is_demand(first.text) or not is_demand(one.text))

    if head.level:
        if first.marker and not first.level:
            return in_list
        return lambda one: not one.level or one.level > head.level
    if first.level:
        return lambda _one: False
    if first.indent > head.indent:
        return lambda one: one.indent > head.indent and not one.level
    if first.indent == head.indent and first.marker not in ("", head.marker):
        return in_list
    return in_paragraph if head.is_titled and first.indent == head.indent else lambda _one: False


def _items(
    standard: str,
    is_whole: Callable[[str], bool],
    is_note: Callable[[str], bool],
    introduces: Callable[[str, str], bool],
) -> list[Item]:
    items: list[Item] = []
    gap = False
    for raw in _as_lists(standard).replace("\u3000", "\u3000\0").expandtabs(4).splitlines():
        indent, line = len(raw) - len(raw.lstrip().lstrip("\0\u3000 ")), raw.replace("\0", "").strip()
        item = Item(text="") if _RULE.fullmatch(line) else _item(line, indent, gap)
        if item is None:
            gap = gap or not line
            continue
        if items and items[-1].text and item.text and not items[-1].is_titled and introduces(items[-1].text, item.text):
            items[-1].text += ":"
        if items and not is_note(item.text) and _continues(items[-1], item, is_whole):
            before = items[-1].text
            items[-1].text = before + " " * (before[-1].isascii() or item.text[0].isascii()) + item.text
        else:
            items.append(item)
        gap = False
    return items


def _as_lists(standard: str) -> str:
    """Word's bullets become plain ones. A table's rows become items, under its header."""
    lines = _WORD_BULLET.sub(r"\1◦ ", standard).splitlines()
    for at, line in enumerate(lines):
        following = lines[at + 1] if at + 1 < len(lines) else ""
        if _TABLE_RULE.fullmatch(line):
            lines[at] = ""
        elif _ROW.fullmatch(line):
            cells = [cell.strip() for cell in line.strip().strip("|").split("\t" if "\t" in line else " | ")]
            starts_count = re.match(r"1\.?\t", following) and not cells[0][:1].isdigit()
            row = " | ".join(filter(None, cells[bool(re.fullmatch(r"\d+\.?", cells[0])) :]))
            lines[at] = f"{row}:" if _TABLE_RULE.fullmatch(following) or starts_count else f"• {row}"
    return "\n".join(lines)


def _item(line: str, indent: int, gap: bool) -> Item | None:
    if section := _SECTION.fullmatch(line):
        return Item(text=section[2], level=len(section[1]), after_gap=gap)
    marker = _MARKER.match(line)
    assert marker
    text, kind = line[marker.end() :], marker["sign"] or re.sub(r"\w+", marker.lastgroup or "", marker[0].strip())
    if title := _TITLE.fullmatch(text):
        text = title[1] or title[2] + title[3]
    level = _TITLE_LEVEL if title and not kind else 0
    return Item(text=text, indent=indent, marker=kind, level=level, after_gap=gap) if text else None


def _continues(before: Item, item: Item, is_whole: Callable[[str], bool]) -> bool:
    """In doubt it does: two checks read as one still demand both, but half a sentence demands nonsense."""
    if not (before.text and item.text) or item.marker or item.level or item.after_gap or before.is_titled:
        return False
    if _CARRIES_ON.match(item.text) or any(
        before.text.count(opening) > before.text.count(closing) and closing in item.text
        for opening, closing in ("「」", "()", "（）", "“”", "{}")
    ):
        return True
    if _TRAILING_CONDITION.fullmatch(item.text) and not (before.text[0].islower() or _SENTENCE_END.search(before.text)):
        return True
    if before.text.count('"') % 2 and item.text.count('"') % 2:
        return True
    if is_whole(before.text) or is_whole(item.text) or is_demand(item.text) or _SENTENCE_END.search(before.text):
        return False
    lower = item.text[0].islower() or item.text[0].isdigit()
    hanging = bool(before.marker) and item.indent > before.indent
    runs_on = lower and (before.text[0].isupper() or len(before.text) >= _LONG_LINE)
    return not item.is_titled and (hanging or runs_on or bool(_UNFINISHED.search(before.text)))
