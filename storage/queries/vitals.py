import sqlalchemy as sa

from storage.database import Tx
from storage.queries import runs, schedules, usage
from storage.records.work import Vitals
from storage.tables.delivery import notices

STUCK_AFTER = 15  # Failed attempts, which take about five minutes.


def read(tx: Tx) -> Vitals:
    counts = sa.select(sa.func.count(), sa.func.count().filter(notices.c.attempts >= STUCK_AFTER))
    waiting, stuck = tx.execute(counts.select_from(notices)).one()
    return Vitals(
        runs_in_progress=len(runs.in_progress(tx)),
        waiting=waiting,
        stuck=stuck,
        today=usage.today(tx),
        schedules=schedules.every(tx),
    )
