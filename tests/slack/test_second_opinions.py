"""Our idea of Slack's limits against other people's."""

import pytest
from slack_sdk.errors import SlackObjectFormationError
from slackblocks import _limits as theirs  # Private, so its version is pinned.

from bot.slack import blocks, forms
from bot.slack.checkup import sample_messages, sample_views
from tests.support.sdk_models import check_with_sdk
from tests.support.slack import rules

SAME = {
    "MESSAGE_BLOCKS_MAX_ITEMS": (rules.MESSAGE_BLOCKS, blocks.MESSAGE_BLOCKS),
    "VIEW_BLOCKS_MAX_ITEMS": (rules.VIEW_BLOCKS, blocks.VIEW_BLOCKS),
    "TEXT_MAX_LENGTH": (rules.TEXT, blocks.TEXT),
    "SECTION_FIELDS_MAX_ITEMS": (rules.FIELDS,),
    "SECTION_FIELDS_ITEM_MAX_LENGTH": (rules.FIELD_TEXT,),
    "HEADER_TEXT_MAX_LENGTH": (rules.HEADER_TEXT,),
    "CONTEXT_ELEMENTS_MAX_ITEMS": (rules.CONTEXT_ELEMENTS,),
    "ACTIONS_ELEMENTS_MAX_ITEMS": (rules.ACTIONS_ELEMENTS,),
    "VIEW_TITLE_MAX_LENGTH": (rules.VIEW_TITLE, blocks.TITLE),
    "VIEW_SUBMIT_MAX_LENGTH": (rules.VIEW_TITLE,),
    "VIEW_CLOSE_MAX_LENGTH": (rules.VIEW_TITLE,),
    "VIEW_PRIVATE_METADATA_MAX_LENGTH": (rules.PRIVATE_METADATA,),
    "VIEW_CALLBACK_ID_MAX_LENGTH": (rules.ID,),
    "BLOCK_ID_MAX_LENGTH": (rules.ID,),
    "ACTION_ID_MAX_LENGTH": (rules.ID,),
    "BUTTON_TEXT_MAX_LENGTH": (rules.BUTTON_TEXT, blocks.LABEL),
    "BUTTON_VALUE_MAX_LENGTH": (rules.BUTTON_VALUE,),
    "BUTTON_URL_MAX_LENGTH": (rules.URL,),
    "SELECT_OPTIONS_MAX_ITEMS": (rules.SELECT_OPTIONS, blocks.OPTIONS),
    "SELECT_OPTION_GROUPS_MAX_ITEMS": (rules.OPTION_GROUPS, blocks.OPTIONS),
    "SELECT_PLACEHOLDER_MAX_LENGTH": (rules.PLACEHOLDER,),
    "OPTION_TEXT_MAX_LENGTH": (rules.OPTION_TEXT, blocks.LABEL),
    "CHECKBOXES_OPTIONS_MAX_ITEMS": (rules.CHOICES,),
    "RADIO_BUTTONS_OPTIONS_MAX_ITEMS": (rules.CHOICES,),
    "OVERFLOW_OPTIONS_MAX_ITEMS": (rules.OVERFLOW_OPTIONS,),
    "PLAIN_TEXT_INPUT_MAX_LENGTH_MAX": (rules.INPUT_VALUE,),
    "INPUT_LABEL_MAX_LENGTH": (rules.LABEL,),
    "INPUT_HINT_MAX_LENGTH": (rules.LABEL,),
    "CONFIRMATION_TITLE_MAX_LENGTH": (rules.CONFIRM_TITLE,),
    "CONFIRMATION_TEXT_MAX_LENGTH": (rules.CONFIRM_TEXT,),
    "CONFIRMATION_CONFIRM_MAX_LENGTH": (rules.CONFIRM_BUTTON,),
    "FILE_INPUT_MAX_FILES_MAX": (rules.INPUT_FILES,),
}


def test_our_limits_are_those_of_slackblocks_or_lower():
    assert {name: ours for name, ours in SAME.items() if set(ours) != {getattr(theirs, name)}} == {}
    assert rules.OPTION_VALUE <= theirs.OPTION_VALUE_MAX_LENGTH
    assert forms.PART_CHARS <= theirs.PLAIN_TEXT_INPUT_MAX_LENGTH_MAX


def test_the_sdk_accepts_the_samples_that_doctor_sends():
    for payload in (*sample_views(), *(message.payload for message in sample_messages())):
        check_with_sdk(payload)


@pytest.mark.parametrize(
    "payload",
    [
        {"blocks": [{"type": "banner"}]},
        {"blocks": [blocks.actions({"type": "slider", "action_id": "a"})]},
        {"blocks": [blocks.actions(blocks.button("Go", "go", "x" * 2001))]},
        blocks.modal("Title", [blocks.divider()]) | {"title": blocks.plain("x" * 25)},
    ],
)
def test_the_sdk_check_can_fail(payload):
    with pytest.raises((AssertionError, SlackObjectFormationError)):
        check_with_sdk(payload)
