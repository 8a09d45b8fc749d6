from datetime import datetime

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.flags import Flag, FlagState, Report, Thread
from storage.records.suite import Source
from storage.tables.base import now
from storage.tables.flags import flag_reports, flags


def get(tx: Tx, flag_id: int) -> Flag | None:
    return next(iter(_flags(tx, flags.c.id == flag_id)), None)


def by_key(tx: Tx, key: str) -> Flag | None:
    return next(iter(_flags(tx, flags.c.key == key)), None)


def add(tx: Tx, key: str, state: FlagState, source: Source, thread: Thread, agent: str) -> int:
    row = {"key": key, "state": state, "thread": thread, "agent": agent, **_source(source)}
    flag_id: int = tx.execute(flags.insert().values(row).returning(flags.c.id)).scalar_one()
    return flag_id


def save(tx: Tx, flag: Flag) -> None:
    row = {name: getattr(flag, name) for name in ("id", "state", "thread", "case_id", "closed_by", "reason", "draft")}
    bulk.update(tx, flags, [row | _source(flag.source)])


def delete(tx: Tx, flag_id: int) -> None:
    tx.execute(flags.delete().where(flags.c.id == flag_id))


def save_report(tx: Tx, flag_id: int, reporter: str, comment: str) -> None:
    row = {"flag_id": flag_id, "reporter": reporter, "comment": comment, "at": now()}
    bulk.upsert(tx, flag_reports, [row], update=("comment",))


def reports_since(tx: Tx, reporter: str, since: datetime) -> int:
    recent = (flag_reports.c.reporter == reporter) & (flag_reports.c.at > since)
    return tx.execute(sa.select(sa.func.count()).where(recent)).scalar_one()


def _source(source: Source) -> dict[str, object]:
    return {"link": source.link, "channel": source.channel, "private": source.private}


def _flags(tx: Tx, condition: sa.ColumnElement[bool], limit: int | None = None) -> list[Flag]:
    """Newest first."""
    rows = tx.execute(flags.select().where(condition).order_by(flags.c.id.desc()).limit(limit)).all()
    reports: dict[int, list[Report]] = {row.id: [] for row in rows}
    for report in tx.execute(flag_reports.select().where(flag_reports.c.flag_id.in_(reports)).order_by("at")):
        reports[report.flag_id].append(Report(report.reporter, report.comment, report.at))
    return [
        Flag(
            id=row.id,
            key=row.key,
            state=FlagState(row.state),
            source=Source(row.link, row.channel, row.private),
            thread=row.thread,
            reports=tuple(reports[row.id]),
            created_at=row.created_at,
            agent=row.agent,
            case_id=row.case_id,
            closed_by=row.closed_by,
            reason=row.reason,
            draft=row.draft,
        )
        for row in rows
    ]
