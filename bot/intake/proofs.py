"""Proving a new case: its Standards should fail the flagged reply, and today's agent is tried against them.

This is not a run, and it moves no baseline. Each step is stored, so a restart pays only for the one under way.
"""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from bot.calls.failures import CallFailed
from bot.domain import keys
from bot.domain.text import digest
from bot.domain.threads import read_thread
from bot.errors import UserError
from bot.grading.grader import Grader, ModelGone
from bot.i18n import _
from bot.intake import flags
from bot.runs.same_reply import is_no_answer
from bot.runs.samples import Sample, ask, ask_and_grade
from bot.suite.assignments import graded_by
from bot.suite.standard_warnings import known_tools, standard_warnings
from bot.versions.resolution import resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import cases
from storage.queries import flags as stored
from storage.records.conversation import Reply
from storage.records.flags import Flag, Proof
from storage.records.grades import Grade
from storage.records.suite import Case, TesterContent

SAMPLES = 3
WARNINGS = 3


@dataclass(frozen=True, kw_only=True)
class _Subject:
    flag: Flag
    proof: Proof
    case: Case
    pairs: Mapping[int, tuple[TesterContent, str]]  # Each assigned Tester, with its Standard.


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
            tools = await store.read(known_tools, config, subject.case.agent)
            warnings = (
                one
                for tester, standard in subject.pairs.values()
                for one in standard_warnings(standard, tools, sees_steps=tester.sees_steps)
            )
            proof = replace(await _try_original(grader, subject), warnings=tuple(islice(warnings, WARNINGS)))
            await store.write(flags.set_proof, flag_id, proof)
        try:
            agent = (await resolve(workspace, config, meter, subject.case.agent, None)).connection
            while len(proof.samples) < SAMPLES:
                key = digest(subject.flag.key, subject.flag.created_at, proof.round, len(proof.samples))
                reply = partial(ask, agent, content, key)
                failed_by, said = await _grade(grader, subject, reply)
                if await store.read(is_no_answer, subject.case.agent, keys.answer_key(said)):
                    raise UserError(
                        _("The agent gave the reply that most cases get, so it may have stopped answering.")
                    )
                proof = replace(proof, samples=(*proof.samples, failed_by is None))
                await store.write(flags.set_proof, flag_id, proof)
        except (CallFailed, UserError) as failure:
            proof = replace(proof, cause=failure.cause)
    await store.write(flags.set_proof, flag_id, replace(proof, finished=True))


def _subject(tx: Tx, flag_id: int) -> _Subject | None:
    flag = stored.get(tx, flag_id)
    case = cases.get(tx, flag.case_id) if flag and flag.case_id else None
    if flag is None or case is None or flag.proof is None or flag.proof.finished:
        return None
    return _Subject(flag=flag, proof=flag.proof, case=case, pairs=graded_by(tx, case.id))


async def _try_original(grader: Grader, subject: _Subject) -> Proof:
    proof = replace(subject.proof, original=Grade.UNCHECKED)
    said = read_thread(subject.flag.thread).reply
    if said is None or not (said.text or said.steps):
        return replace(proof, original_cause=_("The flag does not have its text."))
    try:
        # A conversation that shows no tool call does not show that none was made.
        caught_by = (await _grade(grader, subject, Reply(text=said.text, steps=said.steps or None)))[0]
    except CallFailed as failure:
        unseen = not said.steps and any(
            grader.task(subject.case.content, *pair).needs_steps for pair in subject.pairs.values()
        )
        return replace(proof, original_cause=_("The flag does not show its tool calls.") if unseen else failure.cause)
    return replace(proof, original=Grade.of([caught_by is None]), caught_by=caught_by)


async def _grade(
    grader: Grader, subject: _Subject, reply: Reply | Callable[[], Awaitable[Reply]]
) -> tuple[int | None, Reply]:
    """The first Tester to fail the reply, if any does, and the reply. Raises CallFailed if none can tell."""
    content, pairs = subject.case.content, subject.pairs
    graded = [tester_id for tester_id in pairs if grader.task(content, *pairs[tester_id]).lines] or list(pairs)
    samples: list[Sample] = []
    while len(samples) < len(graded):
        with suppress(ModelGone):
            tester_id = graded[len(samples)]
            sample = await ask_and_grade(reply, grader, grader.task(content, *pairs[tester_id]))
            if sample.scorecard.grade is Grade.FAIL:
                return tester_id, sample.reply
            samples.append(sample)
            reply = sample.reply
    for sample in samples:
        sample.passes()
    return None, samples[0].reply
