"""Conversations from outside Slack: `/codeer flag`, and the transcript that a screenshot still needs."""

from bot.config import Config
from bot.domain.transcripts import split_transcript
from bot.errors import UserError
from bot.i18n import _
from bot.slack import forms
from bot.slack.blocks import Json, context, modal
from bot.slack.commands import parse_command
from bot.slack.features.flags import card, intake
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite import flags
from storage.records.flags import Flag

routes = Routes()

TRANSCRIPT = "flag.transcript"


@routes.command("flag", lambda: {"flag": _("Report a bad reply by pasting its conversation.")}, anyone=True)
async def flag_by_command(it: Interaction) -> None:
    typed = parse_command(it.body["text"]).rest
    if any(turn.from_bot for turn in split_transcript(typed)):
        await _report(it, it.channel or "", typed, "")
        return
    blocks = [
        *transcript_inputs(typed, it.config),
        intake.comment_input(),
        context(_("This goes to the people who look after the agent.")),
    ]
    await it.open(modal(_("Flag bad reply"), blocks, callback=TRANSCRIPT, submit=_("Flag"), metadata=it.channel))


@routes.submission(TRANSCRIPT, anyone=True)
async def flag_by_form(it: Interaction) -> None:
    await _report(it, it.metadata or "", pasted(it.form), it.form.text("comment"))


@routes.action(card.PASTE, anyone=True)
async def ask_for_transcript(it: Interaction) -> None:
    flag = await _own_flag(it, int(it.value))
    blocks = transcript_inputs("", it.config)
    await it.open(modal(_("Paste conversation"), blocks, callback=card.PASTE, submit=_("Send"), metadata=flag.id))


@routes.submission(card.PASTE, anyone=True)
async def supply_transcript(it: Interaction) -> None:
    flag = await _own_flag(it, it.metadata)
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


async def _report(it: Interaction, channel: str, text: str, comment: str) -> None:
    source = intake.unknown_place(channel)
    _flag, is_new = await it.store.write(flags.report_transcript, it.config, source, text, it.user, comment)
    if not is_new:
        await it.tell(intake.already_flagged())


async def _own_flag(it: Interaction, flag_id: int) -> Flag:
    flag = await it.store.read(flags.get, flag_id)
    if not it.operator and all(report.reporter != it.user for report in flag.reports):
        raise UserError(_("Only an operator, or someone who reported this flag, can add its conversation."))
    return flag
