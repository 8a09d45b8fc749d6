"""Proving a new case: its Standards should fail the flagged reply, and today's agent is tried against them.

This is not a run, and it moves no baseline. Each step is stored, so a restart pays only for the one under way.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.calls.failures import CallFailed
from bot.domain.standards import parse_standard
from bot.domain.text import digest
from bot.domain.vague_lines import is_vague
from bot.errors import UserError
from bot.grading.grader import Grader, ModelGone
from bot.i18n import _
from bot.intake import flags
from bot.intake.threads import read_thread
from bot.runs.samples import Sample, ask, ask_and_grade
from bot.versions.resolution import resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import assignments, cases, testers
from storage.queries import flags as stored
from storage.records.conversation import Reply
from storage.records.flags import Flag, Proof
from storage.records.grades import Grade
from storage.records.suite import Case, TesterContent

SAMPLES = 3


@dataclass(frozen=True, kw_only=True)
class _Subject:
    flag: Flag
    proof: Proof
    case: Case
    pairs: Sequence[tuple[TesterContent, str]]  # Each assigned Tester, with its Standard.


async def prove(workspace: Workspace, flag_id: int) -> None:
    store, config = workspace.store, workspace.config
    subject = await store.read(_subject, flag_id)
    if subject is None:
        return
    proof, content = subject.proof, subject.case.content
    if not subject.pairs:
        await store.write(flags.set_proof, flag_id, replace(proof, has_tester=False, finished=True))
        return
    async with workspace.metered(config) as meter:
        grader = workspace.grader(config, meter)
        if proof.original is None:
            proof = await _try_original(grader, subject)
            await store.write(flags.set_proof, flag_id, proof)
        try:
            agent = (await resolve(workspace, config, meter, subject.case.agent, None)).connection
            while len(proof.samples) < SAMPLES:
                key = digest(subject.flag.key, subject.flag.created_at, proof.round, len(proof.samples))
                reply = partial(ask, agent, content, key)
                proof = replace(proof, samples=(*proof.samples, await _passes(grader, subject, reply)))
                await store.write(flags.set_proof, flag_id, proof)
        except (CallFailed, UserError) as failure:
            proof = replace(proof, cause=failure.cause)
    await store.write(flags.set_proof, flag_id, replace(proof, finished=True))


def _subject(tx: Tx, flag_id: int) -> _Subject | None:
    flag = stored.get(tx, flag_id)
    case = cases.get(tx, flag.case_id) if flag and flag.case_id else None
    if flag is None or case is None or flag.proof is None or flag.proof.finished:
        return None
    assigned = assignments.of_cases(tx, [case.id])[case.id]
    pairs = [
        (tester.content, pair.standard)
        for tester in testers.live(tx)
        if (pair := assigned.get(tester.id)) and pair.active
    ]
    return _Subject(flag=flag, proof=flag.proof, case=case, pairs=pairs)


async def _try_original(grader: Grader, subject: _Subject) -> Proof:
    lines = (line.text for _tester, standard in subject.pairs for line in parse_standard(standard))
    proof = replace(subject.proof, original=Grade.UNCHECKED, vague_line=next(filter(is_vague, lines), ""))
    said = read_thread(subject.flag.thread).reply
    if said is None or not (said.text or said.steps):
        return replace(proof, original_cause=_("The flag does not have its text."))
    try:
        # A conversation that shows no tool call does not show that none was made.
        passed = await _passes(grader, subject, Reply(text=said.text, steps=said.steps or None))
    except CallFailed as failure:
        unseen = not said.steps and any(grader.task(subject.case.content, *pair).needs_steps for pair in subject.pairs)
        return replace(proof, original_cause=_("The flag does not show its tool calls.") if unseen else failure.cause)
    return replace(proof, original=Grade.of([passed]))


async def _passes(grader: Grader, subject: _Subject, reply: Reply | Callable[[], Awaitable[Reply]]) -> bool:
    """Raises CallFailed unless one line failed or every line was met."""
    pairs = [pair for pair in subject.pairs if grader.task(subject.case.content, *pair).lines] or subject.pairs
    samples: list[Sample] = []
    while len(samples) < len(pairs):
        with suppress(ModelGone):
            sample = await ask_and_grade(reply, grader, grader.task(subject.case.content, *pairs[len(samples)]))
            if sample.scorecard.grade is Grade.FAIL:
                return False
            samples.append(sample)
            reply = sample.reply
    return all(sample.passes() for sample in samples)
