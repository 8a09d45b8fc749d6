"""Reading the suite that a team already has in Codeer."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.agents.codeer.api import EVAL, Api, CodeerRecord, Identified, parse
from bot.agents.codeer.config import MARK, CodeerSettings
from bot.agents.codeer.parts import PROMPT, TEXT, Part, read_history, said, turns_of
from bot.calls.endpoints import Endpoints
from bot.calls.failures import CallFailed, Fault
from bot.i18n import _
from storage.records.conversation import Turn
from storage.records.suite import CaseContent, TesterContent
from storage.text import storable

BATCH = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class SuiteCase:
    id: str  # Codeer's. Two of its cases may share an input.
    content: CaseContent
    labels: tuple[str, ...]
    standards: dict[str, str]  # By Codeer's id of each assigned Tester. A Standard may be empty.


@dataclass(frozen=True, slots=True, kw_only=True)
class LeftOut:
    """A case that would test something else here than it does in Codeer."""

    id: str
    input: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Suite:
    cases: tuple[SuiteCase, ...]
    testers: dict[str, TesterContent]  # By Codeer's id. They belong to the workspace, so some may have no case.
    labels: tuple[str, ...]
    left_out: tuple[LeftOut, ...]


class _Named(Identified):
    name: str


class _Evaluator(_Named):
    description: str = ""
    system_prompt_template: str = ""


class _Case(Identified):
    input: str
    expected_output: str = ""
    note: str = ""
    meta: dict[str, Any] | None = None
    labels: tuple[_Named, ...] = ()
    attachments: tuple[Any, ...] = ()


class _Earlier(CodeerRecord):
    source_history_id: int
    target_conversation_id: str
    previous_conversation_count: int | None = None


class _Pair(CodeerRecord):
    evaluator_id: str
    rubric: str = ""


class _Assignments(CodeerRecord):
    case_id: str
    evaluators: tuple[_Pair, ...] = ()


async def read_suite(config: CodeerSettings, agent: str, folder: Path, endpoints: Endpoints) -> Suite:
    """Changes nothing in Codeer. Raises CallFailed if the suite cannot be read."""
    api = Api(config, agent, folder, endpoints)
    listed = parse(list[_Case], _unwrapped(await api.call("GET", f"{EVAL}/agents/{config.agent_id}/cases")))
    rows = [row for row in listed if MARK not in (row.meta or {})]
    standards = await _standards(api, [row.id for row in rows])
    evaluators = parse(list[_Evaluator], await api.call("GET", f"{EVAL}/evaluators"))
    labels = parse(list[_Named], await api.call("GET", f"{EVAL}/case-labels"))
    conversations: dict[int, list[Part]] = {}
    cases, left_out = [], []
    for row in rows:
        text, history = storable(row.input), await _history(api, row, conversations)
        if row.attachments:
            left_out.append(
                LeftOut(id=row.id, input=text, reason=_("It has attachments, which cannot be sent to an agent."))
            )
        elif history is None:
            left_out.append(
                LeftOut(id=row.id, input=text, reason=_("Its earlier turns could not be read from Codeer."))
            )
        else:
            content = CaseContent(
                input=text, history=history, expected_output=storable(row.expected_output), note=storable(row.note)
            )
            names = tuple(storable(label.name) for label in row.labels)
            cases.append(SuiteCase(id=row.id, content=content, labels=names, standards=standards.get(row.id, {})))
    testers = {row.id: _tester(row) for row in evaluators}
    return Suite(
        cases=tuple(cases),
        testers=testers,
        labels=tuple(storable(label.name) for label in labels),
        left_out=tuple(left_out),
    )


def _unwrapped(data: Any) -> Any:
    wrappers = ("cases", "evaluation_cases", "data", "items")
    return next((data[key] for key in wrappers if key in data), data) if isinstance(data, dict) else data


async def _standards(api: Api, case_ids: list[str]) -> dict[str, dict[str, str]]:
    standards = {}
    for start in range(0, len(case_ids), BATCH):
        data = await api.call(
            "POST", f"{EVAL}/case-evaluator-infos:batch", {"case_ids": case_ids[start : start + BATCH]}
        )
        for row in parse(list[_Assignments], data):
            standards[row.case_id] = {pair.evaluator_id: storable(pair.rubric) for pair in row.evaluators}
    return standards


def _tester(row: _Evaluator) -> TesterContent:
    # Codeer's judge model is an id in its own catalogue, which means nothing to our judge.
    template = storable(row.system_prompt_template)
    return TesterContent(
        name=storable(row.name),
        description=storable(row.description),
        instructions=template,
        sees_steps="{tool_steps}" in template,
    )


async def _history(api: Api, row: _Case, conversations: dict[int, list[Part]]) -> tuple[Turn, ...] | None:
    """The turns before the message that the case's input replaces, or None if they are gone."""
    pointer = (row.meta or {}).get("previous_conversations")
    if not pointer:
        return ()
    try:
        earlier = parse(_Earlier, pointer)
        if earlier.source_history_id not in conversations:
            conversations[earlier.source_history_id] = await read_history(api, str(earlier.source_history_id))
    except CallFailed as failure:
        if failure.fault is not Fault.REJECTED:
            raise
        return None
    history: list[Turn] = []
    for turn in turns_of(conversations[earlier.source_history_id]):
        if any(part.conversation_id == earlier.target_conversation_id for part in turn):
            count = earlier.previous_conversation_count
            return tuple(history if count is None else history[max(0, len(history) - count) :])
        spoken = (Turn("user", said(turn, PROMPT)), Turn("assistant", said(turn, TEXT)))
        history += [one for one in spoken if one.content]
    return None
