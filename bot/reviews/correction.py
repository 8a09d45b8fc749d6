"""Overruling the judge on one reply. No model is called: all that follows is worked out from what is stored."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.domain import conclusions, nights
from bot.domain.baselines import Grades, corrected, other_side, traced, without_run
from bot.domain.candidate_rule import CandidateRule
from bot.domain.live_rule import LiveRule
from bot.errors import UserError
from bot.grading.task import GradingTask
from bot.i18n import _
from bot.reviews import review
from bot.reviews.review import Review
from bot.runs import problems
from bot.runs.candidates import keep_samples
from bot.runs.survey import rule_for, survey
from bot.suite import edits
from bot.suite.checks import check_length
from storage.database import Tx
from storage.queries import audit, baselines, controls, corrections, results, runs, testers, versions
from storage.queries import problems as stored_problems
from storage.records.baselines import Baseline, Ending, History, SampleRef
from storage.records.grades import Correction, Pair
from storage.records.runs import Change, Result, Run, RunState


@dataclass(frozen=True, kw_only=True)
class _Overruled:
    """Every sample of one pair that had the reply."""

    pair: Pair
    grades: Grades
    grading_keys: set[str]  # Under any other, the Standard or the expected output was another.

    def letters(self, record: Baseline | None) -> str | None:
        """The record's nights with these Grades, or None if they stay as they are."""
        if record is None or record.grading_key not in self.grading_keys:
            return None
        return None if (letters := corrected(record, self.grades)) == record.history.nights else letters


def correct(tx: Tx, actor: str, run_id: int, pair: Pair, sample: int, *, passed: bool, reason: str = "") -> Review:
    """Agreeing with the judge is recorded too, and changes no result."""
    seen = review.load(tx, run_id, *pair)
    if seen.run.state is RunState.RUNNING:
        raise UserError(_("Run {id} is still in progress. Grade its replies once it has ended.").format(id=run_id))
    reply = next((one for one in seen.replies if sample in one.samples), None)
    if reply is None:
        raise UserError(_("That reply was never graded, so there is nothing to overrule. Resume the run first."))
    check_length(reason := reason.strip(), "reason")
    earlier = reply.correction if reply.correction and reply.correction.passed == passed else None
    correction = Correction(
        case_id=pair[0],
        tester_id=pair[1],
        reply_key=reply.key,
        run_id=run_id,
        sample=sample,
        passed=passed,
        judge_passed=reply.scorecard.judge_passed,
        author=actor,
        at=datetime.now(UTC),
        expected_output=seen.evidence.case.content.expected_output,
        reason=reason,
    )
    if earlier is None or reason not in ("", earlier.reason):
        corrections.save(tx, correction)
    if earlier is None:
        controls.forget(tx, correction)
        name = next(tester.name for tester in testers.of_run(tx, run_id) if tester.id == pair[1])
        audit.log_cases(tx, actor, "corrected_pass" if passed else "corrected_fail", [pair[0]], name)
    samples, grading_keys = corrections.samples_with(tx, correction)
    overruled = _Overruled(pair=pair, grades=dict.fromkeys(samples, passed), grading_keys=grading_keys)
    # The latest run of each version is the one that people act on, so it follows.
    for run in filter(
        None, (runs.get(tx, one) for one in sorted({run_id, *_correct_records(tx, seen.run, overruled)}))
    ):
        old = results.of_pair(tx, run.id, pair)
        if run.summary and old and old.grading_key in grading_keys:
            (_rework_live if run.options.live else _rework_candidate)(tx, run, old, overruled)
    return review.load(tx, run_id, *pair)


def teach(tx: Tx, actor: str, run_id: int, pair: Pair, sample: int, from_revision: int, standard: str) -> None:
    """Edit the Standard because of a corrected reply. The correction was made with it in mind, so it goes along."""
    edits.edit_standard(tx, actor, *pair, from_revision, standard)
    seen = review.load(tx, run_id, *pair)
    correction = next(one.correction for one in seen.replies if sample in one.samples)
    ref = SampleRef(run_id=run_id, sample=sample, passed=True)
    reply, tester = results.replies_of(tx, pair[0], [ref]).get((run_id, sample)), testers.get(tx, pair[1])
    if correction and reply and tester:
        task = GradingTask(case=seen.evidence.case.content, tester=tester.content, standard=standard, model="")
        if (key := task.reply_key(reply)) != correction.reply_key:
            corrections.save(tx, replace(correction, reply_key=key, judge_passed=None))


def _correct_records(tx: Tx, run: Run, overruled: _Overruled) -> set[int]:
    """Returns the latest run of each record that has changed."""
    pair, latest = overruled.pair, set()
    for version_hash, record in baselines.of_other_versions(tx, pair).items():
        if letters := overruled.letters(record):
            broke_at = record.history.broke_at if _mostly_fails(letters) else None
            baselines.save(
                tx,
                {pair: replace(record, history=replace(record.history, nights=letters, broke_at=broke_at))},
                version_hash,
            )
            latest.add(record.latest_run_id)
    live = baselines.of_cases(tx, [pair[0]]).get(pair)
    if live and (letters := overruled.letters(live)):
        rule = rule_for(tx, replace(run, options=replace(run.options, live=True)))
        assert isinstance(rule, LiveRule)
        baselines.save(tx, {pair: replace(live, history=_read_again(live.history, letters, rule))})
        latest.add(live.latest_run_id)
    return latest


def _read_again(history: History, letters: str, rule: LiveRule) -> History:
    again = replace(history, nights=letters)
    if history.broke_at is not None and _mostly_fails(nights.present(again)) and nights.before_break(again).usual:
        return again  # Excusing some replies does not excuse the rest.
    before, streak = nights.failing_streak(letters)
    if history.broke_at is not None and streak and before.usual:  # Nor those that it has given since.
        return replace(again, broke_at=max(history.broke_at, nights.count(again) - len(streak.split())))
    fix_undone = nights.tally(nights.between(again, history.start, history.start + 1)).failed
    return replace(
        rule.replayed(letters, 0 if fix_undone else history.start),
        slid_at=history.slid_at,
        level_from=history.level_from,
        lowered_at=history.lowered_at,
    )


def _rework_live(tx: Tx, run: Run, old: Result, overruled: _Overruled) -> None:
    pair, rule = old.pair, rule_for(tx, run)
    assert isinstance(rule, LiveRule)
    stored, had = baselines.of_cases(tx, [pair[0]]).get(pair), stored_problems.of_cases(tx, [pair[0]]).get(pair)
    result, counted = _with_grades(old, run, overruled), [one for one, _night in traced(stored)] if stored else []
    is_latest = run.state is RunState.FINISHED and (stored is None or stored.latest_run_id <= run.id)
    if stored and run.id in counted:
        history, end = stored.history, counted.index(run.id) + 1
        if not is_latest:
            history = rule.replayed(nights.between(history, 0, end), history.start if history.start < end else 0)
        new, problem = conclusions.concluded(result, history, had, Ending.REGRADED, run, stored.passed_at)
        if old.change is Change.FIXED and history.start and not new.problem:
            new = replace(new, change=old.change, ending=old.ending)
        new = replace(new, is_news=bool(new.problem) and (old.is_news or new.is_news))
    elif result.samples == old.samples or (
        old.change is Change.UNKNOWN and rule.wants_sample(pair, conclusions.tonights_history(result, stored))
    ):
        # Resuming the run takes the samples that are missing.
        review.amend(tx, run, [replace(result, grade=conclusions.grade_of(result.tally))])
        return
    else:
        outcome = conclusions.live_outcome(replace(result, cause="", detail=""), stored, had, rule, run)
        new, problem = outcome.result, outcome.problem
        if is_latest := is_latest and not (run.summary and run.summary.circumstances.same_reply):
            baselines.save(tx, {pair: outcome.baseline})
            results.mark_counted(tx, run.id, [new])
    review.amend(tx, run, [new])
    if is_latest:
        problems.update(tx, run.version.agent, {pair: problem})
        results.show_as_latest(tx, run.id)


def _rework_candidate(tx: Tx, run: Run, old: Result, overruled: _Overruled) -> None:
    result, pair, options = _with_grades(old, run, overruled), old.pair, run.options
    if (contest := old.contest) is None or (old.change is Change.UNKNOWN and not all(result.samples or [False])):
        review.amend(tx, run, [replace(result, grade=conclusions.grade_of(result.tally))])
        return
    known = {
        version_hash: one
        for version_hash, one in baselines.of_other_versions(tx, pair).items()
        if conclusions.fits(one, old)
    }
    if own := known.get(run.version.hash):
        contest = replace(contest, earlier=nights.track_record(without_run(own, run.id).history.nights))
    theirs = {
        at: overruled.grades[key]
        for at in range(len(contest.other_night))
        if (key := (run.id, other_side(at))) in overruled.grades
    }
    result = replace(
        result, contest=replace(contest, other_night=nights.regraded(contest.other_night, theirs)), cause="", detail=""
    )
    other_hash = versions.get(tx, options.against_version_id).hash if options.against_version_id else None
    live = baselines.of_cases(tx, [pair[0]]).get(pair)
    apart = known.get(other_hash or "") if other_hash != run.version.hash else None
    sides = conclusions.other_side(options, other_hash, live if conclusions.fits(live, old) else None, apart)
    if (record := nights.track_record(conclusions.other_letters(*sides))).samples.total:
        result = replace(result, record=record)
    assert result.contest
    still = old.change is Change.REGRESSED and old.confirmed and result.tally.failed >= result.tally.passed
    result = replace(result, contest=replace(result.contest, broke_earlier=still), change=Change.UNCHANGED)
    results.save(tx, run.id, [result])
    found = survey(tx, run.id)
    assert isinstance(found.rule, CandidateRule) and run.summary
    result = conclusions.candidate_result(result, found.rule, against_live=not options.against)
    if old.change is Change.UNKNOWN:
        keep_samples(tx, run, [result], slid=False)
    review.amend(tx, run, [result], replace(run.summary.circumstances, slide=found.circumstances.slide))


def _with_grades(result: Result, run: Run, overruled: _Overruled) -> Result:
    """A reply that could not be checked becomes a sample once a person has graded it."""
    samples = [overruled.grades.get((run.id, at), passed) for at, passed in enumerate(result.samples)]
    if result.change is Change.UNKNOWN and (unchecked := overruled.grades.get((run.id, len(samples)))) is not None:
        samples.append(unchecked)
    return replace(result, samples=tuple(samples), in_rounds=result.in_rounds or (0,))


def _mostly_fails(letters: str) -> bool:
    return nights.tally(letters).usual is not True
