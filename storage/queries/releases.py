"""Release records, the runs that may support one, and the baselines that they replaced."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries import runs as run_rows
from storage.queries import versions as version_rows
from storage.records.baselines import Baseline
from storage.records.grades import Pair
from storage.records.releases import Checklist, Pin, Release, Rollback, TesterRun
from storage.records.runs import Run
from storage.records.versions import Version
from storage.tables.releases import release_runs, releases, replaced_baselines, rollbacks
from storage.tables.runs import results, runs, versions
from storage.tables.suite import assignments, cases


class Drift(NamedTuple):
    """How many of a Tester's cases are no longer as a run tested them."""

    cases: int
    standards: int
    added: int


def add(
    tx: Tx,
    version: Version,
    checklist: Checklist,
    recorded_by: str,
    evidence: Sequence[TesterRun],
    left_out: Sequence[str],
    taken_out: Sequence[int],
    channel: str,
) -> int:
    tested = sa.select(*results.c["case_id", "tester_id", "case_revision", "standard_revision"])
    pins = tuple(
        Pin(**row._mapping)
        for one in evidence
        for row in tx.execute(
            tested.where(results.c.run_id == one.run_id, results.c.tester_id == one.tester_id).order_by("case_id")
        )
    )
    row = {"version_id": version.id, "checklist": checklist, "recorded_by": recorded_by, "channel": channel}
    row |= {"evidence": tuple(evidence), "left_out": tuple(left_out), "taken_out": tuple(taken_out)}
    row |= {"pins": pins, "cases": len({pin.case_id for pin in pins})}
    release_id: int = tx.execute(releases.insert().values(row).returning(releases.c.id)).scalar_one()
    run_ids = sorted({one.run_id for one in evidence})
    bulk.insert(tx, release_runs, [{"release_id": release_id, "run_id": run_id} for run_id in run_ids])
    return release_id


def get(tx: Tx, release_id: int) -> Release | None:
    return next(iter(_releases(tx, releases.c.id == release_id)), None)


def recent(tx: Tx, agent: str | None = None, limit: int | None = None) -> list[Release]:
    return _releases(tx, sa.true() if agent is None else versions.c.agent == agent, limit=limit)


def named(tx: Tx, agent: str, version_name: str) -> list[Release]:
    return _releases(tx, versions.c.agent == agent, versions.c.name == version_name)


def of_content(tx: Tx, agent: str, version_hash: str) -> list[Release]:
    """Under any name."""
    return _releases(tx, versions.c.agent == agent, versions.c.hash == version_hash)


def standing(tx: Tx, agent: str) -> Release | None:
    """The latest that is not rolled back."""
    return next(iter(_releases(tx, versions.c.agent == agent, rollbacks.c.at.is_(None), limit=1)), None)


def has_been_live(tx: Tx, release: Release) -> bool:
    """Whether a run has met its content as the live agent since it was approved, or just before."""
    live = (versions.c.agent == release.version.agent) & run_rows.LIVE
    met = run_rows.first(tx, live, versions.c.hash == release.version.hash, runs.c.created_at >= release.created_at)
    before = met or run_rows.first(tx, live, runs.c.created_at < release.created_at)
    return before is not None and before.version.hash == release.version.hash


def undone(tx: Tx, agent: str) -> list[Release]:
    """Rolled back, and with the problems from before it still kept."""
    kept = sa.exists().where(replaced_baselines.c.release_id == releases.c.id)
    return _releases(tx, versions.c.agent == agent, rollbacks.c.at.is_not(None), kept)


def pins(tx: Tx, release_id: int) -> tuple[Pin, ...]:
    found: tuple[Pin, ...] = tx.execute(sa.select(releases.c.pins).where(releases.c.id == release_id)).scalar_one()
    return found


def mark_rolled_back(tx: Tx, release_id: int, actor: str, reason: str) -> None:
    tx.execute(rollbacks.insert().values(release_id=release_id, actor=actor, reason=reason))


def runs_of(tx: Tx, agent: str, version_name: str, version_hash: str, tester_id: int) -> list[Run]:
    """The runs that have ended and had cases of this Tester, with this name or this content. Newest first."""
    had_cases = sa.exists().where(results.c.run_id == runs.c.id, results.c.tester_id == tester_id)
    ended = runs.c.summary.is_not(None) & runs.c.serves_run_id.is_(None)
    return run_rows.where(
        tx,
        versions.c.agent == agent,
        (versions.c.name == version_name) | (versions.c.hash == version_hash),
        ended,
        had_cases,
    )


def drift(tx: Tx, run: Run, tester_id: int) -> Drift:
    pair, tested = assignments.c, results.c
    counts = (
        tested.case_revision != cases.c.revision,
        tested.standard_revision != pair.revision,
        tested.case_id.is_(None),
    )
    query = (
        sa.select(*(sa.func.count(sa.case((holds, 1))) for holds in counts))
        .join_from(assignments, cases)
        .outerjoin(
            results, (tested.run_id == run.id) & (tested.case_id == pair.case_id) & (tested.tester_id == pair.tester_id)
        )
        .where(pair.tester_id == tester_id, pair.active, cases.c.agent == run.version.agent, ~cases.c.archived)
    )
    return Drift._make(tx.execute(query).one())


def replaced(tx: Tx, release_id: int) -> dict[Pair, Baseline | None]:
    query = replaced_baselines.select().where(replaced_baselines.c.release_id == release_id)
    return {(row.case_id, row.tester_id): row.baseline for row in tx.execute(query)}


def save_replaced(tx: Tx, release_id: int, before: Mapping[Pair, Baseline | None]) -> None:
    rows = [
        {"release_id": release_id, "case_id": case_id, "tester_id": tester_id, "baseline": baseline}
        for (case_id, tester_id), baseline in before.items()
    ]
    bulk.upsert(tx, replaced_baselines, rows)


def forget_replaced(tx: Tx, release_id: int) -> None:
    tx.execute(replaced_baselines.delete().where(replaced_baselines.c.release_id == release_id))


def _releases(tx: Tx, *conditions: sa.ColumnElement[bool], limit: int | None = None) -> list[Release]:
    """Newest first."""
    own = releases.c[
        "id", "checklist", "recorded_by", "evidence", "left_out", "cases", "channel", "created_at", "taken_out"
    ]
    query = (
        sa.select(versions, *own, *rollbacks.c["actor", "reason", "at"])
        .join_from(releases, versions)
        .outerjoin(rollbacks)
        .where(*conditions)
        .order_by(releases.c.id.desc())
    )
    width = len(versions.c)
    return [
        Release(
            id=row[width],
            version=version_rows.from_row(row),
            checklist=row.checklist,
            recorded_by=row.recorded_by,
            evidence=row.evidence,
            left_out=row.left_out,
            cases=row.cases,
            taken_out=row.taken_out,
            channel=row.channel,
            created_at=row.created_at,
            rollback=Rollback(actor=row.actor, reason=row.reason, at=row.at) if row.at else None,
        )
        for row in tx.execute(query.limit(limit))
    ]
