"""A fall of the suite as a whole, as a problem: accepted by a person, and open again after the last day."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime

from bot.domain.baselines import at_former_level, at_lower_level
from bot.domain.slide import FEWEST_CASES
from storage.database import Tx
from storage.queries import baselines, cases, problems
from storage.records.baselines import Acceptance, History
from storage.records.suite import CaseFilter


def standing(tx: Tx, agents: Iterable[str]) -> dict[str, Acceptance | None]:
    """The agents whose suite is down, each with the acceptance that holds."""
    found: dict[str, Acceptance | None] = {}
    for agent in agents:
        if problems.cases_in_slide(tx, agent) >= FEWEST_CASES:
            found[agent] = None
        elif accepted := problems.slide_acceptance(tx, agent):
            found[agent] = None if _has_ended(accepted) else accepted
    return found


def accept(tx: Tx, agent: str, acceptance: Acceptance) -> None:
    _change_all(tx, agent, at_lower_level)
    problems.set_slide_acceptance(tx, agent, acceptance)


def reopen_if_due(tx: Tx, agent: str) -> bool:
    if due := bool((accepted := problems.slide_acceptance(tx, agent)) and _has_ended(accepted)):
        _change_all(tx, agent, at_former_level)
        problems.set_slide_acceptance(tx, agent, None)
    return due


def forget_if_recovered(tx: Tx, agent: str) -> None:
    stored = baselines.of_cases(tx, cases.ids(tx, CaseFilter(agent=agent))).values()
    if sum(one.history.lowered_at is not None and one.history.broke_at is None for one in stored) < FEWEST_CASES:
        problems.set_slide_acceptance(tx, agent, None)


def _has_ended(acceptance: Acceptance) -> bool:
    return acceptance.until is not None and acceptance.until < datetime.now(UTC).date()


def _change_all(tx: Tx, agent: str, change: Callable[[History], History]) -> None:
    stored = baselines.of_cases(tx, cases.ids(tx, CaseFilter(agent=agent)))
    baselines.save(tx, {pair: replace(one, history=change(one.history)) for pair, one in stored.items()})
