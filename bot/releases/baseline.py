"""A release becomes the baseline, and a rollback restores the one before."""

from collections import defaultdict
from dataclasses import replace

from bot.domain.baselines import from_samples
from bot.runs import plan
from storage.database import Tx
from storage.queries import baselines, releases, results
from storage.records.baselines import Baseline
from storage.records.grades import Grade, Pair, Tally
from storage.records.releases import Release
from storage.records.runs import Change, Result, Run


def adopt(tx: Tx, release: Release) -> None:
    for found in release.evidence:
        run = plan.get(tx, found.run_id)
        checked = {
            one.result.pair: one.result
            for one in results.of_run(tx, run.id, found.tester_id)
            if one.result and one.result.change is not Change.UNKNOWN
        }
        stored = baselines.of_cases(tx, {case_id for case_id, _tester in checked})
        releases.save_replaced(tx, release.id, {pair: stored.get(pair) for pair in checked})
        baselines.save(tx, {pair: _released(stored.get(pair), result, run) for pair, result in checked.items()})


def restore(tx: Tx, release_id: int) -> None:
    """Where a later release has replaced a pair again, that one stays, and inherits what it would restore."""
    before, later = releases.replaced(tx, release_id), releases.next_replacers(tx, release_id)
    today = baselines.of_cases(tx, {case_id for case_id, _tester in before})
    inherited: defaultdict[int, dict[Pair, Baseline | None]] = defaultdict(dict)
    restored: dict[Pair, Baseline] = {}
    dropped: list[Pair] = []
    for pair, baseline in before.items():
        if pair in later:
            inherited[later[pair]][pair] = baseline
        elif baseline is None:
            dropped.append(pair)
        elif today.get(pair, baseline).conversation == baseline.conversation:  # Else the case has been rewritten.
            restored[pair] = baseline
    for heir, theirs in inherited.items():
        releases.save_replaced(tx, heir, theirs)
    baselines.save(tx, restored)
    baselines.drop(tx, dropped)
    releases.forget_replaced(tx, release_id)


def _released(stored: Baseline | None, result: Result, run: Run) -> Baseline:
    earlier = stored
    if stored and not stored.is_comparable(result.conversation, result.grading_key):
        if stored.latest_run_id > run.id:
            return stored  # A later run has already moved on to a newer case or Standard.
        earlier = None if run.options.against else result.regraded
    failed = result.grade is Grade.FAIL
    if earlier is None or not _still_holds(earlier, result, run):
        return replace(from_samples(result, run.id), accepted=failed)
    counted = any(ref.run_id == run.id for ref in earlier.recent) or (run.moves_baselines and result.confirmed)
    kept = earlier if counted else from_samples(result, run.id, earlier)
    return replace(kept, accepted=failed or earlier.accepted)


def _still_holds(baseline: Baseline, result: Result, run: Run) -> bool:
    """Whether the record describes the released version too, and so is worth keeping."""
    if any(ref.run_id == run.id for ref in baseline.recent):
        return True
    if result.change is Change.REGRESSED or run.slid:
        return False
    if result.change is Change.FIXED:
        return baseline.usual is True
    # Agreeing with the record that it was compared with counts only if that has not turned since.
    compared = result.record.samples if result.record else Tally()
    return baseline.usual in (compared.usual, Tally.of(result.samples).usual)
