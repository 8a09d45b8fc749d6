"""A repair, one stored step at a time, so that a restart pays only for the step under way."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace

from bot.agents.base import Agent
from bot.calls.failures import CallFailed
from bot.calls.meter import Meter
from bot.config import Config
from bot.copilot import edits
from bot.copilot.drafts import connect_copilot
from bot.copilot.prompts import Cause
from bot.domain import fix_rule
from bot.domain.prompt_edits import edited
from bot.domain.text import shorten
from bot.domain.verdict import CASES_NAMED, is_break, stops
from bot.errors import UserError
from bot.grading.grader import Grader
from bot.grading.structured import StructuredModel
from bot.i18n import _, language
from bot.repairs import lifecycle, proposals, subjects
from bot.repairs.subjects import Sampler, Subject, with_sample
from bot.reports.comparison import load_comparison
from bot.reports.headline import headline
from bot.runs import plan
from bot.runs.executor import see_through
from bot.versions import drafts
from bot.versions.resolution import ResolvedVersion, resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import drafts as stored_drafts
from storage.queries import results
from storage.records.baselines import ProblemState
from storage.records.drafts import Attempt, DraftState, Finding, Prompt, Repair, RepairState, Target, Trial
from storage.records.runs import Origin, Run, RunState, Verdict
from storage.records.suite import CaseFilter

_NO_EDIT_CAN_HELP = (Finding.UNPROVEN, Finding.BLOCKED, Finding.UNKNOWN)


async def see_repair_through(
    workspace: Workspace, repair_id: int, tell: Callable[[Repair], None] = lambda _repair: None
) -> Repair | None:
    """Returns it as it ended. None if it has been erased."""
    while (repair := await workspace.store.read(lifecycle.find, repair_id)) and repair.state is RepairState.RUNNING:
        config = workspace.config
        async with workspace.metered(config) as meter:
            meter.stored = repair.usage
            with closing(workspace.grader(config, meter)) as grader:
                try:
                    await _Work(workspace=workspace, config=config, meter=meter, grader=grader).finish(repair, tell)
                except lifecycle.Superseded:
                    await _until_quiet(workspace, repair_id)
    return repair


async def _until_quiet(workspace: Workspace, repair_id: int) -> None:
    """Another process is at work on it. Racing that would pay for every step twice."""
    step, waited = -1, 0.0
    while waited < 60 and (now := await workspace.store.read(lifecycle.find, repair_id)):
        if now.state is not RepairState.RUNNING:
            return
        step, waited = now.step, waited + 0.25 if now.step == step else 0
        await asyncio.sleep(0.25)


@dataclass(frozen=True, kw_only=True)
class _Work:
    workspace: Workspace
    config: Config
    meter: Meter
    grader: Grader

    async def finish(self, repair: Repair, tell: Callable[[Repair], None]) -> None:
        while repair.state is RepairState.RUNNING:
            tell(repair)
            try:
                after = await self._step(repair)
            except (CallFailed, UserError) as failure:
                after = replace(repair, state=RepairState.STOPPED, cause=failure.cause)
            after = replace(after, usage=self.meter.stored + self.meter.pending)
            repair = await self.workspace.store.write(lifecycle.save, after)

    async def _step(self, repair: Repair) -> Repair:
        live = await resolve(self.workspace, self.workspace.config, self.meter, repair.agent, None)
        if repair.live_hash not in ("", live.hash):
            raise UserError(_("The live agent changed meanwhile. Start again."))
        files, last = drafts.prompt_files(self.config, repair.agent), repair.attempts[-1] if repair.attempts else None
        if len(repair.targets) < len(repair.case_ids):
            target = await self._reproduce(repair.case_ids[len(repair.targets)], live.connection)
            return replace(repair, live_hash=live.hash, targets=(*repair.targets, target))
        if not any(one.tester_ids for one in repair.targets):
            return replace(repair, state=RepairState.NOT_REPRODUCED)
        if last and last.finding is None:
            if files is None:
                return replace(repair, state=RepairState.UNTESTED)
            return await (self._run_suite(repair, last.run_id) if last.run_id else self._try(repair, live))
        if last and last.finding is Finding.HOLDS:
            for target in repair.targets:
                await self._subject(target)
            return replace(repair, state=RepairState.FIXED)
        if last and (last.finding in _NO_EDIT_CAN_HELP or len(repair.attempts) == fix_rule.ROUNDS):
            return replace(repair, state=RepairState.NO_EDIT_WORKED)
        return await self._propose(repair, live, files.read() if files else None)

    def _copilot(self) -> StructuredModel:
        return connect_copilot(self.workspace, self.config, self.meter, retries=self.config.copilot.retries)

    async def _subject(self, target: Target) -> Subject:
        subject = await self.workspace.store.read(subjects.load, target.case_id)
        if subject.fingerprint != target.fingerprint:
            raise UserError(_("Case {id} was edited meanwhile. Start again.").format(id=target.case_id))
        return subject

    async def _reproduce(self, case_id: int, live: Agent) -> Target:
        subject, example = await self.workspace.store.read(subjects.load, case_id), Trial()
        sampler = Sampler(subject=subject, agent=live, grader=self.grader)
        while True:
            reply, failed = await sampler.failures(subject.pairs)
            example = with_sample(example, reply, failed)
            if failed or example.total.total == fix_rule.PROBES:
                return Target(
                    case_id=case_id, fingerprint=subject.fingerprint, tester_ids=tuple(failed), example=example
                )

    async def _propose(self, repair: Repair, live: ResolvedVersion, base: Prompt | None) -> Repair:
        told = await self.workspace.store.read(proposals.briefing, self.config, repair, live.content)
        proposal = await edits.propose(self._copilot(), told.parts, language())
        if proposal.cause is not Cause.INSTRUCTIONS:
            blamed = Attempt(edits=(), reason=shorten(proposal.reason, 1000))
            return replace(
                repair, state=RepairState.OTHER_CAUSE, cause=proposal.cause, attempts=(*repair.attempts, blamed)
            )
        attempt = proposals.screened(proposal, told, repair.attempts, can_apply=base is not None)
        repair = replace(repair, attempts=(*repair.attempts, attempt))
        return await self.workspace.store.write(_with_draft, repair, base) if base and not attempt.finding else repair

    async def _try(self, repair: Repair, live: ResolvedVersion) -> Repair:
        """The next few samples of the first case that is not settled or, once all hold, the start of the run."""
        attempt, name = repair.attempts[-1], repair.draft_name
        for target in (one for one in repair.targets if one.tester_ids):
            trial = attempt.trials.get(target.case_id, Trial())
            if (finding := fix_rule.finding(target.live, trial)) is Finding.HOLDS:
                continue
            if finding:
                return _with_last(repair, replace(attempt, finding=finding, case_ids=(target.case_id,)))
            on_draft, numbers = fix_rule.next_samples(target.live, trial)
            side = await resolve(self.workspace, self.config, self.meter, repair.agent, name) if on_draft else live
            sampler = Sampler(subject=await self._subject(target), agent=side.connection, grader=self.grader)
            if not target.rewordings:
                rewordings = await edits.reword(self._copilot(), sampler.subject.case.content)
                return _with_target(repair, replace(target, rewordings=rewordings))
            more = await sampler.more(trial if on_draft else target.live, target.tester_ids, target.rewordings, numbers)
            if on_draft:
                return _with_last(repair, replace(attempt, trials=attempt.trials | {target.case_id: more}))
            return _with_target(repair, replace(target, live=more))
        origin, cases = Origin(requester=repair.origin.requester), CaseFilter(agent=repair.agent)
        request = plan.RunRequest(origin=origin, tester_id=None, cases=cases, version=name)
        return await self.workspace.store.write(_with_run, repair, await plan.prepare(self.workspace, request))

    async def _run_suite(self, repair: Repair, run_id: int) -> Repair:
        run = await see_through(self.workspace, run_id)
        if run.state is RunState.CANCELLED:
            raise UserError(run.stopped)
        return await self.workspace.store.read(_after_run, repair, run)


def _with_last(repair: Repair, attempt: Attempt) -> Repair:
    return replace(repair, attempts=(*repair.attempts[:-1], attempt))


def _with_target(repair: Repair, target: Target) -> Repair:
    return replace(repair, targets=tuple(target if one.case_id == target.case_id else one for one in repair.targets))


def _with_draft(tx: Tx, repair: Repair, base: Prompt) -> Repair:
    prompt = replace(base, instructions=edited(base.instructions, repair.attempts[-1].edits) or "")
    draft = drafts.new(repair.origin.requester, repair.agent, base, prompt, repair.case_ids)
    draft = replace(draft, id=repair.draft_id or 0, state=DraftState.ON_TRIAL, repair_id=repair.id)
    return lifecycle.save(tx, replace(repair, draft_id=stored_drafts.save(tx, draft).id))


def _with_run(tx: Tx, repair: Repair, prepared: plan.Plan) -> Repair:
    run = plan.start(tx, prepared).run
    return lifecycle.save(tx, _with_last(repair, replace(repair.attempts[-1], run_id=run.id)))


def _after_run(tx: Tx, repair: Repair, run: Run) -> Repair:
    comparison, targets = load_comparison(tx, run.id), {one.case_id for one in repair.targets if one.tester_ids}
    found, summary = [one.result for one in results.of_run(tx, run.id) if one.result], comparison.summary
    failing = [one for one in found if one.case_id in targets and one.is_wrong]
    stopping = [one for one in found if stops(one)]
    own = [one for one in stopping if one.problem not in (ProblemState.BROKEN, ProblemState.FAILING)]
    if failing:
        finding, named = Finding.STILL_FAILS, failing
    elif summary.slid or any(map(is_break, own)):
        finding, named = Finding.BREAKS, own or [one for one in found if one.is_wrong and not one.problem]
    elif stopping:
        finding, named = Finding.BLOCKED, stopping
    elif summary.verdict in (Verdict.SAFER, Verdict.SAME) and not summary.circumstances.judge_passes_bad:
        finding, named = Finding.HOLDS, []
    else:
        finding, named = Finding.UNKNOWN, []
        repair = replace(repair, cause=headline(comparison, lambda _case: False))
    case_ids = tuple(dict.fromkeys(one.case_id for one in named))[:CASES_NAMED]
    return _with_last(repair, replace(repair.attempts[-1], finding=finding, case_ids=case_ids))
