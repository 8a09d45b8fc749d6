"""Measuring a judge against replies that people have graded."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bot.calls.failures import CallFailed
from bot.domain.standards import Line
from bot.grading.grader import Grader, Task
from bot.i18n import _
from bot.workspace import Workspace
from storage.queries import corrections
from storage.queries.corrections import Outcomes
from storage.records.reviews import Example
from storage.records.runs import Grade
from storage.records.suite import TesterContent

PREVIEW_CALLS = 20
PREVIEW_SECONDS = 60
IN_FLIGHT = 1000  # The lane sets the real pace.


@dataclass(frozen=True)
class Agreement:
    outcomes: Outcomes

    @property
    def total(self) -> int:
        return self.outcomes.total()

    @property
    def agreed(self) -> int:
        return self.outcomes[True, True] + self.outcomes[False, False]

    @property
    def false_passes(self) -> int:
        return self.outcomes[False, True]

    @property
    def false_fails(self) -> int:
        return self.outcomes[True, False]

    @property
    def kappa(self) -> float | None:
        """Cohen's. None when chance alone would have agreed on everything."""
        both, total = self.outcomes[True, True], self.total
        person, judge = both + self.false_fails, both + self.false_passes
        chance = person * judge + (total - person) * (total - judge)
        return (self.agreed * total - chance) / (total**2 - chance) if chance < total**2 else None


@dataclass(frozen=True)
class Calibration:
    model: str
    agreement: Agreement = field(default_factory=lambda: Agreement(Counter()))
    disagreements: list[Example] = field(default_factory=list)
    not_checked: Counter[str] = field(default_factory=Counter)  # By cause. No part of the agreement.


class _WholeCriterion(Task):
    """Goes to the judge as one line, even if it reads like an exact check."""

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return (Line(" ".join(self.standard.split()), None),)


async def calibrate(workspace: Workspace, tester: TesterContent, examples: Sequence[Example]) -> Calibration:
    return await _measure(workspace, tester, examples, _WholeCriterion, None)


async def preview(workspace: Workspace, tester_id: int, proposed: TesterContent) -> Calibration:
    """How a Tester that is not saved yet would grade its newest corrections. An outage only leaves them not checked."""
    examples = await workspace.store.read(corrections.examples, tester_id, PREVIEW_CALLS)
    return await _measure(workspace, proposed, examples, Task, PREVIEW_SECONDS)


async def _measure(
    workspace: Workspace, tester: TesterContent, examples: Sequence[Example], kind: type[Task], seconds: float | None
) -> Calibration:
    config = workspace.fresh_config()
    found, room = Calibration(tester.model or config.judge.model), asyncio.Semaphore(IN_FLIGHT)
    async with workspace.metered(config) as meter, asyncio.TaskGroup() as tasks:
        # As the default too, so that no other model stands in for one that is gone.
        grader = workspace.grader(config, meter, found.model)
        for example in examples:
            await room.acquire()
            task = kind(example.case, tester, example.standard, found.model)
            tasks.create_task(_grade(grader, task, example, found, seconds)).add_done_callback(
                lambda _task: room.release()
            )
    found.disagreements.sort(key=lambda example: example.number)
    return found


async def _grade(grader: Grader, task: Task, example: Example, found: Calibration, seconds: float | None) -> None:
    try:
        async with asyncio.timeout(seconds):
            grading = await grader.grade(task, example.reply)
    except CallFailed as failure:
        found.not_checked[failure.cause] += 1
        return
    except TimeoutError:
        found.not_checked[_("The judge took too long.")] += 1
        return
    if grading.grade is Grade.UNCHECKED:
        reason = next((line.reason for line in grading.lines if line.met is None), _("There is nothing to grade by."))
        found.not_checked[reason.partition("\n")[0]] += 1
        return
    passed = grading.grade is Grade.PASS
    found.agreement.outcomes[example.passed, passed] += 1
    if passed != example.passed:
        found.disagreements.append(example)
