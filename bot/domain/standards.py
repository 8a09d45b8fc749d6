"""A Standard as a person reads it: which checks it holds, and which of them code can decide."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot import limits
from bot.domain import headings
from bot.domain.exact_checks import AboutTools, Exact, Refused, Several, exact_check, in_english
from bot.domain.headings import Sense
from bot.domain.outline import Item, is_demand, outline
from bot.domain.text import fold
from bot.errors import UserError
from bot.i18n import _, language

_TOOL_CALL = re.compile(r"\bcall(?:s|ed|ing)? (?:the )?tool\b|ツール.{1,60}を(?:呼|実行)", re.IGNORECASE)
_OR = re.compile(r"(?:or|または|又は|もしくは|あるいは)[:：]?", re.IGNORECASE)
_ENDS_IN_OR = re.compile(r"(?:\bor|または|又は|もしくは|あるいは)$", re.IGNORECASE)
_FRAGMENT = re.compile(r"(contain|match|call)(?:e?s)?\b(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    """One check, with the headings that it stands under."""

    text: str
    exact: Exact | None  # None: the judge decides.

    @property
    def demands(self) -> bool:
        """Whether code checks that something is there, which an error message would not meet."""
        return self.exact is not None and self.exact.demands

    @property
    def about_tools(self) -> bool:
        if self.exact is None:
            return bool(_TOOL_CALL.search(self.text))
        return any(isinstance(one, AboutTools) for one in self.exact.parts)


@dataclass(frozen=True, kw_only=True)
class Reading:
    lines: tuple[Line, ...]
    optional: tuple[str, ...]  # What a reply may do, and need not.
    is_flat: bool  # Each of its lines is a check, word for word.


@dataclass(frozen=True)
class _Note:
    text: str


@dataclass(frozen=True)
class _Optional:
    text: str


_Part = Line | _Note | _Optional


def parse_standard(standard: str) -> tuple[Line, ...]:
    return read_standard(standard).lines


def read_standard(standard: str) -> Reading:
    """A line that would be refused today may have been stored earlier. It is read as one that cannot be checked."""
    return _read(standard, language())


def check_standard(standard: str, field: str | None = None) -> None:
    """Raises UserError for a Standard past the limits, or one with a line that could never be checked."""
    if len(standard) > limits.STANDARD_CHARS:
        message = _("This Standard is longer than {limit} characters. Keep only what can be checked.")
        raise UserError(message.format(limit=limits.STANDARD_CHARS), field=field)
    if sum(any(map(str.isalnum, line)) for line in standard.splitlines()) > limits.STANDARD_LINES:
        message = _("This Standard has more than {limit} lines. Share them among several Testers.")
        raise UserError(message.format(limit=limits.STANDARD_LINES), field=field)
    for line in parse_standard(standard):
        if isinstance(line.exact, Refused):
            raise UserError(line.exact.why, field=field)


def joined_standards(old: str, new: str) -> str:
    """With the checks of both, and none of the new ones under a heading of the old."""
    had, reading = [fold(line.text) for line in parse_standard(old)], read_standard(new)
    added = [line.text for line in reading.lines if fold(line.text) not in had]
    if not (old.strip() and added):
        return old if old.strip() else new
    typed = [line for line in new.splitlines() if any(fold(one.text) not in had for one in parse_standard(line))]
    more = "\n".join(typed) if reading.is_flat and len(typed) == len(added) else new
    together = f"{old.rstrip()}\n{more}"
    apart = parse_standard(together) == parse_standard(old) + parse_standard(more)
    return together if apart else f"{old.rstrip()}\n---\n{more}"


@lru_cache(maxsize=1024)
def _read(standard: str, _language: str) -> Reading:
    items = outline(standard, lambda text: exact_check(text) is not None, _is_note, headings.introduces)
    parts = _list(items, ())
    lines = tuple(
        Line(one.text, None) if isinstance(one, _Note) else one for one in parts if not isinstance(one, _Optional)
    )
    return Reading(
        lines=lines,
        optional=tuple(one.text for one in parts if isinstance(one, _Optional)),
        is_flat=[line.text for line in lines] == [one.text for item in items for one in _within(item)],
    )


def _is_note(text: str) -> bool:
    return headings.is_note(text) and not exact_check(text.lstrip("※ "))


def _list(items: Sequence[Item], above: tuple[str, ...]) -> list[_Part]:
    """Items with an "or" between them are one check."""
    groups: list[list[Item]] = []
    for item in items:
        before = groups[-1][-1] if groups else None
        if before and (_OR.fullmatch(item.text) or (_ENDS_IN_OR.search(before.text) and not before.children)):
            groups[-1].append(item)
        else:
            groups.append([item])
    parts: list[_Part] = []
    for first, *others in groups:
        together = " ".join(map(_whole, (first, *others)))
        parts += [Line(_under(above, together), None)] if others else _parts(first, above)
    return _with_notes(parts)


def _parts(item: Item, above: tuple[str, ...]) -> list[_Part]:
    text, sense = item.text, headings.sense_of(item.text)
    if _is_note(text) or (item.children and sense is Sense.NOTE):
        return [_Note(_whole(item))]
    if not item.children:
        return [] if item.is_titled and headings.is_label(text) else [_check(text.lstrip("※ "), above)]
    if not (item.is_titled or headings.is_label(text)):
        return _sentence_with_list(item, above)
    if all(_is_note(child.text) for child in item.children):
        return [_Note(_whole(item))] if headings.is_label(text) else [Line(_under(above, _whole(item)), None)]
    if sense is Sense.OPTIONAL:
        leaves = [one.text for child in item.children for one in _within(child) if not one.children]
        return [_check(one, (*above, text)) if headings.insists(one) else _Optional(one) for one in leaves]
    inner = _list(item.children, (*above, text))
    if sense in (Sense.ANY, Sense.SOME):
        checks = tuple(one.exact for one in inner if isinstance(one, Line) and one.exact)
        is_plain = sense is Sense.ANY and Sense.BAN not in map(headings.sense_of, above)
        is_exact = is_plain and len(checks) == len(inner) == len(item.children)
        exact = Several(checks, any_will_do=True) if is_exact else None
        return [Line(_under(above, _whole(item)), next((one for one in checks if isinstance(one, Refused)), exact))]
    unsaid = (
        sense is Sense.PLAIN
        and is_demand(text)
        and not headings.is_label(text)
        and all(map(_stands_alone, item.children))
    )
    return [_check(text.rstrip(":："), above), *inner] if unsaid else inner


def _sentence_with_list(item: Item, above: tuple[str, ...]) -> list[_Part]:
    """A list under a sentence spells it out, so they are one check, but for items that stand by themselves."""
    excepted = exact_check(item.text) and any(
        headings.is_exception(one.text) for one in item.children if not _stands_alone(one)
    )
    if excepted or (not exact_check(item.text) and headings.is_condition(item.text)):
        return [Line(_under(above, _whole(item)), None)]
    is_order = bool(exact_check(item.text)) or is_demand(item.text)
    alone = [one for one in item.children if _stands_alone(one) or (is_order and exact_check(one.text))]
    rest = replace(item, children=[one for one in item.children if one not in alone])
    if rest.children and exact_check(item.text):
        alone, rest = item.children, replace(item, children=[])
    own = Line(_under(above, _whole(rest)), None) if rest.children else _check(item.text, above)
    return [own, *(part for one in alone for part in _parts(one, above))]


def _stands_alone(item: Item) -> bool:
    return is_demand(item.text) or (exact_check(item.text) is not None and not _only_describes(item.text))


def _only_describes(text: str) -> bool:
    """As 「返金」を含む does. It is the heading that says whether that is good or bad."""
    return in_english(text) != text and not re.search("なければ|ない", text.rpartition("」")[2])


def _check(text: str, above: tuple[str, ...]) -> _Part:
    senses = [headings.sense_of(one) for one in above]
    if Sense.BAN not in senses and headings.is_optional(text):
        return _Optional(text)
    # Code cannot know whether a condition holds.
    exact = None if any(map(headings.is_condition, above)) else _exact_under(text, above, Sense.BAN in senses)
    return Line(text if exact and exact == exact_check(text) else _under(above, text), exact)


def _exact_under(text: str, above: tuple[str, ...], banned: bool) -> Exact | None:
    own, english, must = exact_check(text), in_english(text), "must not" if banned else "must"
    senses = set(map(headings.sense_of, above))
    if own and own.demands and not banned and above:
        is_order = not _only_describes(text) or "こと" in text[-4:] or headings.is_plain_demand(above[-1])
        is_clear = (is_order or Sense.ANY in senses) and not senses & {Sense.UNSURE, Sense.OPTIONAL}
        return own if is_clear else None
    if own and banned and own.demands:
        if _only_describes(text) and (flipped := exact_check(english.replace("must", must, 1))):
            return flipped  # Under 【禁止】, 「返金」を含む says what is forbidden.
        message = _(
            '"{line}" demands something, under "{heading}", which forbids it. Write "Must not", or move the line.'
        )
        heading = next(one for one in above if headings.sense_of(one) is Sense.BAN)
        return Refused(message.format(line=text[:100], heading=heading[:60]))
    if own or not above:
        return own
    if Sense.UNSURE in senses or not (banned or headings.is_plain_demand(above[-1])):
        return None
    if fragment := _FRAGMENT.fullmatch(text):
        return exact_check(f"{must} {fragment[1]}{fragment[2]}")
    verb = headings.verb_of(above[-1])
    return exact_check(f"{must} {verb} {text}") if verb else None


def _with_notes(parts: Sequence[_Part]) -> list[_Part]:
    """A note joins the check before it or, at the top of a list, the one after."""
    joined: list[_Part] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(last, _Note) and not isinstance(part, _Optional):
            joined[-1:] = _annotated(part, last, f"{last.text} / {part.text}")
        elif last and isinstance(part, _Note):
            joined[-1:] = _annotated(last, part, f"{last.text} / {part.text}")
        else:
            joined.append(part)
    return joined


def _annotated(part: _Part, note: _Note, both: str) -> list[_Part]:
    stays_apart = isinstance(part, _Optional) or (isinstance(part, Line) and part.exact)
    if not stays_apart:
        return [replace(part, text=both)]
    if isinstance(part, Line) and headings.is_exception(note.text) and not isinstance(part.exact, Refused):
        return [Line(both, None)]  # Only the judge can apply an exception.
    return [part] if headings.only_explains(note.text) else [part, Line(note.text.lstrip("※ "), None)]


def _within(item: Item) -> Iterator[Item]:
    yield item
    for child in item.children:
        yield from _within(child)


def _whole(item: Item) -> str:
    return _under((item.text,), " / ".join(map(_whole, item.children))) if item.children else item.text


def _under(above: tuple[str, ...], text: str) -> str:
    return ": ".join((*(one.rstrip(":：") for one in above), text))
