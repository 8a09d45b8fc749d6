"""From each pair's result to the run's verdict."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.domain.slide import slide
from storage.records.grades import Grade
from storage.records.runs import Change, Result, Summary, Verdict
from storage.records.work import RunPair


def summarize(planned: Sequence[RunPair], stopped: str = "") -> Summary:
    results = [pair.result for pair in planned if pair.result]

    def cases(holds: Callable[[Result], bool]) -> set[int]:
        return {result.case_id for result in results if holds(result)}

    every = {pair.case_id for pair in planned}
    unchecked = {pair.case_id for pair in planned if not pair.result} | cases(lambda r: r.change is Change.UNKNOWN)
    regressed = cases(lambda r: r.change is Change.REGRESSED)
    fixed = cases(lambda r: r.change is Change.FIXED)
    unstable_critical = cases(_newly_unstable_critical)
    trend = slide((r.case_id, r.record, r.samples[0]) for r in results if r.record and r.samples)

    if regressed or (trend and trend.slid):
        verdict = Verdict.WORSE
    elif unchecked or not every or unstable_critical:
        verdict = Verdict.UNKNOWN
    elif all(result.change is Change.NEW for result in results):
        verdict = Verdict.FIRST
    else:
        verdict = Verdict.SAFER if fixed else Verdict.SAME

    causes = Counter(result.cause for result in results if result.cause)
    news = Change.REGRESSED if regressed else Change.FIXED
    compared = [r for r in results if r.change is news] or results
    return Summary(
        verdict=verdict,
        total=len(every),
        checked=len(every - unchecked),
        passed=len(every - unchecked - cases(lambda r: r.grade is not Grade.PASS)),
        regressed=len(regressed),
        critical_regressed=len(cases(lambda r: r.change is Change.REGRESSED and r.critical)),
        fixed=len(fixed),
        unstable=len(cases(lambda r: r.change is Change.UNSTABLE)),
        unconfirmed=len(cases(lambda r: not r.confirmed)),
        known_failures=len(cases(lambda r: r.change is Change.UNCHANGED and r.grade is Grade.FAIL)),
        new_failures=len(cases(lambda r: r.record is None and r.grade is Grade.FAIL)),
        failing_critical=tuple(sorted(cases(lambda r: r.critical and r.grade is Grade.FAIL and not r.accepted))),
        unstable_critical=tuple(sorted(unstable_critical)),
        cause=(stopped or max(causes, key=causes.__getitem__, default="")) if unchecked else "",
        slide=trend,
        baseline_run_id=max((result.before.run_id for result in compared if result.before), default=None),
    )


def exit_code(summary: Summary) -> int:
    # A CI job with an empty database must not be green for lack of history.
    failed_first = summary.verdict is Verdict.FIRST and summary.new_failures
    if summary.verdict is Verdict.WORSE or summary.failing_critical or failed_first:
        return 1
    return 3 if summary.verdict is Verdict.UNKNOWN else 0


def _newly_unstable_critical(result: Result) -> bool:
    never_failed = result.record is not None and not result.record.samples.failed
    return result.critical and result.change is Change.UNSTABLE and never_failed
