"""Diagnose: the Copilot's suggestion of why a reply was bad, in the operator's own modal."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.calls.failures import CallFailed
from bot.copilot import diagnosis
from bot.copilot.prompts import Cause, Diagnosis, Material, Remedy
from bot.errors import UserError
from bot.i18n import _
from bot.slack import buttons
from bot.slack.blocks import Json, actions, context, divider, header, modal, quote
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite import cases
from bot.versions.drafts import prompt_files

routes = Routes()


@routes.action(buttons.DIAGNOSE_FLAG)
async def diagnose_flag(it: Interaction) -> None:
    await _diagnose(it, partial(diagnosis.of_flag, it.hub.workspace, int(it.value)), None)


@routes.action(buttons.DIAGNOSE_GRADE)
async def diagnose_grade(it: Interaction) -> None:
    run_id, case_id, tester_id = it.ids
    await _diagnose(it, partial(diagnosis.of_grade, it.hub.workspace, run_id, case_id, tester_id), case_id)


async def _diagnose(it: Interaction, ask: Callable[[str], Awaitable[Diagnosis]], case_id: int | None) -> None:
    await it.wait_screen(_("Diagnosis"), _("The Copilot is reading the conversation…"))
    try:
        found = await ask(await it.hub.locale(it.user))
    except CallFailed as failure:
        message = _("There is no diagnosis. {cause} Nothing was changed, and you can press Diagnose again.")
        raise UserError(message.format(cause=failure.cause)) from None
    blocks = _blocks(found)
    agent = (await it.store.read(cases.get, case_id)).agent if case_id else next(iter(it.config.agents))
    is_known = case_id or len(it.config.agents) == 1
    if is_known and agent in it.config.agents and prompt_files(it.config, agent):
        fix = buttons.fix([case_id]) if case_id else None
        blocks.append(actions(fix, buttons.edit_prompt(case_id=case_id, agent=agent)))
    await it.show(modal(_("Diagnosis"), blocks))


def _blocks(found: Diagnosis) -> list[Json]:
    causes = {
        Cause.INSTRUCTIONS: _("Likely cause: the instructions"),
        Cause.TOOLS: _("Likely cause: the tools"),
        Cause.DATA: _("Likely cause: the data"),
        Cause.STANDARD: _("Likely cause: the Standard itself"),
    }
    remedies = {
        Remedy.REWRITE_RULE: _("Suggested change: rewrite a rule"),
        Remedy.TIGHTEN_TOOL_USE: _("Suggested change: tighten when a tool is used"),
        Remedy.ADD_KNOWLEDGE: _("Suggested change: add missing knowledge"),
        Remedy.MOVE_HANDOFF: _("Suggested change: move the handoff boundary"),
    }
    sources = {
        Material.CONVERSATION: _("From the conversation"),
        Material.REPLY: _("From the reply"),
        Material.FEEDBACK: _("From the feedback"),
        Material.STEPS: _("From the Tool Steps"),
        Material.INSTRUCTIONS: _("From the agent's instructions"),
        Material.TOOLS: _("From the agent's tools"),
        Material.STANDARD: _("From the Standard"),
    }
    evidence = [quote(sources[source], words, 600) for source, words in found.evidence]
    return [
        header(causes[found.cause]),
        context(_("This is a suggestion from the Copilot. It can be wrong, and nothing has been changed.")),
        quote(_("Why"), found.reasoning, 1500),
        quote(remedies[found.remedy], found.change),
        divider(),
        *(evidence or [context(_("⚠️ The Copilot quoted nothing that I could find in its sources."))]),
    ]
