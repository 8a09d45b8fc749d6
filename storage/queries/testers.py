import sqlalchemy as sa

from storage.database import Tx
from storage.records.suite import Tester, TesterContent
from storage.tables.runs import run_testers
from storage.tables.suite import assignments, tester_revisions, testers


def live(tx: Tx) -> list[Tester]:
    return _testers(tx, testers.c.revision, testers.c.name_key.is_not(None))


def get(tx: Tx, tester_id: int) -> Tester | None:
    return next(iter(_testers(tx, testers.c.revision, testers.c.id == tester_id)), None)


def at_revision(tx: Tx, tester_id: int, revision: int) -> Tester:
    return _testers(tx, sa.literal(revision), testers.c.id == tester_id)[0]


def of_run(tx: Tx, run_id: int) -> list[Tester]:
    """As that run pinned them."""
    pinned = sa.select(run_testers.c.revision).where(
        run_testers.c.run_id == run_id, run_testers.c.tester_id == testers.c.id
    )
    return _testers(tx, pinned.scalar_subquery())


def add(tx: Tx, name_key: str, content: TesterContent) -> Tester:
    tester_id = tx.execute(testers.insert().values(name_key=name_key, revision=1).returning(testers.c.id)).scalar_one()
    tx.execute(tester_revisions.insert().values(tester_id=tester_id, revision=1, content=content))
    return Tester(id=tester_id, revision=1, content=content)


def revise(tx: Tx, tester: Tester, name_key: str, content: TesterContent) -> Tester:
    revision = tester.revision + 1
    tx.execute(tester_revisions.insert().values(tester_id=tester.id, revision=revision, content=content))
    tx.execute(testers.update().where(testers.c.id == tester.id).values(name_key=name_key, revision=revision))
    return Tester(id=tester.id, revision=revision, content=content)


def forget_grades(tx: Tx, tester_id: int) -> None:
    theirs = assignments.update().where(assignments.c.tester_id == tester_id)
    tx.execute(theirs.values(latest_grade=None, latest_run_id=None))


def archive(tx: Tx, tester_id: int) -> None:
    tx.execute(testers.update().where(testers.c.id == tester_id).values(name_key=None))


def _testers(tx: Tx, revision: sa.ColumnElement[int], *conditions: sa.ColumnElement[bool]) -> list[Tester]:
    query = (
        sa.select(
            testers.c.id,
            tester_revisions.c.revision,
            tester_revisions.c.content,
            testers.c.name_key.is_(None).label("archived"),
        )
        .join_from(testers, tester_revisions)
        .where(tester_revisions.c.revision == revision, *conditions)
    )
    return [Tester(**row._mapping) for row in tx.execute(query.order_by(testers.c.id))]
