"""Diagnose: the Copilot's suggestion of why a reply was bad, in the operator's own modal."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.calls.failures import CallFailed
from bot.copilot import diagnosis
from bot.copilot.prompts import Cause, Diagnosis, Material, Remedy
from bot.errors import UserError
from bot.i18n import _
from bot.slack import buttons
from bot.slack.blocks import Json, context, divider, header, modal, quote
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes

routes = Routes()


@routes.action(buttons.DIAGNOSE_FLAG)
async def diagnose_flag(it: Interaction) -> None:
    await _diagnose(it, partial(diagnosis.of_flag, it.hub.workspace, int(it.value)))


@routes.action(buttons.DIAGNOSE_GRADE)
async def diagnose_grade(it: Interaction) -> None:
    run_id, case_id, tester_id = it.ids
    await _diagnose(it, partial(diagnosis.of_grade, it.hub.workspace, run_id, case_id, tester_id))


async def _diagnose(it: Interaction, ask: Callable[[str], Awaitable[Diagnosis]]) -> None:
    await it.wait_screen(_("Diagnosis"), _("The Copilot is reading the conversation…"))
    try:
        found = await ask(await it.hub.locale(it.user))
    except CallFailed as failure:
        message = _("There is no diagnosis. {cause} Nothing was changed, and you can press Diagnose again.")
        raise UserError(message.format(cause=failure.cause)) from None
    await it.show(modal(_("Diagnosis"), _blocks(found)))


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
