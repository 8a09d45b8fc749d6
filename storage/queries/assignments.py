from collections import defaultdict
from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.grades import Grade
from storage.records.suite import Assignment
from storage.tables.suite import assignments, standard_revisions, testers


def of_cases(tx: Tx, case_ids: Iterable[int], tester_id: int | None = None) -> defaultdict[int, dict[int, Assignment]]:
    """By case, then by live Tester. Pairs that were turned off are included, for their Standards."""
    pair, standard = assignments.c, standard_revisions.c
    query = (
        sa.select(
            pair.case_id,
            pair.tester_id,
            pair.revision,
            standard.standard,
            pair.active,
            pair.latest_grade,
            pair.latest_run_id,
        )
        .join_from(assignments, testers)
        .join(
            standard_revisions,
            (standard.case_id == pair.case_id)
            & (standard.tester_id == pair.tester_id)
            & (standard.revision == pair.revision),
        )
        .where(testers.c.name_key.is_not(None), sa.true() if tester_id is None else pair.tester_id == tester_id)
        .order_by(pair.case_id, pair.tester_id)
    )
    found: defaultdict[int, dict[int, Assignment]] = defaultdict(dict)
    for chunk in bulk.chunks(case_ids):
        for case_id, tester, revision, text, active, grade, run_id in tx.execute(query.where(pair.case_id.in_(chunk))):
            found[case_id][tester] = Assignment(
                case_id=case_id,
                tester_id=tester,
                revision=revision,
                standard=text,
                active=active,
                latest_grade=grade and Grade(grade),
                latest_run_id=run_id,
            )
    return found


def save(tx: Tx, pairs: Sequence[Assignment]) -> None:
    """Store each pair as given. A revision of a Standard that already exists is left as it is."""
    keys = [{"case_id": pair.case_id, "tester_id": pair.tester_id, "revision": pair.revision} for pair in pairs]
    heads = [
        {**key, "active": pair.active, "latest_grade": pair.latest_grade, "latest_run_id": pair.latest_run_id}
        for key, pair in zip(keys, pairs, strict=True)
    ]
    bulk.upsert(tx, assignments, heads, update=("revision", "active", "latest_grade", "latest_run_id"))
    bulk.upsert(
        tx, standard_revisions, [{**key, "standard": pair.standard} for key, pair in zip(keys, pairs, strict=True)]
    )


def standard_at(tx: Tx, case_id: int, tester_id: int, revision: int) -> str:
    key = standard_revisions.c
    query = sa.select(key.standard).where(key.case_id == case_id, key.tester_id == tester_id, key.revision == revision)
    standard: str = tx.execute(query).scalar_one()
    return standard


def forget_grades(tx: Tx, case_ids: Iterable[int]) -> None:
    for chunk in bulk.chunks(case_ids):
        tx.execute(
            assignments.update().where(assignments.c.case_id.in_(chunk)).values(latest_grade=None, latest_run_id=None)
        )


def containing(tx: Tx, text: str) -> list[tuple[int, int, str]]:
    """The case, the Tester and the Standard of each pair that may have this text. SQLite ignores letter case."""
    pair, standard = assignments.c, standard_revisions.c
    latest = sa.and_(*(standard[name] == pair[name] for name in ("case_id", "tester_id", "revision")))
    query = sa.select(pair.case_id, pair.tester_id, standard.standard).join_from(
        assignments, standard_revisions, latest
    )
    return [
        (case, tester, one)
        for case, tester, one in tx.execute(query.where(standard.standard.contains(text, autoescape=True)))
    ]
