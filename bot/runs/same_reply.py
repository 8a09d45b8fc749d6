"""Noticing that an agent has stopped answering: most different questions newly get one and the same reply."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.domain import keys, nights
from bot.runs.sampler import VOUCHED_FOR
from storage.database import Tx
from storage.queries import results, runs
from storage.records.baselines import TrackRecord
from storage.records.runs import Result, Run
from storage.records.work import RunPair

# Fewer cases may well deserve one reply. They count only if they used to get different ones, and it would pass any.
FEWEST_ALIKE = 5
ALIKE_CHECKED = 50


def same_reply(tx: Tx, run: Run, found: Sequence[Result], cases: int) -> tuple[str, int]:
    """The reply that most cases got, if there is one, and how many got it if that is new."""
    real = {one.case_id for one in found if not one.said}
    by_case = {one.case_id: one for one in found if one.case_id not in real}
    [(said, count)] = Counter(one.said for one in by_case.values()).most_common(1) or [("", 0)]
    vouched = said.startswith(VOUCHED_FOR) or any(one.said == VOUCHED_FOR + said for one in found)
    if count * 2 <= cases:
        return "", 0
    if vouched:
        return VOUCHED_FOR + said.removeprefix(VOUCHED_FOR), 0
    if is_no_answer(tx, run.version.agent, said, repeated=count > 1):
        return said, count  # However few cases this run has, and though it may be their first.
    alike = [one for one in by_case.values() if one.said == said]
    checked = alike[:: max(1, count // ALIKE_CHECKED)]
    earlier_keys = [key for one in checked if (key := _earlier_reply(tx, one)) and key != said]
    is_new = len(earlier_keys) / len(checked) * count * 2 >= cases
    if count >= FEWEST_ALIKE:
        return said, count * is_new
    passes = {one.case_id for one in alike} - {one.case_id for one in found if not all(one.samples[:1])}
    return (said, count) if is_new and passes and len(set(earlier_keys)) > 1 else ("", 0)


def is_no_answer(tx: Tx, agent: str, reply_key: str, *, repeated: bool = False) -> bool:
    """As the latest run to meet this reply found. With no such run, a `repeated` one that reads as an error is none."""
    earlier = runs.latest_with_same_reply(tx, agent, reply_key)
    if earlier and earlier.summary:
        around = earlier.summary.circumstances
        if around.same_reply or around.same_reply_key.startswith(VOUCHED_FOR):
            return bool(around.same_reply)
    return repeated and reply_key.startswith(keys.READS_AS_ERROR)


def _earlier_reply(tx: Tx, result: Result) -> str:
    replies = results.replies_of(tx, result.case_id, [result.before]) if result.before else {}
    return next(map(keys.answer_key, replies.values()), "")


def without_silent_other_side(tx: Tx, run: Run, planned: list[RunPair]) -> list[RunPair]:
    """If it is the other side that has stopped answering, a candidate is compared with what was known of it before."""
    found = (one.result for one in planned if one.result)
    asked = [replace(one, said=one.contest.other_said) for one in found if one.contest and one.contest.other_night]
    if not same_reply(tx, run, asked, len({one.case_id for one in asked}))[1]:
        return planned
    return [replace(one, result=_without_other_night(one.result)) if one.result else one for one in planned]


def _without_other_night(result: Result) -> Result:
    if not (result.contest and result.record):
        return result
    whole, tonight = result.record, nights.track_record(result.contest.other_night)
    before = TrackRecord(whole.samples - tonight.samples, whole.rounds - tonight.rounds)
    return replace(
        result, contest=replace(result.contest, other_night=""), record=before if before.samples.total else None
    )
