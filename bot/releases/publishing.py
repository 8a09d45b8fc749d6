"""An approved draft going live: written to its files, deployed, seen there and, after a rollback, taken back."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from bot import limits
from bot.agents.prompt_files import PromptFiles
from bot.calls.failures import CallFailed
from bot.calls.programs import run_program
from bot.config import Config
from bot.domain.prompt_edits import carried
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.releases import gate
from bot.releases.approval import PUBLISH_NOTICE, tell_on_evidence
from bot.runs import plan
from bot.text_files import replace_text
from bot.versions import drafts
from bot.versions.drafts import Standing
from bot.versions.resolution import resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import drafts as stored
from storage.queries import notices, releases
from storage.records.drafts import Draft, DraftState, Prompt
from storage.records.releases import Release
from storage.records.runs import Origin
from storage.records.suite import CaseFilter
from storage.records.versions import CURRENT

NEWS_NOTICE = "draft_news"  # Subject: the release, and a word that tells its news apart. Detail: the sentence.
_MOVING = (DraftState.PUBLISHING, DraftState.UNDOING)


def command_of(config: Config, agent: str) -> Sequence[str]:
    return (agent in config.agents and config.agents[agent][CURRENT].publish) or ()


async def approval_of(workspace: Workspace, config: Config, draft: Draft) -> gate.Answer:
    """Of its text as it is now, on top of the live prompt as that is now."""
    release = await workspace.store.read(releases.get, draft.release_id or 0)
    async with workspace.metered(config) as meter:
        revision = release.version.content.revision if release else ""
        resolved = await resolve(workspace, config, meter, draft.agent, draft.name, revision)
    return await workspace.store.read(gate.check, gate.candidate_of(resolved))


async def apply(workspace: Workspace, name: str) -> tuple[list[str], gate.Answer]:
    """Returns the files that it wrote, and whether what they hold is approved."""
    config = workspace.fresh_config()
    now = await workspace.store.read(drafts.standing, config, name)
    if now.draft.state in (DraftState.ON_TRIAL, *_MOVING):
        raise _busy(now.draft)
    answer = await approval_of(workspace, config, now.draft)
    if now.live != now.draft.base and not (now.is_live or answer.approved):
        message = _(
            "The live prompt has changed since {draft} was made, so nothing was written. Run it and approve it."
        )
        raise UserError(message.format(draft=now.draft.name))
    return _write(now.files, now.prompt), answer


async def ask_to_publish(workspace: Workspace, actor: str, name: str) -> None:
    config = workspace.fresh_config()
    now = await workspace.store.read(drafts.standing, config, name)
    if not command_of(config, now.draft.agent):
        raise UserError(_("The agent's config has no publish command."))
    if not (answer := await approval_of(workspace, config, now.draft)).approved:
        raise UserError(answer.reason)
    now.files.rewritten(now.prompt)  # Refuses now what could not be written later.
    await workspace.store.write(_begin, actor, now)


def _begin(tx: Tx, actor: str, now: Standing) -> None:
    draft = drafts.get(tx, now.draft.name)
    if moving := next((one for one in stored.in_states(tx, _MOVING) if one.agent == draft.agent), None):
        raise _busy(moving)
    if draft != now.draft or draft.state is not DraftState.APPROVED:
        raise _busy(draft)
    _move(tx, replace(draft, state=DraftState.PUBLISHING, replaced=now.live, published=now.prompt, publisher=actor))
    notices.add(tx, PUBLISH_NOTICE, draft.id)


async def carry_out(workspace: Workspace, draft_id: int) -> None:
    """After a crash it starts again, so the command may run twice."""
    config, draft = workspace.config, await workspace.store.read(stored.get, draft_id)
    if not (draft and draft.state in _MOVING and draft.replaced and draft.published):
        return
    forward, cause = draft.state is DraftState.PUBLISHING, ""
    old, new = (draft.replaced, draft.published) if forward else (draft.published, draft.replaced)
    try:
        live = (files := drafts.editable_files(config, draft.agent)).read()
        # Going forward it must be exactly what was approved. Going back, later changes elsewhere are kept.
        goal = new if live in (old, new) else None if forward else carried(old, new, live)
        if goal is None:
            raise UserError(_("The live prompt has changed since."))
        try:
            _write(files, goal)
            await _deploy(config, draft.agent)
        except (CallFailed, UserError):
            if forward and files.read() in (goal, replace(goal, tools=old.tools)):
                _write(files, old)
            raise
    except (CallFailed, UserError) as failure:
        cause = str(failure)
    await workspace.store.write(_end, draft, cause)


def _end(tx: Tx, draft: Draft, cause: str) -> None:
    if draft.state is DraftState.UNDOING:
        after = replace(draft, state=DraftState.OPEN, replaced=None, published=None)
        sentence = _("⛔ The prompt from before {draft} may not be live again. An engineer must see to it. {cause}")
        sentence = sentence if cause else _("↩️ The prompt from before {draft} is published again.")
    elif cause:
        after = replace(draft, state=DraftState.APPROVED, replaced=None, published=None)
        sentence = _("⛔ {draft} was not published, and its files are as they were. {cause}")
    else:
        after, sentence = replace(draft, state=DraftState.APPROVED), ""
    _move(tx, after, sentence.format(draft=draft.name, cause=cause))


async def notice_going_live(workspace: Workspace) -> None:
    """However an approved draft got there: published, applied, or merged from its patch."""
    for draft in await workspace.store.read(stored.in_states, [DraftState.APPROVED]):
        config = workspace.config
        with (
            speaking(config.slack.language),
            suppress(UserError, CallFailed),
        ):  # Until the config is mended, or the agent answers.
            if drafts.beside_live(config, draft).is_live and (
                release := await workspace.store.read(releases.get, draft.release_id or 0)
            ):
                origin = Origin(
                    requester=draft.publisher or release.recorded_by,
                    channel=release.channel or config.slack.triage_channel,
                )
                request = plan.RunRequest(origin=origin, tester_id=None, cases=CaseFilter(agent=draft.agent))
                await workspace.store.write(_went_live, draft, release, await plan.prepare(workspace, request))


def _went_live(tx: Tx, draft: Draft, release: Release, prepared: plan.Plan) -> None:
    if stored.get(tx, draft.id) != draft:
        return
    run = plan.start(tx, prepared).run
    if prepared.version.content.described() | {"revision": ""} == release.version.content.described() | {
        "revision": ""
    }:
        tell_on_evidence(tx, release, CURRENT)
        sentence = _("✅ {draft} is live. Run {run} checks it there, and closes the problems that it has mended.")
    else:
        sentence = _("⚠️ {draft} is live, together with changes that were not approved with it. Run {run} checks them.")
    _move(tx, replace(draft, state=DraftState.LIVE), sentence.format(draft=draft.name, run=run.id))


def _move(tx: Tx, draft: Draft, news: str = "") -> None:
    drafts.save(tx, draft)
    if news:
        notices.add(tx, NEWS_NOTICE, f"{draft.release_id} {uuid4().hex}", news)


def _busy(draft: Draft) -> UserError:
    return UserError(_("{draft} is {state}.").format(draft=draft.name, state=drafts.state_name(draft)))


def _write(files: PromptFiles, prompt: Prompt) -> list[str]:
    rewritten = files.rewritten(prompt)
    for name, (_now, text) in rewritten.items():
        replace_text(files.folder / name, text)
    return list(rewritten)


async def _deploy(config: Config, agent: str) -> None:
    if not (command := command_of(config, agent)):
        raise UserError(_("The agent's config has no publish command."))
    try:
        async with asyncio.timeout(limits.PUBLISH_SECONDS):
            await run_program(_("The publish command"), command, config.folder)
    except TimeoutError:
        raise UserError(
            _("The publish command took over {limit} seconds.").format(limit=limits.PUBLISH_SECONDS)
        ) from None
