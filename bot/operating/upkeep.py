"""Periodic care of the database."""

import logging
import time
from datetime import UTC, datetime, timedelta

from bot.domain.baselines import recent
from bot.store import Store
from bot.workspace import Workspace
from storage.database import Tx, evict_frozen_writer
from storage.queries import retention

log = logging.getLogger(__name__)

EVICTION_SECONDS = 5
RETENTION_SECONDS = 3600
LONGEST_SWEEP = 600  # Seconds. A long backlog is worked off over several hours.


async def apply_retention(workspace: Workspace) -> None:
    days, store = workspace.config.server.retention_days, workspace.store
    if days is None:
        return
    cutoff, give_up = datetime.now(UTC) - timedelta(days=min(days, 100_000)), time.monotonic() + LONGEST_SWEEP
    await store.write(retention.remove_leftovers, cutoff)
    old = await store.read(retention.ended_before, cutoff)
    sampled = await store.read(_sampled_runs) if old else set()
    for run_id in old:
        if time.monotonic() > give_up:
            return
        if run_id not in sampled and not await store.read(retention.is_needed, run_id):
            while await store.write(retention.remove_some, run_id):
                pass
            log.info("run_expired", extra={"run": run_id})


async def free_write_lock(store: Store) -> None:
    if await store.read(evict_frozen_writer):
        log.warning("frozen_writer_evicted")


def _sampled_runs(tx: Tx) -> set[int]:
    """Those whose replies would be graded again after a change of grading."""
    return {ref.run_id for baseline in retention.baselines_of(tx) for ref in recent(baseline)}
