from dataclasses import replace

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.drafts import Repair, RepairState
from storage.tables.drafts import repair_cases, repairs
from storage.tables.suite import cases


def save(tx: Tx, repair: Repair) -> Repair:
    """One with no id is added."""
    if not repair.id:
        added = tx.execute(repairs.insert().values(state=repair.state, repair=repair).returning(repairs.c.id))
        repair = replace(repair, id=added.scalar_one())
    repair = replace(repair, step=repair.step + 1)
    tx.execute(repairs.update().where(repairs.c.id == repair.id).values(state=repair.state, repair=repair))
    tx.execute(repair_cases.delete().where(repair_cases.c.repair_id == repair.id))
    existing = tx.scalars(sa.select(cases.c.id).where(cases.c.id.in_(repair.named_cases)))
    bulk.insert(tx, repair_cases, [{"repair_id": repair.id, "case_id": case_id} for case_id in existing])
    return repair


def get(tx: Tx, repair_id: int) -> Repair | None:
    found: Repair | None = tx.scalar(sa.select(repairs.c.repair).where(repairs.c.id == repair_id))
    return found


def running(tx: Tx) -> list[Repair]:
    return list(tx.scalars(sa.select(repairs.c.repair).where(repairs.c.state == RepairState.RUNNING)))


def of_case(tx: Tx, case_id: int) -> list[Repair]:
    return list(tx.scalars(sa.select(repairs.c.repair).join(repair_cases).where(repair_cases.c.case_id == case_id)))


def delete(tx: Tx, repair_id: int) -> None:
    tx.execute(repairs.delete().where(repairs.c.id == repair_id))
