"""Word back to a flag's reporters: thanks at once, and later what came of it."""

from contextlib import suppress
from functools import partial

from slack_sdk.errors import SlackApiError

from bot.domain.threads import has_reply, read_thread
from bot.i18n import _, speaking
from bot.intake import flags
from bot.runs.fixes import CHANGED, FIX_NOTICE, WATCH_NOTICE
from bot.slack.blocks import Json, Message, context, link, md, quote, section
from bot.slack.directory import UNREACHABLE, error_code
from bot.slack.features.flags import card
from bot.slack.hub import Hub
from bot.slack.routes import Routes
from storage.records.flags import Flag, FlagState, Gap
from storage.records.versions import CURRENT
from storage.records.work import Notice

routes = Routes()


async def thank_reporters(hub: Hub, flag: Flag) -> None:
    for reporter in _reporters(flag):
        await hub.poster.once(f"thanks {flag.id} {reporter}", partial(_thank, hub, flag, reporter))


@routes.notice(flags.OUTCOME_NOTICE)
async def tell_outcome(hub: Hub, notice: Notice) -> None:
    flag = await hub.store.read(flags.find, int(notice.subject))
    if flag is None or flag.state not in (FlagState.ADDED, FlagState.DISMISSED):
        return
    address = await address_of(hub, flag)
    for reporter in _reporters(flag):
        await hub.tell(f"outcome {flag.id} {flag.state} {reporter}", reporter, partial(_outcome, flag, address))


async def address_of(hub: Hub, flag: Flag) -> str:
    """The flagged message, or else the card: a pasted conversation has no message of its own."""
    if not flag.source.link and (sent := await hub.poster.find(card.key(flag))):
        with suppress(SlackApiError):
            return str((await hub.client.chat_getPermalink(channel=sent.channel, message_ts=sent.ts))["permalink"])
    return flag.source.link


def _reporters(flag: Flag) -> list[str]:
    return [report.reporter for report in flag.reports if report.reporter]


async def _thank(hub: Hub, flag: Flag, reporter: str) -> None:
    with speaking(await hub.locale(reporter)):
        payload = _thanks(flag).payload
    # Slack shows an ephemeral reply only in a thread that has others.
    thread = flag.thread.root if flag.thread.root not in ("", flag.thread.flagged) else None
    try:
        await hub.client.chat_postEphemeral(channel=flag.source.channel, user=reporter, thread_ts=thread, **payload)
    except SlackApiError as error:
        if error_code(error) not in UNREACHABLE | {"user_not_in_channel", "user_not_found"}:
            raise
        await hub.tell(f"thanks directly {flag.id} {reporter}", reporter, partial(_thanks, flag))


def _thanks(flag: Flag) -> Message:
    if flag.state is FlagState.ADDED:
        return Message(_("Thank you. That reply is already a test case, and I will tell you when it is fixed."))
    if flag.state is FlagState.DISMISSED:
        return Message(_("Thank you. The team had dismissed a flag on that reply, and your report is now on it too."))
    if flag.thread.gap is Gap.NOT_SAID and not has_reply(flag.thread):
        return Message(_("Thank you. That message is a notice from Slack, though. Flag the agent's reply instead."))
    if not has_reply(flag.thread):
        said = _("Thank you. I kept your report, but I do not have the agent's reply as text. Can you paste it?")
        return Message(said, [section(said, card.paste_button(flag))])
    if flag.thread.gap is Gap.UNREADABLE:
        return Message(
            _("Thank you for flagging that reply. I could not read its thread, so the team sees only that one message.")
        )
    return Message(
        _("Thank you for flagging that reply. The team will look at it, and I will tell you what comes of it.")
    )


def _outcome(flag: Flag, address: str) -> Message:
    if flag.state is FlagState.ADDED:
        said = _("The reply that you flagged is now a test case. I will tell you when it is fixed.")
    elif flag.reason:
        said = _("The team looked at the reply that you flagged, and dismissed the flag.")
    else:
        said = _("The team looked at the reply that you flagged, and dismissed the flag without giving a reason.")
    blocks = [section(said), quote(_("Why"), flag.reason)] if flag.reason else [section(said)]
    return Message(said, [*blocks, *reminder(flag, address)])


def reminder(flag: Flag, address: str) -> list[Json]:
    """Which flag a message is about, for someone who has made several."""
    blocks = []
    # In a private place, an operator may have picked or typed a reply that this reporter never saw.
    if not flag.source.private and (reply := read_thread(flag.thread).reply) and reply.text:
        blocks.append(quote(_("The reply"), reply.text, 300))
    pointer = link(address, _("View your flag"))
    return [*blocks, context(pointer)] if pointer else blocks


@routes.notice(FIX_NOTICE)
async def deliver_fix(hub: Hub, notice: Notice) -> None:
    flag_id, reporter = notice.subject.split()
    if flag := await hub.store.read(flags.find, int(flag_id)):
        message = partial(_fixed, flag, notice.detail, await address_of(hub, flag))
        await hub.tell(f"fixed {flag.id} {reporter}", reporter, message)


def _fixed(flag: Flag, version: str, address: str) -> Message:
    if version == CURRENT:
        sentence = _("✅ The problem that you flagged is fixed: the live agent now passes its test. Thank you.")
    else:
        sentence = _("✅ The problem that you flagged is fixed in {version}, which is approved for release. Thank you.")
    said = md(sentence, version=version)
    return Message(said, [section(said), *reminder(flag, address)])


@routes.notice(WATCH_NOTICE)
async def deliver_not_reproduced(hub: Hub, notice: Notice) -> None:
    flag_id, reporter = notice.subject.split()
    if flag := await hub.store.read(flags.find, int(flag_id)):
        message = partial(_not_reproduced, flag, notice.detail, await address_of(hub, flag))
        await hub.tell(f"not reproduced {flag.id} {reporter}", reporter, message)


def _not_reproduced(flag: Flag, detail: str, address: str) -> Message:
    said = _("I could not reproduce the reply that you flagged. It is being watched: every run tries it again.")
    if detail == CHANGED:
        said = _("The test of the reply that you flagged was changed, and now passes. If you see it again, flag it.")
    return Message(said, [section(said), *reminder(flag, address)])
