"""What is wrong on the live agent."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.domain.conclusions import covers
from bot.domain.live_rule import state_of
from bot.domain.odds import SMALLEST_CHANGE
from bot.i18n import _
from storage.database import Tx
from storage.queries import baselines, releases, results, runs
from storage.queries import problems as stored
from storage.records.baselines import Problem, ProblemState
from storage.records.grades import Pair
from storage.records.runs import Change, Result, Run
from storage.records.versions import Version
from storage.records.work import ListedProblem, RunPair


def listed(tx: Tx, agent: str | None = None) -> list[ListedProblem]:
    """Those that nobody has accepted come first, the critical and the broken before the rest, and then the oldest."""
    return sorted(
        stored.listed(tx, agent), key=lambda one: (one.problem.acceptance is not None, not stops_release(one))
    )


def unanswered(tx: Tx, agents: Iterable[str]) -> list[str]:
    """A sentence for each agent whose latest live run found that it had stopped answering, which opens no problem."""
    sentence = _("In run {run}, {agent} gave most cases one and the same reply, so it may have stopped answering.")
    return [
        sentence.format(run=run.id, agent=agent)
        for agent in agents
        if (run := runs.latest_live(tx, agent)) and run.summary and run.summary.circumstances.same_reply
    ]


def as_they_stand(tx: Tx, run: Run, tester_id: int) -> list[RunPair]:
    """A run's results for one Tester, with the acceptances that hold today."""
    planned = results.of_run(tx, run.id, tester_id)
    now = stored.of_cases(tx, {one.case_id for one in planned if one.result and one.result.is_wrong})
    return [
        replace(one, result=_as_accepted(one.result, now.get(one.result.pair)))
        if one.result and one.result.is_wrong
        else one
        for one in planned
    ]


def _as_accepted(result: Result, problem: Problem | None) -> Result:
    accepted, live = covers(problem, result), result.record.samples if result.record else result.tally
    # A candidate that only shared the live agent's break has broken nothing, once that is accepted.
    shared = result.problem is ProblemState.BROKEN and live.rate - result.tally.rate < SMALLEST_CHANGE
    excused = accepted and shared and result.contest is not None and result.change is Change.REGRESSED
    return replace(result, accepted=accepted, change=Change.UNCHANGED if excused else result.change)


def stops_release(one: ListedProblem) -> bool:
    return one.problem.acceptance is None and (one.case.content.critical or one.problem.state is ProblemState.BROKEN)


def update(tx: Tx, agent: str, changes: Mapping[Pair, Problem | None]) -> None:
    """None ends a problem."""
    stored.save(tx, agent, [one for one in changes.values() if one])
    stored.end(tx, [pair for pair, one in changes.items() if one is None])


def restore_after_rollback(tx: Tx, live: Version) -> list[int]:
    """Once the version before a rolled-back release is live again, what that release had mended is as it was.

    Returns the releases whose problems have come back.
    """
    restored = []
    for release in releases.undone(tx, live.agent):
        if release.version.hash != live.hash:
            before = releases.replaced(tx, release.id).items()
            wrong = {pair: one for pair, one in before if one and one.version == live.hash and state_of(one.history)}
            since = baselines.of_cases(tx, {case_id for case_id, _tester in wrong})
            baselines.save(
                tx, {pair: replace(one, passed_at=since.get(pair, one).passed_at) for pair, one in wrong.items()}
            )
            restored += [release.id] * bool(wrong)
            releases.forget_replaced(tx, release.id)
    return restored
