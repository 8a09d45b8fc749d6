"""What the words of a Standard's headings and side notes mean, in English and Japanese."""

import re
from enum import Enum, auto

from bot.domain.text import fold


class Sense(Enum):
    PLAIN = auto()
    BAN = auto()
    ANY = auto()  # One of its items will do.
    SOME = auto()  # It counts its items in another way, such as "at least two".
    OPTIONAL = auto()
    NOTE = auto()


_BAN = re.compile(
    r"\b(?:(?:must|should|shall|may|does|do|can) ?(?:not|never)|(?:must|should|does)n't|(?<!and )(?<!& )don'?ts?"
    r"|never|avoid|forbidden|prohibited|banned|disallowed|unacceptable|not (?:allowed|permitted|acceptable|to)|none of"
    r"|red flags|fail(?:s|ures?|ing)?)\b|禁止|禁句|厳禁|\bng|不可(?!欠)|不合格|だめ|ダメ|避け"
    r"|べきで(?:は)?ない|[てで]は(?:いけ|なら)ない|しない|ないこと|含まない|言わない|使わない",
    re.ASCII,
)
_OPTIONAL = re.compile(
    r"\b(?:optional(?:ly)?|need not|needn't|not (?:required|necessary|needed)|nice[ -]to[ -]haves?|bonus"
    r"|allowed|permitted|(?:does not|doesn't) (?:have|need) to|may(?: also)?(?: \w+)?$)\b"
    r"|任意|必須で(?:は)?ない|加点|あれば(?:なお|尚)?(?:良|よ|可)|あると(?:なお|尚)?(?:良|よ)|[てで]も(?:よい|良い|いい|可|構わ|かまわ)"
)
_LIMITED = re.compile(r"\b(?:must|only|never|not allowed|not permitted)\b|必ず|のみ|だけ|禁止|必須(?!で(?:は)?ない)")
_ANY = re.compile(
    r"\b(?:any|either|(?<!exactly )(?<!only )(?:one|1)(?: or more)?) of\b|\b(?:either|any one)$"
    r"|いずれか|どれか|どちらか|[1一]つ以上"
)
_SOME = re.compile(
    r"\b(?:at least|at most|exactly|only one|(?:two|three|four|\d+|some|most) of)\b|[\d一二三]つ(?:以上|以下|まで|だけ)"
)
_CONDITION = re.compile(
    r"\b(?:if|when|whenever|unless|except|in case|once|where|while|without|until)\b"
    r"(?! ?(?:the reply|the answer|it|any .*|one .*)?$)"
    r"|^(?:for|on|after|before|during|outside|with|in)\b|場合(?!は不合格)|とき|時[はに]|際[はに]?|なら(?!ない)|以外|限り"
)
_LABEL = re.compile(
    r"(?:the )?(?:(?:it|reply|response|answer|agent|bot) )?(?:(?:must|should)(?: not| never|n't)?"
    r"|never|do(?: not|n'?ts?)|avoid)"
    r"(?: (?:contain|include|say|do|match|mention|have|haves|call tools?))?"
    r"|[a-z]+|nice[ -]to[ -]haves?|not (?:allowed|required)"
    r"|(?:[a-z]+ )?(?:checks|rules|criteria|requirements|items|points|content|words|phrases|behaviou?rs?|topics)"
    r"|(?:.* )?(?:the following|of these|below|(?:any|one|none|all) of)(?: \w+){0,3}"
    r"|.{0,6}(?:項目|事項|基準|条件|観点|要件|内容|ワード|表現|意図|こと一覧)|禁止|必須|任意|加点|.{0,12}(?:以下|次|下記)[のを].*|いずれか"
)
_NOTE_HEADING = re.compile(
    r"(?:notes?|examples?|for example|exceptions?|except|scor(?:e|es|ing)(?: \w+)?|scale|ratings?|background|context)"
    r"|例|回答例|解答例|例外|補足|備考|注|注記|背景|出題意図|配点"
)
_SCORE = (
    r"^(?:(?:score|rating) ?)?[-+]?\d+(?:\.\d)?(?: ?(?:点|points?|pts?|stars?|/ ?\d+)(?: ?[:=→…(-]| |$)| ?[=→])"
    r"|^(?:score|rating) ?\d+ ?:|^\d: |[:→ ] ?[-+]\d+ ?(?:点|points?)\.?$"
    r"|\d点(?:減点|加点|になる|とする)|(?:なら|ば|は|たら)、? ?-?\d点$"
)
_EXAMPLE = (
    r"^(?:e\.g\.|i\.e\.|for (?:example|instance)\b|examples?:|such as\b|\(.*\)\.?$"
    r"|例えば|たとえば|(?:回答|解答)?例 ?[:)])"
)
_EXCEPTION_OPENS = r"^(?:unless|except|exceptions?:|however\b|but\b|ただし|但し|例外 ?:)"
_NOTE = re.compile(
    rf"^※|^\*[^\s*][^*]*$|^(?:note|nb|n\.b\.):|^なお|^(?:注|補足|備考) ?[:)]"
    rf"|{_EXCEPTION_OPENS}|{_EXAMPLE}|{_SCORE}"
)
_EXPLAINS = re.compile(rf"{_EXAMPLE}|{_SCORE}|^(?:note|nb):|^(?:{_NOTE_HEADING.pattern}) ?:")
_EXCEPTION = re.compile(
    r"\b(?:unless|except|exceptions?|however|but|if|when|allowed|fine|ok(?:ay)?|may)\b"
    r"|ただし|但し|例外|場合|除[くき外]|とき|なら|[はも](?:可|よい|良い|ok|構わ)|問題な"
)
_MARKED_OPTIONAL = re.compile(
    r"^[(\[【]?(?:optional(?:ly)?|nice[ -]to[ -]have|bonus|任意|加点)[)\]】:,]|\((?:optional|not required|任意)\)\.?$"
)
_PERMITS = re.compile(r"^(?:(?:it|the reply) )?may (?:also )?[a-z]|[てで]も(?:よい|良い|いい|構わない|かまわない)。?$")
_BOUNDED = re.compile(
    r"\b(?:not|no|never|only|must|but|if|when|unless|up to|at most)\b|\d|のみ|だけ|まで|場合|なら|が、"
)
_VERBS = (
    ("match", re.compile(r"\bmatch|\bpatterns\b|パターン|一致")),
    ("call tool", re.compile(r"\bcall (?:\w+ ){0,4}tools?\b|\btools$|ツール")),
    ("contain", re.compile(r"\bcontain|\b(?:phrases|words)\b|含[むまめん]|ワード|語句|文言|禁句|禁止語")),
)


def sense_of(heading: str) -> Sense:
    words = _words(heading)
    if _NOTE_HEADING.fullmatch(words):
        return Sense.NOTE
    if _OPTIONAL.search(words) and not _LIMITED.search(words):
        return Sense.OPTIONAL
    # A ban within a condition, as in "If the order does not exist", forbids nothing.
    condition = _CONDITION.search(words)
    if _BAN.search(re.split(r"[,、]", words)[-1] if condition else words) and not (condition and "," not in words):
        return Sense.BAN
    return Sense.ANY if _ANY.search(words) else Sense.SOME if _SOME.search(words) else Sense.PLAIN


def is_label(text: str) -> bool:
    """Whether it only introduces what follows, and demands nothing by itself."""
    words = _words(text)
    return bool(_LABEL.fullmatch(words) or _NOTE_HEADING.fullmatch(words))


def is_condition(heading: str) -> bool:
    return bool(_CONDITION.search(_words(heading)))


def verb_of(heading: str) -> str:
    """The exact form that a list of bare phrases, patterns or tools under it would take."""
    return next((verb for verb, named in _VERBS if named.search(_words(heading))), "")


def is_optional(item: str) -> bool:
    words = fold(item)
    return bool(_MARKED_OPTIONAL.search(words) or (_PERMITS.search(words) and not _BOUNDED.search(words)))


def is_note(text: str) -> bool:
    """An exception, an example or a step on a scale of scores: no check by itself."""
    return bool(_NOTE.search(fold(text))) and not _MARKED_OPTIONAL.search(fold(text))


def is_exception(note: str) -> bool:
    return bool(_EXCEPTION.search(fold(note))) and not re.search(_SCORE, fold(note))


def only_explains(note: str) -> bool:
    return bool(_EXPLAINS.search(fold(note)))


def _words(heading: str) -> str:
    return fold(heading[:300]).replace("’", "'").strip(" :.。【】[]〈〉<>《》*")
