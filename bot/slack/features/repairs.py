"""Fix it: starting a repair, and its message, which shows its progress and then its result."""

import re
from functools import partial

from slack_sdk.errors import SlackApiError

from bot.config import Config
from bot.copilot.drafts import require_copilot
from bot.domain.fix_rule import ROUNDS
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.repairs import lifecycle, wording
from bot.repairs.lifecycle import Report
from bot.slack import buttons, pieces
from bot.slack.audience import OPERATOR, Audience, audience_of
from bot.slack.blocks import (
    Json,
    Message,
    actions,
    button,
    channel,
    context,
    divider,
    joined,
    md,
    modal,
    packed,
    person,
    quote,
    section,
)
from bot.slack.commands import parse_command
from bot.slack.directory import UNREACHABLE, error_code
from bot.slack.features.drafts.views import edit_blocks, next_step
from bot.slack.features.runs.launcher import check_reachable, report_channel
from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.versions import drafts
from storage.records.drafts import Attempt, Repair, RepairState
from storage.records.runs import Origin
from storage.records.work import Notice

routes = Routes()

FIX_ANYWAY, CANCEL, DETAILS = "repair.start_anyway", "repair.cancel", "repair.details"
REPLY_CHARS = 1500  # Shared among the cases.


@routes.command("fix", lambda: {"fix <case>": _("Have the Copilot edit the prompt, and prove that it fixes the case.")})
async def fix_command(it: Interaction) -> None:
    words, _options = parse_command(it.body["text"]).arguments(["agent"])
    if not re.fullmatch(r"(?:(?:cases?|ケース)? ?#?\d{1,9}[,、]? ?)+", typed := " ".join(words).lower()[:200]):
        raise UserError(_("Give the case's number, such as `/codeer fix 12`."))
    await _start(it, list(map(int, re.findall(r"\d+", typed))))


@routes.action(buttons.FIX)
async def fix_button(it: Interaction) -> None:
    await _start(it, it.ids)


@routes.action(FIX_ANYWAY)
async def fix_large(it: Interaction) -> None:
    await _start(it, it.ids, confirmed=True)


async def _start(it: Interaction, case_ids: list[int], *, confirmed: bool = False) -> None:
    require_copilot(it.hub.workspace)
    await check_reachable(it, where := report_channel(it))
    repair = await it.store.read(lifecycle.planned, it.config, Origin(requester=it.user, channel=where), case_ids)
    if repair.estimate > it.config.limits.ask_above_calls and not confirmed:
        go_on = button(_("Go on"), FIX_ANYWAY, " ".join(map(str, case_ids)), style="primary")
        await it.tell(Message(wording.estimate(repair), [section(wording.estimate(repair)), actions(go_on)]))
        return
    started = await it.store.write(lifecycle.start, it.config, repair)
    if started.joined or "command" not in it.body or where != it.channel:
        place = channel(started.repair.origin.channel or where)
        sentence = _("I am looking for a fix for {cases}. Follow it in {channel}.")
        await it.tell(Message(md(sentence, cases=wording.cases(repair.case_ids), channel=place)), replace=True)


@routes.action(CANCEL)
async def cancel(it: Interaction) -> None:
    await it.store.write(lifecycle.cancel, int(it.value), it.config.slack.language)


@routes.notice(drafts.REPAIR_NOTICE)
async def deliver(hub: Hub, notice: Notice) -> None:
    key, config = f"repair {notice.subject}", hub.workspace.config
    if (report := await hub.store.read(lifecycle.report, int(notice.subject))) is None:
        for one in (key, *(f"{key} try {position}" for position in range(ROUNDS))):
            await hub.poster.edit(one, Message(_("This repair was erased with one of its cases.")))
        return
    repair = report.repair
    if not (where := repair.origin.channel):
        return
    try:
        with speaking(await hub.locale(where)):
            audience = await audience_of(hub, where)
            sent = await hub.poster.show(key, where, message(report, audience, config))
            if repair.state is not RepairState.RUNNING:
                # Editing a message notifies nobody.
                mention = joined([person(repair.origin.requester), wording.headline(repair)], " ")
                await hub.poster.say(f"{key} mention", where, Message(mention), sent.ts)
                for position, blocks in enumerate(packed(_refused_edits(report, audience))):
                    await hub.poster.say(f"{key} try {position}", where, Message(_("What was tried"), blocks), sent.ts)
    except SlackApiError as error:
        if error_code(error) not in UNREACHABLE:
            raise
        if repair.state is not RepairState.RUNNING:
            await hub.tell(f"{key} undelivered", repair.origin.requester, partial(_in_brief, repair))


def message(report: Report, audience: Audience, config: Config) -> Message:
    repair, draft = report.repair, report.draft
    headline = wording.headline(repair)
    history = [
        _try_line(repair, number, one)
        for number, one in wording.tries(repair)
        if one.finding or repair.state is not RepairState.RUNNING
    ]
    tried = [section(joined(history, "\n"))] if history else []
    if repair.state is RepairState.RUNNING:
        doing = md("*{headline}*\n⏳ {progress}", headline=headline, progress=wording.progress(repair))
        stop = button(_("Cancel"), CANCEL, repair.id, style="danger")
        return Message(headline, [section(doing, stop), *tried, context(wording.estimate(repair))])
    blocks = [section(md("*{headline}*", headline=headline)), *tried]
    last = repair.attempts[-1] if repair.attempts else None
    if last and not _may_show(report, audience):
        blocks.append(context(_("The texts are not for this channel, so only operators can open them.")))
        blocks.append(actions(button(_("Details"), DETAILS, repair.id)))
    elif last:
        blocks += _result(report, last, audience)
    if draft and report.is_edited:
        blocks.append(
            context(
                _("⚠️ {draft} has been edited since, so this no longer shows what it does.").format(draft=draft.name)
            )
        )
    if draft and draft.state in drafts.EDITABLE:
        blocks.append(
            actions(next_step(draft, config), buttons.edit_draft(draft.name), buttons.discard_draft(draft.name))
        )
    elif not draft and drafts.prompt_files(config, repair.agent) and repair.state is not RepairState.NOT_REPRODUCED:
        blocks.append(actions(buttons.edit_prompt(case_id=repair.case_ids[0])))
    state = drafts.state_sentence(draft) if draft else ""
    return Message(headline, [*blocks, context(state, _("Model calls: {count}").format(count=report.calls))])


@routes.action(DETAILS)
async def show_details(it: Interaction) -> None:
    if (report := await it.store.read(lifecycle.report, int(it.value))) is None:
        raise UserError(_("This repair was erased with one of its cases."))
    refused = (block for group in _refused_edits(report, OPERATOR) for block in group)
    await it.open(modal(_("Fix it"), [*message(report, OPERATOR, it.config).blocks, *refused]))


def _may_show(report: Report, audience: Audience) -> bool:
    """The Copilot's words may tell of any case that it was shown."""
    return all(map(audience.may_see, report.cases.values()))


def _result(report: Report, last: Attempt, audience: Audience) -> list[Json]:
    repair = report.repair
    is_offered = report.draft or repair.state is RepairState.UNTESTED
    blocks = [block for edit in last.edits for block in edit_blocks(edit)] if is_offered else []
    blocks += [context(f"⚠️ {wording.borrowed(last)}")] if is_offered and last.borrowed else []
    if last.reason and (is_offered or repair.state is RepairState.OTHER_CAUSE):
        blocks.append(quote(_("The Copilot says"), audience.masked(last.reason), 1000))
    limit = REPLY_CHARS // len(repair.case_ids)
    for target in repair.targets if report.draft else ():
        title = pieces.case_title(report.cases[target.case_id], audience)
        blocks += [divider(), section(joined([title, wording.evidence(target, last)], "\n"))]
        if after := last.trials.get(target.case_id):
            blocks.append(quote(_("Reply before"), audience.masked(target.example.reply), limit))
            blocks.append(quote(_("Reply after"), audience.masked(after.reply), limit))
    return blocks


def _refused_edits(report: Report, audience: Audience) -> list[list[Json]]:
    repair = report.repair
    tries = wording.tries(repair)[: -1 if report.draft or repair.state is RepairState.UNTESTED else None]
    return [
        [
            section(_try_line(repair, number, one)),
            *(block for edit in one.edits for block in edit_blocks(edit)),
        ]
        for number, one in tries
        if one.edits and _may_show(report, audience)
    ]


def _in_brief(repair: Repair) -> Message:
    return Message(said := wording.headline(repair), [section(said, button(_("Details"), DETAILS, repair.id))])


def _try_line(repair: Repair, number: int, one: Attempt) -> str:
    return _("Try {number}: {outcome}").format(number=number, outcome=wording.outcome(repair, one))
