"""Fetching a file that someone gave to a form."""

from urllib.parse import urlsplit

import aiohttp

from bot import limits
from bot.errors import UserError
from bot.i18n import _
from bot.slack.hub import Hub
from bot.suite.casefile.table import check_size

FILE_HOST = "files.slack.com"
TIMEOUT = aiohttp.ClientTimeout(total=60)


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
