"""Finding email addresses, phone numbers and card numbers in text.

A number is judged by its digits, by how they are grouped, and by the label just before it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

Kind = Literal["email", "phone", "card"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Found:
    start: int
    end: int
    kind: Kind
    value: str  # The same however it was typed.


# One character for one, so that positions hold in the original.
_NARROW = {point: point - 0xFEE0 for point in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "　\xa0\u202f"), 0x20)
_LETTER = "A-Za-z0-9À-ÖØ-öø-ɏ"
_EMAIL = re.compile(
    rf"(?:(?<![{_LETTER}\\])|(?<=\\[nrt])|(?<=\\)(?![nrt]))[{_LETTER}][{_LETTER}_.+'-]{{0,63}}+(?:@|%40)"
    rf"(?:[{_LETTER}-]{{1,63}}+\.){{1,8}}(?!(?:png|jpe?g|gif|svg|webp)\b)[A-Za-z]{{2,24}}+"
)

_DASHES = r"\-‐‑‒–—―−ーｰ"
_WORD = re.compile(rf"\+?(?:\(\+?[0-9]{{1,5}}\)|[0-9])(?:[{_DASHES}.]?(?:\([0-9]{{1,5}}\)|[0-9]))*+")
_GAP = re.compile(rf" {{1,2}}| ?[{_DASHES}] ?")
_DOTS = ("・", "･")  # They also separate the items of a list, so they join only long groups after a 0.
_DIGITS = re.compile("[0-9]+")
_DATE = re.compile(r"(?:19|20)\d\d(\D)[01]?\d\1[0-3]?\d|[0-3]?\d(\D)[0-3]?\d\2(?:19|20)\d\d|\+?\d+\.\d+")
_CODE_BEFORE = re.compile(r"(?:(?<!\\)[A-Za-z]|[A-Za-z0-9][-_]|[#$¥£€〒]|\d[:,])\Z")
_CODE_AFTER = re.compile(r"[-_]?(?!x\d|ext)[A-Za-z]|:\d\d| ?[円€%]")
_MOST_WORDS = 7
_MOST_CHARS = 40
_LABEL_CHARS = 40
_LABEL = re.compile(
    r"(?:(?P<phone>(?<!i)phone|(?<![a-z])(?:tel|telefon|cell|fax|call|text(?= me| us)|ring|reach|sms)|mobile|whatsapp"
    r"|contact|dial|(?:my|best|home|work) number|電話|携帯|連絡先|自宅|手機)"
    r"|(?P<card>card|visa|amex|jcb|カード|クレカ)"
    r"|(?P<code>order|tracking|invoice|booking|reservation|ticket|serial|ref(?:erence)?|sku|isbn|(?<![a-z])id|(?-i:Id)"
    r"|(?:注文|追跡|伝票|予約|受付|会員|請求書?|送り状|商品)(?=番号|no|id|コード|[ :])))"
    r"(?:[ _:#=\"'*.-](?<!\w\. )|\. (?=\Z)|numbers?|num|no|is|me|us|at|on|番号|コード|は|が){0,10}\Z",
    re.IGNORECASE,
)

_CARD = re.compile(r"(?:4\d|5[1-5]|2[2-7]|35|6[0245])\d{14}|3[47]\d{13}|3[0689]\d{12}")
_CARD_GROUPS = ([4, 4, 4, 4], [4, 6, 5], [4, 6, 4], [4, 4, 4, 3], [4, 4, 4, 2], [4, 4, 4, 4, 3])
_JAPANESE_MOBILE = re.compile(r"0[5789]0-?\d{4}-?\d{4}")
_NORTH_AMERICAN = re.compile(r"(?:1-)?\d{3}-\d{3}-\d{4}")
_WITH_TRUNK_ZERO = re.compile(r"0[1-9]\d{0,3}(?:-\d{2,8}){1,4}")
_TRUNK_ZERO_REGIONS = ("JP", "GB", "FR", "AU", "TW", "KR")  # But 020 is London: Japan keeps it for machines.


def find_emails(text: str) -> Iterator[Found]:
    if any(sign in text for sign in ("@", "＠", "%40")):
        for match in _EMAIL.finditer(text.translate(_NARROW)):
            yield Found(start=match.start(), end=match.end(), kind="email", value=match[0].lower().replace("%40", "@"))


def find_numbers(text: str, field: str = "") -> Iterator[Found]:
    """Phone and card numbers. `field` is the name under which a tool gave the text, and serves as its label."""
    text = text.translate(_NARROW)
    words = list(_WORD.finditer(text))
    taken = 0
    for at, word in enumerate(words):
        if word.start() < taken or not (spans := _spans(text, words[at : at + _MOST_WORDS])):
            continue
        before = text[max(word.start() - _LABEL_CHARS, 0) : word.start()] or f"{field[-_LABEL_CHARS:]}:"
        label = match.lastgroup if (match := _LABEL.search(before)) else None
        if not word[0].startswith("+") and (label == "code" or (not label and _CODE_BEFORE.search(before))):
            continue
        # Groups of four that began earlier are the middle of a longer number.
        midway = at > 0 and words[at - 1].start() >= taken and before[-5:-1].isdigit() and before.endswith(" ")
        if found := _identify(text, word.start(), spans, label, midway):
            taken = found.end
            yield found


def _spans(text: str, words: Sequence[re.Match[str]]) -> list[int]:
    """Where a number that begins with the first word could end, furthest first."""
    start, ends, digits = words[0].start(), [], 0
    for at, word in enumerate(words):
        if word.end() - start > _MOST_CHARS or _DATE.fullmatch(word[0]):
            break
        gap = text[words[at - 1].end() : word.start()] if at else " "
        dotted = gap in _DOTS and text[start] == "0" and len(word[0]) > 2
        if at and (word[0].startswith("+") or not (dotted or _GAP.fullmatch(gap))):
            break
        digits += sum(map(str.isdigit, word[0]))
        if 7 <= digits <= 19 and not _CODE_AFTER.match(text, word.end()):
            ends.append(word.end())
    return ends[::-1]


def _identify(text: str, start: int, ends: list[int], label: str | None, midway: bool) -> Found | None:
    # A number that is surely right wins over a longer one that merely could be.
    for sure in (True, False):
        for end in ends:
            written = text[start:end]
            groups = _DIGITS.findall(written)
            if not midway and not written.startswith("+") and _is_card(groups, label == "card", sure):
                return Found(start=start, end=end, kind="card", value="".join(groups))
            if phone := (_sure_phone if sure else _likely_phone)(written, groups, label == "phone"):
                return Found(start=start, end=end, kind="phone", value=phone)
    return None


def _is_card(groups: list[str], labelled: bool, sure: bool) -> bool:
    digits = "".join(groups)
    if len(digits) < 13 or (len(groups) > 1 and list(map(len, groups)) not in _CARD_GROUPS):
        return False
    from stdnum import luhn

    return bool(_CARD.fullmatch(digits) and luhn.is_valid(digits)) if sure else labelled


def _sure_phone(written: str, groups: list[str], labelled: bool) -> str | None:
    digits, shape = "".join(groups), "-".join(groups)
    if "+" in written:
        return _parsed(f"+{digits}")
    if _JAPANESE_MOBILE.fullmatch(shape):
        return f"+81{digits[1:]}"
    if digits.startswith("00") and (labelled or len(groups) > 2):  # Dialled from abroad.
        return _parsed(f"+{digits[2:]}")
    if digits.startswith("0"):
        plausible = len(digits) in (10, 11) and (labelled or _WITH_TRUNK_ZERO.fullmatch(shape))
        regions = (("GB",) if digits.startswith("020") else _TRUNK_ZERO_REGIONS) if plausible else ()
        return next(filter(None, (_parsed(digits, region) for region in regions)), None)
    if _NORTH_AMERICAN.fullmatch(shape) or (labelled and len(digits) >= 10):
        return _parsed(f"+1{digits}" if len(digits) == 10 else f"+{digits}")
    return None


def _likely_phone(written: str, groups: list[str], labelled: bool) -> str | None:
    """A number that no numbering plan has, such as a mistyped one, is still someone's attempt at theirs."""
    digits = "".join(groups)
    if "+" in written and (phone := _parsed(f"+{digits}", valid=False)):
        return phone
    if _NORTH_AMERICAN.fullmatch("-".join(groups)) and written.count(" ") < 2:
        return f"+1{digits[-10:]}"
    if not labelled or len(digits) > 15:
        return None
    if digits.startswith("0"):
        return f"+81{digits[1:]}"
    return f"+1{digits}" if len(digits) == 10 else f"+{digits}"


def _parsed(number: str, region: str | None = None, *, valid: bool = True) -> str | None:
    import phonenumbers

    try:
        phone = phonenumbers.parse(number, region)
    except phonenumbers.NumberParseException:
        return None
    accepted = phonenumbers.is_valid_number(phone) if valid else phonenumbers.is_possible_number(phone)
    return phonenumbers.format_number(phone, phonenumbers.PhoneNumberFormat.E164) if accepted else None
