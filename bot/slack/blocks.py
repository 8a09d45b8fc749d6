"""Block Kit, with all escaping and all of Slack's limits in one place.

Users' text reaches Slack in three ways only: as a value in `md`, as the body of `quote`, or as plain text.
Each of them masks secrets.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from bot.domain.text import one_line, shorten
from bot.i18n import _
from bot.secrets import masked
from bot.slack.metadata import Metadata, written

Json = dict[str, Any]

TEXT = 3000
LABEL = 75  # Of a button or an option.
TITLE = 24
OPTIONS = 100
VIEW_BLOCKS = 100
VIEW_BYTES = 240_000  # Of 250 kB. Measured as the SDK sends it, at six bytes for a Japanese character.
MESSAGE_BLOCKS = 50
NOTIFICATION_BYTES = 4000  # Slack documents characters, but an edit counts bytes.
SHORTEST_TEXT = 150
MESSAGE_CHARS = 8000  # Undocumented: Slack has refused messages of little more than 11,000.

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Slack has no escape for these. They format only at the edge of a word, where an invisible character stops them.
_MARKUP = re.compile(r"`|(?<![^\W_])[*_~]|[*_~](?![^\W_])", re.ASCII)


class Mrkdwn(str):
    """Text that is already escaped. Any other string is escaped wherever it is used."""

    __slots__ = ()


def escape(text: object) -> Mrkdwn:
    if isinstance(text, Mrkdwn):
        return text
    return Mrkdwn(_MARKUP.sub("\u200b\\g<0>\u200b", masked(str(text)).translate(_ENTITIES)))


def md(template: str, /, **values: object) -> Mrkdwn:
    """Our own sentence, with its markup, around values that stay text."""
    return Mrkdwn(template.translate(_ENTITIES).format(**{name: escape(value) for name, value in values.items()}))


def prose(sentence: str) -> Mrkdwn:
    """A sentence that may hold both `our code spans` and users' words, such as an error."""
    return Mrkdwn(masked(sentence).translate(_ENTITIES))


def joined(parts: Iterable[str], separator: str = "  ·  ") -> Mrkdwn:
    return Mrkdwn(separator.join(escape(part) for part in parts if part))


def person(actor: str) -> Mrkdwn:
    """A mention, which notifies only in a new message."""
    return Mrkdwn(f"<@{actor}>") if re.fullmatch("[UW][A-Z0-9]+", actor) else escape(actor)


def channel(channel_id: str) -> Mrkdwn:
    return Mrkdwn(f"<#{channel_id}>") if re.fullmatch("[CG][A-Z0-9]+", channel_id) else escape(_("a direct message"))


def link(url: str, label: str) -> Mrkdwn:
    """Empty unless the address is a plain web one."""
    if not re.fullmatch(r"https?://[^\s<>|]{1,1000}", url):
        return Mrkdwn("")
    return Mrkdwn(f"<{url.translate(_ENTITIES)}|{escape(label)}>")


def moment(time: datetime) -> Mrkdwn:
    """Shown in each reader's own zone."""
    fallback = f"{time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
    return Mrkdwn(f"<!date^{int(time.timestamp())}^{{date_short}} {{time}}|{fallback}>")


def plain(text: str, limit: int = LABEL) -> Json:
    return {"type": "plain_text", "text": one_line(masked(text), limit) or "…", "emoji": False}


def _mrkdwn(text: str) -> Json:
    # Without `verbatim`, Slack would turn a bare @channel into a mention.
    return {"type": "mrkdwn", "text": _clipped(escape(text)) or "…", "verbatim": True}


def _clipped(escaped: str, limit: int = TEXT) -> str:
    return escaped if len(escaped) <= limit else re.sub(r"(<[^>]*|&\w*)$", "", escaped[: limit - 1]) + "…"


def _notification(text: str) -> str:
    clipped = _clipped(escape(text))
    if len(encoded := clipped.encode(errors="replace")) <= NOTIFICATION_BYTES:
        return clipped
    return _clipped(clipped, len(encoded[: NOTIFICATION_BYTES - len("…".encode())].decode(errors="ignore")))


def section(text: str, accessory: Json | None = None) -> Json:
    return {"type": "section", "text": _mrkdwn(text)} | ({"accessory": accessory} if accessory else {})


def context(*parts: str) -> Json:
    return {"type": "context", "elements": [_mrkdwn(joined(parts))]}


def header(text: str) -> Json:
    return {"type": "header", "text": plain(text, 150)}


def divider() -> Json:
    return {"type": "divider"}


def quote(label: str, body: str, limit: int = TEXT, *, code: bool = False) -> Json:
    """Someone else's words under our label. Rich text is never parsed, so they appear exactly as written."""
    heading = {"type": "rich_text_section", "elements": [{"type": "text", "text": label, "style": {"bold": True}}]}
    said = {"type": "text", "text": shorten(masked(body.strip()[: 2 * TEXT]), min(limit, TEXT)) or _("(empty)")}
    words = {"type": "rich_text_preformatted" if code else "rich_text_quote", "elements": [said]}
    return {"type": "rich_text", "elements": [heading, words] if label else [words]}


def button(
    text: str, action: str, value: object = "-", *, style: Literal["primary", "danger"] | None = None, ask: str = ""
) -> Json:
    """Several buttons in one block may share an action if each adds its own "#suffix"."""
    element: Json = {"type": "button", "text": plain(text), "action_id": action, "value": str(value)}
    if ask:
        answers = {"confirm": plain(text, 30), "deny": plain(_("Go back"), 30)}
        element["confirm"] = {"title": plain(_("Are you sure?")), "text": plain(ask, 300), **answers}
    return element | ({"style": style} if style else {})


def actions(*elements: Json | None) -> Json:
    return {"type": "actions", "elements": [element for element in elements if element]}


def option(value: object, text: str) -> Json:
    return {"value": str(value), "text": plain(text)}


def select(
    action: str, options: Sequence[Json], chosen: Iterable[object] = (), *, multi: bool = False, hint: str = ""
) -> Json:
    element: Json = {"type": "multi_static_select" if multi else "static_select", "action_id": action}
    values = {str(value) for value in chosen}
    options = options[: OPTIONS * OPTIONS]
    if len(options) <= OPTIONS:
        element["options"] = list(options)
    else:
        groups = [list(options[start : start + OPTIONS]) for start in range(0, len(options), OPTIONS)]
        element["option_groups"] = [
            {"label": plain(group[0]["text"]["text"] + " …"), "options": group} for group in groups
        ]
    if initial := [one for one in options if one["value"] in values]:
        element |= {"initial_options": initial} if multi else {"initial_option": initial[0]}
    return element | ({"placeholder": plain(hint, 150)} if hint else {})


def modal(
    title: str, blocks: Sequence[Json], *, callback: str = "", submit: str = "", metadata: Metadata | None = None
) -> Json:
    view = {"type": "modal", "title": plain(title, TITLE), "blocks": within_view(blocks)}
    view["close"] = plain(_("Cancel") if submit else _("Close"), TITLE)
    if callback:
        view["callback_id"] = callback
    if submit:
        view["submit"] = plain(submit, TITLE)
    if metadata is not None:
        view["private_metadata"] = written(metadata)
    return view


def within_view(blocks: Sequence[Json]) -> list[Json]:
    """Too many blocks cost the last of the text, never an input."""
    kept = list(blocks)
    if len(kept) > VIEW_BLOCKS:
        spare = [position for position, block in enumerate(kept) if block["type"] != "input"]
        for position in reversed(spare[VIEW_BLOCKS - len(kept) - 1 :]):
            del kept[position]
        kept.append(context(_("There is more than Slack can show here.")))
    return abridged(kept, VIEW_BYTES)


def abridged(blocks: list[Json], size: int) -> list[Json]:
    """With the longest texts cut until the JSON has at most `size` bytes. Inputs and controls stay whole."""
    limit = TEXT
    while limit > SHORTEST_TEXT and len(json.dumps(blocks)) > size:
        limit = limit * 2 // 3
        blocks = _cut(blocks, limit)
    return blocks


def _cut(part: Any, limit: int) -> Any:
    match part:
        case {"type": "mrkdwn", "text": text}:
            return part | {"text": _clipped(text, limit)}
        case {"type": "text", "text": text}:
            return part | {"text": shorten(text, limit)}
        case dict():
            return {key: _cut(value, limit) for key, value in part.items()}
        case list():
            return [_cut(each, limit) for each in part]
    return part


@dataclass(frozen=True)
class Message:
    text: str  # What a notification shows, and the whole message when there are no blocks.
    blocks: Sequence[Json] = ()

    @property
    def body(self) -> list[Json]:
        return list(self.blocks) or [section(self.text)]

    @property
    def payload(self) -> Json:
        quiet = {"unfurl_links": False, "unfurl_media": False, "parse": "none"}
        return {"text": _notification(self.text), "blocks": self.body, **quiet}


def packed(groups: Iterable[Sequence[Json]]) -> Iterator[list[Json]]:
    """Groups of blocks as few messages as Slack's limits allow, with no group split."""
    blocks: list[Json] = []
    for group in groups:
        if blocks and (len(blocks) + len(group) > MESSAGE_BLOCKS or _chars([blocks, group]) > MESSAGE_CHARS):
            yield blocks
            blocks = []
        blocks += group
    if blocks:
        yield blocks


def _chars(part: Any) -> int:
    if isinstance(part, dict):
        return sum(
            len(value) if key == "text" and isinstance(value, str) else _chars(value) for key, value in part.items()
        )
    return sum(map(_chars, part)) if isinstance(part, list | tuple) else 0
