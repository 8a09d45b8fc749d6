"""The one decision. The headline, the exit code, JUnit, the report and the release check all come from `summarize`."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from storage.records.baselines import Ending
from storage.records.grades import Grade, Tally
from storage.records.runs import Cases, Change, Circumstances, Result, Summary, Verdict
from storage.records.work import RunPair

CASES_NAMED = 5


class Light(StrEnum):
    """The colour of a verdict, wherever it is shown."""

    RED = "red"
    AMBER = "amber"  # It can't tell.
    GREY = "grey"  # Nothing stops the run, but a release would need a reason.
    GREEN = "green"


def is_break(result: Result) -> bool:
    """A candidate cannot lean on the acceptance of a problem that it makes worse."""
    return result.change is Change.REGRESSED and (result.contest is not None or not result.accepted)


def is_open(result: Result) -> bool:
    """Wrong, and nobody has accepted it."""
    return is_break(result) or (result.is_wrong and not result.accepted)


def stops(result: Result, verdict: Verdict | None = None) -> bool:
    """Whether this pair makes its run exit 1. With an empty database, CI must not be green for lack of history."""
    measured = result.change is not Change.UNKNOWN or result.grade is Grade.FAIL
    return is_break(result) or (measured and is_open(result) and (result.critical or verdict is Verdict.FIRST))


def is_uncompared(result: Result) -> bool:
    return result.contest is not None and result.change is Change.NEW and is_open(result)


def summarize(planned: Sequence[RunPair], around: Circumstances, stopped: str = "") -> Summary:
    results = [pair.result for pair in planned if pair.result]
    telling = [one for one in results if one.is_wrong or one.change is not Change.UNCHANGED or one.ending or one.flip]

    def having(holds: Callable[[Result], object]) -> list[Result]:
        return [result for result in telling if holds(result)]

    def ids(found: Iterable[Result]) -> set[int]:
        return {result.case_id for result in found}

    every = {pair.case_id for pair in planned}
    lost = having(lambda one: one.change is Change.UNKNOWN)
    incomplete = {pair.case_id for pair in planned if not pair.result} | ids(lost)
    failing = ids(having(lambda one: one.is_wrong and one.change is not Change.UNKNOWN))
    unchecked = incomplete - failing
    breaks = sorted(having(is_break), key=lambda one: (not one.is_news, not one.critical))
    wrong = sorted(having(is_open), key=lambda one: one.since.timestamp() if one.since else float("inf"))
    critical = ids(having(lambda one: one.critical and stops(one)))
    fixes = having(lambda one: one.change is Change.FIXED and one.confirmed)
    first = all(result.change is Change.NEW for result in results)
    uncompared = set() if first else ids(having(is_uncompared))
    slid = bool(around.slide and around.slide.slid and not around.slide_accepted)
    if breaks or slid or (critical and not around.live and not first):
        verdict = Verdict.WORSE
    elif incomplete or not every or around.same_reply or around.cut_short or uncompared:
        verdict = Verdict.UNKNOWN
    elif first:
        verdict = Verdict.FIRST
    else:
        verdict = (
            Verdict.SAFER if fixes and not (critical or around.elsewhere or around.judge_passes_bad) else Verdict.SAME
        )
    causes = Counter(result.cause for result in lost if result.cause)
    flips = [one.flip for one in telling if one.flip]
    days = {one.passed_until and one.passed_until.date() for one in breaks}
    endings = {ending: named(one.case_id for one in telling if one.ending is ending) for ending in Ending}
    return Summary(
        verdict=verdict,
        total=len(every),
        checked=len(every - unchecked),
        passed=len(every - unchecked - failing),
        incomplete=len(incomplete),
        broken=named(one.case_id for one in breaks),
        critical_broken=len(ids(one for one in breaks if one.critical)),
        passed_until=breaks[0].passed_until if len(days) == 1 else None,
        fixed=named(one.case_id for one in fixes),
        partly_fixed=named(one.case_id for one in fixes if one.case_id in failing),
        new_problems=named(one.case_id for one in wrong if one.is_news and not is_break(one)),
        wrong=named(one.case_id for one in wrong),
        oldest=wrong[0].since if wrong else None,
        accepted=len(failing - ids(wrong)),
        failing_critical=tuple(sorted(critical)),
        unconfirmed=len(ids(having(lambda one: not one.confirmed))),
        uncompared=len(uncompared),
        endings={ending: cases for ending, cases in endings.items() if cases and ending is not Ending.MENDED},
        flips=Tally.of([flip.passes for flip in flips]),
        regradings=tuple(sorted({flip.cause for flip in flips})),
        cause=(stopped or max(causes, key=causes.__getitem__, default="")) if incomplete or around.cut_short else "",
        agent_down=bool(lost) and all(one.agent_down for one in lost),
        baseline_run_id=max((one.before.run_id for one in breaks or fixes or results if one.before), default=None),
        circumstances=around,
    )


def named(case_ids: Iterable[int]) -> Cases:
    distinct = list(dict.fromkeys(case_ids))
    return Cases(len(distinct), tuple(distinct[:CASES_NAMED]))


def exit_code(summary: Summary) -> int:
    failed_first = summary.verdict is Verdict.FIRST and summary.wrong
    if summary.verdict is Verdict.WORSE or summary.failing_critical or failed_first:
        return 1
    return 3 if summary.verdict is Verdict.UNKNOWN else 0


def light(summary: Summary) -> Light:
    if summary.verdict is Verdict.WORSE or summary.failing_critical:
        return Light.RED
    if summary.verdict is Verdict.UNKNOWN:
        return Light.AMBER
    around = summary.circumstances
    return Light.GREY if summary.wrong or around.elsewhere or around.judge_passes_bad else Light.GREEN
