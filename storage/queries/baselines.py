from collections.abc import Collection, Iterable, Mapping

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.baselines import Baseline
from storage.records.grades import Pair
from storage.tables.runs import baselines


def of_cases(tx: Tx, case_ids: Iterable[int]) -> dict[Pair, Baseline]:
    return {
        (row.case_id, row.tester_id): row.baseline
        for chunk in bulk.chunks(case_ids)
        for row in tx.execute(baselines.select().where(baselines.c.case_id.in_(chunk)))
    }


def save(tx: Tx, moved: Mapping[Pair, Baseline]) -> None:
    rows = [
        {"case_id": case_id, "tester_id": tester_id, "baseline": baseline}
        | {"passed": baseline.record.samples.passed, "failed": baseline.record.samples.failed}
        for (case_id, tester_id), baseline in moved.items()
    ]
    bulk.upsert(tx, baselines, rows, update=("passed", "failed", "baseline"))


def drop(tx: Tx, pairs: Collection[Pair]) -> None:
    if pairs:
        same = (baselines.c.case_id == sa.bindparam("case")) & (baselines.c.tester_id == sa.bindparam("tester"))
        tx.execute(baselines.delete().where(same), [{"case": case, "tester": tester} for case, tester in pairs])
