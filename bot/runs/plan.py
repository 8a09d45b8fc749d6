"""From a request to a stored run that pins every case, Standard, Tester and version that it will use."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot import limits
from bot.calls.failures import CallFailed
from bot.calls.meter import Meter
from bot.config import Config
from bot.domain import keys
from bot.domain.live_rule import DEFAULT_ATTEMPTS
from bot.domain.names import find_name
from bot.domain.standards import Line, parse_standard
from bot.domain.text import fold
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.runs import slides
from bot.runs.problems import restore_after_rollback
from bot.suite import labels, testers
from bot.versions.liveness import differs_from_server
from bot.versions.resolution import remember, resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import audit, notices, plans, releases, runs, versions
from storage.queries import testers as stored_testers
from storage.records.runs import Origin, Run, RunOptions
from storage.records.suite import CaseFilter, Tester
from storage.records.versions import CURRENT, Version
from storage.records.work import Scope

RUN_NOTICE = "run"  # Its message in Slack must be brought up to date.


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    origin: Origin
    tester_id: int | None  # None: every Tester.
    cases: CaseFilter = field(default_factory=CaseFilter)  # Its agent is as typed, and may be left out.
    version: str | None = None
    against: str = ""
    attempts: int = DEFAULT_ATTEMPTS
    revision: str = ""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A request that is known to make sense. Nothing has started yet."""

    request: RunRequest
    config: Config
    version: Version
    options: RunOptions
    testers: list[Tester]
    scope: Scope
    latest_change: int  # To the suite. After another, the plan must be made again.

    @property
    def estimated_calls(self) -> int:
        """For one sample of each case, with every pair judged."""
        return self.scope.cases + self.scope.pairs

    @property
    def is_large(self) -> bool:
        """Whether a person who is there to answer should be asked first."""
        return self.estimated_calls > self.config.limits.ask_above_calls

    @property
    def estimate(self) -> str:
        sentence = _("This is a large run: {cases} cases, and about {calls} model calls before any is sampled again.")
        return sentence.format(cases=self.scope.cases, calls=self.estimated_calls)


@dataclass(frozen=True)
class Started:
    run: Run
    joined: bool  # The very same run was already in progress.


async def prepare(workspace: Workspace, request: RunRequest) -> Plan:
    """Reads the config and prompt files afresh. Raises CallFailed if the agent cannot name its version."""
    if not 1 <= request.attempts <= limits.ATTEMPTS:
        raise UserError(_("--attempts must be from 1 to {limit}.").format(limit=limits.ATTEMPTS))
    config = workspace.fresh_config()
    agent = config.agent_name(request.cases.agent)
    request = replace(request, cases=replace(request.cases, agent=agent, search=fold(request.cases.search)))
    options = RunOptions(
        attempts=request.attempts, revision=request.revision, against=request.against, judge_setup=config.judge.setup
    )
    async with workspace.metered(config) as meter:
        version = await workspace.store.write(
            remember, await resolve(workspace, config, meter, agent, request.version, request.revision)
        )
        options = await _with_other_side(workspace, config, meter, version, options)
    return await workspace.store.read(_plan, request, config, version, options)


def start(tx: Tx, plan: Plan) -> Started:
    """Store the run, or join the same one in progress. Whoever calls this then sees to its execution."""
    if plan.latest_change != audit.latest_id(tx):
        plan = _plan(tx, plan.request, plan.config, plan.version, plan.options)
    origin, judge_model = plan.request.origin, plan.config.judge.model
    key = keys.request_key(plan.version.id, plan.options, plan.testers, judge_model, plan.request.cases, plan.scope)
    if origin.schedule_id is None:  # Each due time has a run of its own, whatever else is running.
        if same := runs.in_progress(tx, key):
            if origin.channel:
                runs.follow(tx, same[0].id, origin.channel, origin.requester)
                notices.add(tx, RUN_NOTICE, same[0].id)
            return Started(same[0], joined=True)
        if len(runs.in_progress(tx)) >= plan.config.limits.runs_at_once:
            message = _("{limit} runs are in progress, which is the limit. Wait for one, or cancel one.")
            raise UserError(message.format(limit=plan.config.limits.runs_at_once))
    run_id = runs.add(tx, plan.version, origin, plan.options, plan.testers, judge_model, plan.scope, key)
    if plan.options.live:
        with speaking(plan.config.slack.language):
            runs.set_notes(tx, run_id, _reopen_problems(tx, plan.version))
    plans.pin(tx, run_id, plan.request.cases, [tester.id for tester in plan.testers])
    if origin.channel:
        notices.add(tx, RUN_NOTICE, run_id)
    return Started(get(tx, run_id), joined=False)


def checks_of(tx: Tx, run_id: int) -> Iterator[Line]:
    """Of every Standard that a run pinned, the Testers' own among them."""
    shared = (tester.content.standard for tester in stored_testers.of_run(tx, run_id))
    for standard in {*shared, *(standard for _tester, standard in plans.standards(tx, run_id))}:
        yield from parse_standard(standard)


def _reopen_problems(tx: Tx, live: Version) -> list[str]:
    """Those that come back though the agent is as it was. Returns the notes that say so."""
    sentence = _("Release {id} was rolled back, so what it had mended is wrong again.")
    notes = [sentence.format(id=release_id) for release_id in restore_after_rollback(tx, live)]
    if (same := releases.of_content(tx, live.agent, live.hash)) and same[0].rollback:
        notes.append(_("Release {id} was rolled back, but it is still the live agent.").format(id=same[0].id))
    ended = _("The fall of the suite as a whole was accepted until a day that has now passed.")
    return notes + [ended] * slides.reopen_if_due(tx, live.agent)


def get(tx: Tx, run_id: int) -> Run:
    run = runs.get(tx, run_id) if 0 < run_id <= limits.LARGEST_ID else None
    if run is None:
        raise UserError(_("There is no run {id}. Check its number.").format(id=run_id))
    return run


async def _with_other_side(
    workspace: Workspace, config: Config, meter: Meter, version: Version, options: RunOptions
) -> RunOptions:
    """Settle whether this run measures the live agent and, if not, what it is compared with."""
    store, agent = workspace.store, version.agent

    async def asking(name: str) -> RunOptions:
        other = await store.write(remember, await resolve(workspace, config, meter, agent, name))
        return replace(options, against_version_id=other.id, asks_other_side=True)

    if options.against:
        return await store.read(_stored_side, config, agent, options) or await asking(options.against)
    if not await differs_from_server(workspace, config, agent):
        if version.name != CURRENT:
            with suppress(UserError, CallFailed):
                return await asking(CURRENT)
        elif not options.revision or await store.read(_is_deployed, version):
            return replace(options, live=True)
    # Asking `current` from here would not be asking the live agent, so what is stored has to do.
    release = await store.read(releases.standing, agent)
    return replace(options, against_version_id=release.version.id if release else None)


def _is_deployed(tx: Tx, version: Version) -> bool:
    """Whether a revision is the latest release, or an earlier one while the latest is not live yet."""
    latest = releases.standing(tx, version.agent)
    released = [one for one in releases.of_content(tx, version.agent, version.hash) if one.rollback is None]
    return bool(released and latest and (latest.version.hash == version.hash or not releases.has_been_live(tx, latest)))


def _stored_side(tx: Tx, config: Config, agent: str, options: RunOptions) -> RunOptions | None:
    """Resolve `--against` to a past run, or to a version that has left the config. None: ask the config."""
    if find_name(options.against, config.agents[agent]):
        return None
    if number := re.fullmatch(r"(?:run ?|#)?([0-9]{1,9})", fold(options.against)):
        run = get(tx, int(number[1]))
        if run.version.agent != agent or run.summary is None:
            message = _("Run {id} is not a finished run of {agent}. Compare with another.")
            raise UserError(message.format(id=run.id, agent=agent))
        return replace(options, against_run_id=run.id)
    past = versions.latest_named(tx, agent, options.against)
    return (
        replace(options, against_version_id=past.id)
        if past and not config.version(agent, None)[1].lists_versions
        else None
    )


def _plan(tx: Tx, request: RunRequest, config: Config, version: Version, options: RunOptions) -> Plan:
    chosen = stored_testers.live(tx) if request.tester_id is None else [testers.get(tx, request.tester_id)]
    label = labels.get(tx, request.cases.label_id).name if request.cases.label_id else ""
    scope = plans.measure(tx, request.cases, [tester.id for tester in chosen])
    options = replace(options, label=label, partial=scope.partial)
    return Plan(
        request=request,
        config=config,
        version=version,
        options=options,
        testers=chosen,
        scope=scope,
        latest_change=audit.latest_id(tx),
    )
