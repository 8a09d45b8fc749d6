"""Finding things in Block Kit payloads."""

import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

_MENTION = re.compile(r"<(?:@(\w+)|!(channel|here|everyone|subteam\^\w+))(?:\|[^>]*)?>")
_BARE_BROADCAST = re.compile(r"(?<!\w)@(channel|here|everyone)\b")


def objects(value: object) -> Iterator[Json]:
    """Every JSON object in `value`, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects(item)


def controls(block: Json) -> list[Json]:
    """The elements of a block that a person can press, choose from or type in."""
    if block["type"] == "actions":
        return list(block["elements"])
    element = block.get("element") or block.get("accessory")
    return [element] if element and element["type"] != "image" else []


def options(element: Json) -> list[Json]:
    return [option for group in element.get("option_groups", [element]) for option in group.get("options", [])]


def mentions(message: Json) -> list[str]:
    """The user ids, and "channel", "here" or "everyone", that Slack would draw as live mentions."""
    top = {"type": "mrkdwn", "text": message.get("text") or "", "verbatim": not message.get("link_names")}
    found: list[str] = []
    for part in objects([top, message.get("blocks")]):
        match part.get("type"):
            case "mrkdwn":
                found += [user or group for user, group in _MENTION.findall(part["text"])]
                if not part.get("verbatim"):
                    found += _BARE_BROADCAST.findall(part["text"])
            case "user":
                found.append(part["user_id"])
            case "broadcast":
                found.append(part["range"])
    return list(dict.fromkeys(found))
