"""What the runs say about releasing one exact version, Tester by Tester."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.config import Config
from bot.domain.live_rule import ENOUGH_SAMPLES
from bot.domain.text import digest
from bot.domain.verdict import Light, is_open, light, summarize
from bot.releases.gate import Candidate
from bot.runs.problems import as_they_stand
from storage.database import Tx
from storage.queries import plans, problems, releases, testers
from storage.records.releases import Concern, Objection, Release, TesterRun
from storage.records.runs import Run, RunState, Summary, Verdict
from storage.records.suite import CaseFilter, Tester


@dataclass(frozen=True, kw_only=True)
class ReleaseEvidence:
    candidate: Candidate
    testers: list[Tester]  # Those that have cases of this agent.
    found: dict[int, TesterRun]  # By Tester. One with no complete run is absent.
    previous: Release | None  # This agent's latest.
    taken_out: tuple[int, ...]  # Cases that have left the suite since the last release, while they were problems.

    @property
    def fingerprint(self) -> str:
        """Changes with anything that an approver is shown, so that an override covers only what they saw."""
        last = self.previous and (self.previous.id, self.previous.rollback)
        return digest(self.candidate, [tester.id for tester in self.testers], self.found, last, self.taken_out)


def gather(tx: Tx, config: Config, candidate: Candidate) -> ReleaseEvidence:
    whole = CaseFilter(agent=candidate.agent)
    relevant = [tester for tester in testers.live(tx) if plans.measure(tx, whole, [tester.id]).pairs]
    found = {tester.id: one for tester in relevant if (one := _examine(tx, config, candidate, tester))}
    standing = releases.standing(tx, candidate.agent)
    gone = problems.taken_out(tx, candidate.agent, standing.created_at if standing else None, candidate.hash)
    return ReleaseEvidence(
        taken_out=tuple(sorted({case_id for case_id, _tester in gone})),
        candidate=candidate,
        testers=relevant,
        found=found,
        previous=next(iter(releases.recent(tx, candidate.agent, 1)), None),
    )


def could_support_release(run: Run, config: Config) -> bool:
    """Whether it is worth offering the checklist on this run's verdict."""
    summary, agent = run.summary, config.agents.get(run.version.agent, {})
    unnamed_deploy = run.version.name in agent and agent[run.version.name].needs_revision and not run.options.revision
    if summary is None or unnamed_deploy or not _is_complete(run) or any(_weaknesses(run)):
        return False
    return light(summary) in (Light.GREEN, Light.GREY)


def _examine(tx: Tx, config: Config, candidate: Candidate, tester: Tester) -> TesterRun | None:
    ended = releases.runs_of(tx, candidate.agent, candidate.name, candidate.hash, tester.id)
    run = max(
        filter(_is_complete, ended),
        key=lambda run: (run.version.hash == candidate.hash, not any(_weaknesses(run)), run.id),
        default=None,
    )
    if run is None or run.summary is None:
        return None
    later = [one for one in reversed(ended) if one.id > run.id and one.version.hash == candidate.hash]
    planned = as_they_stand(tx, run, tester.id)
    summary = summarize(planned, run.summary.circumstances)
    found = {one.case_id: one.result for one in planned if one.result}
    pinned = next(one for one in testers.of_run(tx, run.id) if one.id == tester.id)
    drift = releases.drift(tx, run, tester.id)
    facts = {
        Objection.WORSE: bool(summary.broken or summary.slid),
        Objection.UNKNOWN: summary.verdict is Verdict.UNKNOWN or summary.incomplete > 0,
        **dict.fromkeys(_weaknesses(run), True),
        Objection.VERSION_CHANGED: run.version.hash != candidate.hash,
        Objection.TESTER_CHANGED: pinned.revision != tester.revision,
        Objection.JUDGE_CHANGED: run.options.judge_setup != config.judge.setup
        or (not tester.content.model and run.judge_model != config.judge.model),
        Objection.JUDGE_LAPSED: bool(summary.circumstances.judge_passes_bad),
    }
    counts = {
        Objection.CASES_CHANGED: drift.cases,
        Objection.STANDARDS_CHANGED: drift.standards,
        Objection.CASES_ADDED: drift.added,
    }
    concerns = [Concern(objection=objection, run_id=run.id) for objection, holds in facts.items() if holds]
    concerns += [
        Concern(objection=objection, run_id=run.id, count=count) for objection, count in counts.items() if count
    ]
    bad = None
    for one in later:
        theirs = as_they_stand(tx, one, tester.id)
        if one.summary and (_is_red(one.summary) and _is_red(summarize(theirs, one.summary.circumstances))):
            bad = one
        if not one.options.against:  # Its samples count, though it is no complete run.
            found |= {pair.case_id: pair.result for pair in theirs if pair.result and pair.result.samples}
    if bad:
        concerns.append(Concern(objection=Objection.LATER_RUN, run_id=bad.id))
    failing = [one for one in found.values() if is_open(one)]
    for objection, critical in ((Objection.CRITICAL, True), (Objection.FAILING, False)):
        if ids := tuple(sorted(one.case_id for one in failing if one.critical == critical)):
            concerns.append(Concern(objection=objection, run_id=run.id, count=len(ids), case_ids=ids))
    slide = None if run.options.live else summary.circumstances.slide
    return TesterRun(
        tester_id=tester.id,
        tester_revision=pinned.revision,
        name=tester.name,
        run_id=run.id,
        verdict=summary.verdict,
        total=summary.total,
        passed=summary.passed,
        concerns=tuple(concerns),
        hidden_fall=max(0.0, -slide.low) if slide else 0,
    )


def _is_red(summary: Summary) -> bool:
    return light(summary) is Light.RED


def _is_complete(run: Run) -> bool:
    return run.state is RunState.FINISHED and not run.options.partial


def _weaknesses(run: Run) -> Iterator[Objection]:
    """Options under which a green verdict says too little."""
    if run.options.against:
        yield Objection.AGAINST
    # A candidate's run that was stored before there were rounds has not earned its pass.
    if run.options.attempts < ENOUGH_SAMPLES or not (run.options.live or run.options.in_rounds):
        yield Objection.FEW_SAMPLES
