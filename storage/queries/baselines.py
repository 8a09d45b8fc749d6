"""The samples of the live agent, and of versions that are not live."""

from collections.abc import Iterable, Mapping

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.baselines import Baseline
from storage.records.grades import Pair
from storage.tables.baselines import baselines, version_samples


def of_cases(tx: Tx, case_ids: Iterable[int], version_hash: str | None = None) -> dict[Pair, Baseline]:
    """With no hash, the live agent's."""
    table = baselines if version_hash is None else version_samples
    query = sa.select(*table.c["case_id", "tester_id", "baseline"])
    query = query if version_hash is None else query.where(version_samples.c.version_hash == version_hash)
    return {
        (case_id, tester_id): baseline
        for chunk in bulk.chunks(case_ids)
        for case_id, tester_id, baseline in tx.execute(query.where(table.c.case_id.in_(chunk)))
    }


def of_other_versions(tx: Tx, pair: Pair) -> dict[str, Baseline]:
    """By hash."""
    row = version_samples.c
    query = sa.select(row.version_hash, row.baseline).where(row.case_id == pair[0], row.tester_id == pair[1])
    return dict(tx.execute(query).all())


def has_samples(tx: Tx, version_hash: str) -> bool:
    return tx.execute(sa.select(sa.exists().where(version_samples.c.version_hash == version_hash))).scalar_one()


def save(tx: Tx, moved: Mapping[Pair, Baseline], version_hash: str | None = None) -> None:
    rows = []
    for (case_id, tester_id), baseline in moved.items():
        history = baseline.history
        letters = (history.nights.split(" ", history.start)[-1] if history.start else history.nights).upper()
        row = {"case_id": case_id, "tester_id": tester_id, "baseline": baseline, "failed": letters.count("F")}
        live = {"passed": letters.count("P"), "slid": history.slid_at is not None}
        rows.append(row | (live if version_hash is None else {"version_hash": version_hash}))
    if version_hash is None:
        bulk.upsert(tx, baselines, rows, update=("passed", "failed", "baseline", "slid"))
    else:
        bulk.upsert(tx, version_samples, rows, update=("failed", "baseline"))
