"""Replacing personal data with well-formed stand-ins that reach nobody.

A stand-in is picked by a hash of the value, so separate calls agree with no key or table to keep. Each range is far
smaller than the values that map to it, so a stand-in cannot be traced back to one of them.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.domain import keys
from bot.domain.personal_data import Found, find_emails, find_numbers
from storage.records.conversation import ToolStep
from storage.records.flags import Message, Thread

# 555-0100 to 555-0199 are kept for fiction in every North American area.
_AREAS = [hundred + area for hundred in (500, 600, 700, 800, 900) for area in (*range(1, 10), *range(12, 17))]
_AREA = "(?:" + "|".join(map(str, _AREAS)) + ")"
_OWN_VALUE = re.compile(rf"person-\d{{5}}@example\.com|\+8190009\d{{5}}|\+1{_AREA}55501\d\d|411111000000\d{{4}}")
_OWN_NUMBER = re.compile(rf"(090-009\d-\d{{4}}|\+1 {_AREA}-555-01\d\d|4111 1100 0000 \d{{4}})(?!\d)", re.ASCII)
_FIELD_CHARS = 40  # Enough of a path such as "customer.phone.number" to serve as a label.
_DRAWS = 20  # Bounds the search for a free stand-in in a text with thousands of values.


def redact(text: str) -> str:
    return _Redactor().text(text)


def redact_steps(steps: Iterable[ToolStep]) -> tuple[ToolStep, ...]:
    return _Redactor().steps(steps)


def redact_thread(thread: Thread) -> Thread:
    return replace(thread, messages=tuple(map(_Redactor().message, thread.messages)))


def has_stand_in(text: str) -> bool:
    return bool(_OWN_VALUE.search(text) or _OWN_NUMBER.search(text))


class _Redactor:
    """Remembers its stand-ins, so that two values whose hashes collide still get different ones."""

    def __init__(self) -> None:
        self._owners: dict[str, str] = {}

    def message(self, message: Message) -> Message:
        return replace(
            message,
            author=self.text(message.author),  # A pasted transcript may name its speakers by address or number.
            text=self.text(message.text),
            files=tuple(map(self.text, message.files)),
            steps=self.steps(message.steps),
        )

    def steps(self, steps: Iterable[ToolStep]) -> tuple[ToolStep, ...]:
        return tuple(
            replace(step, arguments=self._data(step.arguments), result=self._data(step.result)) for step in steps
        )

    def text(self, text: str, field: str = "") -> str:
        pieces = _OWN_NUMBER.split(self._replaced(text, find_emails(text)))
        for at in range(0, len(pieces), 2):
            pieces[at] = self._replaced(pieces[at], find_numbers(pieces[at], "" if at else field))
        return "".join(pieces)

    def _data(self, data: Any) -> Any:
        # A work list, since a tool's result may nest deeper than Python recurses.
        root = [data]
        pending: list[tuple[Any, Any, str]] = [(root, 0, "")]
        while pending:
            holder, key, field = pending.pop()
            match value := holder[key]:
                case dict():
                    holder[key] = copy = {self._scalar(name, ""): item for name, item in value.items()}
                    pending.extend((copy, name, f"{field[-_FIELD_CHARS:]}.{name}") for name in copy)
                case list() | tuple():
                    holder[key] = items = list(value)
                    pending.extend((items, at, field) for at in range(len(items)))
                case _:
                    holder[key] = self._scalar(value, field)
        return root[0]

    def _scalar(self, value: object, field: str) -> object:
        if isinstance(value, str):
            return self.text(value, field)
        if isinstance(value, int | float) and 1e6 <= value < 1e19 and value == int(value):
            digits = str(int(value))
            return value if (redacted := self.text(digits, field)) == digits else redacted
        return value

    def _replaced(self, text: str, findings: Iterable[Found]) -> str:
        pieces, done = [], 0
        for found in findings:
            if not _OWN_VALUE.fullmatch(found.value):
                pieces += [text[done : found.start], self._stand_in(found)]
                done = found.end
        return "".join([*pieces, text[done:]])

    def _stand_in(self, found: Found) -> str:
        for draw in range(_DRAWS):
            stand_in = _drawn(found, keys.stand_in_number(found.value, draw))
            if self._owners.setdefault(stand_in, found.value) == found.value:
                break
        return stand_in


def _drawn(found: Found, lot: int) -> str:
    if found.kind == "email":
        return f"person-{lot % 100_000:05}@example.com"
    if found.kind == "card":
        from stdnum import luhn

        start = f"4111 1100 0000 {lot % 1000:03}"
        return start + luhn.calc_check_digit(start.replace(" ", ""))
    if found.value.startswith("+81"):
        return f"090-009{lot // 10_000 % 10}-{lot % 10_000:04}"  # No Japanese mobile number has 0 after its 090.
    return f"+1 {_AREAS[lot // 100 % len(_AREAS)]}-555-01{lot % 100:02}"
