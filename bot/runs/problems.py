"""What is wrong on the live agent."""

from collections.abc import Iterable, Mapping

from bot.domain.live_rule import state_of
from bot.domain.slide import FEWEST_CASES
from storage.database import Tx
from storage.queries import baselines, releases
from storage.queries import problems as stored
from storage.records.baselines import Problem, ProblemState
from storage.records.grades import Pair
from storage.records.versions import Version
from storage.records.work import ListedProblem


def listed(tx: Tx, agent: str | None = None) -> list[ListedProblem]:
    """Those that nobody has accepted come first, the critical and the broken before the rest, and then the oldest."""
    return sorted(
        stored.listed(tx, agent), key=lambda one: (one.problem.acceptance is not None, not stops_release(one))
    )


def slid(tx: Tx, agents: Iterable[str]) -> list[str]:
    """The agents whose suite is down as a whole."""
    return [agent for agent in agents if stored.cases_in_slide(tx, agent) >= FEWEST_CASES]


def stops_release(one: ListedProblem) -> bool:
    return one.problem.acceptance is None and (one.case.content.critical or one.problem.state is ProblemState.BROKEN)


def update(tx: Tx, agent: str, changes: Mapping[Pair, Problem | None]) -> None:
    """None ends a problem."""
    stored.save(tx, agent, [one for one in changes.values() if one])
    stored.end(tx, [pair for pair, one in changes.items() if one is None])


def restore_after_rollback(tx: Tx, live: Version) -> None:
    """Once the version before a rolled-back release is live again, what that release had mended is no new break."""
    for release in releases.undone(tx, live.agent):
        if release.version.hash != live.hash:
            before = releases.replaced(tx, release.id).items()
            wrong = {pair: one for pair, one in before if one and one.version == live.hash and state_of(one.history)}
            baselines.save(tx, wrong)
            releases.forget_replaced(tx, release.id)
