"""Asking the Copilot why a reply was bad. It is never sent a case's note, or a fresh reply's personal data."""

import json
from contextlib import suppress

from bot.calls.failures import CallFailed
from bot.copilot import prompts
from bot.copilot.drafts import connect_copilot, flag_sources
from bot.copilot.prompts import Diagnosis, Material
from bot.domain.redaction import redact, redact_steps
from bot.errors import UserError
from bot.grading.judge import steps_text
from bot.i18n import _
from bot.intake import flags
from bot.runs import plan
from bot.runs.evidence import evidence_of
from bot.versions.resolution import resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import testers
from storage.records.versions import VersionContent
from storage.records.work import Evidence


async def of_flag(workspace: Workspace, flag_id: int, locale: str) -> Diagnosis:
    config = workspace.config
    flag = await workspace.store.read(flags.get, flag_id)
    sources = flag_sources(flag)
    if not sources[Material.REPLY]:
        raise UserError(_("This flag has no reply to diagnose yet. Press Add case, and paste the conversation there."))
    async with workspace.metered(config) as meter:
        model = connect_copilot(workspace, config, meter, retries=1)
        with suppress(UserError, CallFailed):  # The agent is unknown or silent, and so are its instructions.
            resolved = await resolve(workspace, config, meter, config.agent_name(flag.agent), None)
            sources |= _about_agent(resolved.content)
        return await prompts.diagnose(model, sources, locale)


async def of_grade(workspace: Workspace, run_id: int, case_id: int, tester_id: int, locale: str) -> Diagnosis:
    config = workspace.config
    run = await workspace.store.read(plan.get, run_id)
    found = await workspace.store.read(_evidence, run_id, case_id, tester_id)
    if found is None or found.reply is None:
        raise UserError(_("This run no longer has a reply to diagnose for that case. Run it again."))
    case, reply, steps = found.case.content, found.reply.text, found.reply.steps
    failed = [line for line in (found.scorecard.lines if found.scorecard else ()) if line.met is False]
    reasons = "\n".join(f"{line.line}: {line.reason}" for line in failed)
    if config.privacy.redact:
        reply, reasons, steps = redact(reply), redact(reasons), steps and redact_steps(steps)
    pinned = await workspace.store.read(testers.of_run, run_id)
    shared = next(one.content.standard for one in pinned if one.id == tester_id)
    example = f"One acceptable reply: {case.expected_output}" if case.expected_output else ""
    sources = {
        Material.CONVERSATION: prompts.case_text(case),
        Material.REPLY: reply or "(no text)",
        Material.FEEDBACK: reasons,
        Material.STEPS: "" if steps is None else steps_text(steps),
        Material.STANDARD: "\n".join(filter(None, (found.standard, shared, example))),
    }
    async with workspace.metered(config) as meter:
        model = connect_copilot(workspace, config, meter, retries=1)
        return await prompts.diagnose(model, sources | _about_agent(run.version.content), locale)


def _evidence(tx: Tx, run_id: int, case_id: int, tester_id: int) -> Evidence | None:
    return {one.tester_id: one for one in evidence_of(tx, run_id, [case_id])}.get(tester_id)


def _about_agent(version: VersionContent) -> dict[Material, str]:
    tools = version.tools
    return {
        Material.INSTRUCTIONS: version.instructions or "",
        Material.TOOLS: json.dumps(tools, ensure_ascii=False) if tools else "",
    }
