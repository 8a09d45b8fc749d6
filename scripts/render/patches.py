"""HTML for what slack-blocks-to-jsx draws wrongly.

It formats plain text, leaves verbatim mrkdwn raw, and hides what a select holds. Those parts are swapped for markers
before it lays the blocks out, and the markers for our HTML afterwards.
"""

import re
from html import escape, unescape
from typing import Any

from rich.emoji import Emoji

from bot.demo.slack.blocks import Json
from bot.demo.slack.surfaces import View
from bot.demo.slack.text import ANGLED, shown, words

_CODE = re.compile(r"```\n?(.+?)```\n?|`([^`\n]+)`", re.DOTALL)
_QUOTE = re.compile(r"^&gt; ?(.*)\n?", re.MULTILINE)


class Patches:
    def __init__(self) -> None:
        self._html: list[str] = []

    def apply(self, blocks: list[Json]) -> list[Json]:
        view = View({"blocks": blocks})
        return [patched for block in view.payload["blocks"] for patched in self._block(block, view)]

    def restore(self, html: str) -> str:
        return re.sub(r"PATCH(\d+)END", lambda found: self.restore(self._html[int(found[1])]), html)

    def _keep(self, html: str) -> str:
        self._html.append(html)
        return f"PATCH{len(self._html) - 1}END"

    def _object(self, html: str) -> Json:
        return {"type": "mrkdwn", "verbatim": True, "text": self._keep(html)}

    def _block(self, block: Json, view: View) -> list[Json]:
        def value(element: Json) -> list[str]:
            held = view.values.get((block["block_id"], element.get("action_id", "")))
            return list(shown(held if isinstance(held, list) else [held] if held else []))

        def section(html: str) -> Json:
            return {"type": "section", "text": self._object(html)}

        def text(part: Json) -> Json:
            return part if part["type"] == "image" else self._object(self._text(part))

        match block["type"]:
            case "input":
                optional = _span("faint", " (optional)") if block.get("optional") else ""
                field = self._field(block["element"], value(block["element"]))
                hint = _span("hint", escape(words(block.get("hint"))))
                return [section(f"<b>{escape(words(block['label']))}</b>{optional}{field}{hint}")]
            case "context":
                return [{**block, "elements": [text(part) for part in block["elements"]]}]
            case "image":
                return [section(_span("box multiline faint", escape(f"Image: {block['alt_text']}")))]
            case "actions":
                inline = [_as_button(each, value(each)) for each in block["elements"] if not _is_choices(each)]
                choices = [section(self._field(each, value(each))) for each in block["elements"] if _is_choices(each)]
                return [{**block, "elements": inline}, *choices] if inline else choices
            case "section":
                patched: dict[str, Any] = {
                    "type": "section",
                    "fields": [text(part) for part in block.get("fields", [])],
                }
                if "text" in block:
                    patched["text"] = text(block["text"])
                if accessory := block.get("accessory"):
                    if _is_choices(accessory):
                        return [patched, section(self._field(accessory, value(accessory)))]
                    patched["accessory"] = _as_button(accessory, value(accessory))
                return [patched]
        return [block]

    def _field(self, element: Json, held: list[str]) -> str:
        placeholder = _span("faint", escape(words(element.get("placeholder"))))
        if _is_choices(element):
            marks = "☐☑" if element["type"] == "checkboxes" else "○◉"
            return "".join(
                _span("choice", f"{marks[shown(option) in held]} {self._text(option['text'])}")
                + _span("hint", escape(words(option.get("description"))))
                for option in element["options"]
            )
        if element["type"] == "file_input":
            return _span("box", "<b>Upload File</b>")
        if element["type"] == "plain_text_input":
            kind = "box text multiline" if element.get("multiline") else "box text"
            return _span(kind, escape("".join(held)) or placeholder or "&nbsp;")
        kind = "chip" if element["type"].startswith("multi_") else "text"
        return _span("box", _span("arrow", "▾") + ("".join(_span(kind, escape(each)) for each in held) or placeholder))

    def _text(self, text: Json) -> str:
        return _span("text", self._mrkdwn(text["text"]) if text["type"] == "mrkdwn" else escape(text["text"]))

    def _mrkdwn(self, source: str) -> str:
        def code(found: re.Match[str]) -> str:
            return self._keep(_span("fenced" if found[1] else "code", escape(unescape(found[1] or found[2]))))

        def angled(found: re.Match[str]) -> str:
            target = found[1]
            kind = "text" if target.startswith("!date") else "mention" if target[0] in "@#!" else "link"
            return self._keep(_span(kind, escape(unescape(found[2] or re.sub("^!", "@", target)))))

        html = escape(unescape(Emoji.replace(ANGLED.sub(angled, _CODE.sub(code, source)))), quote=False)
        for mark, tag in (("*", "b"), ("_", "i"), ("~", "s")):
            html = re.sub(rf"(?<!\w)[{mark}]([^{mark}\n]+)[{mark}](?!\w)", rf"<{tag}>\1</{tag}>", html)
        return _QUOTE.sub(lambda found: _span("quote", found[1] or " "), html)


def _span(kind: str, html: str) -> str:
    return f'<span class="{kind}">{html}</span>' if html else ""


def _is_choices(element: Json) -> bool:
    return element["type"] in ("checkboxes", "radio_buttons")


def _as_button(element: Json, held: list[str]) -> Json:
    if not element["type"].endswith("_select"):
        return element
    label = ", ".join(held) or words(element.get("placeholder"))
    return {"type": "button", "text": {"type": "plain_text", "text": f"{label} ▾"}}
