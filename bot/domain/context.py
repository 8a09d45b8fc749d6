"""A case's context: what the agent knows besides the conversation, as a flat table of text."""

import re
from collections.abc import Iterable, Mapping

from bot import limits
from bot.domain.text import one_line, plain
from bot.errors import UserError
from bot.i18n import _
from storage.records.suite import CaseContent

FIELD = "context"
_NAME = re.compile(r"\w[\w .-]*")
_PLACE = re.compile(r"\{\{\s*context\.([^{}]+?)\s*\}\}")
_ENTRY = re.compile(r"([^=＝:：]*)[=＝:：](.*)", re.DOTALL)


def checked_context(entries: Mapping[str, str]) -> dict[str, str]:
    """In one order, and without the entries that are blank."""
    context = {name.strip(): plain(value) for name, value in sorted(entries.items()) if value.strip()}
    for name in context:
        if not _NAME.fullmatch(name) or len(name) > limits.NAME_CHARS:
            message = _('"{name}" cannot name a context entry. Use letters, digits and _, as in plan=pro.')
            raise UserError(message.format(name=one_line(name, 40)), field=FIELD)
        if sum(name.lower() == other.lower() for other in list(context)[: limits.CONTEXT_ENTRIES]) > 1:
            raise _twice(name)
    if len(context) > limits.CONTEXT_ENTRIES or sum(map(len, context.values())) > limits.TEXT_CHARS:
        message = _("A context may have {entries} entries and {characters} characters at most. Shorten it.")
        raise UserError(message.format(entries=limits.CONTEXT_ENTRIES, characters=limits.TEXT_CHARS), field=FIELD)
    return context


def _twice(name: str) -> UserError:
    return UserError(_('The context has "{name}" twice. Keep one.').format(name=one_line(name, 40)), field=FIELD)


def read_entries(typed: Iterable[str], onto: Mapping[str, str] | None = None) -> dict[str, str]:
    """Each is NAME=VALUE. One with no value takes its name out."""
    entries: dict[str, str] = {}
    for one in typed:
        if not (found := _ENTRY.fullmatch(one)):
            message = _('"{entry}" is not a context entry. Write a name and a value, as in plan=pro.')
            raise UserError(message.format(entry=one_line(one, 40)), field=FIELD)
        if (name := found[1].strip()) in entries:
            raise _twice(name)
        entries[name] = found[2]
    kept = {name: value for name, value in (onto or {}).items() if entry(entries, name) is None}
    return checked_context(kept | entries)


def read_context(text: str) -> dict[str, str]:
    """As `context_text` writes it: an entry a line, where a value goes on in indented lines."""
    lines = text.replace("\r\n", "\n").strip("\n").split("\n")
    indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
    entries = re.split(r"\n(?=\S)", "\n".join(line.removeprefix(indent) for line in lines).strip())
    return read_entries(one.replace("\n  ", "\n") for one in entries if one)


def context_text(context: Mapping[str, str]) -> str:
    return "\n".join(f"{name}={value}".replace("\n", "\n  ") for name, value in context.items())


def entry(context: Mapping[str, str], name: str) -> str | None:
    """A name is sent as it was typed, but found in any letter case."""
    return next((value for known, value in context.items() if known.lower() == name.lower()), None)


def filled(instructions: str, context: Mapping[str, str]) -> str:
    return _PLACE.sub(lambda found: entry(context, found[1]) or "", instructions)


def lost_places(before: str, after: str) -> list[str]:
    """The names that instructions had a place for, and have no longer."""
    return list(left_out(after, dict.fromkeys(_PLACE.findall(before), "")))


def left_out(instructions: str, context: Mapping[str, str]) -> tuple[str, ...]:
    """The names that these instructions have no place for."""
    placed = {name.lower() for name in _PLACE.findall(instructions)} if context else set()
    return tuple(name for name in context if name.lower() not in placed)


def in_brief(case: CaseContent, limit: int) -> str:
    """With its context, since two cases may differ in nothing else."""
    known = f" ({one_line(context_text(case.context), limit // 2)})" if case.context else ""
    return one_line(case.input, limit) + known
