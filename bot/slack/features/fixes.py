"""Telling a reporter that what they flagged is fixed."""

from functools import partial

from bot.i18n import _
from bot.runs.fixes import FIX_NOTICE
from bot.slack.blocks import Message, md, section
from bot.slack.features.flags.telling import address_of, reminder
from bot.slack.hub import Hub
from bot.slack.routes import Routes
from storage.queries import flags
from storage.records.flags import Flag
from storage.records.runs import CURRENT
from storage.records.work import Notice

routes = Routes()


@routes.notice(FIX_NOTICE)
async def deliver_fix(hub: Hub, notice: Notice) -> None:
    flag_id, reporter = notice.subject.split()
    if flag := await hub.store.read(flags.get, int(flag_id)):
        message = partial(_fixed, flag, notice.detail, await address_of(hub, flag))
        await hub.tell(f"fixed {flag.id} {reporter}", reporter, message)


def _fixed(flag: Flag, version: str, address: str) -> Message:
    if version == CURRENT:
        sentence = _("✅ The problem that you flagged is fixed: the live agent now passes its test. Thank you.")
    else:
        sentence = _("✅ The problem that you flagged is fixed in {version}, which is approved for release. Thank you.")
    said = md(sentence, version=version)
    return Message(said, [section(said), *reminder(flag, address)])
