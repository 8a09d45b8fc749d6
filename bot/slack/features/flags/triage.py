"""Keeping a flag's card up to date, and answering its buttons."""

from functools import partial

from slack_sdk.errors import SlackApiError

from bot.i18n import _
from bot.intake import flags
from bot.slack.audience import audience_of
from bot.slack.blocks import Message, channel, md, modal
from bot.slack.directory import SLACK_TROUBLE, UNREACHABLE, error_code
from bot.slack.features.flags import card, reporters, thread_reader
from bot.slack.features.flags.card import PROVE_AGAIN
from bot.slack.forms import text_input
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.metadata import AboutOne
from bot.slack.routes import Routes
from storage.records.flags import Flag, FlagState
from storage.records.work import Notice

routes = Routes()

READ_ATTEMPTS = 4  # After these, the card goes out with what we have. The form tries again.


@routes.notice(flags.CARD_NOTICE)
async def deliver_card(hub: Hub, notice: Notice) -> None:
    flag = await hub.store.read(flags.find, int(notice.subject))
    if flag is None:
        await hub.poster.edit(f"card {notice.subject}", Message(_("This flag has been erased.")))
        return
    if flag.state is FlagState.COLLECTING:
        try:
            await thread_reader.collect(hub, flag)
        except SLACK_TROUBLE:
            if notice.attempts < READ_ATTEMPTS:
                raise
            await thread_reader.give_up(hub, flag)
        return  # Storing the thread has asked for the card again.
    try:
        await reporters.thank_reporters(hub, flag)
    finally:  # Trouble with a thank-you must not hold back the card.
        await _show_card(hub, flag)


async def _show_card(hub: Hub, flag: Flag) -> None:
    config = hub.workspace.config
    triage = config.slack.triage_channel
    try:
        message = card.card(flag, await audience_of(hub, triage), can_diagnose=hub.workspace.has_copilot)
        await hub.poster.show(card.key(flag), triage, message)
    except SlackApiError as error:
        if error_code(error) in UNREACHABLE:
            for operator in config.slack.operators:
                await hub.tell(
                    f"triage {triage} {flag.created_at.date()} {operator}", operator, partial(_no_triage, triage)
                )
        raise


def _no_triage(triage: str) -> Message:
    sentence = _(
        "I cannot post in the triage channel {channel}, so flags are waiting. "
        "Invite me there, or change triage_channel."
    )
    return Message(md(sentence, channel=channel(triage)))


@routes.action(card.DISMISS)
async def ask_for_reason(it: Interaction) -> None:
    flag = await it.store.read(flags.get_open, int(it.value))
    reason = text_input("reason", _("Why?"), multiline=True, optional=True, hint=_("The reporter is told this."))
    await it.open(
        modal(_("Dismiss flag"), [reason], callback=card.DISMISS, submit=_("Dismiss"), metadata=AboutOne(id=flag.id))
    )


@routes.submission(card.DISMISS)
async def dismiss(it: Interaction) -> None:
    await it.store.write(flags.dismiss, it.user, it.metadata(AboutOne).id, it.form.text("reason"))


@routes.action(card.REOPEN)
async def reopen(it: Interaction) -> None:
    await it.store.write(flags.reopen, int(it.value))


@routes.action(PROVE_AGAIN)
async def prove_again(it: Interaction) -> None:
    await it.store.write(flags.prove_again, int(it.value))
