"""Sees many cases each getting somewhat worse, though no single one is confirmed."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist, fmean

from storage.records.baselines import Slide, TrackRecord

CONFIDENCE = 0.98  # Of the interval. Only its upper end raises an alarm: one unchanged run in a hundred.

_FEWEST_CASES = 10


def slide(pairs: Iterable[tuple[int, TrackRecord, bool]]) -> Slide | None:
    """A paired test on (case id, baseline record, this run's first sample); None when too few cases have a record.

    Only first samples count, on both sides: later ones were taken because of a result, which would bias the mean.
    """
    by_case: defaultdict[int, list[float]] = defaultdict(list)
    for case_id, record, passed in pairs:
        if record.openers.total:
            by_case[case_id].append(passed - record.openers.passed / record.openers.total)
    cases = len(by_case)
    if cases < _FEWEST_CASES:
        return None
    # A case's Testers grade the same reply, so they are one observation.
    differences = [fmean(testers) for testers in by_case.values()]
    change = fmean(differences)
    # One more flip is allowed for, or cases that happen to move alike would give an interval of no width.
    squares = 1 + sum((difference - change) ** 2 for difference in differences)
    margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * sqrt(squares / (cases - 1) / cases)
    return Slide(
        cases=cases,
        change=change,
        low=max(change - margin, -1.0),
        high=min(change + margin, 1.0),
        slid=change + margin < 0,
    )
