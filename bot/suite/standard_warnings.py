"""How a Standard was understood, and what is wrong with one that can still be saved."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from bot.config import Config
from bot.domain.exact_checks import AboutTools
from bot.domain.names import hint, near_miss
from bot.domain.standards import Line, read_standard
from bot.domain.text import fold, one_line
from bot.domain.vague_lines import advice, is_vague
from bot.errors import UserError
from bot.i18n import _
from storage.database import Tx
from storage.queries import results

_ABOUT_TOOLS = re.compile(
    r"\b(?:tool (?:call|result|output|returned)s?|(?:call|use|invoke|run)(?:s|d|ed|ing)? (?:\S+ ){0,3}tools?)\b"
    r"|ツール(?:の結果|を呼|呼び出し|を使|を実行)",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class KnownTools:
    names: frozenset[str] = frozenset()
    are_all: bool = False  # Otherwise these are only the ones that have been seen.


def known_tools(tx: Tx, config: Config, agent: str | None = None) -> KnownTools:
    """Of one agent in any version, or of them all."""
    names, are_all = set[str](), True
    for name, versions in config.agents.items():
        if agent in (None, "", name):
            for version in versions.values():
                listed = None
                with suppress(UserError):
                    listed = version.tool_names(config.folder)
                names, are_all = names | set(listed or ()), are_all and listed is not None
            names |= set() if are_all else results.tools_called(tx, name)
    return KnownTools(names=frozenset(names), are_all=are_all and bool(names))


def as_understood(standard: str) -> list[str]:
    reading = read_standard(standard)
    said = [(_("Checked by code: {line}") if line.exact else _("Judged: {line}"), line.text) for line in reading.lines]
    said += [(_("Not required: {line}"), text) for text in reading.optional]
    return [sentence.format(line=one_line(text, 150)) for sentence, text in said]


def standard_warnings(standard: str, tools: KnownTools, *, sees_steps: bool) -> list[str]:
    reading = read_standard(standard)
    if reading.optional and not reading.lines:
        return [_("Everything in this Standard is optional, so no reply can fail it.")]
    return list(dict.fromkeys(one for line in reading.lines for one in _about(line, tools, sees_steps)))


def _about(line: Line, tools: KnownTools, sees_steps: bool) -> Iterator[str]:
    shown = one_line(line.text, 100)
    if line.exact is None:
        if is_vague(line.text):
            yield advice(line.text)
        named = any("_" in name and name in line.text for name in tools.names)
        if not sees_steps and (line.about_tools or named or _ABOUT_TOOLS.search(line.text)):
            sentence = _('"{line}" is about tools, but this Tester\'s judge is not shown Tool Steps. Let it see them.')
            yield sentence.format(line=shown)
        return
    if line.exact.always_met:
        yield _('"{line}" can never fail, since every reply meets it.').format(line=shown)
    known = set(map(fold, tools.names))
    for tool in (tool for part in line.exact.parts if isinstance(part, AboutTools) for tool in part.tools):
        # A tool that has not been seen may be one that the agent rightly never calls.
        if fold(tool) not in known and (tools.are_all or near_miss(tool, tools.names, closeness=0.85)):
            sentence = _('No tool "{name}" is known. {hint}')
            yield sentence.format(name=one_line(tool, 80), hint=hint(tool, sorted(tools.names)))
