"""Bringing in the suite of an agent hosted on Codeer, by the rules of a case file."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import count

from bot import limits
from bot.agents.codeer.suite import LeftOut, Suite, SuiteCase
from bot.domain.keys import conversation_key
from bot.domain.standards import check_standard, joined_standards
from bot.domain.text import fold, one_line, plain
from bot.errors import UserError
from bot.i18n import _
from bot.suite import case_fields, imports, labels, testers
from bot.suite.casefile.rows import CaseFile, CaseRow
from bot.suite.checks import check_length
from storage.database import Tx
from storage.queries import labels as stored_labels
from storage.queries import testers as stored_testers
from storage.records.suite import TesterContent

# Codeer fills these into a template. Our judge is given the same things beside its instructions.
_PLACEHOLDERS = {
    "{input}": "[the customer message]",
    "{output}": "[the reply]",
    "{rubric}": "[the checklist]",
    "{expected_output}": "[the expected output]",
    "{tool_steps}": "[the tool steps]",
}


@dataclass(frozen=True, kw_only=True)
class Incoming:
    """A Codeer suite in our terms."""

    cases: CaseFile
    standards: dict[TesterContent, CaseFile]  # Each Tester's cases, with only their conversation and Standard.
    labels: list[str]
    left_out: list[LeftOut]


@dataclass(frozen=True, kw_only=True)
class Preview:
    cases: imports.Preview
    new_labels: list[str]
    new_testers: list[str]
    kept_testers: list[str]  # Ours of the same name, whose instructions differ from Codeer's.
    standards: int  # Pairs that are new, or whose Standard changes.

    @property
    def changes_anything(self) -> bool:
        return bool(self.cases.changes_anything or self.new_labels or self.new_testers or self.standards)


def translate(suite: Suite) -> Incoming:
    known = _testers(suite)
    rows, left_out = [], list(suite.left_out)
    standards: defaultdict[str, dict[str, str]] = defaultdict(dict)  # By conversation, then by Codeer's Tester.
    for case in suite.cases:
        earlier = standards[conversation_key(case.content)]
        try:
            earlier |= _joined_standards(earlier, case)
        except UserError as error:
            left_out.append(LeftOut(id=case.id, input=case.content.input, reason=str(error)))
        else:
            rows.append(case)
    pairs: dict[str, list[CaseRow]] = {tester: [] for tester in known}
    for key, content in {conversation_key(case.content): case.content for case in rows}.items():
        for tester in standards[key].keys() & known.keys():
            pairs[tester].append(
                CaseRow(
                    number=0, values={"input": content.input, "history": content.history}, rubric=standards[key][tester]
                )
            )
    return Incoming(
        cases=CaseFile(
            rows=[_row(number, case) for number, case in enumerate(rows, 1)], bad_rows=[], ignored_columns=()
        ),
        standards={
            known[tester]: CaseFile(rows=its_rows, bad_rows=[], ignored_columns=())
            for tester, its_rows in pairs.items()
        },
        labels=_names(suite.labels),
        left_out=left_out,
    )


def preview(tx: Tx, incoming: Incoming, to: imports.Destination) -> Preview:
    ours = {fold(tester.name): tester for tester in stored_testers.live(tx)}
    new_testers, kept_testers, standards = [], [], 0
    for content, file in incoming.standards.items():
        if (tester := ours.get(fold(content.name))) is None:
            new_testers.append(content.name)
            standards += len(file.rows)
            continue
        if plain(tester.content.instructions) != plain(content.instructions):
            kept_testers.append(tester.name)
        found = imports.preview(tx, file, replace(to, tester_id=tester.id))
        standards += len(found.new) + len(found.updated)
    had = {fold(label.name) for label in stored_labels.every(tx)}
    new_labels = [name for name in incoming.labels if fold(name) not in had]
    return Preview(
        cases=imports.preview(tx, incoming.cases, to),
        new_labels=new_labels,
        new_testers=new_testers,
        kept_testers=kept_testers,
        standards=standards,
    )


def save(tx: Tx, actor: str, incoming: Incoming, to: imports.Destination) -> Preview:
    """A Tester that we already have is left as it is, since it may judge other cases too."""
    found = preview(tx, incoming, to)
    labels.ensure(tx, incoming.labels)
    imports.save(tx, actor, incoming.cases, to)
    for content, file in incoming.standards.items():
        is_new = content.name in found.new_testers
        tester = testers.add(tx, actor, content) if is_new else testers.named(tx, content.name)
        imports.save(tx, actor, file, replace(to, tester_id=tester.id))
    return found


def _joined_standards(earlier: dict[str, str], case: SuiteCase) -> dict[str, str]:
    """Codeer's cases with one conversation are one case here, which keeps the Standards of them all."""
    if not case.content.input.strip():
        raise UserError(_("It has no input."))
    for text in case_fields.texts_of(case.content).values():
        check_length(text, "input")
    joined = {}
    for tester, standard in case.standards.items():
        check_standard(standard)
        joined[tester] = joined_standards(earlier.get(tester, ""), standard)
        check_standard(joined[tester])
    return joined


def _row(number: int, case: SuiteCase) -> CaseRow:
    values = case_fields.texts_of(case.content) | {"history": case.content.history}
    return CaseRow(number=number, values=values, labels=tuple(_names(case.labels)))


def _names(names: tuple[str, ...]) -> list[str]:
    return [one_line(name, limits.NAME_CHARS) for name in names if name.strip()]


def _testers(suite: Suite) -> dict[str, TesterContent]:
    """Codeer allows names that we do not: long ones, "all", and the same one twice."""
    taken, known = {testers.ALL}, {}
    for tester, content in suite.testers.items():
        name = one_line(content.name, limits.NAME_CHARS) or "Codeer"
        numbered = (f"{one_line(name, limits.NAME_CHARS - 6)} ({number})" for number in count(2))
        free = name if fold(name) not in taken else next(one for one in numbered if fold(one) not in taken)
        taken.add(fold(free))
        instructions = content.instructions
        for placeholder, meaning in _PLACEHOLDERS.items():
            instructions = instructions.replace(placeholder, meaning)
        known[tester] = replace(content, name=free, instructions=instructions)
    return known
