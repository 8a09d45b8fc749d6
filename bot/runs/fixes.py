"""Telling each reporter what became of their flag's case: that it is fixed, or that it could not be reproduced."""

from collections.abc import Mapping, Sequence
from functools import cache

from bot.domain.live_rule import ENOUGH_SAMPLES
from storage.database import Tx
from storage.queries import fixes, notices, runs
from storage.queries.fixes import Reporter, Standing
from storage.records.baselines import Ending
from storage.records.grades import Grade
from storage.records.runs import Change, Result, Run
from storage.records.versions import CURRENT, Version

FIX_NOTICE = "fix"  # Subject: the flag and the reporter. Detail: the version's name.
WATCH_NOTICE = "not_reproduced"  # The same subject.
CHANGED = "changed"  # Its detail, where the test passes since it was itself changed.


def tell_reporters(
    tx: Tx, version: Version, run_by_tester: Mapping[int, int] | None = None, known_as: str = ""
) -> None:
    """For an approved version on the given runs, or else for the live one on each pair's latest.

    Testers may run apart, so the passes of one case can come from several runs, but all must be of this exact version.
    """

    @cache
    def run_of(run_id: int) -> Run | None:
        return runs.get(tx, run_id)

    def passes(standing: Standing | None, reporter: Reporter) -> bool:
        if standing is None or (run := run_of(standing.run_id)) is None:
            return False
        # A flag can join an older case, whose earlier passes say nothing about a reply that came after them.
        return (
            run.version.hash == version.hash
            and run.created_at >= reporter.flagged_at
            and _surely_passes(standing.result)
        )

    waiting = fixes.waiting(tx, version.agent)
    for case_id, pairs in fixes.standings(tx, waiting, run_by_tester).items():
        for reporter in waiting[case_id]:
            if all(passes(pair, reporter) for pair in pairs):
                latest = [pair.result for pair in pairs if pair]
                name = version.name if any(one.contest for one in latest) else CURRENT
                _tell(tx, reporter, case_id, latest, known_as or name, live=run_by_tester is None)


def _tell(tx: Tx, reporter: Reporter, case_id: int, latest: Sequence[Result], version: str, *, live: bool) -> None:
    since, proof = fixes.live_results(tx, case_id, reporter.flagged_at), reporter.proof
    tried, subject = proof.samples if proof else (), f"{reporter.flag_id} {reporter.user}"
    mended = any(one.change is Change.FIXED and one.confirmed for one in (*since, *latest))
    # It may have been mended between the check of the new case and its first run, if nobody has eased it since.
    always_failed = len(tried) >= ENOUGH_SAMPLES and not any(tried) and not since
    if mended or (always_failed and not fixes.edited_since_flag(tx, case_id, reporter.flag_id)):
        fixes.mark_told(tx, reporter, fixed=True)
        notices.add(tx, FIX_NOTICE, subject, version)
    elif live and not (since or False in tried or reporter.told_watched or (proof and proof.original is Grade.PASS)):
        fixes.mark_told(tx, reporter, fixed=False)
        notices.add(tx, WATCH_NOTICE, subject)
    elif (
        live
        and not reporter.told_watched
        and any(one.ending in (Ending.EDITED, Ending.REGRADED) for one in (*since, *latest))
    ):
        fixes.mark_told(tx, reporter, fixed=False)
        notices.add(tx, WATCH_NOTICE, subject, CHANGED)


def _surely_passes(result: Result) -> bool:
    # A pair that passes steadily is sampled once a run, and its record supplies the rest.
    earlier = result.record.samples.passed if result.record and result.contest is None else 0
    checked = result.grade is Grade.PASS and result.confirmed and result.change is not Change.UNKNOWN
    return checked and not result.is_wrong and earlier + result.tally.passed >= ENOUGH_SAMPLES
