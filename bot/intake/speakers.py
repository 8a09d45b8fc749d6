"""The lines that open a turn in a pasted conversation, and what a speaker's name says about them."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bot.domain.text import fold


class Role(Enum):
    CUSTOMER = auto()
    BOT = auto()
    DESK = auto()  # The agent, unless a bot speaks too; then a person.
    STAFF = auto()
    QUESTION = auto()  # "Q" and "A" are speakers only as a pair, and where nothing clearer is.
    ANSWER = auto()
    FIELD = auto()  # Looks like a speaker, but heads a line of an ordinary message.
    NAME = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Opening:
    name: str
    role: Role
    text: str
    timed: bool


_WORDS = {
    Role.CUSTOMER: "customer user client visitor guest human caller me you お客様 お客さま お客さん 客 顧客 "
    "ユーザー ユーザ 利用者 私 自分 あなた",
    Role.BOT: "ai bot chatbot assistant chatgpt app ボット チャットボット アシスタント アプリ",
    Role.DESK: "agent support operator rep エージェント サポート オペレーター オペレータ 担当者 担当",
    Role.STAFF: "staff system supervisor スタッフ システム",
    Role.QUESTION: "q question 質問 問",
    Role.ANSWER: "a answer 回答 答",
    Role.FIELD: "note notes tip warning important example step option subject from to cc date time sent order status "
    "price total name email phone address id number hours reason summary ps error monday tuesday wednesday thursday "
    "friday saturday sunday 注 注意 備考 補足 例 件名 日時 日付 注文番号 価格 料金 住所 電話 名前 営業時間 理由",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_BOT_SUFFIX = re.compile(r"(?:[a-z]Bot|ボット|(?<![A-Z])AI)\Z|\AAI(?![A-Za-z])")

_DAY = (
    r"(?:\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}日?,?[ T]?|(?:Today|Yesterday)(?: at)? |[今昨]日 ?"
    r"|[A-Z][a-z]{2} \d\d?,? (?:\d{4},? )?(?:at )?)"
)
_CLOCK = rf"[\[(（]?{_DAY}?(?:午[前後] ?)?\d{{1,2}}:\d\d(?::\d\d)?Z?(?:\s?[AaPp][Mm])?[\])）]?"
_NAME = r"(?P<name>(?:[^\W\d_]|@)[\w .'’@()（）・　-]{0,39}?)"
_COLON = r"[*_]{0,2} ?[:：](?!//)(?:[*_]{1,2}(?=\s|\Z))?"
_LEAD = r"[>\s]{0,6}(?:[-•] )?[*_]{0,2}"
_TIMED = [
    re.compile(_LEAD + form)
    for form in (
        rf"{_CLOCK}\t{_NAME}\t",
        rf"{_CLOCK}(?: -)?\s{{1,3}}{_NAME}{_COLON}",
        rf"{_NAME}[*_]{{0,2}}(?:,| [-—–·])?\s{{0,4}}{_CLOCK}(?:{_COLON}(?!\d)|\s*+\Z)",
    )
]
_UNTIMED = [re.compile(_LEAD + form) for form in (rf"{_NAME}{_COLON}", rf"[【\[]{_NAME}[】\]](?!\()[:：]?")]
# Slack's own copy puts the name, an app's badge and the time on a line each.
_SPLIT_HEADING = re.compile(rf"^{_NAME}(\n(?:APP|アプリ))?\n[ \xa0]{{0,4}}{_CLOCK}$", re.MULTILINE)


def join_headings(text: str) -> str:
    return _SPLIT_HEADING.sub(lambda heading: heading[0].replace("\n", " "), text)


def opening(line: str) -> Opening | None:
    if not any(mark in line for mark in ":：]】"):
        return None
    for form in (*_TIMED, *_UNTIMED):
        if match := form.match(line):
            name = match["name"].strip().removesuffix(" said")
            return Opening(name=name, role=_role(name), text=line[match.end() :].lstrip(), timed=form in _TIMED)
    return None


def _role(name: str) -> Role:
    words = re.findall(r"[^\W\d_]+", fold(name))
    roles = [_ROLES.get(word, Role.NAME) for word in words]
    if len(roles) == 1 and roles[0] is not Role.NAME:
        return roles[0]
    if not 1 <= len(words) <= 4 or Role.FIELD in roles:
        return Role.FIELD
    if any(word.islower() for word in name.split()[1:]):  # "Open the app:" begins a sentence.
        return Role.DESK if Role.DESK in roles and len(words) == 2 else Role.FIELD
    if _BOT_SUFFIX.search(name):
        return Role.BOT
    return next((role for role in (Role.BOT, Role.DESK, Role.STAFF, Role.CUSTOMER) if role in roles), Role.NAME)
