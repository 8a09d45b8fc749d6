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
    UNSURE = auto()  # It may forbid its items, or excuse them. Only the judge can tell.


# A heading has a sense only if that is all it says: "Banned accounts" forbids nothing, and 任意保険 is not optional.
_SUBJECT = r"(?:(?:the |a |your )?(?:it|reply|response|answer|agent|bot|assistant) )?"
_THINGS = r"(?:words|phrases|terms|things|content|patterns|tools|behaviou?rs?|actions|language|expressions|topics)"
_LIST = rf"(?: (?:any|all|either|one|one or more) of)?(?: (?:the following|these|those|below))?(?: {_THINGS})?"
_VERB = r"(?: (?:ever )?(?:contain|include|say|use|do|match|mention|have|haves|call(?: tools?)?))?"
_THINGS_JA = r"(?:事項|項目|行為|ワード|表現|言葉|語句?|文言|例|対象|条件|内容|こと|ツール|パターン|一覧|リスト)"
_LIST_JA = rf"(?:返信|回答)?[はに]?(?:以下|次|下記)(?:の(?:{_THINGS_JA}|いずれか?|どれか?|すべて))*"
_BAN = re.compile(
    rf"{_SUBJECT}(?:(?:must|should|shall|may|does|do|can) ?(?:not|never)|(?:must|should|does)n't|don'?ts?|never"
    rf"|(?:must |should )?avoid){_VERB}{_LIST}"
    rf"|(?:forbidden|prohibited|banned|disallowed|unacceptable|not (?:allowed|permitted|acceptable))(?: {_THINGS})?"
    rf"|(?:{_THINGS}|what) (?:to avoid|not to{_VERB}|{_SUBJECT}(?:must|should) (?:not|never){_VERB})"
    rf"|none of{_LIST}|red flags|{_SUBJECT}(?:automatic )?fail(?:s|ures?)?(?: conditions| criteria)?"
    rf"(?: (?:if|when)(?: the reply| the answer| it)?(?:{_VERB}s?){_LIST})?"
    rf"|(?:使用)?(?:禁止|厳禁|禁句|ng|不可|不合格|だめ|ダメ|減点)[なの]?{_THINGS_JA}*"
    rf"|(?:{_LIST_JA}[をはも])?(?:(?:やって|して|言って|使って|含めて|含んで|書いて|呼んで)は(?:いけ|なら)ない"
    rf"|含[まめ]ない|言わない|使わない|呼ばない|しない|避ける(?:べき)?){_THINGS_JA}*"
    rf"|{_LIST_JA}(?:に該当する場合|の場合)?は(?:禁止|不合格|ng|減点)(?:とする|です)?"
)
_DEMAND = re.compile(
    rf"{_SUBJECT}(?:must|should|shall|always){_VERB}{_LIST}|(?:required|mandatory)(?: {_THINGS})?"
    rf"|(?:必須|合格|評価|採点|確認|チェック)(?:{_THINGS_JA}|基準|要件)*"
    rf"|{_LIST_JA}を(?:すべて|必ず)?(?:含む|含める|満たす)(?:こと)?"
)
_OPTIONAL = re.compile(
    r"optional(?:ly)?(?: (?:checks|items))?|not (?:required|necessary|needed)|nice[ -]to[ -]haves?|bonus"
    rf"|allowed|permitted|{_SUBJECT}(?:may(?: also)?(?:,? but need(?: not|n't))?|need(?: not|n't)){_VERB}"
    r"|(?:任意|加点)(?:項目|事項|対象|要素)?|必須で(?:は)?ない(?:こと|項目)?|あ(?:れば|ると)(?:なお|尚)?(?:良|よ|可)い?"
)
_TURNS = re.compile(
    r"\b(?:not|no|never|none|avoid|forbidden|prohibited|banned|disallowed|unacceptable|fail\w*|penal\w+|deduct\w*"
    r"|optional\w*|bonus|allowed|permitted|may|ok(?:ay)?|fine|acceptable)\b|n'ts?\b|\bng"
    r"|禁|不可(?!欠)|不合格|だめ|ダメ|避け|減点|ない|任意|加点|[てで]も(?:よい|良い|いい|可|構わ|かまわ)",
    re.ASCII,
)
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
    r"|^(?:for|on|after|before|during|outside|with|in|only|otherwise|else)\b|\bonly$"
    r"|場合|とき|時[はに]|際[はに]?|なら(?!ない)|以外|限[り定]|(?:時|時間[内外]|中|向け|のみ)$"
)
_ONLY_A_CONDITION = re.compile(r"only (?:for|if|when)\b[^,;:]*|[^、。:]*(?:場合|とき)(?:のみ|だけ|に限る)")
_LABEL = re.compile(
    r"(?:the )?(?:(?:it|reply|response|answer|agent|bot) )?(?:(?:must|should)(?: not| never|n't)?"
    r"|never|do(?: not|n'?ts?)|avoid)"
    r"(?: (?:contain|include|say|do|match|mention|have|haves|call tools?))?"
    r"|tone|style|format|content|safety|accuracy|general|tools|other|optional|bonus|allowed|either|or"
    r"|nice[ -]to[ -]haves?|not (?:allowed|required)"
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
    r"\b(?:unless|except|exceptions?|however|but|if|when|only|allowed|fine|ok(?:ay)?|may)\b"
    r"|ただし|但し|例外|場合|除[くき外]|とき|なら|[はも](?:可|よい|良い|ok|構わ)|問題な"
)
_MARKED_OPTIONAL = re.compile(r"^[(\[【]?(?:optional(?:ly)?|nice[ -]to[ -]have|bonus|任意|加点)[)\]】:,]")
_ENDS_OPTIONAL = r"\((?:optional|not required|任意)\)[.。]?$"
_PERMITS = re.compile(
    rf"^{_SUBJECT}may (?:also )?(?:offer|mention|ask|suggest|include|give|add|say|use|recommend|apologi[sz]e|provide"
    rf"|explain|call|contain|thank|link|refer)\b|[てで]も(?:よい|良い|いい|構わない|かまわない)。?$|{_ENDS_OPTIONAL}"
)
_BOUNDED = re.compile(
    r"\b(?:not|no|never|only|must|but|and|if|when|unless|up to|at most)\b|n't|[\d,;、]|[.。]."
    r"|ず|ない|のみ|だけ|まで|場合|なら|[しえて]た?(?:うえ|上)|と"
)
_VERBS = (
    ("match", re.compile(r"\bmatch|\bpatterns\b|パターン|一致")),
    ("call tool", re.compile(r"\bcall (?:\w+ ){0,4}tools?\b|\btools$|ツール")),
    ("contain", re.compile(r"\bcontain|\b(?:phrases|words)\b|含[むまめん]|ワード|語句|文言|禁句|禁止語")),
)


def sense_of(heading: str) -> Sense:
    words = _words(heading)
    for sense, whole in ((Sense.NOTE, _NOTE_HEADING), (Sense.OPTIONAL, _OPTIONAL), (Sense.BAN, _BAN)):
        if whole.fullmatch(words):
            return sense
    if _ANY.search(words) or _SOME.search(words):
        return Sense.ANY if _ANY.search(words) and not _TURNS.search(words) else Sense.SOME
    return Sense.UNSURE if _TURNS.search(words) else Sense.PLAIN


def is_label(text: str) -> bool:
    """Whether it only introduces what follows, and demands nothing by itself."""
    words = _words(text)
    return any(one.fullmatch(words) for one in (_LABEL, _NOTE_HEADING, _BAN, _DEMAND))


def is_condition(heading: str) -> bool:
    return bool(_CONDITION.search(_words(heading))) and sense_of(heading) is not Sense.BAN


def introduces(line: str, following: str) -> bool:
    """Whether it is a heading, though it has no colon and no list below it."""
    if _ONLY_A_CONDITION.fullmatch(_words(line)):
        return not line[0].islower()
    return (
        following.startswith(tuple('"“「'))
        and bool(verb_of(line))
        and (sense_of(line) is Sense.BAN or is_plain_demand(line))
    )


def is_plain_demand(heading: str) -> bool:
    return bool(_DEMAND.fullmatch(_words(heading)))


def verb_of(heading: str) -> str:
    """The exact form that a list of bare phrases, patterns or tools under it would take."""
    return next((verb for verb, named in _VERBS if named.search(_words(heading))), "")


def is_optional(item: str) -> bool:
    words = fold(item)
    # One that says more may be optional only in part.
    permits = _PERMITS.search(words) and not _BOUNDED.search(
        re.sub(rf"{_ENDS_OPTIONAL}|(?:構|かま)わない。?$", "", words)
    )
    return bool(permits or (_MARKED_OPTIONAL.search(words) and not insists(words)))


def insists(item: str) -> bool:
    """Whether its own words make it binding, wherever it stands."""
    return bool(
        re.search(
            r"\b(?:must|never|always|do not|don't|(?<!not )required)\b|必ず|禁止|ないこと|はならない|はいけない",
            fold(item),
        )
    )


def is_note(text: str) -> bool:
    """An exception, an example or a step on a scale of scores: no check by itself."""
    words = fold(text)
    return bool(_NOTE.search(words) or _ONLY_A_CONDITION.fullmatch(words)) and not is_optional(text)


def is_exception(note: str) -> bool:
    return bool(_EXCEPTION.search(fold(note))) and not re.search(_SCORE, fold(note))


def only_explains(note: str) -> bool:
    return bool(_EXPLAINS.search(fold(note)))


def _words(heading: str) -> str:
    return fold(heading[:300]).replace("’", "'").strip(" :.。【】[]〈〉<>《》*")
