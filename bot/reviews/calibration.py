"""Measuring a judge against replies that people have graded."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, StrictBool, StringConstraints, ValidationError

from bot import limits
from bot.calls.failures import CallFailed
from bot.domain.standards import Line
from bot.errors import UserError
from bot.grading.grader import Grader
from bot.grading.task import GradingTask
from bot.i18n import _
from bot.runs.samples import ask_and_grade
from bot.text_files import read_text
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import corrections
from storage.queries.corrections import Outcomes
from storage.records.conversation import Reply
from storage.records.reviews import Example
from storage.records.suite import CaseContent, TesterContent

PREVIEW_CALLS = 20
PREVIEW_SECONDS = 60
IN_FLIGHT = 1000  # The lane sets the real pace.
BAD_LINES_NAMED = 10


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


@dataclass(frozen=True, kw_only=True)
class Calibration:
    model: str
    agreement: Agreement = field(default_factory=lambda: Agreement(Counter()))
    disagreements: list[Example] = field(default_factory=list)
    not_checked: Counter[str] = field(default_factory=Counter)  # By cause. No part of the agreement.


class _WholeCriterion(GradingTask):
    """Goes to the judge as one line, even if it reads like an exact check."""

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return (Line(" ".join(self.standard.split()), None),)

    @cached_property
    def written(self) -> str:
        return ""


async def calibrate(workspace: Workspace, tester: TesterContent, examples: Sequence[Example]) -> Calibration:
    return await _measure(workspace, tester, examples, _WholeCriterion, None)


async def preview(workspace: Workspace, tester_id: int, proposed: TesterContent) -> Calibration:
    """How a Tester that is not saved yet would grade its newest corrections. An outage only leaves them not checked."""
    examples = await workspace.store.read(corrections.examples, tester_id, PREVIEW_CALLS)
    return await _measure(workspace, proposed, examples, GradingTask, PREVIEW_SECONDS)


async def _measure(
    workspace: Workspace,
    tester: TesterContent,
    examples: Sequence[Example],
    kind: type[GradingTask],
    seconds: float | None,
) -> Calibration:
    config = workspace.fresh_config()
    found, room = Calibration(model=tester.model or config.judge.model), asyncio.Semaphore(IN_FLIGHT)
    async with workspace.metered(config) as meter, asyncio.TaskGroup() as tasks:
        # As the default too, so that no other model stands in for one that is gone.
        grader = workspace.grader(config, meter, found.model, controls=kind is GradingTask)
        for example in examples:
            await room.acquire()
            task = kind(case=example.case, tester=tester, standard=example.standard, model=found.model)
            tasks.create_task(_grade(grader, task, example, found, seconds)).add_done_callback(
                lambda _task: room.release()
            )
    found.disagreements.sort(key=lambda example: example.number)
    return found


async def _grade(
    grader: Grader, task: GradingTask, example: Example, found: Calibration, seconds: float | None
) -> None:
    try:
        async with asyncio.timeout(seconds):
            passed = (await ask_and_grade(example.reply, grader, task)).passes()
    except CallFailed as failure:
        found.not_checked[failure.cause] += 1
        return
    except TimeoutError:
        found.not_checked[_("The judge took too long.")] += 1
        return
    found.agreement.outcomes[example.passed, passed] += 1
    if passed != example.passed:
        found.disagreements.append(example)


class _Line(BaseModel):
    input: Annotated[str, StringConstraints(max_length=limits.TEXT_CHARS)]
    reply: Annotated[str, StringConstraints(max_length=limits.TEXT_CHARS)]
    criterion: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.STANDARD_CHARS)]
    label: StrictBool


def read_labelled(path: Path) -> list[Example]:
    """A bad line refuses the whole file, before any call is paid for."""
    examples, problems = [], []
    for number, text in enumerate(read_text(path, limits.CASE_FILE_BYTES).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = _Line.model_validate_json(text)
        except ValidationError as error:
            problems.append(f"Line {number}: {_problem(error)}.")
            if len(problems) == BAD_LINES_NAMED:
                break
        else:
            examples.append(
                Example(
                    case=CaseContent(input=line.input),
                    standard=line.criterion,
                    reply=Reply(text=line.reply, steps=()),
                    passed=line.label,
                    number=number,
                )
            )
    if problems or not examples:
        shape = "Each line must be a JSON object with input, reply, criterion and label (true or false)."
        raise UserError("\n".join([*(problems or [f"{path.name} is empty."]), shape]))
    return examples


def _problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{first['loc'][0]}: {first['msg'].lower()}" if first["loc"] else "not a JSON object"


def agreements(tx: Tx) -> defaultdict[int, Agreement]:
    """By Tester, over the replies that both a person and its judge have graded."""
    found = {tester_id: Agreement(outcomes) for tester_id, outcomes in corrections.outcomes(tx).items()}
    return defaultdict(lambda: Agreement(Counter()), found)
