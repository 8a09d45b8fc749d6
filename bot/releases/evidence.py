"""What the runs say about releasing one exact version, Tester by Tester."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.config import Config
from bot.domain.confirm import ENOUGH_SAMPLES, Rule
from bot.domain.text import digest
from bot.domain.verdict import summarize
from bot.releases.gate import Candidate
from storage.database import Tx
from storage.queries import baselines, plans, releases, results, testers
from storage.records.grades import Grade
from storage.records.releases import Concern, Objection, Release, TesterRun
from storage.records.runs import Change, Result, Run, RunState, Verdict
from storage.records.suite import CaseFilter, Tester


@dataclass(frozen=True, kw_only=True)
class ReleaseEvidence:
    candidate: Candidate
    testers: list[Tester]  # Those that have cases of this agent.
    found: dict[int, TesterRun]  # By Tester. One with no complete run is absent.
    previous: Release | None  # This agent's latest.

    @property
    def fingerprint(self) -> str:
        """Changes with anything that an approver is shown, so that an override covers only what they saw."""
        last = self.previous and (self.previous.id, self.previous.rollback)
        return digest(self.candidate, [tester.id for tester in self.testers], self.found, last)


def gather(tx: Tx, config: Config, candidate: Candidate) -> ReleaseEvidence:
    whole = CaseFilter(agent=candidate.agent)
    relevant = [tester for tester in testers.live(tx) if plans.measure(tx, whole, [tester.id]).pairs]
    found = {tester.id: one for tester in relevant if (one := _examine(tx, config, candidate, tester))}
    return ReleaseEvidence(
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
    return summary.verdict not in (Verdict.WORSE, Verdict.UNKNOWN) and not summary.failing_critical


def _examine(tx: Tx, config: Config, candidate: Candidate, tester: Tester) -> TesterRun | None:
    ended = releases.runs_named(tx, candidate.agent, candidate.name, tester.id)
    run = max(
        filter(_is_complete, ended),
        key=lambda run: (run.version.hash == candidate.hash, not any(_weaknesses(run)), run.id),
        default=None,
    )
    if run is None:
        return None
    planned = results.of_run(tx, run.id, tester.id)
    summary = summarize(planned)
    verdict = Verdict.WORSE if run.slid else summary.verdict
    found = [one.result for one in planned if one.result]
    pinned = next(one for one in testers.of_run(tx, run.id) if one.id == tester.id)
    drift = releases.drift(tx, run, tester.id)
    facts = {
        Objection.WORSE: verdict is Verdict.WORSE,
        Objection.UNKNOWN: verdict is Verdict.UNKNOWN,
        **dict.fromkeys(_weaknesses(run), True),
        Objection.VERSION_CHANGED: run.version.hash != candidate.hash,
        Objection.TESTER_CHANGED: pinned.revision != tester.revision,
        Objection.JUDGE_CHANGED: not tester.content.model and run.judge_model != config.judge.model,
    }
    counts = {
        Objection.CRITICAL: sum(result.critical and result.grade is Grade.FAIL for result in found),
        Objection.BASELINE_MOVED: _behind_baseline(tx, run, found),
        Objection.CASES_CHANGED: drift.cases,
        Objection.STANDARDS_CHANGED: drift.standards,
        Objection.CASES_ADDED: drift.added,
    }
    later = (one for one in ended if one.id > run.id and one.version.hash == candidate.hash)
    concerns = [Concern(objection=objection, run_id=run.id) for objection, holds in facts.items() if holds]
    concerns += [
        Concern(objection=objection, run_id=run.id, count=count) for objection, count in counts.items() if count
    ]
    if bad := next((one for one in later if _went_badly(tx, one, tester.id)), None):
        concerns.append(Concern(objection=Objection.LATER_RUN, run_id=bad.id))
    return TesterRun(
        tester_id=tester.id,
        tester_revision=pinned.revision,
        name=tester.name,
        run_id=run.id,
        verdict=verdict,
        total=summary.total,
        passed=summary.passed,
        concerns=tuple(concerns),
    )


def _is_complete(run: Run) -> bool:
    return run.state is RunState.FINISHED and not run.options.partial


def _weaknesses(run: Run) -> Iterator[Objection]:
    """Options under which a green verdict says too little."""
    if run.options.against:
        yield Objection.AGAINST
    if run.options.attempts < ENOUGH_SAMPLES:
        yield Objection.FEW_SAMPLES


def _went_badly(tx: Tx, run: Run, tester_id: int) -> bool:
    if run.summary is None or (run.summary.verdict is not Verdict.WORSE and not run.summary.failing_critical):
        return False
    own = summarize(results.of_run(tx, run.id, tester_id))
    return run.slid or own.verdict is Verdict.WORSE or bool(own.failing_critical)


def _behind_baseline(tx: Tx, run: Run, found: Sequence[Result]) -> int:
    """Failures that were no news when the run was made, and that today's baseline would call a break."""
    failures = [one for one in found if one.grade is Grade.FAIL and one.change is not Change.REGRESSED]
    today = baselines.of_cases(tx, {one.case_id for one in failures})
    rule = Rule.fit(plans.baseline_tallies(tx, run.id), run.pairs, run.options.attempts)

    def behind(result: Result) -> bool:
        baseline = today.get(result.pair)
        if (
            not (baseline and baseline.usual and baseline.is_comparable(result.conversation, result.grading_key))
            or baseline.record == result.record
        ):
            return False
        # A known failure is sampled too little for the rule to confirm anything.
        only_failed = not any(result.samples) and not (result.record and result.record.samples.usual)
        return only_failed or rule.decide(baseline.record, result.samples).change is Change.REGRESSED

    return sum(map(behind, failures))
