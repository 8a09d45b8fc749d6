from collections import defaultdict
from collections.abc import Iterable, Mapping

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.suite import Label
from storage.tables.suite import case_labels, labels


def every(tx: Tx) -> list[Label]:
    return [Label(*row) for row in tx.execute(sa.select(labels.c.id, labels.c.name).order_by(labels.c.name_key))]


def add(tx: Tx, names_by_key: Mapping[str, str]) -> None:
    bulk.insert(tx, labels, [{"name_key": key, "name": name} for key, name in names_by_key.items()])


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
