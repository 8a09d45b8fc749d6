"""Sending a file to one person."""

from slack_sdk.errors import SlackApiError

from bot.errors import UserError
from bot.i18n import _
from bot.slack.blocks import Message
from bot.slack.directory import error_code
from bot.slack.hub import Hub

_UPLOADS_OFF = {
    "file_uploads_disabled",
    "file_uploads_except_images_disabled",
    "file_upload_size_restricted",
    "file_type_not_allowed",
    "storage_limit_reached",
    "missing_scope",
}


async def send_file(hub: Hub, user: str, name: str, data: bytes, message: str) -> None:
    """Into their direct messages, below `message`. Raises UserError if the workspace does not take the file."""
    # An upload needs the conversation's id, and posting is the way to learn it without the scope im:write.
    posted = await hub.client.chat_postMessage(channel=user, **Message(message).payload)
    try:
        await hub.client.files_upload_v2(channel=posted["channel"], filename=name, title=name, file=data)
    except SlackApiError as error:
        if (code := error_code(error)) not in _UPLOADS_OFF:
            raise
        refusal = _("Slack did not take {name} ({code}). Ask an admin to allow uploads, or use the command line.")
        sentence = refusal.format(name=name, code=code)
        await hub.client.chat_update(channel=posted["channel"], ts=posted["ts"], **Message(sentence).payload)
        raise UserError(sentence) from None
