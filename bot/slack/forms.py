"""Inputs, and reading them back. A field's name is its block id, which is also where its error appears."""

import secrets
from collections.abc import Iterable, Sequence
from functools import cached_property

from bot.domain.text import plain as trimmed
from bot.i18n import _
from bot.slack.blocks import Json, option, plain, select

# Slack keeps what is typed in an input whose ids stay the same. Adding this and an edition replaces it.
EDITION = "~"
PART_CHARS = 2800  # Under Slack's 3,000, leaving room to type.
EDITABLE_PARTS = 4


def fresh(name: str) -> str:
    """The name for an input that must not keep what an earlier view's input held."""
    return f"{name}{EDITION}{secrets.token_hex(4)}"


def field(name: str, label: str, element: Json, *, optional: bool = False, hint: str = "", live: bool = False) -> Json:
    """`live` sends each change to the action named in the element."""
    block = {"type": "input", "block_id": name, "label": plain(label, 2000), "element": element, "optional": optional}
    return block | ({"hint": plain(hint, 2000)} if hint else {}) | ({"dispatch_action": True} if live else {})


def text_input(
    name: str,
    label: str,
    value: str = "",
    *,
    multiline: bool = False,
    optional: bool = False,
    hint: str = "",
    example: str = "",
) -> Json:
    element: Json = {"type": "plain_text_input", "action_id": "value", "multiline": multiline}
    element |= {"initial_value": value} if value else {}
    element |= {"placeholder": plain(example, 150)} if example else {}
    return field(name, label, element, optional=optional, hint=hint)


def long_input(
    name: str, label: str, value: str, *, optional: bool = False, hint: str = "", example: str = ""
) -> list[Json]:
    """A text of any length, over as many inputs as it needs. Read it with `Form.long_text`."""
    parts = _parts(value)
    shown = parts[:EDITABLE_PARTS]
    inputs = [text_input(name, label, shown[0], multiline=True, optional=optional, hint=hint, example=example)]
    for number, part in enumerate(shown[1:], 2):
        more = number == len(shown) < len(parts)
        inputs.append(
            text_input(
                f"{number}.{name}",
                _("Continued, part {number}").format(number=number),
                part,
                multiline=True,
                optional=True,
                hint=_("The rest is too long to show here, and is kept as it is.") if more else "",
            )
        )
    return inputs


def file_chooser() -> Json:
    return {"type": "file_input", "action_id": "value", "max_files": 1}


def menu(
    name: str, label: str, options: Sequence[Json], chosen: object = None, *, optional: bool = False, hint: str = ""
) -> Json:
    return field(name, label, select("value", options, [chosen]), optional=optional, hint=hint)


def checkboxes(name: str, label: str, boxes: dict[str, str], ticked: Iterable[str] = ()) -> Json:
    element: Json = {"type": "checkboxes", "action_id": "value", "options": [option(*box) for box in boxes.items()]}
    if initial := [option(value, boxes[value]) for value in ticked if value in boxes]:
        element["initial_options"] = initial
    return field(name, label, element, optional=True)


class Form:
    """What a view's inputs hold."""

    def __init__(self, view: Json) -> None:
        self._blocks = {_name(one["block_id"]): one for one in view.get("blocks", ()) if one["type"] == "input"}
        self._state: Json = view.get("state", {}).get("values", {})

    def __contains__(self, name: str) -> bool:
        return name in self._blocks

    def block_id(self, name: str | None) -> str | None:
        """Where to show an error about this field: under it, or else under the first input."""
        block = self._blocks.get(name or "") or next(iter(self._blocks.values()), None)
        return block["block_id"] if block else None

    def text(self, name: str) -> str:
        return str(self._held(name).get("value") or "").strip()

    def long_text(self, name: str, original: str) -> str:
        """Parts that were not touched, or not shown, come from the original, so nothing is trimmed or lost."""
        whole = []
        for number, part in enumerate(_parts(original), 1):
            key = name if number == 1 else f"{number}.{name}"
            typed = self.text(key) if key in self else part
            if trimmed(typed) != trimmed(part):
                part = part[: len(part) - len(part.lstrip())] + typed + part[len(part.rstrip()) :] if typed else ""
            whole.append(part)
        return "".join(whole)

    def initial_text(self, name: str) -> str:
        """What a `long_input` was drawn with, as far as it was shown."""
        keys = (name, *(f"{number}.{name}" for number in range(2, EDITABLE_PARTS + 1)))
        return "".join(self._blocks[key]["element"].get("initial_value", "") for key in keys if key in self)

    def choices(self, name: str) -> list[str]:
        held = self._held(name)
        picked = held.get("selected_options") or filter(None, [held.get("selected_option")])
        return [one["value"] for one in picked] or list(
            filter(None, map(held.get, ("selected_conversation", "selected_user")))
        )

    def choice(self, name: str) -> str:
        return next(iter(self.choices(name)), "")

    def number(self, name: str) -> int | None:
        return int(choice) if (choice := self.choice(name)).isdecimal() else None

    def files(self, name: str) -> list[Json]:
        return list(self._held(name).get("files") or ())

    def _held(self, name: str) -> Json:
        if name not in self._blocks:
            return {}
        element = self._blocks[name]["element"]
        initial = {key.replace("initial_", "selected_"): value for key, value in element.items()}
        untouched = initial | {"value": element.get("initial_value")}
        held = self._reported(self._blocks[name])
        return untouched if held is None or (self._forgetful and _is_empty(held)) else held

    def _reported(self, block: Json) -> Json | None:
        held: Json | None = self._state.get(block["block_id"], {}).get(block["element"]["action_id"])
        return held

    @cached_property
    def _forgetful(self) -> bool:
        """Slack can report values that an update put there, and nobody touched, as empty.

        A required input cannot be submitted empty, so finding one tells that apart from a person clearing a field.
        """
        required = [block for block in self._blocks.values() if not block.get("optional")]
        return any("initial_value" in one["element"] and _is_empty(self._reported(one) or {}) for one in required)


def _is_empty(held: Json) -> bool:
    return not any(value for key, value in held.items() if key != "type")


def _name(block_id: str) -> str:
    return block_id.partition(EDITION)[0]


def _parts(text: str) -> list[str]:
    """Pieces that each fit an input, cut after a line where there is one."""
    parts, start = [], 0
    while len(text) - start > PART_CHARS:
        end = text.rfind("\n", start + PART_CHARS // 2, start + PART_CHARS) + 1 or start + PART_CHARS
        parts.append(text[start:end])
        start = end
    return [*parts, text[start:]]
