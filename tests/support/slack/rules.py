"""What Slack accepts as Block Kit, as pure functions. Where its sources disagree on a limit, the lower one holds."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from bot.demo.slack.blocks import Json, controls, objects, options
from tests.support.slack.shapes import Check, array, by_type, number, one_of, record, string

Surface = Literal["message", "modal", "home"]

MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
VIEW_BYTES = 250_000
STACKED_VIEWS = 3
MESSAGE_BLOCKS_TEXT = 11_000  # Undocumented; Slack has refused 11,341.
POSTED_TEXT = 40_000
UPDATED_BYTES = 4_000  # Documented as characters, but measured in UTF-8.
TEXT = 3_000
FIELDS = 10
FIELD_TEXT = 2_000
HEADER_TEXT = 150
CONTEXT_ELEMENTS = 10
ACTIONS_ELEMENTS = 25
VIEW_TITLE = 24
PRIVATE_METADATA = 3_000
ID = 255
BUTTON_TEXT = 75
BUTTON_VALUE = 2_000
URL = 3_000
SELECT_OPTIONS = 100
OPTION_GROUPS = 100
PLACEHOLDER = 150
OPTION_TEXT = 75
OPTION_VALUE = 75
CHOICES = 10
OVERFLOW_OPTIONS = 5
INPUT_VALUE = 3_000
LABEL = 2_000
CONFIRM_TITLE = 100
CONFIRM_TEXT = 300
CONFIRM_BUTTON = 30
INPUT_FILES = 10
INPUT_FILE_BYTES = 10 * 1024 * 1024
FILE_ALT_TEXT = 1_000

TOO_LONG = "msg_blocks_too_long"
TOO_LARGE = "view_too_large"


def problems(blocks: Any, surface: Surface) -> list[str]:
    """Why Slack would refuse these blocks; empty if it would not."""
    most = MESSAGE_BLOCKS if surface == "message" else VIEW_BLOCKS
    if found := list(array(_BLOCK, most, least=0)(blocks, "/blocks")):
        return found
    found += _repeats("/blocks", "block_id", blocks)
    elements = [element for block in blocks for element in controls(block)]
    if surface != "modal" and any(element["type"] == "file_input" for element in elements):
        found.append("/blocks: file_input is for modals only")
    if sum(element.get("focus_on_load", False) for element in elements) > 1:
        found.append("/blocks: only one element may have focus_on_load")
    if surface == "message":
        size = sum(len(part["text"]) for part in objects(blocks) if isinstance(part.get("text"), str))
        if size > MESSAGE_BLOCKS_TEXT:
            found.append(f"{TOO_LONG}: {size} characters of text, at most {MESSAGE_BLOCKS_TEXT}")
    return found


def view_problems(view: Any) -> list[str]:
    """Why Slack would refuse this modal or Home view; empty if it would not."""
    if found := list(_VIEW(view, "/view")):
        return found
    has_inputs = any(block["type"] == "input" for block in view["blocks"])
    if view["type"] == "modal" and has_inputs and "submit" not in view:
        found.append("/view: submit is required with an input block")
    size = len(json.dumps(view, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"))
    if size > VIEW_BYTES:
        found.append(f"{TOO_LARGE}: {size} bytes, at most {VIEW_BYTES}")
    return found


def unguarded(payload: Any) -> list[str]:
    """Slack accepts mrkdwn without `verbatim`, but then turns a bare @channel in it into a real mention."""
    texts = [part for part in objects(payload) if part.get("type") == "mrkdwn" and not part.get("verbatim")]
    return [f"mrkdwn without verbatim: {part['text'][:60]!r}" for part in texts]


def _repeats(path: str, key: str, items: Iterable[Json]) -> Iterator[str]:
    counts = Counter(item[key] for item in items if key in item)
    return (f"{path}: duplicate {key} {name!r}" for name, count in counts.items() if count > 1)


def _either(first: str, second: str, value: Json, path: str) -> Iterator[str]:
    if (first in value) == (second in value):
        yield f"{path}: needs exactly one of {first} and {second}"


def _consistent_options(element: Json, path: str) -> Iterator[str]:
    yield from _either("options", "option_groups", element, path)
    offered = options(element)
    yield from _repeats(path, "value", offered)
    initial = [element["initial_option"]] if "initial_option" in element else element.get("initial_options", [])
    for option in initial:
        if option not in offered:
            yield f"{path}: initial option {option['value']!r} is not exactly one of the options"


def _has_content(section: Json, path: str) -> Iterator[str]:
    if "text" not in section and "fields" not in section:
        yield f"{path}: needs text or fields"


def _has_source(image: Json, path: str) -> Iterator[str]:
    return _either("image_url", "slack_file", image, path)


def _plain(most: int) -> Check:
    return by_type({"plain_text": _texts(most)["plain_text"]})


def _text(most: int) -> Check:
    return by_type(_texts(most))


def _texts(most: int) -> dict[str, Check]:
    text = {"text": string(most)}
    return {"plain_text": record(text, emoji=_FLAG), "mrkdwn": record(text, verbatim=_FLAG)}


def _option(text: Check, **more: Check) -> Check:
    return record({"text": text, "value": string(OPTION_VALUE)}, description=text, **more)


def _elements(*kinds: str) -> Check:
    return by_type({kind: _ELEMENTS[kind] for kind in kinds})


def _blocks_of(surface: Surface) -> dict[str, Check]:
    return {"blocks": lambda blocks, path: iter(problems(blocks, surface))}


_FLAG = one_of(True, False)
_ID = string(ID)
_STYLE = one_of("primary", "danger")
_CONFIRM = record(
    {"title": _plain(CONFIRM_TITLE), "text": _text(CONFIRM_TEXT)},
    confirm=_plain(CONFIRM_BUTTON),
    deny=_plain(CONFIRM_BUTTON),
    style=_STYLE,
)
_OPTION = _option(_plain(OPTION_TEXT))
_CHOICE = _option(_text(OPTION_TEXT))
_GROUPS = array(record({"label": _plain(OPTION_TEXT), "options": array(_OPTION, SELECT_OPTIONS)}), OPTION_GROUPS)
_CONTROL = {"action_id": _ID, "confirm": _CONFIRM}
_CHOOSER = {**_CONTROL, "focus_on_load": _FLAG}
_SELECT = {**_CHOOSER, "placeholder": _plain(PLACEHOLDER)}
_MULTI = {**_SELECT, "max_selected_items": number(1)}
_STATIC = {"options": array(_OPTION, SELECT_OPTIONS), "option_groups": _GROUPS}
_CONVERSATIONS = {
    "default_to_current_conversation": _FLAG,
    "filter": record(
        {},
        include=array(one_of("im", "mpim", "private", "public")),
        exclude_external_shared_channels=_FLAG,
        exclude_bot_users=_FLAG,
    ),
}
_IMAGE = {"image_url": string(URL), "slack_file": record({}, id=_ID, url=string(URL))}
_ELEMENTS = {
    "image": record({"alt_text": string(LABEL)}, _has_source, **_IMAGE),
    "button": record(
        {"text": _plain(BUTTON_TEXT)},
        value=string(BUTTON_VALUE),
        url=string(URL),
        style=_STYLE,
        accessibility_label=string(BUTTON_TEXT),
        **_CONTROL,
    ),
    "overflow": record(
        {"options": array(_option(_plain(OPTION_TEXT), url=string(URL)), OVERFLOW_OPTIONS)},
        _consistent_options,
        **_CONTROL,
    ),
    "static_select": record({}, _consistent_options, initial_option=_OPTION, **_STATIC, **_SELECT),
    "multi_static_select": record({}, _consistent_options, initial_options=array(_OPTION), **_STATIC, **_MULTI),
    "users_select": record({}, initial_user=_ID, **_SELECT),
    "multi_users_select": record({}, initial_users=array(_ID), **_MULTI),
    "conversations_select": record({}, initial_conversation=_ID, **_CONVERSATIONS, **_SELECT),
    "multi_conversations_select": record({}, initial_conversations=array(_ID), **_CONVERSATIONS, **_MULTI),
    "checkboxes": record(
        {"options": array(_CHOICE, CHOICES)}, _consistent_options, initial_options=array(_CHOICE), **_CHOOSER
    ),
    "radio_buttons": record(
        {"options": array(_CHOICE, CHOICES)}, _consistent_options, initial_option=_CHOICE, **_CHOOSER
    ),
    "plain_text_input": record(
        {},
        action_id=_ID,
        placeholder=_plain(PLACEHOLDER),
        initial_value=string(INPUT_VALUE, least=0),
        multiline=_FLAG,
        min_length=number(0, INPUT_VALUE),
        max_length=number(1, INPUT_VALUE),
        focus_on_load=_FLAG,
        dispatch_action_config=record(
            {"trigger_actions_on": array(one_of("on_enter_pressed", "on_character_entered"))}
        ),
    ),
    "file_input": record({}, action_id=_ID, filetypes=array(string()), max_files=number(1, INPUT_FILES)),
}
_SINGLES = ("static_select", "users_select", "conversations_select", "checkboxes", "radio_buttons")
_MULTIPLES = tuple(kind for kind in _ELEMENTS if kind.startswith("multi_"))

_EMPHASIS = record({}, bold=_FLAG, italic=_FLAG, strike=_FLAG, code=_FLAG)
_TEXT_LEAVES = {
    "text": record({"text": string()}, style=_EMPHASIS),
    "link": record({"url": string(URL)}, text=string(), unsafe=_FLAG, style=_EMPHASIS),
}
_LEAF = by_type(
    {
        **_TEXT_LEAVES,
        "emoji": record({"name": string()}, unicode=string()),
        "user": record({"user_id": _ID}, style=_EMPHASIS),
        "channel": record({"channel_id": _ID}, style=_EMPHASIS),
        "broadcast": record({"range": one_of("here", "channel", "everyone")}),
        "date": record({"timestamp": number(0), "format": string()}, url=string(URL), fallback=string()),
    }
)
_RICH_SECTION = {"rich_text_section": record({"elements": array(_LEAF)})}
_RICH_PART = by_type(
    {
        **_RICH_SECTION,
        "rich_text_quote": record({"elements": array(_LEAF)}, border=number(0, 1)),
        "rich_text_preformatted": record({"elements": array(by_type(_TEXT_LEAVES))}, border=number(0, 1)),
        "rich_text_list": record(
            {"style": one_of("bullet", "ordered"), "elements": array(by_type(_RICH_SECTION))},
            indent=number(0, 8),
            offset=number(0),
            border=number(0, 1),
        ),
    }
)
_BLOCK = by_type(
    {
        "divider": record({}, block_id=_ID),
        "header": record({"text": _plain(HEADER_TEXT)}, block_id=_ID),
        "section": record(
            {},
            _has_content,
            block_id=_ID,
            text=_text(TEXT),
            fields=array(_text(FIELD_TEXT), FIELDS),
            accessory=_elements("image", "button", "overflow", *_SINGLES, *_MULTIPLES),
            expand=_FLAG,
        ),
        "context": record(
            {"elements": array(by_type({**_texts(TEXT), "image": _ELEMENTS["image"]}), CONTEXT_ELEMENTS)}, block_id=_ID
        ),
        "actions": record(
            {"elements": array(_elements("button", "overflow", *_SINGLES), ACTIONS_ELEMENTS)},
            lambda block, path: _repeats(path, "action_id", block["elements"]),
            block_id=_ID,
        ),
        "input": record(
            {"label": _plain(LABEL), "element": _elements("plain_text_input", "file_input", *_SINGLES, *_MULTIPLES)},
            block_id=_ID,
            hint=_plain(LABEL),
            optional=_FLAG,
            dispatch_action=_FLAG,
        ),
        "image": record({"alt_text": string(LABEL)}, _has_source, block_id=_ID, title=_plain(LABEL), **_IMAGE),
        "rich_text": record({"elements": array(_RICH_PART)}, block_id=_ID),
    }
)
_ANY_VIEW = {
    "callback_id": string(ID, least=0),
    "external_id": string(ID, least=0),
    "private_metadata": string(PRIVATE_METADATA, least=0),
}
_VIEW = by_type(
    {
        "home": record(_blocks_of("home"), **_ANY_VIEW),
        "modal": record(
            {"title": _plain(VIEW_TITLE), **_blocks_of("modal")},
            submit=_plain(VIEW_TITLE),
            close=_plain(VIEW_TITLE),
            clear_on_close=_FLAG,
            notify_on_close=_FLAG,
            **_ANY_VIEW,
        ),
    }
)
