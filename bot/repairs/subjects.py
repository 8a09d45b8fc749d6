"""A case that is being repaired: taking fresh samples of it, and describing it to the Copilot."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from uuid import uuid4

from bot.agents.base import Agent
from bot.copilot.prompts import SOURCE_CHARS, case_text
from bot.domain.text import digest, shorten
from bot.grading.grader import Grader
from bot.grading.judge import steps_text
from bot.runs.samples import Sample, ask, ask_and_grade
from bot.secrets import masked
from bot.suite import cases
from bot.suite.assignments import graded_by
from storage.database import Tx
from storage.queries import plans
from storage.records.conversation import Reply
from storage.records.drafts import Trial
from storage.records.grades import Scorecard, Tally
from storage.records.suite import Case, TesterContent
from storage.records.work import PlannedCase

REPLY_CHARS = 4000


@dataclass(frozen=True, kw_only=True)
class Subject:
    case: Case
    pairs: Mapping[int, tuple[TesterContent, str]]  # Each assigned Tester, with its Standard.
    corrections: Mapping[int, Mapping[str, bool]]

    @property
    def fingerprint(self) -> str:
        return digest(self.case.content, self.pairs)

    @property
    def conversation(self) -> str:
        return case_text(self.case.content)

    @property
    def standards(self) -> str:
        """All that the team itself has written about a good reply."""
        texts = [text for tester, own in self.pairs.values() for text in (own, tester.standard, tester.instructions)]
        example = self.case.content.expected_output
        return "\n".join(filter(None, [*texts, example and f"One acceptable reply: {example}"]))

    def described(self, reply: str, why: str) -> str:
        parts = (self.conversation, f"Agent's reply: {reply}", f"Standard:\n{self.standards}", f"It failed:\n{why}")
        return "\n\n".join(shorten(one, SOURCE_CHARS // 3) for one in parts)


def load(tx: Tx, case_id: int) -> Subject:
    case = cases.get_live(tx, case_id)
    planned = PlannedCase(id=case_id, content=case.content)
    plans.add_corrections(tx, {case_id: planned})
    return Subject(case=case, pairs=graded_by(tx, case_id), corrections=planned.corrections)


@dataclass(frozen=True, kw_only=True)
class Sampler:
    """Its methods raise CallFailed for a sample that could not be checked."""

    subject: Subject
    agent: Agent
    grader: Grader

    async def failures(self, tester_ids: Iterable[int], rewording: str = "") -> tuple[Reply, dict[int, Sample]]:
        """One reply, and its samples by the Testers that fail it."""
        original = self.subject.case.content
        content, failed = replace(original, input=rewording or original.input), {}
        reply = await ask(self.agent, content, uuid4().hex)
        for tester_id in tester_ids:
            task, corrections = self.grader.task(content, *self.subject.pairs[tester_id]), self.subject.corrections
            sample = await ask_and_grade(reply, self.grader, task, corrections=corrections.get(tester_id))
            if not sample.passes():
                failed[tester_id] = sample
        return reply, failed

    async def more(self, trial: Trial, tester_ids: Sequence[int], rewordings: Sequence[str], numbers: range) -> Trial:
        wordings = [rewordings[number // 2 % len(rewordings)] if number % 2 else "" for number in numbers]
        taken = await asyncio.gather(*map(partial(self.failures, tester_ids), wordings), return_exceptions=True)
        for rewording, one in zip(wordings, taken, strict=True):
            if isinstance(one, BaseException):
                raise one
            trial = with_sample(trial, *one, reworded=bool(rewording))
        return trial


def with_sample(trial: Trial, reply: Reply, failed: Mapping[int, Sample], *, reworded: bool = False) -> Trial:
    counted = Tally.of([not failed])
    if reworded:
        return replace(trial, reworded=trial.reworded + counted)
    if not trial.original.total or (failed and not trial.original.failed):
        trial = replace(trial, reply=masked(reply.text[: 2 * REPLY_CHARS])[:REPLY_CHARS])
        trial = replace(trial, why=why_failed(reply, (one.scorecard for one in failed.values())) if failed else "")
    return replace(trial, original=trial.original + counted)


def why_failed(reply: Reply, scorecards: Iterable[Scorecard]) -> str:
    lines = [f"{line.line}: {line.reason}" for one in scorecards for line in one.lines if line.met is False]
    steps = [f"Its tool calls: {steps_text(reply.steps)}"] if reply.steps else []
    return shorten(masked("\n".join([*lines, *steps])), REPLY_CHARS)
