"""A 🚩 reaction or the message shortcut becomes a stored flag. Everything slow happens later, from its notice."""

from contextlib import suppress

from slack_sdk.errors import SlackApiError

from bot.domain import keys
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.slack.blocks import Json, Message, context, modal, prose, quote
from bot.slack.forms import text_input
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.reading import read_message
from bot.slack.routes import Routes
from bot.suite import flags
from storage.queries import notices
from storage.records.flags import FlagState, Thread
from storage.records.suite import Source
from storage.records.work import Notice

routes = Routes()

FLAG_EMOJI = "triangular_flag_on_post"
SHORTCUT = "flag_bad_reply"
QUESTION = "flag.question"
REACTION_NOTICE = "reaction"  # Subject: the channel, the message and who reacted. Detail: the message's author.


@routes.event("reaction_added", before_ack=True)
async def flag_by_reaction(it: Interaction) -> None:
    item = it.event["item"]
    if it.event["reaction"].partition("::")[0] == FLAG_EMOJI and item["type"] == "message":
        # The least that can be written, since Slack is waiting and many may come at once.
        reaction = f"{item['channel']} {item['ts']} {it.user}"
        await it.store.write(notices.add, REACTION_NOTICE, reaction, it.event.get("item_user", ""))


@routes.notice(REACTION_NOTICE)
async def take_reaction(hub: Hub, notice: Notice) -> None:
    channel, ts, user = notice.subject.split()
    with speaking(await hub.locale(user)):
        try:
            _refuse_own(hub, notice.detail)
            await _report(hub, user, channel, ts, "")
        except UserError as error:
            with suppress(SlackApiError):
                await hub.client.chat_postEphemeral(channel=channel, user=user, **Message(prose(str(error))).payload)


@routes.shortcut(SHORTCUT, anyone=True)
async def ask_what_should_have_happened(it: Interaction) -> None:
    raw, channel = it.body["message"], it.body["channel"]["id"]
    _refuse_own(it.hub, raw.get("user"))
    message, ts = read_message(raw), raw["ts"]
    thread = Thread((message,) if message else (), ts, root=raw.get("thread_ts", ts))
    await it.store.write(flags.hold, it.config, keys.slack_flag_key(channel, ts), unknown_place(channel), thread)
    blocks = [
        quote(_("The message"), message.text if message else "", 500),
        comment_input(),
        context(_("This goes to the people who look after the agent. Nothing is posted in the thread.")),
    ]
    view = modal(_("Flag bad reply"), blocks, callback=QUESTION, submit=_("Flag"), metadata=[channel, ts])
    await it.open(view | {"notify_on_close": True})


@routes.submission(QUESTION, anyone=True)
async def flag_by_shortcut(it: Interaction) -> None:
    channel, ts = it.metadata
    if not await _report(it.hub, it.user, channel, ts, it.form.text("comment")):
        await it.tell(already_flagged())


@routes.closing(QUESTION, anyone=True)
async def forget_unsent_flag(it: Interaction) -> None:
    await it.store.write(flags.drop_held, keys.slack_flag_key(*it.metadata))


def comment_input() -> Json:
    return text_input("comment", _("What should have happened?"), multiline=True, optional=True)


def already_flagged() -> str:
    return _("Thank you. You had already flagged this, and anything new that you wrote is now on that flag.")


async def _report(hub: Hub, user: str, channel: str, ts: str, comment: str) -> bool:
    """Whether this reporter is new to the flag."""
    key, source, thread = keys.slack_flag_key(channel, ts), unknown_place(channel), Thread(flagged=ts, root=ts)
    _flag, is_new = await hub.store.write(
        flags.report, hub.workspace.config, key, source, thread, user, comment, state=FlagState.COLLECTING
    )
    return is_new


def _refuse_own(hub: Hub, author: str | None) -> None:
    if author == hub.bot_user:
        raise UserError(_("That message is mine. Flag the agent's reply instead."))


def unknown_place(channel: str) -> Source:
    return Source(channel=channel, private=True)
