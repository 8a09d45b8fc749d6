"""A 🚩, the message shortcut or `/codeer flag` becomes a stored flag. Anything slow happens later, from its notice."""

from contextlib import suppress
from dataclasses import dataclass

from slack_sdk.errors import SlackApiError

from bot.config import Config
from bot.domain import keys
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.intake import flags
from bot.intake.transcripts import split_transcript
from bot.slack import forms
from bot.slack.blocks import Json, Message, context, modal, prose, quote
from bot.slack.commands import parse_command
from bot.slack.features.flags import card
from bot.slack.forms import text_input
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.message_text import read_message
from bot.slack.metadata import AboutOne, FromChannel
from bot.slack.routes import Routes
from storage.records.flags import Flag, FlagState, Thread
from storage.records.suite import Source
from storage.records.work import Notice

routes = Routes()

FLAG_EMOJI = "triangular_flag_on_post"
SHORTCUT = "flag_bad_reply"
QUESTION = "flag.question"
TRANSCRIPT = "flag.transcript"


@dataclass(frozen=True, kw_only=True)
class _Flagged(FromChannel):
    ts: str


@routes.event("reaction_added", before_ack=True)
async def flag_by_reaction(it: Interaction) -> None:
    item = it.event["item"]
    if it.event["reaction"].partition("::")[0] == FLAG_EMOJI and item["type"] == "message":
        # The least that can be written, since Slack is waiting and many may come at once.
        await it.store.write(flags.note_reaction, item["channel"], item["ts"], it.user, it.event.get("item_user", ""))


@routes.notice(flags.REACTION_NOTICE)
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
    thread = Thread(messages=(message,) if message else (), flagged=ts, root=raw.get("thread_ts", ts))
    await it.store.write(flags.hold, it.config, keys.slack_flag_key(channel, ts), unknown_place(channel), thread)
    blocks = [
        quote(_("The message"), message.text if message else "", 500),
        comment_input(),
        context(_("This goes to the people who look after the agent. Nothing is posted in the thread.")),
    ]
    view = modal(
        _("Flag bad reply"), blocks, callback=QUESTION, submit=_("Flag"), metadata=_Flagged(channel=channel, ts=ts)
    )
    await it.open(view | {"notify_on_close": True})


@routes.submission(QUESTION, anyone=True)
async def flag_by_shortcut(it: Interaction) -> None:
    flagged = it.metadata(_Flagged)
    if not await _report(it.hub, it.user, flagged.channel, flagged.ts, it.form.text("comment")):
        await it.tell(already_flagged())


@routes.closing(QUESTION, anyone=True)
async def forget_unsent_flag(it: Interaction) -> None:
    flagged = it.metadata(_Flagged)
    await it.store.write(flags.drop_held, keys.slack_flag_key(flagged.channel, flagged.ts))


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


@routes.command("flag", lambda: {"flag": _("Report a bad reply by pasting its conversation.")}, anyone=True)
async def flag_by_command(it: Interaction) -> None:
    typed = parse_command(it.body["text"]).rest
    if any(turn.from_bot for turn in split_transcript(typed)):
        await _report_transcript(it, it.channel or "", typed, "")
        return
    blocks = [
        *transcript_inputs(typed, it.config),
        comment_input(),
        context(_("This goes to the people who look after the agent.")),
    ]
    await it.open(
        modal(
            _("Flag bad reply"),
            blocks,
            callback=TRANSCRIPT,
            submit=_("Flag"),
            metadata=FromChannel(channel=it.channel or ""),
        )
    )


@routes.submission(TRANSCRIPT, anyone=True)
async def flag_by_form(it: Interaction) -> None:
    await _report_transcript(it, it.metadata(FromChannel).channel, pasted(it.form), it.form.text("comment"))


@routes.action(card.PASTE, anyone=True)
async def ask_for_transcript(it: Interaction) -> None:
    flag = await _own_flag(it, int(it.value))
    blocks = transcript_inputs("", it.config)
    await it.open(
        modal(_("Paste conversation"), blocks, callback=card.PASTE, submit=_("Send"), metadata=AboutOne(id=flag.id))
    )


@routes.submission(card.PASTE, anyone=True)
async def supply_transcript(it: Interaction) -> None:
    flag = await _own_flag(it, it.metadata(AboutOne).id)
    await it.store.write(flags.supply_transcript, it.config, flag.id, pasted(it.form))
    await it.tell(_("Thank you. The conversation is now on the flag."))


def transcript_inputs(typed: str, config: Config) -> list[Json]:
    hint = _('Begin each turn on a new line, such as "Customer: …" and "Agent: …". End with the bad reply.')
    rest = forms.text_input(
        "rest",
        _("The rest, if it did not fit"),
        multiline=True,
        optional=True,
        hint=_("Slack takes 3,000 characters in each box."),
    )
    blocks = [*forms.long_input("transcript", _("Conversation"), typed, hint=hint), rest]
    if config.privacy.redact:
        blocks.append(context(_("🔒 Email addresses, phone numbers and card numbers are replaced by stand-ins.")))
    return blocks


def pasted(form: forms.Form) -> str:
    return f"{form.long_text('transcript', form.initial_text('transcript'))}\n{form.text('rest')}"


async def _report_transcript(it: Interaction, channel: str, text: str, comment: str) -> None:
    source = unknown_place(channel)
    _flag, is_new = await it.store.write(flags.report_transcript, it.config, source, text, it.user, comment)
    if not is_new:
        await it.tell(already_flagged())


async def _own_flag(it: Interaction, flag_id: int) -> Flag:
    flag = await it.store.read(flags.get, flag_id)
    if not it.operator and all(report.reporter != it.user for report in flag.reports):
        raise UserError(_("Only an operator, or someone who reported this flag, can add its conversation."))
    return flag
