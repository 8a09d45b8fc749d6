"""Starting a repair, storing each of its steps, and ending it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.config import Config
from bot.domain.live_rule import ENOUGH_SAMPLES
from bot.domain.prompt_edits import edited
from bot.errors import UserError
from bot.i18n import _, speaking
from bot.repairs import subjects
from bot.runs import lifecycle as runs
from bot.versions import drafts
from bot.versions.drafts import REPAIR_NOTICE
from storage.database import Tx
from storage.queries import cases, notices, plans, repairs, testers
from storage.queries import drafts as stored_drafts
from storage.queries import runs as stored_runs
from storage.records.drafts import Draft, DraftState, Finding, Repair, RepairState
from storage.records.runs import Origin
from storage.records.suite import Case, CaseFilter

WORK_NOTICE = "repair_work"
MOST_CASES = 5
CALLS_FOR_A_CASE = 30
_WORTH_KEEPING = (Finding.HOLDS, Finding.UNPROVEN, Finding.BLOCKED, Finding.UNKNOWN)


class Superseded(Exception):
    """The repair was cancelled or erased, or another process has taken it further."""


@dataclass(frozen=True)
class Started:
    repair: Repair
    joined: bool


@dataclass(frozen=True, kw_only=True)
class Report:
    repair: Repair
    draft: Draft | None
    cases: dict[int, Case]
    calls: int  # With those of its runs.

    @property
    def is_edited(self) -> bool:
        draft, edits = self.draft, self.repair.attempts[-1].edits
        return draft is not None and draft.prompt != replace(
            draft.base, instructions=edited(draft.base.instructions, edits) or ""
        )


def report(tx: Tx, repair_id: int) -> Report | None:
    if (repair := repairs.get(tx, repair_id)) is None:
        return None
    its_runs = (stored_runs.get(tx, one.run_id) for one in repair.attempts if one.run_id)
    return Report(
        repair=repair,
        draft=stored_drafts.get(tx, repair.draft_id or 0),
        cases={case_id: case for case_id in repair.named_cases if (case := cases.get(tx, case_id))},
        calls=repair.usage.calls + sum(run.usage.calls for run in its_runs if run),
    )


def cases_behind(tx: Tx, draft: Draft) -> list[Case]:
    """Those that its author was looking at."""
    repair = repairs.get(tx, draft.repair_id or 0)
    return list(filter(None, (cases.get(tx, one) for one in (repair.named_cases if repair else draft.case_ids))))


def planned(tx: Tx, config: Config, origin: Origin, case_ids: Sequence[int], agent: str = "") -> Repair:
    """Not stored yet."""
    if not 0 < len(case_ids := sorted(set(case_ids))) <= MOST_CASES:
        raise UserError(_("Name from 1 to {limit} cases to fix together.").format(limit=MOST_CASES))
    found = [subjects.load(tx, case_id) for case_id in case_ids]
    agent = config.agent_name(agent or found[0].case.agent)
    for one in found:
        if one.case.agent != agent:
            raise UserError(_("Case {id} is not a case of {agent}.").format(id=one.case.id, agent=agent))
        if not one.pairs:
            raise UserError(_("Case {id} has no Tester, so nothing says what a fix is.").format(id=one.case.id))
    scope = plans.measure(tx, CaseFilter(agent=agent), [tester.id for tester in testers.live(tx)])
    tested = CALLS_FOR_A_CASE * len(found) + ENOUGH_SAMPLES * (scope.cases + scope.pairs)
    estimate = tested if drafts.prompt_files(config, agent) else ENOUGH_SAMPLES * len(found)
    return Repair(agent=agent, origin=origin, case_ids=tuple(case_ids), estimate=estimate)


def start(tx: Tx, config: Config, repair: Repair) -> Started:
    """Or join the one of the same cases. Without a channel, it is the caller who sees it through."""
    running = repairs.running(tx)
    same = next((one for one in running if one.case_ids == repair.case_ids), None)
    if same and (same.origin.channel or not repair.origin.channel):
        return Started(same, joined=True)
    if not same and len(running) >= config.limits.runs_at_once:
        message = _("{limit} repairs are in progress, which is the limit. Wait for one, or cancel one.")
        raise UserError(message.format(limit=config.limits.runs_at_once))
    repair = _store(tx, replace(same, origin=repair.origin) if same else repair)
    if repair.origin.channel:
        notices.add(tx, WORK_NOTICE, repair.id)
    return Started(repair, joined=False)


def find(tx: Tx, repair_id: int) -> Repair | None:
    return repairs.get(tx, repair_id)


def save(tx: Tx, repair: Repair) -> Repair:
    """Raises Superseded unless it follows on from what is stored."""
    if (stored := repairs.get(tx, repair.id)) is None or stored.step != repair.step:
        raise Superseded
    return _store(tx, repair)


def cancel(tx: Tx, repair_id: int, channel_language: str) -> None:
    repair = repairs.get(tx, repair_id)
    if repair is None or repair.state is not RepairState.RUNNING:
        raise UserError(_("That repair has already ended."))
    if repair.attempts and (run_id := repair.attempts[-1].run_id):
        with suppress(UserError):
            runs.cancel(tx, run_id, channel_language)
    with speaking(channel_language):
        _store(tx, replace(repair, state=RepairState.STOPPED, cause=_("It was cancelled.")))


def erase_with_case(tx: Tx, case_id: int) -> None:
    for repair in repairs.of_case(tx, case_id):
        with suppress(UserError):
            cancel(tx, repair.id, "en")
        repairs.delete(tx, repair.id)
        notices.add(tx, REPAIR_NOTICE, repair.id)


def _store(tx: Tx, repair: Repair) -> Repair:
    if repair.state is not RepairState.RUNNING and (draft := stored_drafts.get(tx, repair.draft_id or 0)):
        is_kept = repair.attempts[-1].finding in _WORTH_KEEPING
        stored_drafts.save(tx, replace(draft, state=DraftState.OPEN if is_kept else DraftState.DISCARDED))
        repair = repair if is_kept else replace(repair, draft_id=None)
    repair = repairs.save(tx, repair)
    if repair.origin.channel:
        notices.add(tx, REPAIR_NOTICE, repair.id)
    return repair
