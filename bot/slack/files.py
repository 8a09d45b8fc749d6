"""Sending a file to one person, and fetching one that someone gave to a form."""

from urllib.parse import urlsplit

import aiohttp
from slack_sdk.errors import SlackApiError

from bot import limits
from bot.errors import UserError
from bot.i18n import _
from bot.slack.blocks import Json, Message
from bot.slack.directory import error_code
from bot.slack.hub import Hub
from bot.suite.casefile.table import check_size

_UPLOADS_OFF = {
    "file_uploads_disabled",
    "file_uploads_except_images_disabled",
    "file_upload_size_restricted",
    "file_type_not_allowed",
    "storage_limit_reached",
    "missing_scope",
}
FILE_HOST = "files.slack.com"
TIMEOUT = aiohttp.ClientTimeout(total=60)


async def send_file(hub: Hub, user: str, name: str, data: bytes, message: str) -> None:
    """Into their direct messages, below `message`. Raises UserError if the workspace does not take the file."""
    # An upload needs the conversation's id, and posting is the way to learn it without the scope im:write.
    posted = await hub.client.chat_postMessage(channel=user, **Message(message).payload)
    try:
        await upload(hub, posted["channel"], name, data)
    except UserError as error:
        await hub.client.chat_update(channel=posted["channel"], ts=posted["ts"], **Message(str(error)).payload)
        raise


async def upload(hub: Hub, channel: str, name: str, data: bytes, thread: str | None = None) -> None:
    try:
        await hub.client.files_upload_v2(channel=channel, thread_ts=thread, filename=name, title=name, file=data)
    except SlackApiError as error:
        if (code := error_code(error)) not in _UPLOADS_OFF:
            raise
        refusal = _("Slack did not take {name} ({code}). Ask an admin to allow uploads, or use the command line.")
        raise UserError(refusal.format(name=name, code=code)) from None


def address_of(file: Json) -> str:
    return str(file.get("url_private_download") or file.get("url_private", ""))


async def download(hub: Hub, name: str, url: str) -> bytes:
    """The token goes only to Slack, so no redirect is followed."""
    if not _is_slack(url, hub.client.base_url):
        raise UserError(_("{name} is not stored in Slack. Upload the file itself.").format(name=name))
    headers, data = {"Authorization": f"Bearer {hub.client.token}"}, bytearray()
    try:
        async with aiohttp.request(
            "GET", url, headers=headers, allow_redirects=False, timeout=TIMEOUT, proxy=hub.client.proxy
        ) as response:
            _check_answer(name, response)
            async for chunk in response.content.iter_chunked(limits.CASE_FILE_BYTES // 100):
                data += chunk
                check_size(name, len(data))
    except (aiohttp.ClientError, TimeoutError):
        raise UserError(_("Slack did not send {name}. Try again.").format(name=name)) from None
    return bytes(data)


def _is_slack(url: str, api_url: str) -> bool:
    file, api = urlsplit(url), urlsplit(api_url)
    return file[:2] in (api[:2], ("https", FILE_HOST), ("https", f"files.{api.netloc}"))


def _check_answer(name: str, response: aiohttp.ClientResponse) -> None:
    if response.status in (404, 410):
        raise UserError(_("{name} is no longer in Slack. Upload it again.").format(name=name))
    response.raise_for_status()
    # Without the right to read a file, Slack sends its sign-in page, or sends us there.
    if response.status != 200 or response.content_type == "text/html":
        message = _("Slack sent a web page instead of {name}. Ask an admin to check that this app has files:read.")
        raise UserError(message.format(name=name))
