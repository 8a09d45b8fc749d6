"""Writes down what a run learns, many results to a transaction and within milliseconds of their arrival."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from bot.calls.meter import Meter
from bot.store import Store
from storage.database import Tx
from storage.queries import results, runs, usage
from storage.records.grades import Scorecard
from storage.records.runs import Usage
from storage.records.work import Batch

GATHER_SECONDS = 0.015
HEARTBEAT_SECONDS = 1.0

Verdicts = dict[tuple[int, str], Scorecard]


class Superseded(Exception):
    """The run was cancelled, or another process owns it now."""


@dataclass(kw_only=True)
class _Round:
    batch: Batch = field(default_factory=Batch)
    wanted: set[tuple[int, str]] = field(default_factory=set)
    known: Verdicts = field(default_factory=dict)
    written: asyncio.Event = field(default_factory=asyncio.Event)


class ResultWriter:
    def __init__(self, store: Store, run_id: int, epoch: int, meter: Meter) -> None:
        self._store, self._run_id, self._epoch, self._meter = store, run_id, epoch, meter
        self._round = _Round()
        self._busy = asyncio.Event()

    @property
    def batch(self) -> Batch:
        """Add to this at once, without awaiting in between."""
        self._busy.set()
        return self._round.batch

    async def written(self) -> None:
        self._busy.set()
        await self._round.written.wait()

    async def known_verdict(self, case_id: int, key: str) -> Scorecard | None:
        """Looked up with the next write, so the reply is safely stored before the judge is paid."""
        round = self._round
        round.wanted.add((case_id, key))
        await self.written()
        return round.known.get((case_id, key))

    async def keep_writing(self) -> None:
        """Runs until cancelled. Writing when idle too shows that the owner lives, and notices a Cancel."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._busy.wait()
            await asyncio.sleep(GATHER_SECONDS)
            await self.flush()

    async def flush(self) -> None:
        round, self._round = self._round, _Round()
        self._busy.clear()
        round.batch.usage = self._meter.drain()
        known, self._meter.today = await self._store.write(self._write, round)
        if known is None:
            raise Superseded
        round.known = known
        round.written.set()

    def _write(self, tx: Tx, round: _Round) -> tuple[Verdicts | None, Usage]:
        batch = round.batch
        usage.add(tx, batch.usage)
        if not runs.touch(tx, self._run_id, self._epoch, batch.done, batch.usage):
            return None, Usage()
        results.save_batch(tx, self._run_id, batch)
        return results.known_verdicts(tx, round.wanted), usage.today(tx)
