"""Lines of a Standard that nobody could judge: they ask for quality, and name nothing to look for in a reply."""

import re

from bot.domain.text import fold
from bot.i18n import _

_LONGEST = 120
_RIGHT = r"(?:in)?correct(?:ly)?|(?:in)?accurate(?:ly)?|right|wrong(?:ly)?|mistakes?|errors?"
_RIGHT_JA = "正しく|正しい|正確|間違[えいわっ]|誤[りっら]|ミス"
_GOOD = (
    r"well|good|great|better|best|fine|ok(?:ay)?|nice(?:ly)?|proper(?:ly)?|(?:in)?appropriate(?:ly)?|(?:un)?helpful(?:ly)?"
    r"|useful|reasonabl[ey]|satisfactory|adequate(?:ly)?|perfect(?:ly)?|quality|bad(?:ly)?|poor(?:ly)?|sense|expected"
)
_GOOD_JA = (
    "不?適切|適当|ちゃんと|きちんと|しっかり|うまく|上手く?|良[いく]|よ[いく]|いい感じ|いい|的確|問題な[いく]|変な|悪い"
)
_FILLER = (
    r"must|should(?:n't)?|needs?|has|have|to|be|is|it|this|that|the|an?|and|or|of|in|as|with|not|never|no|don't|do|does"
    r"|always|very|more|high|please|agent|bot|customer(?:'?s)?|user(?:'?s)?|questions?|requests?|things?|job|way|manner|any"
    r"|answers?|repl(?:y|ies)|responds?|responses?|handles?|behaves?|works?|acts?|gives?|provides?|makes?|gets?"
)
_FILLER_JA = (
    "回答|返答|返信|応答|対応|応対|答え|案内|質問|お客様|お客さま|顧客|ユーザー|内容|必要|必ず|常に|もっと|より"
    "|なければ|なくては|ならない|いけない|ください|べき|こと|よう|する|ある|です|ます|ない|[をにはがでのとなしてるただ]"
)
_QUALITY = re.compile(rf"(?<![a-z])(?:{_RIGHT}|{_GOOD})(?![a-z])|{_RIGHT_JA}|{_GOOD_JA}")
_ABOUT_FACTS = re.compile(rf"(?<![a-z])(?:{_RIGHT})(?![a-z])|{_RIGHT_JA}")
_SAYS_NOTHING = re.compile(rf"(?<![a-z])(?:{_FILLER})(?![a-z])|{_FILLER_JA}|\W")


def is_vague(line: str) -> bool:
    if len(line) > _LONGEST:
        return False
    rest, qualities = _QUALITY.subn(" ", fold(line).replace("’", "'"))
    return qualities > 0 and not _SAYS_NOTHING.sub("", rest)


def advice(line: str) -> str:
    """The warning for a vague line, with a better wording."""
    if _ABOUT_FACTS.search(fold(line)):
        sentence = _('Nobody could judge "{line}". Name the fact, as in: Must say that returns close after 30 days')
    else:
        sentence = _('Nobody could judge "{line}". Name what the reply must do, as in: Must offer a callback')
    return sentence.format(line=line)
