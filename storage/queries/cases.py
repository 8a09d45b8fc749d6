import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.grades import Grade
from storage.records.suite import Case, CaseContent, CaseFilter, Source
from storage.tables.runs import corrections
from storage.tables.suite import assignments, case_labels, case_revisions, cases, testers

COLUMNS = (
    cases.c.id,
    cases.c.agent,
    case_revisions.c.revision,
    case_revisions.c.content,
    cases.c.link,
    cases.c.channel,
    cases.c.private,
    cases.c.shareable,
    cases.c.archived,
)
_LATEST = cases.join(
    case_revisions, (case_revisions.c.case_id == cases.c.id) & (case_revisions.c.revision == cases.c.revision)
)


class Indexed(NamedTuple):
    """A case's content with the keys that it is found by."""

    content: CaseContent
    conversation: str
    search_text: str


def from_row(row: Sequence[Any]) -> Case:
    case_id, agent, revision, content, link, channel, private, shareable, archived = row[: len(COLUMNS)]
    return Case(
        id=case_id,
        agent=agent,
        revision=revision,
        content=content,
        source=Source(link=link, channel=channel, private=private),
        shareable=shareable,
        archived=archived,
    )


def matching(choice: CaseFilter) -> list[sa.ColumnElement[bool]]:
    """Conditions on `cases`. The search must already be folded."""
    conditions = [cases.c.archived == choice.archived]
    if choice.agent is not None:
        conditions.append(cases.c.agent == choice.agent)
    if choice.case_ids is not None:
        conditions.append(cases.c.id.in_(sa.bindparam(None, list(choice.case_ids), literal_execute=True)))
    if choice.label_id is not None:
        labelled = sa.select(case_labels.c.case_id).where(case_labels.c.label_id == choice.label_id)
        conditions.append(cases.c.id.in_(labelled))
    conditions += [cases.c.search_text.contains(word, autoescape=True) for word in choice.search.split()[:20]]
    if choice.tester_id is not None or choice.grade is not None:
        conditions.append(_assigned(choice.tester_id, choice.grade))
    return conditions


def _assigned(tester_id: int | None, grade: Grade | None = None) -> sa.ColumnElement[bool]:
    pair = assignments.alias()
    # Not an index condition: with one, SQLite would try every case with every Tester.
    live = (pair.c.tester_id + 0).in_(sa.select(testers.c.id).where(testers.c.name_key.is_not(None)))
    assigned = sa.exists().where(
        pair.c.case_id == cases.c.id,
        pair.c.active,
        live if tester_id is None else pair.c.tester_id == tester_id,
        sa.true() if grade is None else pair.c.latest_grade == grade,
    )
    return assigned.correlate(cases)


def get(tx: Tx, case_id: int) -> Case | None:
    row = tx.execute(sa.select(*COLUMNS).select_from(_LATEST).where(cases.c.id == case_id)).first()
    return from_row(row) if row else None


def content_at(tx: Tx, case_id: int, revision: int) -> CaseContent:
    pinned = (case_revisions.c.case_id == case_id) & (case_revisions.c.revision == revision)
    content: CaseContent = tx.execute(sa.select(case_revisions.c.content).where(pinned)).scalar_one()
    return content


def ids(tx: Tx, choice: CaseFilter) -> list[int]:
    return list(tx.scalars(sa.select(cases.c.id).where(*matching(choice)).order_by(cases.c.id)))


def exist(tx: Tx) -> bool:
    return tx.scalar(sa.select(cases.c.id).limit(1)) is not None


def find(
    tx: Tx, choice: CaseFilter, *, newest_first: bool = False, offset: int = 0, limit: int | None = None
) -> list[Case]:
    order = cases.c.id.desc() if newest_first else cases.c.id.asc()
    page = sa.select(cases.c.id).where(*matching(choice)).order_by(order).offset(offset).limit(limit).correlate(None)
    query = sa.select(*COLUMNS).select_from(_LATEST).where(cases.c.id.in_(page)).order_by(order)
    return [from_row(row) for row in tx.execute(query)]


def count(tx: Tx, choice: CaseFilter) -> int:
    return tx.execute(sa.select(sa.func.count()).select_from(cases).where(*matching(choice))).scalar_one()


def count_assigned(tx: Tx, choice: CaseFilter, tester_id: int | None) -> int:
    """How many of these cases have this Tester or, with None, any."""
    query = sa.select(sa.func.count()).select_from(cases).where(*matching(choice), _assigned(tester_id))
    return tx.execute(query).scalar_one()


def by_conversation(tx: Tx, agent: str, conversations: Iterable[str]) -> dict[str, Case]:
    """Archived cases too, since they keep their place."""
    query = sa.select(*COLUMNS, cases.c.conversation).select_from(_LATEST).where(cases.c.agent == agent)
    return {
        row.conversation: from_row(row)
        for chunk in bulk.chunks(conversations)
        for row in tx.execute(query.where(cases.c.conversation.in_(chunk)))
    }


def add(tx: Tx, agent: str, new: Sequence[Indexed], source: Source) -> list[int]:
    """The new ids, in the order given."""
    shared = {"agent": agent, "revision": 1, **asdict(source), "shareable": False, "archived": False}
    last = tx.scalar(sa.select(sa.func.max(cases.c.id))) or 0
    bulk.insert(
        tx, cases, [{"conversation": one.conversation, "search_text": one.search_text, **shared} for one in new]
    )
    added = list(tx.scalars(sa.select(cases.c.id).where(cases.c.id > last).order_by(cases.c.id)))
    revisions = [{"case_id": id, "revision": 1, "content": one.content} for id, one in zip(added, new, strict=True)]
    bulk.insert(tx, case_revisions, revisions)
    return added


def revise(tx: Tx, edits: Sequence[tuple[Case, Indexed]]) -> None:
    revisions = [{"case_id": case.id, "revision": case.revision + 1, "content": one.content} for case, one in edits]
    bulk.insert(tx, case_revisions, revisions)
    heads = [
        {"id": case.id, "revision": case.revision + 1, "conversation": one.conversation, "search_text": one.search_text}
        for case, one in edits
    ]
    bulk.update(tx, cases, heads)


def set_archived(tx: Tx, case_ids: Iterable[int], archived: bool) -> None:
    bulk.update(tx, cases, [{"id": case_id, "archived": archived} for case_id in case_ids])


def set_shareable(tx: Tx, case_id: int, shareable: bool) -> None:
    bulk.update(tx, cases, [{"id": case_id, "shareable": shareable}])


def make_private(tx: Tx, case_id: int, source: Source) -> None:
    row = {"id": case_id, "link": source.link, "channel": source.channel, "private": True, "shareable": False}
    bulk.update(tx, cases, [row])


def newest_critical(tx: Tx, choice: CaseFilter, limit: int) -> list[int]:
    likely = sa.type_coerce(case_revisions.c.content, sa.Text).contains(
        '"critical":true'
    )  # A tool's JSON may say so too.
    query = sa.select(cases.c.id, case_revisions.c.content).select_from(_LATEST).where(*matching(choice), likely)
    return [row.id for row in tx.execute(query.order_by(cases.c.id.desc())) if row.content.critical][:limit]


def newest_corrected(tx: Tx, choice: CaseFilter, limit: int) -> list[int]:
    overruled = corrections.c.passed.is_distinct_from(corrections.c.judge_passed)
    theirs = sa.select(corrections.c.case_id).where(corrections.c.tester_id == choice.tester_id, overruled)
    return _newest(tx, choice, limit, cases.c.id.in_(theirs))


def _newest(tx: Tx, choice: CaseFilter, limit: int, condition: sa.ColumnElement[bool]) -> list[int]:
    query = sa.select(cases.c.id).where(*matching(choice), condition)
    return list(tx.scalars(query.order_by(cases.c.id.desc()).limit(limit)))


def containing(tx: Tx, text: str) -> list[Case]:
    """Archived ones too, that may have this text in any field."""
    stored = sa.type_coerce(case_revisions.c.content, sa.Text)
    found = stored.contains(json.dumps(text, ensure_ascii=False)[1:-1], autoescape=True)
    return [from_row(row) for row in tx.execute(sa.select(*COLUMNS).select_from(_LATEST).where(found))]
