"""How things stand now: the latest verdicts, the runs in progress and the flags."""

from bot.domain.verdict import Light, light
from bot.reports.comparison import Comparison, load_comparison, tester_comparison
from bot.runs.problems import stops_release
from storage.database import Tx
from storage.queries import fixes, flags, history, problems, runs
from storage.records.flags import Flag


def latest_verdicts(tx: Tx, agent: str, tester_id: int | None) -> list[Comparison]:
    """Tester by Tester. A green trial of another version must not hide that the live one is broken, so both show."""
    newest, live = (history.latest_runs(tx, agent, tester_id, live=only) for only in (False, True))
    shown = {*newest.items(), *live.items()}
    # Nor may a run of a few cases, while something that stops a release is still wrong.
    if hidden := history.latest_runs(tx, agent, tester_id, live=True, whole=True).items() - shown:
        stopped = {one.problem.tester_id for one in problems.listed(tx, agent) if stops_release(one)}
        shown |= {(one, run_id) for one, run_id in hidden if one in stopped}
    found = [tester_comparison(tx, run_id, one) for one, run_id in sorted(shown)]
    return sorted((one for one in found if one.summary.total), key=_urgency)


def in_progress(tx: Tx, most: int) -> tuple[list[Comparison], int]:
    """The newest, and how many there are."""
    running = runs.in_progress(tx)
    return [load_comparison(tx, run.id) for run in running[:most]], len(running)


def waiting_flags(tx: Tx, most: int) -> tuple[list[Flag], int]:
    """The newest, and how many there are."""
    return flags.waiting(tx, most), flags.count_waiting(tx)


def flags_of(tx: Tx, reporter: str, most: int) -> tuple[list[Flag], dict[int, bool]]:
    """Their newest. Also, for each whose case passes, whether it was fixed or could never be reproduced."""
    own, told = flags.reported_by(tx, reporter, most), fixes.told_to(tx, reporter)
    wrong = {case_id for case_id, _tester in problems.of_cases(tx, [one.case_id for one in own if one.case_id])}
    return own, {one.id: told[one.id] for one in own if one.id in told and one.case_id not in wrong}


def _urgency(comparison: Comparison) -> int:
    """Bad news comes first, so that it is never what is left out."""
    return list(Light).index(light(comparison.summary))
