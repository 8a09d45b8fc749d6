"""Periodic care of the database."""

import logging
import time
from datetime import UTC, datetime, timedelta

from bot.store import Store
from bot.workspace import Workspace
from storage.database import evict_frozen_writer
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
    for run_id in await store.read(retention.ended_before, cutoff):
        if time.monotonic() > give_up:
            return
        if not await store.read(retention.is_needed, run_id):
            while await store.write(retention.remove_some, run_id):
                pass
            log.info("run_expired", extra={"run": run_id})


async def free_write_lock(store: Store) -> None:
    if await store.read(evict_frozen_writer):
        log.warning("frozen_writer_evicted")
