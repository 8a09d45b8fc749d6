"""A Slack message payload as plain text. A part of an unknown type or shape adds nothing, and never fails."""

import re
from collections.abc import Iterable
from typing import Any

from storage.records.flags import Message
from storage.text import storable

_Part = dict[str, Any]

_HOUSEKEEPING_PREFIXES = ("channel_", "group_", "message_", "app_conversation_", "sh_room_", "reminder_")
_HOUSEKEEPING = {
    "assistant_app_thread",
    "bot_add",
    "bot_disable",
    "bot_enable",
    "bot_remove",
    "ekm_access_denied",
    "huddle_thread",
    "joiner_notification",
    "pinned_item",
    "tombstone",
    "unpinned_item",
}
_DEEPEST = 20  # Slack's own blocks nest about six deep.
_ANGLED = re.compile(r"<([^<>]+)>")
_SCHEME = re.compile(r"^(https?://|mailto:|tel:)")


def read_message(raw: dict[str, Any]) -> Message | None:
    """None for what nobody said: joins and other housekeeping, and the root of an assistant thread."""
    subtype = _string(raw, "subtype")
    if subtype in _HOUSEKEEPING or subtype.startswith(_HOUSEKEEPING_PREFIXES):
        return None
    # Beside blocks, `text` is only the notification line.
    text = _lines([_blocks(raw, 0) or _mrkdwn(_string(raw, "text")), *map(_attachment, _parts(raw, "attachments"))])
    names = (_string(file, "name") or _string(file, "title") or _string(file, "id") for file in _parts(raw, "files"))
    return Message(
        id=storable(_string(raw, "ts")),
        author=storable(_string(raw, "user") or _string(raw, "bot_id") or _string(raw, "username")),
        from_bot=bool(raw.get("bot_id") or raw.get("bot_profile"))
        or subtype == "bot_message"
        or raw.get("user") == "USLACKBOT",
        text=storable(text.strip()),
        files=tuple(storable(name) for name in names if name),
    )


def _attachment(attachment: _Part) -> str:
    shared = attachment.get("is_share") or attachment.get("is_msg_unfurl")
    if not shared and (attachment.get("from_url") or attachment.get("original_url") or attachment.get("is_app_unfurl")):
        return ""  # A link preview is the linked page's words.
    forwarded = _lines(_blocks(_part(held, "message"), 0) for held in _parts(attachment, "message_blocks"))
    fields = (
        ": ".join(filter(None, (_string(field, "title"), _string(field, "value"))))
        for field in _parts(attachment, "fields")
    )
    legacy = _lines(
        [_string(attachment, "pretext"), _string(attachment, "title"), _string(attachment, "text"), *fields]
    )
    return forwarded or _lines([_mrkdwn(legacy), _blocks(attachment, 0)]) or _mrkdwn(_string(attachment, "fallback"))


def _blocks(holder: _Part, depth: int, key: str = "blocks") -> str:
    return _lines(_block(block, depth + 1) for block in _parts(holder, key))


def _block(block: _Part, depth: int) -> str:
    if depth > _DEEPEST:
        return ""
    match block.get("type"):
        case "actions" | "context_actions" | "input" | "button" | "image":
            return ""
        case "mrkdwn":
            return _mrkdwn(_string(block, "text"))
        case "plain_text":
            return _unescaped(_string(block, "text"))
        case "rich_text_section" | "rich_text_preformatted" | "rich_text_quote":
            return "".join(map(_leaf, _parts(block, "elements"))).removesuffix("\n")
        case "rich_text_list":
            return _list(block, depth)
        case "table" | "data_table":
            rows = (row for row in _items(block, "rows") if isinstance(row, list))
            return _lines(
                " | ".join(_block(cell, depth + 1) if isinstance(cell, dict) else "" for cell in row) for row in rows
            )
    texts = (
        _string(block, key) or _block(_part(block, key), depth + 1)
        for key in ("title", "subtitle", "text", "body")
        if key in block
    )
    return _lines([*texts, *(_blocks(block, depth, key) for key in ("fields", "elements", "blocks", "child_blocks"))])


def _list(block: _Part, depth: int) -> str:
    indent = "  " * min(_count(block, "indent"), _DEEPEST)
    items = enumerate(_parts(block, "elements"), _count(block, "offset") + 1)
    ordered = block.get("style") == "ordered"
    return _lines(f"{indent}{f'{number}.' if ordered else '-'} {_block(item, depth + 1)}" for number, item in items)


def _leaf(leaf: _Part) -> str:
    match leaf.get("type"):
        case "link":
            return _link(_string(leaf, "url"), _string(leaf, "text"))
        case "user":
            return "@" + _string(leaf, "user_id")
        case "usergroup":
            return "@" + _string(leaf, "usergroup_id")
        case "broadcast":
            return "@" + _string(leaf, "range")
        case "channel":
            return "#" + _string(leaf, "channel_id")
        case "emoji":
            return _emoji(leaf)
    return _string(leaf, "text") or _string(leaf, "fallback") or _string(leaf, "value") or _string(leaf, "url")


def _emoji(leaf: _Part) -> str:
    try:
        return "".join(chr(int(point, 16)) for point in _string(leaf, "unicode").split("-"))
    except (ValueError, OverflowError):  # A workspace's own emoji has only a name.
        return f":{_string(leaf, 'name')}:"


def _mrkdwn(text: str) -> str:
    # Unescaping comes last, or a typed "<b>" would be taken for a link.
    return _unescaped(_ANGLED.sub(_angled, text))


def _angled(match: re.Match[str]) -> str:
    target, _bar, label = match[1].partition("|")
    if target.startswith("@"):
        return target  # The id, which is how the thread names its authors.
    if target.startswith("#"):
        return f"#{label}" if label else target
    if target.startswith("!"):
        return label or "@" + target[1:].removeprefix("subteam^")
    return _link(target, label) if ":" in target else match[0]


def _link(url: str, label: str) -> str:
    """Slack links addresses and numbers by itself; those read as they were typed."""
    bare = _SCHEME.sub("", url)
    if not label:
        return url if url.startswith("http") else bare
    return label if label in (url, bare) or url.startswith("tel:") else f"{label} ({url})"


def _unescaped(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, texts))


def _string(holder: _Part, key: str) -> str:
    return value if isinstance(value := holder.get(key), str) else ""


def _count(holder: _Part, key: str) -> int:
    return max(value, 0) if isinstance(value := holder.get(key), int) else 0


def _part(holder: _Part, key: str) -> _Part:
    return value if isinstance(value := holder.get(key), dict) else {}


def _items(holder: _Part, key: str) -> list[Any]:
    return value if isinstance(value := holder.get(key), list) else []


def _parts(holder: _Part, key: str) -> list[_Part]:
    return [item for item in _items(holder, key) if isinstance(item, dict)]
