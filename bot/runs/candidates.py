"""Keeping the samples of versions that are not live, so that they add up from run to run."""

from collections.abc import Sequence
from dataclasses import replace

from bot.domain.baselines import succeeding, with_night, without_run
from bot.domain.conclusions import fits, night_of, starting_point
from storage.database import Tx
from storage.queries import baselines, versions
from storage.records.baselines import Baseline
from storage.records.grades import Pair
from storage.records.runs import Change, Result, Run


def keep_samples(tx: Tx, run: Run, found: Sequence[Result], *, slid: bool) -> None:
    """Harmless to repeat. What was found against the live agent is marked, so that no later run can undo it."""
    case_ids, marks = {one.case_id for one in found}, not run.options.against
    stored, moved = baselines.of_cases(tx, case_ids, run.version.hash), dict[Pair, Baseline]()
    for one in found:
        if one.samples and (record := _added(one, stored.get(one.pair), one.start_from, run.id, night_of(one))):
            broke = marks and one.change is Change.REGRESSED and one.confirmed
            history = replace(record.history, broke_at=0) if broke else record.history
            moved[one.pair] = replace(
                record, history=replace(history, slid_at=0) if slid and marks else history, missed=one.missed
            )
    baselines.save(tx, moved, run.version.hash)
    if run.options.against_version_id and any(one.contest and one.contest.other_night for one in found):
        other_hash = versions.get(tx, run.options.against_version_id).hash
        stored, moved = baselines.of_cases(tx, case_ids, other_hash), {}
        for one in found:
            night, prepared = (one.contest.other_night, one.contest.other_from) if one.contest else ("", None)
            if night and (record := _added(one, stored.get(one.pair), prepared, -run.id, night)):
                moved[one.pair] = record
        baselines.save(tx, moved, other_hash)


def _added(
    result: Result, stored: Baseline | None, prepared: Baseline | None, run_id: int, night: str
) -> Baseline | None:
    """None if a later run has moved on to a newer case or Standard."""
    if stored and not fits(stored, result) and stored.latest_run_id > abs(run_id):
        return None
    return succeeding(with_night(without_run(starting_point(result, stored, prepared), run_id), run_id, night), stored)
