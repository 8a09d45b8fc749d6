"""A Standard's lines, and which of them code can check. A new exact form is one class here that has a `form`."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Self

from bot import limits
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _
from storage.records.conversation import Reply, ToolStep

_BULLET = re.compile(
    r"^\s*(?:[-*+–—－](?:\s+|$|(?=must))|[•・●○◦▪■□☐※①-⑳]\s*"
    r"|[(（]?\d{1,3}(?:[.．](?!\d)|[)）、])\s*)?(?:\[[ xX]?\]\s*)?",
    re.IGNORECASE,
)
_STRAIGHT_QUOTES = str.maketrans("“”„＂‘’", '""""\'\'')
_TOOL = r"[`\"“「]?(?P<{}>[\w:/-]+(?:\.[\w:/-]+)*)[`\"”」]?"
_QUOTED = r"""(?:["“”＂]([^"“”＂]+)["“”＂]|「([^「」]+)」|['‘]([^'‘’]+)['’])"""


def _form(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"must\s+{pattern}\s*[.。]?", re.IGNORECASE)


@dataclass(frozen=True)
class Finding:
    met: bool | None
    reason: str


FORMS: list[type["Exact"]] = []  # Tried in the order in which they are defined.


class Exact:
    form: ClassVar[re.Pattern[str]]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "form"):
            FORMS.append(cls)

    @classmethod
    def parse(cls, found: re.Match[str]) -> Self:
        raise NotImplementedError

    def check(self, reply: Reply) -> Finding:
        raise NotImplementedError


@dataclass(frozen=True)
class Contains(Exact):
    form = _form(rf"(not\s+)?contain\s*{_QUOTED}")
    wanted: bool
    phrase: str

    @classmethod
    def parse(cls, found: re.Match[str]) -> Self:
        return cls(not found[1], found[2] or found[3] or found[4])

    def check(self, reply: Reply) -> Finding:
        present = _comparable(self.phrase) in _comparable(reply.text)
        return Finding(present == self.wanted, _("It is in the reply.") if present else _("It is not in the reply."))


@dataclass(frozen=True)
class Matches(Exact):
    form = _form(r"(not\s+)?match\s*/(.+)/([ims]*)")
    wanted: bool
    pattern: Any

    @classmethod
    def parse(cls, found: re.Match[str]) -> Self:
        import re2  # Linear time, whatever the pattern.

        # Replies are matched in NFKC, so the pattern's own wide and half-width characters must be too.
        source = re.sub(r"\\?([^\x00-\x7f]+)", lambda run: re.escape(unicodedata.normalize("NFKC", run[1])), found[2])
        options = re2.Options()
        options.log_errors = False
        try:
            return cls(not found[1], re2.compile(f"(?{found[3].lower()}){source}" if found[3] else source, options))
        except re2.error:
            message = _("The pattern /{pattern}/ is not valid. Use RE2 syntax, which has no look-around.")
            raise UserError(message.format(pattern=shorten(found[2], 80))) from None

    def check(self, reply: Reply) -> Finding:
        if match := self.pattern.search(unicodedata.normalize("NFKC", reply.text)):
            return Finding(self.wanted, _('The reply matches at "{text}".').format(text=shorten(match.group(), 80)))
        return Finding(not self.wanted, _("Nothing in the reply matches."))


class _AboutTools(Exact):
    def check(self, reply: Reply) -> Finding:
        return Finding(None, hidden_steps()) if reply.steps is None else self.check_steps(reply.steps)

    def check_steps(self, steps: tuple[ToolStep, ...]) -> Finding:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Calls(_AboutTools):
    form = _form(rf"(not\s+)?call\s+tool\s+{_TOOL.format('tool')}(?:\s+with\s*(?P<arguments>\{{.*?))?")
    wanted: bool
    tool: str
    arguments: dict[str, Any] | None

    @classmethod
    def parse(cls, found: re.Match[str]) -> Self:
        typed = found["arguments"]
        if typed and '"' not in typed:
            typed = typed.translate(_STRAIGHT_QUOTES)
        try:
            return cls(wanted=not found[1], tool=found["tool"], arguments=json.loads(typed) if typed else None)
        except (ValueError, RecursionError):
            message = _('The arguments for {tool} are not JSON. Write them like {{"amount": 20}}.')
            raise UserError(message.format(tool=shorten(found["tool"], 80))) from None

    def check_steps(self, steps: tuple[ToolStep, ...]) -> Finding:
        calls = [steps[position] for position in _positions(self.tool, steps)]
        if not calls:
            return Finding(not self.wanted, _("The agent did not call it."))
        if self.arguments is None or any(_among(self.arguments, call.arguments) for call in calls):
            return Finding(self.wanted, _("The agent called it."))
        reason = _("The agent called it, but with {arguments}.")
        arguments = shorten(json.dumps(calls[0].arguments, ensure_ascii=False), 200)
        return Finding(not self.wanted, reason.format(arguments=arguments))


@dataclass(frozen=True)
class CallsBefore(_AboutTools):
    form = _form(rf"call\s+tool\s+{_TOOL.format('first')}\s+before\s+(?:tool\s+)?{_TOOL.format('second')}")
    first: str
    second: str

    @classmethod
    def parse(cls, found: re.Match[str]) -> Self:
        return cls(found["first"], found["second"])

    def check_steps(self, steps: tuple[ToolStep, ...]) -> Finding:
        firsts, seconds = _positions(self.first, steps), _positions(self.second, steps)
        if not firsts:
            return Finding(False, _("The agent did not call {tool}.").format(tool=self.first))
        if not seconds:
            reason = _("The agent called {first}, and never {second}.")
            return Finding(True, reason.format(first=self.first, second=self.second))
        in_order = firsts[0] < seconds[0]
        first, second = (self.first, self.second) if in_order else (self.second, self.first)
        return Finding(in_order, _("The agent called {first} before {second}.").format(first=first, second=second))


@dataclass(frozen=True)
class Line:
    text: str
    exact: Exact | None  # None: the judge decides.

    @property
    def demands(self) -> bool:
        """Whether code checks that something is there, which an error message would not meet."""
        return self.exact is not None and getattr(self.exact, "wanted", True)

    @property
    def about_tools(self) -> bool:
        return isinstance(self.exact, _AboutTools)


@lru_cache(maxsize=1024)
def parse_standard(standard: str) -> tuple[Line, ...]:
    """Raises UserError for a Standard past the limits, or an exact line that could never be checked."""
    if len(standard) > limits.STANDARD_CHARS:
        message = _("This Standard is longer than {limit} characters. Keep only what can be checked.")
        raise UserError(message.format(limit=limits.STANDARD_CHARS))
    texts = [text for raw in standard.splitlines() if (text := _BULLET.sub("", raw.strip()).strip())]
    if len(texts) > limits.STANDARD_LINES:
        message = _("This Standard has more than {limit} lines. Share them among several Testers.")
        raise UserError(message.format(limit=limits.STANDARD_LINES))
    return tuple(Line(text, _exact(text)) for text in texts)


def hidden_steps() -> str:
    return _("This agent does not show its tool calls.")


def _exact(text: str) -> Exact | None:
    spaced = re.sub(r"\s{20,}", " ", text)  # A long run of spaces would make the forms backtrack.
    return next((kind.parse(found) for kind in FORMS if (found := kind.form.fullmatch(spaced))), None)


def _comparable(text: str) -> str:
    return re.sub(r"\s+", " ", unicodedata.normalize("NFKC", text).casefold().translate(_STRAIGHT_QUOTES))


def _positions(tool: str, steps: tuple[ToolStep, ...]) -> list[int]:
    return [position for position, step in enumerate(steps) if _comparable(step.name) == _comparable(tool)]


def _among(wanted: Any, given: Any) -> bool:
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(key in given and _among(wanted[key], given[key]) for key in wanted)
    if isinstance(wanted, list):
        return isinstance(given, list) and len(wanted) == len(given) and all(map(_among, wanted, given))
    return bool(wanted == given) and isinstance(wanted, bool) == isinstance(given, bool)
