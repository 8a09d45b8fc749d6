"""Add case: the form that turns a flag into a case."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.domain.text import digest, one_line
from bot.domain.threads import candidate_replies, read_thread
from bot.i18n import _
from bot.slack import buttons, pieces
from bot.slack.audience import OPERATOR
from bot.slack.blocks import OPTIONS, Json, divider, modal, option, section, select
from bot.slack.directory import SLACK_TROUBLE
from bot.slack.features.cases import fields
from bot.slack.features.flags import card, collecting
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite import flags
from storage.records.flags import Flag
from storage.records.suite import CaseContent

routes = Routes()

REDRAW = "flag.redraw"
PICK_REPLY = "flag.pick_reply"
REREAD_SECONDS = 2.0  # After this, the form opens on the thread as it was stored.


@routes.action(buttons.ADD_CASE)
async def open_form(it: Interaction) -> None:
    flag = await it.store.read(flags.get_open, int(it.value))
    await it.wait_screen(_("Add case"), _("Reading the thread…"))
    if flag.thread.root:
        with suppress(*SLACK_TROUBLE):
            async with asyncio.timeout(REREAD_SECONDS):
                flag = await collecting.collect(it.hub, flag)
    choices = await _choices(it, flag)
    start = _start(it, flag, choices)
    await it.show(_view(flag, start, start, choices))


@routes.action(REDRAW)
async def redraw(it: Interaction) -> None:
    await _redraw(it, await it.store.read(flags.get_open, it.metadata))


@routes.action(PICK_REPLY)
async def pick_reply(it: Interaction) -> None:
    flag = await it.store.read(flags.get_open, it.metadata)
    await _redraw(
        it, await it.store.write(flags.set_thread, it.config, flag.id, replace(flag.thread, flagged=it.value))
    )


@routes.submission(buttons.ADD_CASE)
async def save(it: Interaction) -> None:
    flag = await it.store.read(flags.get_open, it.metadata)
    choices = await _choices(it, flag)
    values = fields.read(it.form, _start(it, flag, choices), choices)
    await it.store.write(flags.add_case, it.user, flag.id, values.new_case(), it.config.limits.cases_per_agent)


async def _redraw(it: Interaction, flag: Flag) -> None:
    choices = await _choices(it, flag)
    start = _start(it, flag, choices)
    await it.show(_view(flag, start, fields.read(it.form, start, choices), choices))


async def _choices(it: Interaction, flag: Flag) -> fields.Choices:
    return await it.store.read(fields.load_choices, () if flag.agent else list(it.config.agents))


def _start(it: Interaction, flag: Flag, choices: fields.Choices) -> fields.Values:
    reading = read_thread(flag.thread)
    return fields.Values(
        agent=flag.agent or ("" if choices.agents else it.config.agent_name(None)),
        content=CaseContent(
            reading.input, reading.history, note=card.feedback(flag, reading), recorded_steps=reading.steps
        ),
        tester_ids=fields.chosen_by_default(choices),
        shareable=False if flag.source.private else None,
    )


def _view(flag: Flag, start: fields.Values, now: fields.Values, choices: fields.Choices) -> Json:
    reading = read_thread(flag.thread)
    blocks = [*_which_reply(flag), *pieces.earlier_turns(reading.history), *card.conversation(flag, reading, 1500)]
    if reading.steps:
        blocks.append(pieces.tool_steps(reading.steps, OPERATOR, 1500))
    editions = {"input": digest(reading.input)}
    blocks += [divider(), *fields.draw(start, now, choices, REDRAW, editions)]
    return modal(_("Add case"), blocks, callback=buttons.ADD_CASE, submit=_("Save"), metadata=flag.id)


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
