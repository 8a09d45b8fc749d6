"""The text after `/codeer`, as people and their keyboards really type it."""

import html
import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.domain.text import fold, shorten
from bot.errors import UserError
from bot.i18n import _

_WORD = re.compile(r"""["“”＂]([^"“”＂]*)["“”＂]|「([^「」]*)」|['‘]([^'‘’]*)['’](?!\S)|(\S+)""")
_OPTION = re.compile(r"(?:--|－－|[—–]-?)([^\W\d][\w-]*)(?:[=＝](.*))?")
_PASTED_MARKUP = re.compile(r"(?<!\S)([*_`])([^\W_][^*_`]*)\1(?!\S)")
_LINK = re.compile(r"<(?:https?|mailto):[^<>|]*\|([^<>]*)>")
_LONGEST = 4000


@dataclass(frozen=True)
class Command:
    verb: str
    rest: str

    def arguments(self, options: Collection[str] = ()) -> tuple[list[str], dict[str, str]]:
        """The words before any option, a quoted name as one word; and each option's value, which may hold spaces."""
        words: list[str] = []
        given: dict[str, list[str]] = {}
        into = words
        for found in _WORD.finditer(_PASTED_MARKUP.sub(r"\2", self.rest[:_LONGEST])):
            if found[4] and (option := _OPTION.fullmatch(found[4])):
                name = fold(option[1])
                if name not in options:
                    message = _("`/codeer {verb}` has no option --{name}. `/codeer help` lists what it takes.")
                    raise UserError(message.format(verb=self.verb, name=shorten(name, 40)))
                into = given[name] = [option[2]] if option[2] else []
            elif word := (found[1] or found[2] or found[3] or found[4] or "").strip():
                into.append(word)
        if empty := next((name for name in given if not given[name]), None):
            raise UserError(_("--{name} needs a value after it.").format(name=empty))
        return words, {name: " ".join(parts).strip('"“”') for name, parts in given.items()}


def parse_command(text: str) -> Command:
    text = re.sub("&(?:amp|lt|gt);", lambda entity: html.unescape(entity[0]), _LINK.sub(r"\1", text))
    verb, *rest = text.split(maxsplit=1) or ["help"]
    return Command(fold(verb).strip("*_`"), "".join(rest))
