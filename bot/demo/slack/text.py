"""A message or a view as the plain text that a person would read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from bot.demo.slack.blocks import Json, options

T = TypeVar("T")
Values = Mapping[tuple[str, str], Any]

ANGLED = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_EMPHASISED = re.compile(r"(?<![\w*_~`])([*_~`])(?=\S)([^\n]*?\S)\1(?![\w*_~`])")


def message_text(message: Json) -> str:
    """With blocks, Slack shows the top-level text only in the notification."""
    parts = [block_text(block) for block in message.get("blocks") or []] or [unformat(message.get("text") or "")]
    for attachment in message.get("attachments") or []:
        parts += [unformat(attachment.get(key, "")) for key in ("pretext", "title", "text")]
        parts += [block_text(block) for block in attachment.get("blocks", [])]
    return _lines([*parts, *(f"[File: {file.get('name')}]" for file in message.get("files", []))])


def view_text(view: Json, values: Values) -> str:
    buttons = " ".join(f"[{view[key]['text']}]" for key in ("close", "submit") if key in view)
    return _lines([words(view.get("title")), *(block_text(block, values) for block in view["blocks"]), buttons])


def block_text(block: Json, values: Values | None = None) -> str:
    def element(part: Json) -> str:
        return _element(part, (values or {}).get((block.get("block_id", ""), part.get("action_id", ""))))

    match block["type"]:
        case "section" | "header":
            accessory = [element(block["accessory"])] if "accessory" in block else []
            return _lines([words(block.get("text")), *map(words, block.get("fields", [])), *accessory])
        case "context" | "actions":
            return " ".join(map(element, block["elements"]))
        case "input":
            return _lines([f"{words(block['label'])}: {element(block['element'])}", words(block.get("hint"))])
        case "rich_text":
            return _lines(map(_rich, block["elements"]))
        case "image":
            return element(block)
    return ""


def words(text: Json | None) -> str:
    if text is None:
        return ""
    return unformat(text["text"]) if text["type"] == "mrkdwn" else str(text["text"])


def unformat(mrkdwn: str) -> str:
    linked = ANGLED.sub(lambda found: found[2] or re.sub("^!", "@", found[1]), mrkdwn)
    return _EMPHASISED.sub(r"\2", linked).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def shown(value: Any) -> Any:
    """What an input holds, in the words that it shows: options by their text, files by their name."""
    if isinstance(value, list):
        return [shown(each) for each in value]
    if isinstance(value, dict):
        return words(value["text"]) if "text" in value else value["name"]
    return value


def best_match(wanted: str, named: Sequence[tuple[str, T]]) -> T | None:
    """The first thing with exactly this name, or else the first whose name begins so."""
    exact = [thing for name, thing in named if name == wanted]
    return next(iter(exact or (thing for name, thing in named if name.startswith(wanted))), None)


def _element(element: Json, value: Any) -> str:
    chosen = shown(value if isinstance(value, list) else [value] if value else [])
    match element["type"]:
        case "plain_text" | "mrkdwn":
            return words(element)
        case "image":
            return f"[Image: {element['alt_text']}]"
        case "button":
            return f"[{words(element['text'])}]"
        case "overflow":
            return f"[… {' | '.join(shown(options(element)))}]"
        case "checkboxes" | "radio_buttons":
            return "  ".join(f"{'☑' if name in chosen else '☐'} {name}" for name in shown(options(element)))
        case "plain_text_input" | "file_input":
            return ", ".join(chosen)
    return f"[{', '.join(chosen) or words(element.get('placeholder'))} ▾]"


def _rich(part: Json) -> str:
    inner = [_rich(each) for each in part.get("elements", [])]
    match part["type"]:
        case "rich_text_list":
            return _lines(f"• {item}" for item in inner)
        case "rich_text_quote":
            return "\n".join(f"> {line}" for line in "".join(inner).split("\n"))
        case "user" | "broadcast":
            return f"@{part.get('user_id') or part['range']}"
        case "channel":
            return f"#{part['channel_id']}"
        case "emoji":
            return f":{part['name']}:"
    return "".join(inner) or str(part.get("text") or part.get("fallback") or part.get("url", ""))


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(part for part in parts if part)
