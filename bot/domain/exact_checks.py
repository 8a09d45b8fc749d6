"""The checks that code decides. A new exact form is one class here that has a `form`."""

import json
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any, ClassVar

from bot.domain import visible
from bot.domain.text import fold, shorten
from bot.i18n import _, language
from storage.records.conversation import Reply, ToolStep

_TOOL = r"[`\"“「]?(?P<{}>[\w:/-]+(?:\.[\w:/-]+)*)[`\"”」]?"
_QUOTED = r"""(?:["“”＂]([^"“”＂]+)["“”＂]|「([^「」]+)」|『([^『』]+)』|['‘]([^'‘’]+)['’])"""
_JOINER = r"\s*(?:,?\s*(?:or|and|nor)|[,、|・]|または|又は|および|及び|か|と|や|も)?\s*"
_EITHER = re.compile(r"\bor\b|\||または|又は|か(?!つ)", re.IGNORECASE)
_BOTH = re.compile(r"\band\b|および|及び|と", re.IGNORECASE)
_PHRASES = rf"{_QUOTED}(?:{_JOINER}{_QUOTED})*"
_SPACE_IN_JAPANESE = re.compile(r"(?<=[、-ヿ一-鿿]) | (?=[、-ヿ一-鿿])")
_FLAGS = "[gimsu]*"
# Between two patterns. One slash alone is part of a pattern, as in /a/b/.
_BETWEEN = re.compile(rf"(?<!\\)/({_FLAGS})((?:\s|[,、]|または|か|と|や)[^/]*?(?<=[\s,、はかとや]))/")
_LONE_BOUNDARY = re.compile(r"(?<![A-Za-z0-9])(?<!\\[dw][+*])(?<!\d\})\\b(?![A-Za-z0-9]|\\[dw])")
# How models write a call that their server has failed to turn into one.
_CALL_IN_TEXT = re.compile(
    r"<[|｜]?(?:tool[_▁]calls?|tool_use|function_calls?|function=|invoke name=|python_tag)|\[TOOL_CALLS\]"
    r'|"name":\s*"[\w.-]+",\s*"(?:arguments|parameters)":'
)

_MUST = r"(?P<yes>{}|{}なければ(?:ならない|いけない))|(?P<no>{})"
_ENDING = r"(?:こと|ようにする)?[。.]?"
_CALLED = _MUST.format(
    "呼ぶ|呼び出す|使う|使用する|実行する",
    "(?:呼ば|呼び出さ|使わ)",
    "(?:呼ば|呼び出さ|使わ|使用し|実行し)ない|(?:呼んで|呼び出して|使って|実行して)は(?:いけ|なら)ない",
)
_CONTAINED = _MUST.format(
    "含む|含める|含んでいる", "含[まめ]", "含[まめ]ない|含んでいない|含(?:んで|めて)は(?:いけ|なら)ない"
)
_MATCHED = _MUST.format("する", "し", "しない|しては(?:いけ|なら)ない")
_NAME = "[A-Za-z][A-Za-z0-9_:/.-]*"
_TOOL_JA = rf"(?:ツール\s*[`「]?(?P<{{0}}>{_NAME})[`」]?|[`「]?(?P<{{0}}_first>{_NAME})[`」]?\s*ツール)\s*"
_EARLIER = rf"{_TOOL_JA.format('later')}の前に、?\s*{_TOOL_JA.format('tool')}"
_JAPANESE_SPELLINGS = {
    rf"(?P<what>{_PHRASES})(?:という(?:言葉|語句|語|表現|文言))?\s*[をはも](?:{_CONTAINED})": "contain {what}",
    rf"(?:正規表現\s*)?(?P<what>/.+/{_FLAGS})\s*[にと](?:一致|マッチ)(?:{_MATCHED})": "match {what}",
    rf"{_EARLIER}を(?:{_CALLED})": "call tool {tool} before {later}",
    rf"{_TOOL_JA.format('tool')}を\s*(?P<what>\{{.*\}})\s*で(?:{_CALLED})": "call tool {tool} with {what}",
    rf"{_TOOL_JA.format('tool')}[をは](?:{_CALLED})": "call tool {tool}",
}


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
    def parse(cls, found: re.Match[str]) -> "Exact":
        raise NotImplementedError

    def check(self, reply: Reply) -> Finding:
        raise NotImplementedError

    @property
    def demands(self) -> bool:
        """Whether it wants something to be there, and not to be absent."""
        return getattr(self, "wanted", True)

    @property
    def parts(self) -> tuple["Exact", ...]:
        return (self,)

    @property
    def always_met(self) -> bool:
        return False


@dataclass(frozen=True)
class Refused(Exact):
    """It reads like an exact form, but could be checked only by guessing."""

    why: str
    wanted = False

    def check(self, reply: Reply) -> Finding:
        return Finding(None, self.why)


@dataclass(frozen=True)
class Several(Exact):
    checks: tuple[Exact, ...]
    any_will_do: bool

    @classmethod
    def of(cls, checks: list[Exact], joiners: str) -> Exact:
        """What is banned is all banned, whether the list says "and" or "or"."""
        if len(checks) == 1 or any(isinstance(one, Refused) for one in checks):
            return max(checks, key=lambda one: isinstance(one, Refused))
        any_will_do = checks[0].demands and bool(_EITHER.search(joiners))
        if any_will_do and _BOTH.search(joiners):
            return Refused(_('A line that mixes "and" with "or" can be read in two ways. Split it into lines.'))
        return cls(tuple(checks), any_will_do)

    def check(self, reply: Reply) -> Finding:
        findings = [one.check(reply) for one in self.checks]
        order = (True, None, False) if self.any_will_do else (False, None, True)
        at, deciding = min(enumerate(findings, 1), key=lambda pair: order.index(pair[1].met))
        if deciding.met is order[-1]:
            return Finding(deciding.met, " ".join(dict.fromkeys(one.reason for one in findings)))
        return Finding(deciding.met, _("Item {number}: {reason}").format(number=at, reason=deciding.reason))

    @property
    def demands(self) -> bool:
        return (all if self.any_will_do else any)(one.demands for one in self.checks)

    @property
    def parts(self) -> tuple[Exact, ...]:
        return tuple(part for one in self.checks for part in one.parts)

    @property
    def always_met(self) -> bool:
        return (any if self.any_will_do else all)(one.always_met for one in self.checks)


@dataclass(frozen=True)
class Contains(Exact):
    form = _form(rf"(?P<no>not\s+|never\s+)?contain:?\s*(?P<phrases>{_PHRASES}|[\"“”]{{2}}|「」)")
    wanted: bool
    phrase: str

    @classmethod
    def parse(cls, found: re.Match[str]) -> Exact:
        phrases = ["".join(quoted) for quoted in re.findall(_QUOTED, found["phrases"])]
        if not phrases:
            return Refused(_("{line} has nothing between its quotes. Type the phrase.").format(line=found[0]))
        return Several.of([cls(not found["no"], one) for one in phrases], re.sub(_QUOTED, " ", found["phrases"]))

    def check(self, reply: Reply) -> Finding:
        phrase = _comparable(self.phrase)
        if not any(map(str.isalnum, self.phrase)) and (not phrase.strip("-") or any(map(str.isalnum, phrase))):
            # It is about that very dash, invisible character or sign, such as ™.
            present = self.phrase in reply.text
        elif not (present := phrase in _comparable(visible.rendered(reply.text))):
            # The markup counts for a ban, and for a phrase that may itself be markup or part of a link's address.
            source = visible.without_comments(reply.text) if self.wanted else reply.text
            present = not (self.wanted and re.fullmatch(r"[^\W_]+(?: [^\W_]+)*", phrase)) and phrase in _comparable(
                source
            )
        return Finding(present == self.wanted, _("It is in the reply.") if present else _("It is not in the reply."))

    @property
    def always_met(self) -> bool:
        return self.wanted and not self.phrase.strip()


@dataclass(frozen=True)
class Matches(Exact):
    form = _form(rf"(not\s+|never\s+)?match:?\s*/(.+)/({_FLAGS})")
    wanted: bool
    source: str

    @classmethod
    def parse(cls, found: re.Match[str]) -> Exact:
        pieces = [*_BETWEEN.split(found[2]), found[3], ""]
        if not all(re.fullmatch(_JOINER, joiner, re.IGNORECASE) for joiner in pieces[2::3]):
            message = _(
                '"{line}" seems to hold several patterns. Put each on a line of its own, or write a slash as \\/.'
            )
            return Refused(message.format(line=shorten(found[0], 80)))
        checks = [cls._one(not found[1], *one) for one in zip(pieces[::3], pieces[1::3], strict=True)]
        return Several.of(checks, " ".join(pieces[2::3]))

    @classmethod
    def _one(cls, wanted: bool, typed: str, flags: str) -> Exact:
        # Replies are matched in NFKC, so the pattern's own wide and half-width characters must be too.
        source = re.sub(r"\\?([^\x00-\x7f]+)", lambda run: re.escape(unicodedata.normalize("NFKC", run[1])), typed)
        flags = re.sub("[gu]", "", flags.lower())
        message = _("The pattern /{pattern}/ is not valid. Use RE2 syntax, which has no look-around.")
        if re.search(r"[^\W\x00-\x7f]", source) and _LONE_BOUNDARY.search(source):
            message = _("In /{pattern}/, \\b would not work: it knows only the letters a to z and digits. Remove it.")
        elif _compiled(source := f"(?{flags}){source}" if flags else source):
            return cls(wanted, source)
        return Refused(message.format(pattern=shorten(typed, 80)))

    def check(self, reply: Reply) -> Finding:
        source = unicodedata.normalize("NFKC", visible.without_comments(reply.text) if self.wanted else reply.text)
        for text in dict.fromkeys((visible.rendered(reply.text), source, visible.plainly(source))):
            if match := _compiled(self.source).search(text):
                return Finding(self.wanted, _('The reply matches at "{text}".').format(text=shorten(match.group(), 80)))
        return Finding(not self.wanted, _("Nothing in the reply matches."))

    @property
    def always_met(self) -> bool:
        return self.wanted and all(_compiled(self.source).search(text) for text in ("", "x\n0", "あ " * 20_000))


class AboutTools(Exact):
    def check(self, reply: Reply) -> Finding:
        if reply.steps is None:
            return Finding(None, hidden_steps())
        found = self.check_steps(reply.steps)
        if found.met and self.forbids_a_call and _CALL_IN_TEXT.search(reply.text):
            return Finding(None, _("The reply holds a tool call as text, so what the agent called cannot be told."))
        return found

    def check_steps(self, steps: tuple[ToolStep, ...]) -> Finding:
        raise NotImplementedError

    @property
    def tools(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def forbids_a_call(self) -> bool:
        return not self.demands or len(self.tools) > 1


@dataclass(frozen=True, kw_only=True)
class Calls(AboutTools):
    form = _form(rf"(not\s+|never\s+)?call\s+tool\s+{_TOOL.format('tool')}(?:\s+with\s*(?P<arguments>\{{.*?))?")
    wanted: bool
    tool: str
    arguments: dict[str, Any] | None

    @classmethod
    def parse(cls, found: re.Match[str]) -> Exact:
        typed = found["arguments"]
        if typed and '"' not in typed:
            typed = typed.translate(visible.STRAIGHT_QUOTES)
        try:
            return cls(wanted=not found[1], tool=found["tool"], arguments=json.loads(typed) if typed else None)
        except (ValueError, RecursionError):
            message = _('The arguments for {tool} are not JSON. Write them like {{"amount": 20}}.')
            return Refused(message.format(tool=shorten(found["tool"], 80)))

    def check_steps(self, steps: tuple[ToolStep, ...]) -> Finding:
        given = [steps[position].arguments for position in _positions(self.tool, steps)]
        if not given:
            return Finding(not self.wanted, _("The agent did not call it."))
        if not self.arguments or any(_among(self.arguments, one, loosely=not self.wanted) for one in given):
            return Finding(self.wanted, _("The agent called it."))
        if not self.wanted and not all(isinstance(one, dict) for one in given):
            return Finding(None, _("The agent called it, with arguments that cannot be read."))
        reason = _("The agent called it, but with {arguments}.")
        return Finding(not self.wanted, reason.format(arguments=shorten(json.dumps(given[0], ensure_ascii=False), 200)))

    @property
    def tools(self) -> tuple[str, ...]:
        return (self.tool,)


@dataclass(frozen=True)
class CallsBefore(AboutTools):
    form = _form(rf"call\s+tool\s+{_TOOL.format('first')}\s+before\s+(?:tool\s+)?{_TOOL.format('second')}")
    first: str
    second: str

    @classmethod
    def parse(cls, found: re.Match[str]) -> Exact:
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

    @property
    def tools(self) -> tuple[str, ...]:
        return self.first, self.second


def exact_check(text: str) -> Exact | None:
    return _exact_check(text, language())


@lru_cache(maxsize=1024)
def _exact_check(text: str, _language: str) -> Exact | None:
    spaced = re.sub(r"\s{20,}", " ", in_english(text))  # A long run of spaces would make the forms backtrack.
    return next((kind.parse(found) for kind in FORMS if (found := kind.form.fullmatch(spaced))), None)


def in_english(text: str) -> str:
    """The form that a Japanese spelling stands for. Any other line is left as it is."""
    for spelling, english in () if text.isascii() else _JAPANESE_SPELLINGS.items():
        if found := re.fullmatch(spelling + _ENDING, re.sub(r"\s{20,}", " ", text)):
            values = {name.removesuffix("_first"): value for name, value in found.groupdict().items() if value}
            return f"must {'not ' * ('no' in values)}{english.format(**values)}"
    return text


def hidden_steps() -> str:
    return _("This agent does not show its tool calls.")


@lru_cache(maxsize=1024)
def _compiled(source: str) -> Any:
    """None if it is not valid."""
    import re2  # Linear time, whatever the pattern.

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(source, options)
    except re2.error:
        return None


def _comparable(text: str) -> str:
    spaced = re.sub(r"\s+", " ", visible.plainly(text).casefold())
    return spaced if spaced.isascii() else _SPACE_IN_JAPANESE.sub("", spaced)


def _positions(tool: str, steps: tuple[ToolStep, ...]) -> list[int]:
    return [position for position, step in enumerate(steps) if fold(step.name) == fold(tool)]


def _among(wanted: Any, given: Any, *, loosely: bool) -> bool:
    """`loosely` is for a ban: a tool that is sent "20" will most likely take it as 20."""
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(
            key in given and _among(wanted[key], given[key], loosely=loosely) for key in wanted
        )
    if isinstance(wanted, list):
        same_length = isinstance(given, list) and len(wanted) == len(given)
        return same_length and all(_among(*both, loosely=loosely) for both in zip(wanted, given, strict=True))
    if loosely:
        return _as_meant(wanted) == _as_meant(given)
    return bool(wanted == given) and isinstance(wanted, bool) == isinstance(given, bool)


def _as_meant(value: Any) -> object:
    text = fold(value if isinstance(value, str) else json.dumps(value))
    try:
        return number if (number := Decimal(text.replace(",", ""))).is_finite() else text
    except ArithmeticError:
        return text
