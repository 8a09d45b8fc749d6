"""Add case: the form that turns a flag into a case.

What is saved is what the operator saw. The form names the conversation that it shows, and a draft that came later
changes no input by itself.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import limits
from bot.domain.redaction import has_stand_in
from bot.domain.text import digest, fold, one_line, shorten
from bot.domain.threads import candidate_replies, feedback, has_reply, read_thread
from bot.errors import Conflict, UserError
from bot.i18n import _
from bot.intake import flags, open_forms
from bot.intake.transcripts import write_transcript
from bot.slack import buttons, case_inputs, forms, pieces
from bot.slack.audience import OPERATOR
from bot.slack.blocks import OPTIONS, Json, button, context, divider, modal, option, section, select
from bot.slack.directory import SLACK_TROUBLE
from bot.slack.features.flags import card, draft_offer, listeners, thread_reader
from bot.slack.interaction import Interaction
from bot.slack.metadata import Metadata, metadata_of
from bot.slack.routes import Routes
from bot.suite.assignments import standard_field
from bot.suite.cases import NewCase
from storage.records.flags import Flag, WaitingForm
from storage.records.suite import CaseContent

routes = Routes()

REDRAW = "flag.redraw"
PICK_REPLY = "flag.pick_reply"
CORRECT = "flag.correct"
REREAD_SECONDS = 2.0  # After this, the form opens on the thread as it was stored.
NOTE_CHARS = limits.TEXT_CHARS // 2  # Of what people said, so that a long argument cannot keep a case from being saved.


@dataclass(frozen=True, kw_only=True)
class _Drawn(Metadata):
    flag: int
    conversation: str
    took_draft: bool = False


@dataclass(frozen=True, kw_only=True)
class _Sheet:
    """A form to draw or to save: what its inputs begin with, and what they hold."""

    flag: Flag
    choices: case_inputs.Choices
    start: case_inputs.Values
    now: case_inputs.Values
    took_draft: bool = False


@routes.action(buttons.ADD_CASE)
async def open_form(it: Interaction) -> None:
    flag = await it.store.read(flags.get_open, int(it.value))
    await it.wait_screen(_("Add case"), _("Reading the thread…"))
    if flag.thread.root:
        with suppress(*SLACK_TROUBLE):
            async with asyncio.timeout(REREAD_SECONDS):
                await thread_reader.collect(it.hub, flag)
    flag = await it.store.read(flags.get_open, flag.id)
    choices = await _choices(it, flag)
    start = _start(it, flag, choices)
    sheet = _Sheet(flag=flag, choices=choices, start=start, now=start)
    await _show(it, _with_draft(sheet) or sheet)


@routes.action(REDRAW)
async def redraw(it: Interaction) -> None:
    await _show(it, await _sheet(it, it.view))


@routes.action(PICK_REPLY)
async def pick_reply(it: Interaction) -> None:
    await it.store.write(flags.pick_reply, it.metadata(_Drawn).flag, it.value)
    await redraw(it)


@routes.action(draft_offer.USE_DRAFT)
async def use_draft(it: Interaction) -> None:
    sheet = await _sheet(it, it.view)
    if (drafted := _with_draft(sheet)) is None:
        raise UserError(_("Choose a Tester first, then press Use draft."))
    await _show(it, drafted)


@routes.submission(buttons.ADD_CASE)
async def save(it: Interaction) -> None:
    drawn = it.metadata(_Drawn)
    sheet = await _sheet(it, it.view)
    if drawn.conversation != _conversation(sheet.flag):
        warning = _("⚠️ The conversation changed while this form was open. Check it, then save again.")
        await it.show(_view(sheet, [section(warning)]))
        return
    try:
        await it.store.write(flags.add_case, it.user, drawn.flag, _new_case(sheet), it.config.limits.cases_per_agent)
    except UserError as error:
        if sheet.now.first_tester and (error.field or "").startswith("standard"):
            error.field = standard_field(case_inputs.FIRST_TESTER)
        raise


@routes.action(CORRECT)
async def open_transcript(it: Interaction) -> None:
    flag = await it.store.read(flags.get_open, it.metadata(_Drawn).flag)
    if has_reply(flag.thread):
        hint = _('Begin each turn with "Customer:", "Agent:" or "Staff:". What you type is kept as it is.')
        blocks = forms.long_input("transcript", _("Conversation"), _transcript(flag), hint=hint)
    else:
        blocks = listeners.transcript_inputs("", it.config)
    # Slack does not send the form beneath along with this one, and it has to be drawn again.
    await it.store.write(open_forms.cover, flag.id, it.user, it.view)
    metadata = _Drawn(flag=flag.id, conversation=_conversation(flag))
    await it.open(modal(_("Who said what"), blocks, callback=CORRECT, submit=_("Apply"), metadata=metadata))


@routes.submission(CORRECT)
async def apply_transcript(it: Interaction) -> None:
    drawn = it.metadata(_Drawn)
    flag = await it.store.read(flags.get_open, drawn.flag)
    if drawn.conversation != _conversation(flag):
        raise Conflict(_("Someone else has changed this conversation. Go back, and open it again."))
    if has_reply(flag.thread):
        await it.store.write(flags.correct_transcript, flag.id, it.form.long_text("transcript", _transcript(flag)))
    else:
        await it.store.write(flags.supply_transcript, it.config, flag.id, listeners.pasted(it.form))
    await it.ack()
    if beneath := await it.store.write(open_forms.uncover, flag.id, it.user):
        await _show(it, await _sheet(it, beneath), beneath["id"])


async def _choices(it: Interaction, flag: Flag) -> case_inputs.Choices:
    return await it.store.read(case_inputs.load_choices, it.config, flag.agent)


def _start(it: Interaction, flag: Flag, choices: case_inputs.Choices) -> case_inputs.Values:
    reading = read_thread(flag.thread)
    note = shorten(feedback(flag, reading), NOTE_CHARS)
    return case_inputs.Values(
        agent=flag.agent or ("" if choices.agents else it.config.agent_name(None)),
        content=CaseContent(input=reading.input, history=reading.history, note=note, recorded_steps=reading.steps),
        tester_ids=case_inputs.chosen_by_default(choices),
        shareable=False if flag.source.private else None,
    )


async def _sheet(it: Interaction, view: Json) -> _Sheet:
    """What a draft can fill begins as the view itself says, whatever has happened to the flag since."""
    form, drawn = forms.Form(view), metadata_of(view, _Drawn)
    flag = await it.store.read(flags.get_open, drawn.flag)
    choices = await _choices(it, flag)
    shown = [
        one
        for one in (case_inputs.FIRST_TESTER, *(tester.id for tester in choices.testers))
        if standard_field(one) in form
    ]
    start = replace(
        _start(it, flag, choices),
        labels=form.initial_text("labels").splitlines(),
        standards={one: form.initial_text(standard_field(one)) for one in shown},
        tester_ids=[int(value) for value in form.choices("testers")],
    )
    swapped = start.tester_ids and not set(start.tester_ids) & set(shown)
    if swapped and drawn.took_draft and flag.draft and not it.submitting:  # The draft goes along to the new Tester.
        start = replace(start, standards={start.tester_ids[0]: flag.draft.standard})
    return _Sheet(
        flag=flag, choices=choices, start=start, now=case_inputs.read(form, start, choices), took_draft=drawn.took_draft
    )


def _with_draft(sheet: _Sheet) -> _Sheet | None:
    draft = sheet.flag.draft
    now = draft_offer.with_draft(sheet.now, draft, sheet.choices) if draft and draft.standard else None
    if now is None:
        return None
    start = replace(sheet.start, tester_ids=now.tester_ids, standards=now.standards, labels=now.labels)
    return replace(sheet, start=start, now=now, took_draft=True)


def _new_case(sheet: _Sheet) -> NewCase:
    new = sheet.now.new_case()
    for tester in sheet.choices.testers:
        if new.new_tester and fold(tester.name) == fold(new.new_tester[0]):  # Made from another form meanwhile.
            return replace(new, standards={tester.id: new.new_tester[1]}, new_tester=None)
    return new


async def _show(it: Interaction, sheet: _Sheet, view_id: str = "") -> None:
    view = _view(sheet, [])
    shown = await (it.update(view_id, view) if view_id else it.show(view))
    if shown and sheet.flag.awaits_draft:
        await it.store.write(
            open_forms.wait_for_draft,
            sheet.flag.id,
            WaitingForm(view_id=shown["id"], hash=shown["hash"], user=it.user, view=view),
        )


def _view(sheet: _Sheet, warnings: list[Json]) -> Json:
    flag, reading = sheet.flag, read_thread(sheet.flag.thread)
    blocks = [*warnings, *_which_reply(flag), *pieces.earlier_turns(reading.history)]
    blocks += card.conversation(flag, reading, 1500)
    if reading.steps:
        blocks.append(pieces.tool_steps(reading.steps, OPERATOR, 1500))
    if has_stand_in(str(reading)):
        blocks.append(context(_("🔒 Personal data is shown as stand-ins. You can put a test account in their place.")))
    blocks += [_who_said_what(flag), divider()]
    blocks += draft_offer.draft_blocks(flag, sheet.choices.testers, taken=sheet.took_draft)
    editions = {"input": digest(reading.input)}
    if sheet.took_draft:
        owners = (case_inputs.FIRST_TESTER, *sheet.now.tester_ids)
        editions |= dict.fromkeys(("testers", "labels", *map(standard_field, owners)), "draft")
    blocks += case_inputs.draw(sheet.start, sheet.now, sheet.choices, REDRAW, editions)
    drawn = _Drawn(flag=flag.id, conversation=_conversation(flag), took_draft=sheet.took_draft)
    return modal(_("Add case"), blocks, callback=buttons.ADD_CASE, submit=_("Save"), metadata=drawn)


def _conversation(flag: Flag) -> str:
    """Names the part of a flag that a case is made from. Later comments leave it the same."""
    reading = read_thread(flag.thread)
    return digest(reading.history, reading.input, reading.reply and reading.reply.text, has_reply(flag.thread))


def _transcript(flag: Flag) -> str:
    return write_transcript(flag.thread.messages, flag.thread.flagged)


def _who_said_what(flag: Flag) -> Json:
    if not has_reply(flag.thread):
        return section(_("Do you have the conversation as text?"), button(_("Paste conversation"), CORRECT))
    if flag.thread.guessed:
        sentence = _("I split pasted text into these turns. Check who said what before you save.")
    else:
        sentence = _("Is a turn missing, or given to the wrong person?")
    return section(sentence, button(_("Edit conversation"), CORRECT))


def _which_reply(flag: Flag) -> list[Json]:
    replies = candidate_replies(flag.thread)[:OPTIONS]
    if [reply.id for reply in replies] in ([], [flag.thread.flagged]):
        return []
    options = [option(reply.id, one_line(reply.text, 75)) for reply in replies]
    return [
        section(
            _("Which reply was the bad one?"),
            select(PICK_REPLY, options, [flag.thread.flagged], hint=_("Choose a reply")),
        )
    ]
