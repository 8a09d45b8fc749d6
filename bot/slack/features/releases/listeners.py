"""`/codeer release`, the button on a verdict, and submitting the checklist."""

from dataclasses import replace

from bot.calls.failures import CallFailed
from bot.errors import UserError
from bot.i18n import _
from bot.releases import approval, evidence, gate
from bot.releases.gate import Candidate
from bot.runs import plan
from bot.slack import buttons
from bot.slack.blocks import channel, md, modal, section
from bot.slack.commands import parse_command
from bot.slack.features.releases import form
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.versions import drafts
from bot.versions.resolution import ResolvedVersion
from storage.records.releases import Checklist

routes = Routes()


def _usage() -> dict[str, str]:
    return {"release [version]": _("Approve a version on its latest runs. It takes --agent and --revision too.")}


@routes.command("release", _usage)
async def release_command(it: Interaction) -> None:
    words, options = parse_command(it.body["text"]).arguments(("agent", "version", "revision"))
    await _open(it, options.get("agent", ""), options.get("version", " ".join(words)), options.get("revision", ""))


@routes.action(buttons.RELEASE)
async def release_run(it: Interaction) -> None:
    run = await it.store.read(plan.get, int(it.value))
    await _open(it, run.version.agent, run.version.name, run.options.revision)


@routes.action(buttons.RELEASE_DRAFT)
async def release_draft(it: Interaction) -> None:
    draft = await it.store.read(drafts.get, it.value)
    await _open(it, draft.agent, draft.name, "")


@routes.action(form.CHECK_AGAIN)
async def check_again(it: Interaction) -> None:
    shown = it.metadata(form.Shown)
    resolved = await _find_again(it, shown.candidate)
    await _show(it, gate.candidate_of(resolved), shown.channel, form.read(it.form) if "approver" in it.form else None)


@routes.submission(form.APPROVE)
async def approve(it: Interaction) -> None:
    shown, answers = it.metadata(form.Shown), form.read(it.form)
    checklist, candidate = approval.checked(answers.checklist), shown.candidate
    if not checklist.override and any(answers.tester_ids is None or one in answers.tester_ids for one in shown.doubted):
        message = _("The evidence marked ⚠️ stops this release. Run it again and press Check again, or give a reason.")
        raise UserError(message, field="override")
    await it.wait_screen(_("Release"), _("Checking the version and its evidence once more…"))
    request = approval.Approval(
        checklist=checklist,
        recorded_by=it.user,
        tester_ids=answers.tester_ids,
        channel=shown.channel,
        seen=shown.fingerprint,
    )
    try:
        resolved = await _find_again(it, candidate)
        candidate = gate.candidate_of(resolved)
        release = await it.store.write(approval.approve, it.config, resolved, request)
    except (UserError, CallFailed) as refusal:
        await _show(it, candidate, shown.channel, answers, str(refusal))
        return
    sentence = _("✅ {version} is approved as release {id}. The record goes to {channel}.")
    done = md(sentence, version=candidate.name, id=release.id, channel=channel(shown.channel))
    await it.show(modal(_("Release"), [section(done)]))


async def _open(it: Interaction, agent: str, version: str, revision: str) -> None:
    await it.wait_screen(_("Release"))
    workspace = it.hub.workspace
    resolved = await gate.find_version(workspace, workspace.fresh_config(), agent, version, revision)
    await _show(it, gate.candidate_of(resolved), await _record_channel(it), None)


async def _find_again(it: Interaction, candidate: Candidate) -> ResolvedVersion:
    workspace = it.hub.workspace
    return await gate.find_version(
        workspace, workspace.fresh_config(), candidate.agent, candidate.name, candidate.revision
    )


async def _show(
    it: Interaction, candidate: Candidate, where: str, answers: form.Answers | None, refusal: str = ""
) -> None:
    dossier = await it.store.read(evidence.gather, it.config, candidate)
    if answers is None:
        last = dossier.previous.checklist if dossier.previous else Checklist(approver=it.user)
        answers = form.Answers(replace(last, approver=it.user, override=""))
    draft = await it.store.read(drafts.of_version, it.config, candidate.agent, candidate.name)
    await it.show(form.view(dossier, where, answers, drafts.beside_live(it.config, draft) if draft else None, refusal))


async def _record_channel(it: Interaction) -> str:
    """A record is for the team, so from a direct message, or a channel closed to us, it goes to triage."""
    if it.channel and not it.channel.startswith("D") and (await it.hub.directory.place(it.channel)).reachable:
        return it.channel
    return it.config.slack.triage_channel
