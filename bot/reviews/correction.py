"""Overruling the judge on one reply. No model is called: all that follows is worked out from what is stored."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

from bot.domain.baselines import after_run
from bot.domain.confirm import Rule
from bot.domain.overruling import corrected_baseline, corrected_samples, decided_again
from bot.errors import UserError
from bot.i18n import _
from bot.reviews import review
from bot.reviews.review import Review
from bot.runs import against, plan
from storage.database import Tx
from storage.queries import acceptances, audit, baselines, corrections, results, testers
from storage.records.baselines import Baseline
from storage.records.grades import Correction, Pair
from storage.records.runs import Result, Run, RunState
from storage.records.versions import CURRENT


def correct(tx: Tx, actor: str, run_id: int, pair: Pair, sample: int, *, passed: bool) -> Review:
    """Agreeing with the judge is recorded too, and changes no result."""
    seen = review.load(tx, run_id, *pair)
    if seen.run.state is RunState.RUNNING:
        raise UserError(_("Run {id} is still in progress. Grade its replies once it has ended.").format(id=run_id))
    reply = next((one for one in seen.replies if sample in one.samples), None)
    if reply is None:
        raise UserError(_("That reply was never graded, so there is nothing to overrule. Resume the run first."))
    if reply.correction is None or reply.correction.passed != passed:
        judged = reply.scorecard.judge_passed
        corrections.save(
            tx,
            Correction(
                case_id=pair[0],
                tester_id=pair[1],
                reply_key=reply.key,
                run_id=run_id,
                sample=sample,
                passed=passed,
                judge_passed=judged,
                author=actor,
                at=datetime.now(UTC),
            ),
        )
        name = next(tester.name for tester in testers.of_run(tx, run_id) if tester.id == pair[1])
        audit.log_cases(tx, actor, "corrected_pass" if passed else "corrected_fail", [pair[0]], name)
    stored = baselines.of_cases(tx, [pair[0]]).get(pair)
    moved = _rework(tx, seen, stored)
    # The latest run of the live version is the one that people act on, so it follows if it got the same reply.
    if (latest_id := acceptances.measured_since(tx, 0, [pair[0]]).get(pair, run_id)) != run_id:
        latest = review.load(tx, latest_id, *pair)
        moved = _rework(tx, latest, stored) if any(one.key == reply.key for one in latest.replies) else None
    if baseline := moved or (stored and _corrected(tx, pair, stored)):
        baselines.save(tx, {pair: baseline})
    return review.load(tx, run_id, *pair)


def _rework(tx: Tx, seen: Review, stored: Baseline | None) -> Baseline | None:
    """Decide a pair again. Returns the baseline that the run would have left, if nothing has moved it since."""
    run, old = seen.run, seen.evidence.result
    assert old is not None
    pair = old.pair
    found = old.uncorrected or _found_by(tx, run, old, stored)
    earlier = found and _corrected(tx, pair, found)
    samples = corrected_samples(old, run.id, corrections.of_samples(tx, pair, old.grading_key, [run.id]))
    new = decided_again(old, samples, earlier, _rule(tx, run))
    if new is old:
        return None
    review.amend(tx, run, [replace(new, uncorrected=found)])
    if run.state is not RunState.FINISHED:
        return None
    if run.version.name == CURRENT:
        results.show_as_latest(tx, run.id)
    if not run.moves_baselines or seen.acceptance:
        return None
    compared = replace(found, record=old.record) if found and old.record else None
    if _essence(after_run(compared, old, run.id, slid=run.slid)) != _essence(stored):
        return None
    return after_run(earlier, new, run.id, slid=plan.get(tx, run.id).slid)


def _found_by(tx: Tx, run: Run, result: Result, stored: Baseline | None) -> Baseline | None:
    """What the run compared this pair with, and as many of the replies behind that as are still known."""
    if result.regraded or result.record is None:
        return result.regraded
    if run.options.against:
        other = against.gather(tx, run).baseline(result.case_id, result.tester_id)
        recent = other.recent if other else ()
    else:
        recent = tuple(ref for ref in stored.recent if ref.run_id < run.id) if stored else ()
    if result.before and result.before not in recent:
        recent = (result.before,)
    accepted = result.accepted or bool(stored and stored.accepted)
    return Baseline(
        conversation=result.conversation,
        grading_key=result.grading_key,
        record=result.record,
        recent=recent,
        accepted=accepted,
        broken_run_id=result.broken_run_id,
    )


def _corrected(tx: Tx, pair: Pair, baseline: Baseline) -> Baseline:
    run_ids = {ref.run_id for ref in baseline.recent}
    return corrected_baseline(baseline, corrections.of_samples(tx, pair, baseline.grading_key, run_ids))


def _rule(tx: Tx, run: Run) -> Rule:
    compared = (one.result.record for one in results.of_run(tx, run.id) if one.result)
    return Rule.fit(Counter(record.samples for record in compared if record), run.pairs, run.options.attempts)


def _essence(baseline: Baseline | None) -> object:
    return baseline and (baseline.conversation, baseline.grading_key, baseline.record)
