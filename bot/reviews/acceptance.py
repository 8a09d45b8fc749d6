"""Accepting problems. Only a person can, with a reason. An accepted problem stays listed, and stops nothing."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from bot.domain.text import fold, shorten
from bot.errors import UserError
from bot.i18n import _
from bot.reviews import review
from bot.runs import plan, slides
from bot.suite.checks import check_length
from storage.database import Tx
from storage.queries import assignments, audit, problems, results
from storage.records.baselines import Acceptance
from storage.records.grades import Pair
from storage.records.runs import Result, Run, RunState


@dataclass(frozen=True, kw_only=True)
class Acceptable:
    pairs: list[Pair]
    stale: list[str]  # Why each of the other problems cannot be accepted from this run.
    slide: bool


def can_accept(run: Run, result: Result) -> bool:
    """Only `acceptable` knows whether it is still as this run saw it."""
    return _is_acceptable(run) and result.problem is not None and not result.accepted


def can_accept_slide(run: Run) -> bool:
    return _is_acceptable(run) and run.slid


def acceptable(tx: Tx, run_id: int, pair: Pair | None) -> Acceptable:
    """One pair, or with None all of the run's problems and its slide. Raises UserError if that leaves nothing."""
    run = plan.get(tx, run_id)
    if run.state is not RunState.FINISHED:
        raise UserError(_("Run {id} has not finished. Accept a problem from one that has.").format(id=run.id))
    if not run.options.live:
        message = _(
            "Run {id} did not measure the live agent. A candidate's failures need a reason when it is released."
        )
        raise UserError(message.format(id=run.id))
    found = (
        [review.load(tx, run_id, *pair).evidence.result] if pair else [one.result for one in results.of_run(tx, run_id)]
    )
    seen = [one.pair for one in found if one and one.is_wrong]
    now = problems.of_cases(tx, {case_id for case_id, _tester in seen})
    wanting = [one for one in map(now.get, seen) if one and one.acceptance is None]
    message = _("Run {later} has found more wrong with case {case} since. Accept it there.")
    stale = [message.format(later=one.run_id, case=one.case_id) for one in wanting if one.run_id > run_id]
    chosen = Acceptable(
        pairs=[one.pair for one in wanting if one.run_id <= run_id],
        stale=stale,
        slide=pair is None and can_accept_slide(run),
    )
    if not (chosen.pairs or chosen.slide):
        raise UserError(
            stale[0] if stale else _("There is nothing to accept: only an open problem needs it, and only once.")
        )
    return chosen


def accept(tx: Tx, actor: str, run_id: int, pair: Pair | None, reason: str, until: str = "") -> Acceptable:
    """`until` is the last day, as a person typed it."""
    if not (reason := reason.strip()):
        raise UserError(_("Say why this is acceptable. It is kept with your name."), field="reason")
    check_length(reason, "reason")
    now = datetime.now(UTC)
    last_day, chosen = _last_day(until, now.date()), acceptable(tx, run_id, pair)
    case_ids = {case_id for case_id, _tester in chosen.pairs}
    said = Acceptance(run_id=run_id, case_id=0, tester_id=0, author=actor, reason=reason, at=now, until=last_day)
    problems.accept(tx, [replace(said, case_id=case_id, tester_id=tester_id) for case_id, tester_id in chosen.pairs])
    audit.log_cases(tx, actor, "accepted", case_ids, reason)
    if chosen.slide:
        slides.accept(tx, plan.get(tx, run_id).version.agent, said)
    # The latest run of the live agent is the one that people act on, so it follows too.
    assigned, pairs = assignments.of_cases(tx, case_ids), set(chosen.pairs)
    latest = {one.latest_run_id for case_id, tester_id in pairs if (one := assigned[case_id].get(tester_id))}
    for run in (plan.get(tx, one) for one in {run_id, *latest} if one):
        if run.summary:
            found = (one.result for one in results.of_run(tx, run.id) if one.result and one.result.pair in pairs)
            around = replace(run.summary.circumstances, slide_accepted=True) if chosen.slide else None
            review.amend(tx, run, [replace(one, accepted=True) for one in found], around)
    return chosen


def _last_day(typed: str, today: date) -> date | None:
    if not typed.strip():
        return None
    try:
        year, month, day = map(int, fold(typed).replace("/", "-").split("-"))
        last_day = date(year, month, day)
    except (ValueError, OverflowError):
        last_day = None
    if last_day is None or last_day < today:
        message = _('"{typed}" is not a day from today on. Write the last day like {example}.')
        raise UserError(message.format(typed=shorten(typed, 40), example=today.isoformat()), field="until")
    return last_day


def _is_acceptable(run: Run) -> bool:
    unanswered = run.summary and run.summary.circumstances.same_reply  # It opened no problem.
    return run.state is RunState.FINISHED and run.options.live and not unanswered
