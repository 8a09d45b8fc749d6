from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.suite import Label
from storage.tables.suite import case_labels, cases, labels


def every(tx: Tx) -> list[Label]:
    return [Label(*row) for row in tx.execute(sa.select(labels.c.id, labels.c.name).order_by(labels.c.name_key))]


def add(tx: Tx, names_by_key: Mapping[str, str]) -> None:
    bulk.insert(tx, labels, [{"name_key": key, "name": name} for key, name in names_by_key.items()])


def rename(tx: Tx, label_id: int, name_key: str, name: str) -> None:
    bulk.update(tx, labels, [{"id": label_id, "name_key": name_key, "name": name}])


def delete(tx: Tx, label_id: int) -> None:
    tx.execute(labels.delete().where(labels.c.id == label_id))


def live_case_counts(tx: Tx) -> Counter[int]:
    """By label. Counting the few archived cases is quicker than visiting every live one."""
    counts = sa.select(case_labels.c.label_id, sa.func.count()).group_by(case_labels.c.label_id)
    archived = counts.where(case_labels.c.case_id.in_(sa.select(cases.c.id).where(cases.c.archived)))
    whole, gone = (Counter({row[0]: row[1] for row in tx.execute(query)}) for query in (counts, archived))
    return whole - gone


def case_ids(tx: Tx, label_id: int) -> list[int]:
    """Archived cases too."""
    return list(tx.scalars(sa.select(case_labels.c.case_id).where(case_labels.c.label_id == label_id)))


def of_cases(tx: Tx, case_ids: Iterable[int]) -> defaultdict[int, list[Label]]:
    query = sa.select(case_labels.c.case_id, labels.c.id, labels.c.name).join(labels).order_by(labels.c.id)
    found: defaultdict[int, list[Label]] = defaultdict(list)
    for chunk in bulk.chunks(case_ids):
        for case_id, label_id, name in tx.execute(query.where(case_labels.c.case_id.in_(chunk))):
            found[case_id].append(Label(label_id, name))
    return found


def attach(tx: Tx, links: Iterable[tuple[int, int]]) -> None:
    """Each link is a case id and a label id."""
    bulk.upsert(tx, case_labels, [{"case_id": case_id, "label_id": label_id} for case_id, label_id in links])


def detach(tx: Tx, case_ids: Iterable[int], label_id: int) -> None:
    for chunk in bulk.chunks(case_ids):
        tx.execute(case_labels.delete().where(case_labels.c.label_id == label_id, case_labels.c.case_id.in_(chunk)))
