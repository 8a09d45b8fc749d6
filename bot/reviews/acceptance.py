"""Accepting failures as the baseline: apart from a release, the only way that a baseline is lowered."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.domain.baselines import from_samples
from bot.errors import UserError
from bot.i18n import _
from bot.reviews import review
from bot.runs import plan
from bot.suite.checks import check_length
from storage.database import Tx
from storage.queries import acceptances, audit, baselines, results
from storage.records.baselines import Baseline
from storage.records.grades import Grade, Pair, Tally
from storage.records.reviews import Acceptance
from storage.records.runs import Change, Result, Run, RunState
from storage.records.versions import CURRENT


@dataclass(frozen=True)
class Acceptable:
    results: list[Result]
    stale: list[str]  # Why each of the other failures can no longer be accepted.


def can_accept(run: Run, result: Result) -> bool:
    """Whether a failure raises an alarm that accepting would end. Only `acceptable` knows if it is still fresh."""
    alarming = result.change is Change.REGRESSED or result.critical
    return _may_move(run) and _fails(result) and alarming and not result.accepted


def can_accept_slide(run: Run) -> bool:
    return _may_move(run) and run.slid and not (run.summary and run.summary.slide_accepted)


def acceptable(tx: Tx, run_id: int, pair: Pair | None) -> Acceptable:
    """One pair, or with None all of the run's failures. Raises UserError if that leaves nothing."""
    run = plan.get(tx, run_id)
    _check_run(run)
    if pair:
        found = [review.load(tx, run_id, *pair).evidence.result]
    else:
        found = [one.result for one in results.of_run(tx, run_id)]
    slide = pair is None and can_accept_slide(run)
    failures = [one for one in found if one and (can_accept(run, one) or (slide and _fails(one)))]
    if not failures:
        raise UserError(
            _("There is nothing to accept: only a break, a slide or a failing critical case needs it, and only once.")
        )
    stale = _stale(tx, run, failures)
    fresh = [one for one in failures if one.pair not in stale]
    if not fresh:
        raise UserError(next(iter(stale.values())))
    return Acceptable(fresh, list(stale.values()))


def accept(tx: Tx, actor: str, run_id: int, pair: Pair | None, reason: str) -> Acceptable:
    if not (reason := reason.strip()):
        raise UserError(_("Say why this is acceptable. It is kept with your name."), field="reason")
    check_length(reason, "reason")
    chosen, run, now = acceptable(tx, run_id, pair), plan.get(tx, run_id), datetime.now(UTC)
    case_ids = {one.case_id for one in chosen.results}
    stored = baselines.of_cases(tx, case_ids)
    baselines.save(tx, {one.pair: _lowered(stored.get(one.pair), one, run_id) for one in chosen.results})
    acceptances.add(
        tx,
        [
            Acceptance(run_id=run_id, case_id=one.case_id, tester_id=one.tester_id, author=actor, reason=reason, at=now)
            for one in chosen.results
        ],
    )
    audit.log_cases(tx, actor, "accepted", case_ids, reason)
    amended = [replace(one, accepted=True) for one in chosen.results]
    review.amend(tx, run, amended, slide_accepted=pair is None and run.slid)
    return chosen


def _lowered(stored: Baseline | None, result: Result, run_id: int) -> Baseline:
    lowered = from_samples(result, run_id)
    # A record that is no better than this run keeps its history: accepting never raises a baseline.
    if (
        stored
        and stored.is_comparable(result.conversation, result.grading_key)
        and _pass_rate(stored.record.samples) <= _pass_rate(lowered.record.samples)
    ):
        lowered = stored
    return replace(lowered, accepted=True, broken_run_id=None)


def _stale(tx: Tx, run: Run, failures: list[Result]) -> dict[Pair, str]:
    case_ids = {one.case_id for one in failures}
    edited, later = acceptances.edited_since(tx, run.id, case_ids), acceptances.measured_since(tx, run.id, case_ids)
    stored = baselines.of_cases(tx, case_ids)
    stale = {}
    for pair in (one.pair for one in failures):
        latest = max(later.get(pair, 0), stored[pair].latest_run_id if pair in stored else 0)
        if latest > run.id:
            message = _("Run {later} has measured case {case} since. Accept it there, if it still fails.")
            stale[pair] = message.format(later=latest, case=pair[0])
        elif pair in edited:
            message = _("Case {case} or its Standard has changed since run {run}. Run it again, and accept that.")
            stale[pair] = message.format(case=pair[0], run=run.id)
    return stale


def _check_run(run: Run) -> None:
    if run.state is not RunState.FINISHED:
        raise UserError(
            _("Run {id} has not finished, so it cannot be the baseline. Use one that has.").format(id=run.id)
        )
    if run.version.name != CURRENT:
        message = _("{version} is not the live version, so it moves the baseline only when it is released.")
        raise UserError(message.format(version=run.version.name))
    if not run.moves_baselines:
        raise UserError(
            _("Run {id} was not compared with the baseline. Run again without --against.").format(id=run.id)
        )


def _may_move(run: Run) -> bool:
    return run.state is RunState.FINISHED and run.moves_baselines


def _fails(result: Result) -> bool:
    return result.grade is Grade.FAIL and result.change is not Change.UNKNOWN


def _pass_rate(tally: Tally) -> float:
    return tally.passed / tally.total
