"""Runs as wholes: their state, their owner and who waits for them."""

import uuid
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.queries import versions as version_rows
from storage.records.runs import Origin, Run, RunOptions, RunState, Summary, Usage
from storage.records.suite import Tester
from storage.records.versions import Version
from storage.records.work import Scope
from storage.tables.base import now
from storage.tables.runs import results, run_followers, run_testers, runs, versions

SILENCE = timedelta(seconds=20)  # An owner that has not written for this long is taken to be gone.

_RUNNING = runs.c.state == RunState.RUNNING
_ASKED_FOR = runs.c.serves_run_id.is_(None)
REPORTED = (runs.c.state == RunState.FINISHED) & _ASKED_FOR
LIVE = sa.type_coerce(runs.c.options, sa.Text).contains('"live":true')
PARTIAL = sa.type_coerce(runs.c.options, sa.Text).contains('"partial":true')
_IN_SLACK = runs.c.channel.is_not(None) | runs.c.id.in_(sa.select(run_followers.c.run_id))
_TOUCH = (
    runs.update()
    .where(runs.c.id == sa.bindparam("run"), runs.c.epoch == sa.bindparam("owner"), _RUNNING)
    .values(
        alive_at=sa.bindparam("at"),
        **{name: runs.c[name] + sa.bindparam(f"more_{name}") for name in ("done", *asdict(Usage()))},
    )
)


def add(
    tx: Tx,
    version: Version,
    origin: Origin,
    options: RunOptions,
    testers: Sequence[Tester],
    judge_model: str,
    scope: Scope,
    request_key: str,
) -> int:
    row = {"version_id": version.id, "state": RunState.RUNNING, "options": options, "judge_model": judge_model}
    row |= {"cases": scope.cases, "pairs": scope.pairs, "skipped": scope.skipped, "request_key": request_key}
    statement = runs.insert().values(uuid=uuid.uuid4().hex, **row, **asdict(origin)).returning(runs.c.id)
    run_id: int = tx.execute(statement).scalar_one()
    bulk.insert(tx, run_testers, [{"run_id": run_id, "tester_id": one.id, "revision": one.revision} for one in testers])
    return run_id


def get(tx: Tx, run_id: int) -> Run | None:
    return first(tx, runs.c.id == run_id)


def first(tx: Tx, *conditions: sa.ColumnElement[bool]) -> Run | None:
    return next(iter(where(tx, *conditions, limit=1)), None)


def where(tx: Tx, *conditions: sa.ColumnElement[bool], limit: int | None = None) -> list[Run]:
    """Newest first. For other modules of queries to build on."""
    query = sa.select(versions, runs).join_from(runs, versions).where(*conditions).order_by(runs.c.id.desc())
    width = len(versions.c)
    return [
        Run(
            id=row[width],
            version=version_rows.from_row(row),
            state=RunState(row.state),
            origin=Origin(
                requester=row.requester,
                channel=row.channel,
                schedule_id=row.schedule_id,
                due_at=row.due_at,
                serves_run_id=row.serves_run_id,
            ),
            options=row.options,
            judge_model=row.judge_model,
            cases=row.cases,
            pairs=row.pairs,
            skipped=row.skipped,
            created_at=row.created_at,
            uuid=row.uuid,
            done=row.done,
            finished_at=row.finished_at,
            summary=row.summary,
            stopped=row.stopped,
            notes=row.notes,
            usage=Usage(agent_calls=row.agent_calls, judge_calls=row.judge_calls, tokens=row.tokens),
        )
        for row in tx.execute(query.limit(limit))
    ]


def testers_of(run: Run) -> sa.Select[int]:
    return sa.select(run_testers.c.tester_id).where(run_testers.c.run_id == run.id)


def shares_a_tester(run: Run) -> sa.ColumnElement[bool]:
    return runs.c.id.in_(sa.select(run_testers.c.run_id).where(run_testers.c.tester_id.in_(testers_of(run))))


def in_progress(tx: Tx, request_key: str | None = None) -> list[Run]:
    """Runs that someone is working on, or that a server will pick up. A killed command's run is neither."""
    same = sa.true() if request_key is None else runs.c.request_key == request_key
    return where(tx, _RUNNING, _ASKED_FOR, same, _IN_SLACK | (runs.c.alive_at > now() - SILENCE))


def awaited_in_slack(tx: Tx) -> list[int]:
    return list(tx.scalars(sa.select(runs.c.id).where(_RUNNING, _IN_SLACK).order_by(runs.c.id)))


def recent(tx: Tx, limit: int) -> list[Run]:
    return where(tx, _ASKED_FOR, limit=limit)


def take_over(tx: Tx, run_id: int, *, owner_is_dead: bool) -> int | None:
    """Become the owner, and get the epoch that this owner's writes must name. None if it is over or taken."""
    free = sa.true() if owner_is_dead else ~runs.c.owned | (runs.c.alive_at <= now() - SILENCE)
    taken = runs.update().where(runs.c.id == run_id, _RUNNING, free)
    epoch: int | None = tx.scalar(
        taken.values(epoch=runs.c.epoch + 1, owned=True, alive_at=now()).returning(runs.c.epoch)
    )
    return epoch


def let_go(tx: Tx, run_id: int, epoch: int) -> None:
    tx.execute(runs.update().where(runs.c.id == run_id, runs.c.epoch == epoch).values(owned=False))


def touch(tx: Tx, run_id: int, epoch: int, done: int, usage: Usage) -> bool:
    """Count progress. False when the run was cancelled or has another owner, and nothing more may be written."""
    more = {f"more_{name}": count for name, count in {"done": done, **asdict(usage)}.items()}
    return bool(tx.execute(_TOUCH, {"run": run_id, "owner": epoch, "at": now(), **more}).rowcount)


def close(tx: Tx, run_id: int, state: RunState, summary: Summary, stopped: str, notes: Sequence[str]) -> None:
    row = {"id": run_id, "state": state, "summary": summary, "stopped": stopped, "notes": tuple(notes)}
    bulk.update(tx, runs, [row | {"finished_at": now()}])


def set_summary(tx: Tx, run_id: int, summary: Summary) -> None:
    bulk.update(tx, runs, [{"id": run_id, "summary": summary}])


def reopen(tx: Tx, run_id: int) -> None:
    done = sa.select(sa.func.count()).where(results.c.run_id == run_id, results.c.grade.is_not(None)).scalar_subquery()
    fresh = {"state": RunState.RUNNING, "summary": None, "stopped": "", "finished_at": None, "alive_at": now()}
    options = tx.execute(sa.select(runs.c.options).where(runs.c.id == run_id)).scalar_one()
    fresh["options"] = replace(options, reopened=True)
    tx.execute(runs.update().where(runs.c.id == run_id).values(done=done, epoch=runs.c.epoch + 1, owned=False, **fresh))


def follow(tx: Tx, run_id: int, channel: str, follower: str) -> None:
    bulk.upsert(tx, run_followers, [{"run_id": run_id, "channel": channel, "follower": follower}])


def followers(tx: Tx, run_id: int) -> list[tuple[str, str]]:
    """Each as a channel and a person."""
    query = sa.select(*run_followers.c["channel", "follower"]).where(run_followers.c.run_id == run_id)
    return [(channel, follower) for channel, follower in tx.execute(query)]


def take_progress_turn(tx: Tx, since: datetime) -> int | None:
    """The run whose progress has waited longest to be shown, unless any was shown after `since`."""
    shown = _RUNNING & _IN_SLACK & (runs.c.schedule_id.is_(None) | runs.c.id.in_(sa.select(run_followers.c.run_id)))
    turns = tx.execute(sa.select(runs.c.id, runs.c.progress_at).where(shown).order_by(runs.c.progress_at)).all()
    if not turns or turns[-1].progress_at > since:
        return None
    run_id: int = turns[0].id
    bulk.update(tx, runs, [{"id": run_id, "progress_at": now()}])
    return run_id


def latest_with_same_reply(tx: Tx, agent: str, reply_key: str) -> Run | None:
    return first(tx, versions.c.agent == agent, sa.type_coerce(runs.c.summary, sa.Text).contains(f'{reply_key}"'))


def latest_live(tx: Tx, agent: str) -> Run | None:
    return first(tx, versions.c.agent == agent, REPORTED, LIVE)


def set_notes(tx: Tx, run_id: int, notes: Sequence[str]) -> None:
    tx.execute(runs.update().where(runs.c.id == run_id).values(notes=tuple(notes)))


def latest_with_steps_seen(tx: Tx, agent: str) -> Run | None:
    return first(tx, versions.c.agent == agent, sa.type_coerce(runs.c.summary, sa.Text).contains('"steps_seen":true'))
