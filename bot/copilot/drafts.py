"""Drafting a flag's Standard: one call to the Copilot for each flag, whatever comes of it."""

from dataclasses import replace

from bot.calls.failures import CallFailed
from bot.calls.meter import Meter
from bot.config import Config
from bot.copilot import prompts
from bot.copilot.prompts import Material
from bot.domain.threads import feedback, likeliest_reading
from bot.errors import UserError
from bot.grading.judge import steps_text
from bot.grading.structured import StructuredModel
from bot.i18n import _
from bot.intake.open_forms import LATE_NOTICE
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import flags as stored
from storage.queries import labels, notices, testers
from storage.records.flags import Draft, Drafting, Flag, FlagState


def require_copilot(workspace: Workspace) -> None:
    if not workspace.has_copilot:
        raise UserError(_("No Copilot is set up. Set model under [copilot], and OPENAI_API_KEY or OPENAI_BASE_URL."))


def connect_copilot(workspace: Workspace, config: Config, meter: Meter, retries: int) -> StructuredModel:
    require_copilot(workspace)
    sparing = config.copilot.model_copy(update={"retries": min(retries, config.copilot.retries)})
    return workspace.model(replace(config, copilot=sparing), "copilot", sparing.model, meter)


def flag_sources(flag: Flag) -> dict[Material, str]:
    reading = likeliest_reading(flag.thread)
    return {
        Material.CONVERSATION: prompts.conversation_text(reading.history, reading.input),
        Material.REPLY: reading.reply.text if reading.reply else "",
        Material.FEEDBACK: feedback(flag, reading),
        Material.STEPS: steps_text(reading.steps) if reading.steps else "",
    }


async def write_draft(workspace: Workspace, flag_id: int) -> None:
    store, config = workspace.store, workspace.config
    flag = await store.write(_claim, flag_id)
    if flag is None:
        return
    offered, known = await store.read(testers.live), [label.name for label in await store.read(labels.every)]
    try:
        async with workspace.metered(config) as meter:
            model = connect_copilot(workspace, config, meter, retries=0)
            draft = await prompts.draft(model, flag_sources(flag), offered, known)
    except (CallFailed, UserError) as failure:
        draft = Draft(standard="", failure=failure.cause)
    await store.write(_keep, flag_id, draft)


def _claim(tx: Tx, flag_id: int) -> Flag | None:
    flag = stored.get(tx, flag_id)
    if flag is None or not flag.awaits_draft:
        return None
    if flag.drafting is Drafting.ASKED or flag.state is not FlagState.OPEN:
        _keep(tx, flag_id, Draft(standard="", failure=_("Drafting was interrupted.")))
        return None
    stored.save(tx, replace(flag, drafting=Drafting.ASKED))
    return flag


def _keep(tx: Tx, flag_id: int, draft: Draft) -> None:
    if flag := stored.get(tx, flag_id):
        stored.save(tx, replace(flag, draft=draft))
        notices.add(tx, LATE_NOTICE, flag_id)
