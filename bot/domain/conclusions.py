"""From a pair's samples to what a run says of it: its change, and on the live agent its problem."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.domain import baselines, nights
from bot.domain.candidate_rule import CandidateRule, Sides
from bot.domain.live_rule import LiveRule, looks_broken, state_of
from bot.domain.slide import LiveSlide
from storage.records.baselines import Baseline, Ending, History, Problem, ProblemState, TrackRecord
from storage.records.grades import Grade, Tally
from storage.records.runs import Change, Contest, Result, Run, RunOptions

_BY_A_PERSON = "corrected"  # In place of a missed line, where it was a person who failed the reply.


@dataclass(frozen=True, kw_only=True)
class LiveOutcome:
    result: Result
    baseline: Baseline
    problem: Problem | None


def night_of(result: Result) -> str:
    return nights.written(result.samples, result.in_rounds)


def fits(baseline: Baseline | None, result: Result) -> bool:
    """Whether both are about the same conversation, graded in the same way."""
    return baseline is not None and (baseline.conversation, baseline.grading_key) == (
        result.conversation,
        result.grading_key,
    )


def starting_point(result: Result, stored: Baseline | None, prepared: Baseline | None) -> Baseline:
    """What a night is added to. Another run may have moved the stored baseline since this one prepared its own."""
    if stored and fits(stored, result) and (prepared is None or _newest_run(stored) > _newest_run(prepared)):
        return stored
    return prepared or Baseline(conversation=result.conversation, grading_key=result.grading_key)


def _newest_run(baseline: Baseline) -> int:
    """Not always its last: samples that it took over from a candidate are added at the end."""
    return max(map(abs, baseline.run_ids), default=0)


def tonights_history(result: Result, stored: Baseline | None) -> History:
    return nights.with_night(starting_point(result, stored, result.start_from).history, night_of(result))


def with_tonight(result: Result, stored: Baseline | None, run: Run) -> Baseline:
    baseline = starting_point(result, stored, result.start_from)
    if baseline.version != run.version.hash:
        baseline = replace(baseline, version=run.version.hash, version_since=nights.count(baseline.history))
    return baselines.with_night(baseline, run.id, night_of(result))


def live_outcome(
    result: Result,
    stored: Baseline | None,
    problem: Problem | None,
    rule: LiveRule,
    run: Run,
    slide: LiveSlide | None = None,
) -> LiveOutcome:
    baseline = with_tonight(result, stored, run)
    history = rule.settled(baseline.history)
    history = slide.marked(history) if slide else history
    began = result.start_from or baseline
    ending = Ending.NOISE
    if result.flip:
        ending = Ending.REGRADED
    elif stored and stored.conversation != result.conversation:
        ending = Ending.EDITED
    elif history.start > (stored.history.start if stored and fits(stored, result) else began.history.start):
        ending = Ending.MENDED
    elif problem and _ended_with_slide(history):
        ending = Ending.MENDED  # It failed while the whole suite was down, and that has recovered.
    result, problem = concluded(result, history, problem, ending, run, baseline.passed_at)
    passed_at = run.created_at if result.grade is Grade.PASS and history.broke_at is None else baseline.passed_at
    baseline = baselines.succeeding(replace(baseline, history=history, passed_at=passed_at), stored)
    return LiveOutcome(result=result, baseline=baseline, problem=problem)


def _ended_with_slide(history: History) -> bool:
    recovered = history.level_from > history.start and history.lowered_at is None and not state_of(history)
    return recovered and not nights.tally(nights.between(history, history.level_from + 1)).failed


def concluded(
    result: Result, history: History, had: Problem | None, ending: Ending, run: Run, passed_at: datetime | None
) -> tuple[Result, Problem | None]:
    """`history` ends with this result's night. `ending` is the cause to give if the problem turns out to be over."""
    state, was_broken = state_of(history), had is not None and had.state is ProblemState.BROKEN
    broken = state is ProblemState.BROKEN
    over = had is not None and (state is None or (was_broken and not broken))
    problem, is_news = None, False
    if had and had.acceptance and not covers(had, result):
        had = replace(had, acceptance=None, lapsed=True, run_id=run.id)
    own = result.missed or (_BY_A_PERSON,) * (False in result.samples)
    missed = tuple(sorted({*own, *(had.missed if had else ())}))
    if state and had and not over and was_broken == broken:
        problem, is_news = replace(had, state=state, lapsed=False, missed=missed), had.lapsed
    elif state:  # A break is news even of a problem that was accepted as something less.
        since = had.since if had and ending is not Ending.MENDED else run.created_at
        until = passed_at if broken else None
        kept = had.acceptance if had and not broken else None
        problem = Problem(
            case_id=result.case_id,
            tester_id=result.tester_id,
            state=state,
            since=since,
            run_id=run.id,
            passed_until=until,
            acceptance=kept,
            missed=missed,
        )
        is_news = not over
    accepted = problem is not None and problem.acceptance is not None
    change, confirmed = _live_change(result, history, state, accepted, run.options.attempts)
    if over and ending is Ending.MENDED:
        change, confirmed = Change.FIXED, True
    result = replace(
        result,
        grade=Grade.of(result.samples),
        change=change,
        confirmed=confirmed,
        problem=state,
        since=problem.since if problem else None,
        passed_until=(problem and problem.passed_until) or (passed_at if change is Change.REGRESSED else None),
        is_news=is_news,
        lapsed=bool(is_news and had and had.lapsed),
        ending=(Ending.SHAKY if state and ending is Ending.NOISE else ending) if over else None,
        accepted=accepted,
    )
    return result, problem


def covers(problem: Problem | None, result: Result) -> bool:
    """Whether a person has accepted this failure. Accepting one missed line is not accepting another."""
    return bool(problem and problem.acceptance and set(result.missed) <= set(problem.missed or result.missed))


def _live_change(
    result: Result, history: History, state: ProblemState | None, accepted: bool, attempts: int
) -> tuple[Change, bool]:
    if state is ProblemState.BROKEN:
        return Change.UNCHANGED if accepted else Change.REGRESSED, True
    if result.record is None:
        return Change.NEW, True
    if state and looks_broken(history) and not accepted:
        return Change.REGRESSED, False
    if state and all(result.samples) and len(result.samples) >= attempts and not result.record.samples.passed:
        return Change.FIXED, False
    return Change.UNSTABLE if state is ProblemState.UNSTABLE else Change.UNCHANGED, True


def sides_of(result: Result, *, against_live: bool) -> Sides:
    contest = result.contest or Contest()
    return Sides(
        now=nights.track_record(night_of(result)),
        other=result.record or TrackRecord(),
        earlier=contest.earlier,
        critical=result.critical,
        broke_earlier=contest.broke_earlier,
        slid_earlier=contest.slid_earlier,
        broken_live=against_live and result.problem is ProblemState.BROKEN and not result.accepted,
    )


def candidate_result(result: Result, rule: CandidateRule, *, against_live: bool) -> Result:
    change, confirmed = rule.change(sides_of(result, against_live=against_live))
    return replace(result, grade=grade_of(result.tally), change=change, confirmed=confirmed)


def grade_of(samples: Tally) -> Grade:
    return Grade.FAIL if samples.failed else Grade.PASS if samples.passed else Grade.UNCHECKED


def other_side(
    options: RunOptions, other_hash: str | None, live: Baseline | None, apart: Baseline | None
) -> tuple[Baseline | None, Baseline | None]:
    """Which of the live agent's baseline, and the other version's own samples, a candidate is compared with."""
    if options.against or options.asks_other_side:
        return live if live and live.version == other_hash else None, apart
    # The live agent cannot be asked from here, so its last word stands, unless a release has come since.
    if live and (apart is None or live.latest_run_id > apart.latest_run_id):
        return replace(live, version_since=0), None
    return None, apart


def other_letters(live: Baseline | None, apart: Baseline | None) -> str:
    letters = nights.between(apart.history, apart.adopted if live else 0) if apart else ""
    if live:
        letters += " " + nights.level(live.history, live.version_since)
    return letters
