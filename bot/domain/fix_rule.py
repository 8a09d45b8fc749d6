"""Whether an edit fixes a case, on fresh samples of the question and its rewordings, as many on each side.

benchmarks/repairs.py measures the error rates, and must be run again after a change to a constant.
"""

from math import comb

from storage.records.drafts import Finding, Trial

ROUNDS = 3
REWORDINGS = 3
PROBES = 24  # Samples of the live agent in which to find one failure to show the Copilot.
FIRST_SAMPLES, MOST_SAMPLES = 6, 120  # On each side. Every other one is of a rewording.
_BY_CHANCE = 0.004


def finding(live: Trial, draft: Trial) -> Finding | None:
    """None while more samples are wanted."""
    if draft.total.failed:
        return Finding.STILL_FAILS if draft.original.failed else Finding.MEMORISES
    samples, failures = live.total.total + draft.total.total, live.total.failed
    if min(live.total.total, draft.total.total) < FIRST_SAMPLES or draft.total.total < live.total.total:
        return None
    # Fisher's exact test: if the edit did nothing, how often would every failure fall on the live side?
    by_chance = comb(live.total.total, failures) / comb(samples, failures)
    if by_chance <= _BY_CHANCE and live.original.failed and live.reworded.failed:
        return Finding.HOLDS
    is_hopeless = failures >= FIRST_SAMPLES if live.original.failed else live.total.total >= MOST_SAMPLES / 2
    is_hopeless = is_hopeless and not (live.original.failed and live.reworded.failed)
    return Finding.UNPROVEN if is_hopeless or draft.total.total >= MOST_SAMPLES else None


def next_samples(live: Trial, draft: Trial) -> tuple[bool, range]:
    """Whether they are the draft's, and their numbers. The draft goes first, since one failure settles it."""
    have, live_has = draft.total.total, live.total.total
    if have > live_has:
        return False, range(live_has, have)
    return True, range(have, min(MOST_SAMPLES, have + 2 + have // 12 * 2) if have else FIRST_SAMPLES)
