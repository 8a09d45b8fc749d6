"""A second opinion on our Block Kit, from slack_sdk's own models."""

import json
from functools import cache

from slack_sdk.models.blocks import Block, BlockElement
from slack_sdk.models.views import View

from bot.demo.slack.blocks import controls


def check_with_sdk(payload):
    """Raises if the SDK refuses this view or message, or does not know one of its parts."""
    for block in payload.get("blocks", ()):
        _check_block(json.dumps(block))
    if payload.get("type") in ("modal", "home"):
        View(**payload).validate_json()


@cache  # Most blocks are drawn many times.
def _check_block(text):
    block = json.loads(text)
    # Parsing gives None for an unknown type, and a block leaves out an element that it does not know.
    for model in (Block.parse(block), *map(BlockElement.parse, controls(block))):
        assert model is not None, f"slack_sdk does not know a type in {text}"
        model.to_dict()
