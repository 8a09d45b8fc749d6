from dataclasses import asdict
from datetime import datetime

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.runs import Schedule
from storage.tables.base import now
from storage.tables.runs import schedules


def every(tx: Tx) -> list[Schedule]:
    return _schedules(tx)


def get(tx: Tx, schedule_id: int) -> Schedule | None:
    return next(iter(_schedules(tx, schedules.c.id == schedule_id)), None)


def due(tx: Tx) -> list[Schedule]:
    return _schedules(tx, ~schedules.c.paused, schedules.c.next_due <= now())


def add(tx: Tx, schedule: Schedule) -> int:
    """The id given is ignored."""
    row = {name: value for name, value in asdict(schedule).items() if name != "id"}
    schedule_id: int = tx.execute(schedules.insert().values(row).returning(schedules.c.id)).scalar_one()
    return schedule_id


def save(tx: Tx, schedule: Schedule) -> None:
    bulk.update(tx, schedules, [asdict(schedule)])


def remove(tx: Tx, schedule_id: int) -> None:
    tx.execute(schedules.delete().where(schedules.c.id == schedule_id))


def claim(tx: Tx, schedule: Schedule, next_due: datetime) -> bool:
    """Move past this due time. Of all the processes that saw it, only one gets True."""
    unclaimed = (schedules.c.id == schedule.id) & (schedules.c.next_due == schedule.next_due) & ~schedules.c.paused
    return bool(tx.execute(schedules.update().where(unclaimed).values(next_due=next_due)).rowcount)


def note_success(tx: Tx, schedule_id: int) -> None:
    bulk.update(tx, schedules, [{"id": schedule_id, "last_success": now()}])


def _schedules(tx: Tx, *conditions: sa.ColumnElement[bool]) -> list[Schedule]:
    rows = tx.execute(schedules.select().where(*conditions).order_by(schedules.c.id)).mappings()
    return [Schedule(**row) for row in rows]
