"""Operations on cases."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot import limits
from bot.domain.context import checked_context
from bot.domain.keys import conversation_key
from bot.domain.standards import check_standard, joined_standards
from bot.domain.text import fold, plain
from bot.errors import UserError
from bot.i18n import _
from bot.suite import assignments, case_fields, labels, testers
from bot.suite.checks import check_length
from storage.database import Tx
from storage.queries import assignments as stored_assignments
from storage.queries import audit, problems
from storage.queries import cases as stored
from storage.records.suite import Case, CaseContent, CaseFilter, Source, TesterContent

SEARCHED_CHARS = 2000  # Of each field.


@dataclass(frozen=True, kw_only=True)
class NewCase:
    """A case as a person filled it in."""

    agent: str
    content: CaseContent
    labels: Sequence[str] = ()
    standards: Mapping[int, str] = field(default_factory=dict)  # By Tester.
    new_tester: tuple[str, str] | None = None  # The name and Standard of a Tester to make on the way.
    source: Source = field(default_factory=Source)
    shareable: bool = False


def get(tx: Tx, case_id: int) -> Case:
    case = stored.get(tx, case_id) if 0 < case_id <= limits.LARGEST_ID else None
    if case is None:
        raise UserError(_("There is no case {id}. It may have been erased.").format(id=case_id))
    return case


def get_live(tx: Tx, case_id: int) -> Case:
    case = get(tx, case_id)
    if case.archived:
        raise UserError(_("Case {id} is archived. Restore it first.").format(id=case_id))
    return case


def find(tx: Tx, choice: CaseFilter) -> list[Case]:
    """Oldest first."""
    return stored.find(tx, choice)


def count(tx: Tx, choice: CaseFilter) -> int:
    return stored.count(tx, choice)


def content_at(tx: Tx, case_id: int, revision: int) -> CaseContent:
    return stored.content_at(tx, get(tx, case_id).id, revision)


def twin_of(tx: Tx, agent: str, content: CaseContent) -> Case | None:
    """The case that already has this conversation."""
    key = conversation_key(content)
    return stored.by_conversation(tx, agent, [key]).get(key)


def create(tx: Tx, actor: str, new: NewCase, limit: int) -> Case:
    """Save a case. If its conversation is already a case, that one gains what is new here and loses nothing."""
    if twin := twin_of(tx, new.agent, new.content):
        case_id = twin.id
        _merge(tx, actor, twin, new, limit)
    else:
        check_room(tx, new.agent, 1, limit)
        [case_id] = add_many(tx, actor, new.agent, [new.content], new.source)
        stored.set_shareable(tx, case_id, new.shareable)
    labels.attach(tx, actor, [case_id], labels.ensure(tx, new.labels).values())
    standards = dict(new.standards)
    if new.new_tester:
        name, standard = new.new_tester
        standards[testers.add(tx, actor, TesterContent(name=name)).id] = standard
    had = stored_assignments.of_cases(tx, [case_id])[case_id]
    for tester_id, standard in standards.items():
        tester = testers.get(tx, tester_id)
        check_standard(standard, assignments.standard_field(tester_id))
        whole = joined_standards(had[tester_id].standard, standard) if tester_id in had else standard
        assignments.assign(tx, actor, tester, {case_id: whole})
    assignments.assign_to_new(tx, actor, [] if twin else [case_id])
    return get(tx, case_id)


def revise(tx: Tx, actor: str, case: Case, content: CaseContent) -> None:
    """For a case read in this transaction. An edit that began earlier goes through `editing`."""
    if content == case.content:
        return
    twin = twin_of(tx, case.agent, content)
    if twin and twin.id != case.id:
        message = _("Case {id} already has this input. Edit that one instead.")
        if content.context or case.content.context:
            message = _("Case {id} already has this input and this context. Edit that one instead.")
        raise UserError(message.format(id=twin.id), field="input")
    revise_many(tx, actor, [(case, content)])


def set_archived(tx: Tx, actor: str, case_ids: Sequence[int], archived: bool, limit: int = 0) -> int:
    """Returns how many were not so already. Restoring needs the `limit` of cases for each agent."""
    moving = [case for case_id in dict.fromkeys(case_ids) if (case := get(tx, case_id)).archived != archived]
    for agent, more in Counter(case.agent for case in moving if not archived).items():
        check_room(tx, agent, more, limit)
    stored.set_archived(tx, [case.id for case in moving], archived)
    audit.log_cases(tx, actor, "archived" if archived else "restored", [case.id for case in moving])
    return len(moving)


def set_critical(tx: Tx, actor: str, case_id: int, critical: bool) -> None:
    case = get_live(tx, case_id)
    revise(tx, actor, case, replace(case.content, critical=critical))


def set_shareable(tx: Tx, actor: str, case_id: int, shareable: bool) -> None:
    case = get(tx, case_id)
    if case.source.private and case.shareable != shareable:
        stored.set_shareable(tx, case.id, shareable)
        audit.log_cases(tx, actor, "shared" if shareable else "unshared", [case.id])


def check_room(tx: Tx, agent: str, more: int, limit: int) -> None:
    if more and stored.count(tx, CaseFilter(agent=agent)) + more > limit:
        message = _("{agent} may have at most {limit} cases. Archive some, or raise cases_per_agent under [limits].")
        raise UserError(message.format(agent=agent, limit=limit))


def add_many(tx: Tx, actor: str, agent: str, contents: Sequence[CaseContent], source: Source) -> list[int]:
    """For conversations known to be new."""
    case_ids = stored.add(tx, agent, [_indexed(content) for content in contents], source)
    audit.log_cases(tx, actor, "created", case_ids)
    return case_ids


def revise_many(tx: Tx, actor: str, edits: Sequence[tuple[Case, CaseContent]]) -> None:
    stored.revise(tx, [(case, _indexed(content)) for case, content in edits])
    problems.end_acceptances(tx, [case.id for case, content in edits if content.critical and not case.content.critical])
    by_change: dict[tuple[case_fields.CaseField, ...], list[int]] = {}
    for case, content in edits:
        by_change.setdefault(tuple(case_fields.changed(case.content, content)), []).append(case.id)
    for changed, case_ids in by_change.items():
        audit.log_cases(tx, actor, "edited", case_ids, " ".join(one.name for one in changed))
        if not all(one.for_people for one in changed):  # Its Grades were earned by another text.
            stored_assignments.forget_grades(tx, case_ids)


def _indexed(content: CaseContent) -> stored.Indexed:
    if not content.input.strip():
        raise UserError(_("The input is empty. Type what the customer asked."), field="input")
    checked_context(content.context)
    texts = case_fields.texts_of(content)
    for name, text in texts.items():
        check_length(text, name)
    searched = " ".join(text[:SEARCHED_CHARS] for text in (*texts.values(), *content.context.values()))
    return stored.Indexed(content, conversation_key(content), fold(searched))


def _merge(tx: Tx, actor: str, twin: Case, new: NewCase, limit: int) -> None:
    old, given = twin.content, new.content
    notes = [old.note, given.note if plain(given.note) not in old.note else ""]
    if old.expected_output and plain(given.expected_output) not in ("", plain(old.expected_output)):
        notes.append(_("Earlier expected output: {text}").format(text=old.expected_output))
    filled = (one.name for one in (*case_fields.TEXTS, *case_fields.SWITCHES) if not one.required)
    merged = replace(old, **{name: getattr(given, name) or getattr(old, name) for name in filled})
    merged = replace(
        merged, note="\n".join(filter(None, notes)), recorded_steps=old.recorded_steps or given.recorded_steps
    )
    revise(tx, actor, twin, merged)
    set_archived(tx, actor, [twin.id], False, limit)
    if new.source.private and not new.shareable and (twin.shareable or not twin.source.private):
        # Its Standard now holds words from a private place.
        stored.make_private(tx, twin.id, new.source)
