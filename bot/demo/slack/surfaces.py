"""Messages and views. Both are live: they show whatever the bot last made of them."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from bot.demo.slack.blocks import Json, controls, mentions
from bot.demo.slack.text import message_text, unformat, view_text, words

# For each kind of input: its key in `state.values`, and the key that sets its first value.
_STATE_KEYS = {
    "plain_text_input": ("value", "initial_value"),
    "file_input": ("files", ""),
    "checkboxes": ("selected_options", "initial_options"),
    "radio_buttons": ("selected_option", "initial_option"),
    "static_select": ("selected_option", "initial_option"),
    "users_select": ("selected_user", "initial_user"),
    "conversations_select": ("selected_conversation", "initial_conversation"),
    "multi_static_select": ("selected_options", "initial_options"),
    "multi_users_select": ("selected_users", "initial_users"),
    "multi_conversations_select": ("selected_conversations", "initial_conversations"),
}


def new_id(prefix: str) -> str:
    return prefix + secrets.token_hex(5).upper()


def identified(blocks: list[Json]) -> list[Json]:
    """A copy in which, as in Slack, every block and control has an id."""

    def named(element: Json) -> Json:
        return element if element["type"] == "image" else {"action_id": new_id("a"), **element}

    copies = [{"block_id": new_id("b"), **block} for block in blocks]
    for block in copies:
        if block["type"] == "actions":
            block["elements"] = [named(element) for element in block["elements"]]
        block.update({key: named(block[key]) for key in ("element", "accessory") if key in block})
    return copies


def holds_many(element: Json) -> bool:
    return _STATE_KEYS[element["type"]][0].endswith("s")


def state_of(element: Json, value: Any) -> Json:
    empty: list[Any] | None = [] if holds_many(element) else None
    return {"type": element["type"], _STATE_KEYS[element["type"]][0]: value or empty}


def _buttons(payload: Json) -> list[str]:
    elements = [element for block in payload.get("blocks") or [] for element in controls(block)]
    return [words(element["text"]) for element in elements if element["type"] == "button"]


@dataclass(frozen=True, kw_only=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    url: str
    created: float

    @property
    def payload(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "title": self.name,
            "filetype": self.name.rpartition(".")[2].lower(),
            "size": len(self.content),
            "url_private": self.url,
            "url_private_download": self.url,
            "permalink": f"https://stand-in.slack.invalid/files/{self.id}",
        }


@dataclass(eq=False, repr=False, kw_only=True)
class Message:
    channel: str
    payload: Json
    only_for: str | None = None
    replies: list["Message"] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    edits: list[str] = field(default_factory=list)  # The text before each edit, oldest first.

    @property
    def ts(self) -> str:
        return str(self.payload["ts"])

    @property
    def thread_ts(self) -> str | None:
        """The parent's ts, if this is a reply."""
        parent: str | None = self.payload.get("thread_ts")
        return None if parent == self.ts else parent

    @property
    def text(self) -> str:
        return message_text(self.payload)

    @property
    def notification(self) -> str:
        return unformat(self.payload.get("text") or "")

    @property
    def buttons(self) -> list[str]:
        return _buttons(self.payload)

    @property
    def mentions(self) -> list[str]:
        return mentions(self.payload)

    def edit(self, **content: Any) -> None:
        """Replace these keys of the payload; None removes one."""
        self.edits.append(self.text)
        self.payload = {key: value for key, value in {**self.payload, **content}.items() if value is not None}

    def __repr__(self) -> str:
        return f"<{self.channel} {self.ts}{' (reply)' if self.thread_ts else ''}: {self.text}>"


class View:
    def __init__(self, payload: Json, below: "View | None" = None) -> None:
        self.id = new_id("V")
        self.below = below
        self.values: dict[tuple[str, str], Any] = {}
        self.touched: set[tuple[str, str]] = set()
        self.show(payload)

    def show(self, payload: Json) -> None:
        """An input whose two ids are unchanged keeps what it holds, and its new initial value is ignored."""
        self.payload = {**payload, "blocks": identified(payload["blocks"])}
        self.hash = new_id("")
        self.values = {
            key: self.values.get(key, element.get(_STATE_KEYS[element["type"]][1]))
            for key, (block, element) in self.inputs.items()
        }

    @property
    def inputs(self) -> dict[tuple[str, str], tuple[Json, Json]]:
        """Each block and element that holds a value, by block_id and action_id."""
        return {
            (block["block_id"], element["action_id"]): (block, element)
            for block in self.payload["blocks"]
            for element in controls(block)
            if element["type"] in _STATE_KEYS
        }

    @property
    def text(self) -> str:
        return view_text(self.payload, self.values)

    @property
    def buttons(self) -> list[str]:
        return _buttons(self.payload)

    @property
    def root(self) -> "View":
        return self.below.root if self.below else self

    def describe(self, lose_untouched: bool = False) -> Json:
        """The view as Slack reports it to an app."""
        state: dict[str, Json] = {}
        for key, (_block, element) in self.inputs.items():
            value = None if lose_untouched and key not in self.touched else self.values[key]
            state.setdefault(key[0], {})[key[1]] = state_of(element, value)
        return {
            "private_metadata": "",
            "callback_id": "",
            "external_id": "",
            **self.payload,
            "id": self.id,
            "hash": self.hash,
            "state": {"values": state},
            "root_view_id": self.root.id,
            "previous_view_id": self.below.id if self.below else None,
        }

    def __repr__(self) -> str:
        return f"<{self.payload['type']}: {self.text}>"
