"""Noticing that a flagged case is fixed, so that each of its reporters hears of it once."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache

from bot.domain.confirm import ENOUGH_SAMPLES
from storage.database import Tx
from storage.queries import fixes, notices, runs
from storage.queries.fixes import Standing
from storage.records.grades import Grade
from storage.records.runs import Change, Run
from storage.records.versions import Version

FIX_NOTICE = "fix"  # Subject: the flag and the reporter. Detail: the version's name.


def note_fixes(tx: Tx, version: Version, run_by_tester: Mapping[int, int] | None = None) -> None:
    """For an approved version on the given runs, or else for the live one on each pair's latest.

    Testers may run apart, so the passes of one case can come from several runs, but all must be of this exact version.
    """

    @cache
    def run_of(run_id: int) -> Run | None:
        return runs.get(tx, run_id)

    def confirmed(standing: Standing | None, flagged_at: datetime) -> bool:
        if standing is None or (run := run_of(standing.run_id)) is None:
            return False
        # A flag can join an older case, whose earlier passes say nothing about a reply that came after them.
        relevant = run.version.id == version.id and run.created_at >= flagged_at
        return relevant and run.options.attempts >= ENOUGH_SAMPLES and _surely_passes(standing)

    waiting = fixes.waiting(tx, version.agent)
    for case_id, pairs in fixes.standings(tx, waiting, run_by_tester).items():
        for reporter in waiting[case_id]:
            # Passing says nothing if the flagged reply would have passed too, unless the case has failed since.
            toothless = reporter.proof and reporter.proof.original is Grade.PASS
            shown = not toothless or any(pair and pair.result.change is Change.FIXED for pair in pairs)
            if shown and all(confirmed(pair, reporter.flagged_at) for pair in pairs):
                fixes.mark_told(tx, reporter)
                notices.add(tx, FIX_NOTICE, f"{reporter.flag_id} {reporter.user}", version.name)


def _surely_passes(standing: Standing) -> bool:
    result = standing.result
    if result.grade is not Grade.PASS or not result.confirmed or result.change in (Change.UNSTABLE, Change.UNKNOWN):
        return False
    # A pair that passes steadily is sampled once a run, and its record supplies the rest.
    earlier = result.record.samples.passed if result.record and result.change is Change.UNCHANGED else 0
    return earlier + len(result.samples) >= ENOUGH_SAMPLES
