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
from bot.releases import approval, gate
from bot.releases.approval import PUBLISH_NOTICE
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
        raise UserError(drafts.state_sentence(now.draft))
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
        raise UserError(drafts.state_sentence(moving))
    if draft != now.draft or draft.state is not DraftState.APPROVED:
        raise UserError(drafts.state_sentence(draft))
    _move(tx, replace(draft, state=DraftState.PUBLISHING, replaced=now.live, published=now.prompt, publisher=actor))
    notices.add(tx, PUBLISH_NOTICE, draft.id)


async def carry_out(workspace: Workspace, draft_id: int) -> None:
    """After a crash it starts again, so the command may run twice."""
    config, draft = workspace.config, await workspace.store.read(stored.get, draft_id)
    if draft and draft.replaced and draft.published:
        if draft.state is DraftState.PUBLISHING:
            await workspace.store.write(_move, *await _publish(config, draft, draft.replaced, draft.published))
        elif draft.state is DraftState.UNDOING:
            await _undo(workspace, config, draft)


async def _publish(config: Config, draft: Draft, old: Prompt, new: Prompt) -> tuple[Draft, str]:
    approved, is_written = replace(draft, state=DraftState.APPROVED), False
    try:
        files = drafts.editable_files(config, draft.agent)
        if files.read() not in (old, new):
            raise UserError(_("The live prompt has changed since."))
        is_written = True
        _write(files, new)
        await _deploy(config, draft.agent)
    except (CallFailed, UserError) as failure:
        after = replace(approved, replaced=None, published=None)
        sentence = _("⛔ {draft} was not published, and is not in the files. {cause}")
        try:
            if is_written:
                _write(files, _without(draft, files.read()))
        except UserError:
            after = replace(after, state=DraftState.OPEN)
            sentence = _("⛔ {draft} was not published, but is still in the files. An engineer must see to it. {cause}")
        return after, sentence.format(draft=draft.name, cause=failure)
    return approved, ""


async def _undo(workspace: Workspace, config: Config, draft: Draft) -> None:
    store, undone = workspace.store, [draft]
    try:
        goal = _without(draft, (files := drafts.editable_files(config, draft.agent)).read())
        # An earlier rollback may have been held up by this very draft.
        for earlier in await store.read(stored.in_states, [DraftState.OPEN, DraftState.DISCARDED]):
            if earlier.agent == draft.agent and earlier.published:
                with suppress(UserError):
                    goal = _without(earlier, goal)
                    undone.append(earlier)
        _write(files, goal)
        await _deploy(config, draft.agent)
    except (CallFailed, UserError) as failure:
        sentence = _("⛔ The prompt from before {draft} may not be live again. An engineer must see to it. {cause}")
        await store.write(
            _move, replace(draft, state=DraftState.OPEN), sentence.format(draft=draft.name, cause=failure)
        )
        return
    news = _("↩️ The prompt from before {draft} is published again.").format(draft=undone[-1].name)
    await store.write(_end_undoing, undone, news)
    with suppress(CallFailed, UserError):  # The next run will reopen its problems instead.
        await store.write(plan.start, await _live_run(workspace, config, draft))


def _end_undoing(tx: Tx, undone: list[Draft], news: str) -> None:
    for draft in filter(None, (stored.get(tx, one.id) for one in undone)):
        is_ours = draft.state is DraftState.UNDOING
        state = DraftState.OPEN if is_ours else draft.state
        _move(tx, replace(draft, state=state, replaced=None, published=None), news * is_ours)


def _without(draft: Draft, live: Prompt) -> Prompt:
    """Changes made elsewhere since it was published are kept."""
    if (goal := carried(draft.published or live, draft.replaced or live, live)) is None:
        raise UserError(_("The live prompt has changed since."))
    return goal


async def _live_run(workspace: Workspace, config: Config, draft: Draft) -> plan.Plan:
    release = await workspace.store.read(approval.get, draft.release_id or 0)
    channel = release.channel or config.slack.triage_channel
    origin = Origin(requester=draft.publisher or release.recorded_by, channel=channel)
    return await plan.prepare(
        workspace, plan.RunRequest(origin=origin, tester_id=None, cases=CaseFilter(agent=draft.agent))
    )


async def follow_live_prompts(workspace: Workspace) -> None:
    """An approved draft may get there by Publish, `apply` or its patch. Any other change ends its approval."""
    found = await workspace.store.read(stored.in_states, [DraftState.APPROVED, *_MOVING])
    unsettled = {draft.agent for draft in found if draft.state in _MOVING}
    for draft in (one for one in found if one.agent not in unsettled):
        config = workspace.config
        with speaking(config.slack.language), suppress(UserError, CallFailed):  # Until the config is mended.
            if (now := drafts.beside_live(config, draft)).is_live:
                await workspace.store.write(_went_live, draft, await _live_run(workspace, config, draft))
            elif now.live != draft.base:
                await workspace.store.write(_went_stale, draft)


def _is_settled(tx: Tx, draft: Draft) -> bool:
    return stored.get(tx, draft.id) == draft and not any(
        one.agent == draft.agent for one in stored.in_states(tx, _MOVING)
    )


def _went_stale(tx: Tx, draft: Draft) -> None:
    if _is_settled(tx, draft):
        sentence = _("⚠️ The live prompt has changed, so {draft} must be run and approved again.")
        _move(tx, replace(draft, state=DraftState.OPEN), sentence.format(draft=draft.name))


def _went_live(tx: Tx, draft: Draft, prepared: plan.Plan) -> None:
    if not _is_settled(tx, draft):
        return
    run, release = plan.start(tx, prepared).run, approval.get(tx, draft.release_id or 0)
    if prepared.version.content.described() | {"revision": ""} == release.version.content.described() | {
        "revision": ""
    }:
        approval.tell_on_evidence(tx, release, CURRENT)
        sentence = _("✅ {draft} is live. Run {run} checks it there, and closes the problems that it has mended.")
    else:
        sentence = _("⚠️ {draft} is live, together with changes that were not approved with it. Run {run} checks them.")
    _move(tx, replace(draft, state=DraftState.LIVE), sentence.format(draft=draft.name, run=run.id))


def _move(tx: Tx, draft: Draft, news: str = "") -> None:
    drafts.save(tx, draft)
    if news:
        notices.add(tx, NEWS_NOTICE, f"{draft.release_id} {uuid4().hex}", news)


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
