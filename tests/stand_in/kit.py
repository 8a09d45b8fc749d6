"""Short ways to write Block Kit."""


def plain(text):
    return {"type": "plain_text", "text": text}


def section(text, **more):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, "verbatim": True}, **more}


def button(text, action_id="press", **more):
    return {"type": "button", "text": plain(text), "action_id": action_id, **more}


def actions(*elements):
    return {"type": "actions", "elements": list(elements)}


def option(text):
    return {"text": plain(text), "value": text.lower()}


def field(label, kind="plain_text_input", block=None, **more):
    element = {"type": kind, "action_id": "value", **more}
    return {"type": "input", "block_id": label.lower(), "label": plain(label), "element": element, **(block or {})}


def modal(*blocks, **more):
    frame = {"type": "modal", "callback_id": "form", "title": plain("Case"), "submit": plain("Save")}
    return {**frame, "blocks": list(blocks), **more}


def rich(*leaves, kind="rich_text_section"):
    return {"type": "rich_text", "elements": [{"type": kind, "elements": list(leaves)}]}
