from dataclasses import asdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.flags import Drafting, Flag, FlagState, Report, Thread, WaitingForm
from storage.records.suite import Source
from storage.tables.base import now
from storage.tables.flags import covered_forms, flag_reports, flags, taken_feedback, waiting_forms

_CHANGING = ("state", "thread", "case_id", "closed_by", "reason", "draft", "drafting", "joined", "proof")


def get(tx: Tx, flag_id: int) -> Flag | None:
    return next(iter(_flags(tx, flags.c.id == flag_id)), None)


def by_key(tx: Tx, key: str) -> Flag | None:
    return next(iter(_flags(tx, flags.c.key == key)), None)


def add(tx: Tx, key: str, state: FlagState, source: Source, thread: Thread, agent: str) -> int:
    row = {"key": key, "state": state, "thread": thread, "agent": agent, **asdict(source)}
    flag_id: int = tx.execute(flags.insert().values(row).returning(flags.c.id)).scalar_one()
    return flag_id


def save(tx: Tx, flag: Flag) -> None:
    row = {name: getattr(flag, name) for name in ("id", *_CHANGING)}
    bulk.update(tx, flags, [row | asdict(flag.source)])


def delete(tx: Tx, flag_id: int) -> None:
    tx.execute(flags.delete().where(flags.c.id == flag_id))


def save_report(tx: Tx, flag_id: int, reporter: str, comment: str) -> None:
    row = {"flag_id": flag_id, "reporter": reporter, "comment": comment, "at": now()}
    bulk.upsert(tx, flag_reports, [row], update=("comment",))


def reports_since(tx: Tx, reporter: str, since: datetime) -> int:
    recent = (flag_reports.c.reporter == reporter) & (flag_reports.c.at > since)
    return tx.execute(sa.select(sa.func.count()).where(recent)).scalar_one()


def add_waiting_form(tx: Tx, flag_id: int, form: WaitingForm) -> None:
    bulk.upsert(tx, waiting_forms, [{"flag_id": flag_id, "hash": form.hash, "form": form}])


def forms_waiting(tx: Tx, flag_id: int) -> list[WaitingForm]:
    return list(tx.scalars(sa.select(waiting_forms.c.form).where(waiting_forms.c.flag_id == flag_id)))


def drop_waiting_form(tx: Tx, flag_id: int, form: WaitingForm) -> None:
    tx.execute(waiting_forms.delete().where(waiting_forms.c.flag_id == flag_id, waiting_forms.c.hash == form.hash))


def cover_form(tx: Tx, flag_id: int, operator: str, view: dict[str, Any]) -> None:
    bulk.upsert(tx, covered_forms, [{"flag_id": flag_id, "operator": operator, "view": view}], update=("view",))


def uncover_form(tx: Tx, flag_id: int, operator: str) -> dict[str, Any] | None:
    theirs = (covered_forms.c.flag_id == flag_id) & (covered_forms.c.operator == operator)
    return tx.execute(covered_forms.delete().where(theirs).returning(covered_forms.c.view)).scalar_one_or_none()


def drop_covered_forms(tx: Tx, flag_id: int) -> None:
    tx.execute(covered_forms.delete().where(covered_forms.c.flag_id == flag_id))


def _flags(tx: Tx, condition: sa.ColumnElement[bool], limit: int | None = None) -> list[Flag]:
    """Newest first."""
    rows = tx.execute(flags.select().where(condition).order_by(flags.c.id.desc()).limit(limit)).all()
    reports: dict[int, list[Report]] = {row.id: [] for row in rows}
    for report in tx.execute(flag_reports.select().where(flag_reports.c.flag_id.in_(reports)).order_by("at")):
        reports[report.flag_id].append(Report(reporter=report.reporter, comment=report.comment, at=report.at))
    return [
        Flag(
            id=row.id,
            key=row.key,
            state=FlagState(row.state),
            source=Source(link=row.link, channel=row.channel, private=row.private),
            thread=row.thread,
            reports=tuple(reports[row.id]),
            created_at=row.created_at,
            agent=row.agent,
            case_id=row.case_id,
            closed_by=row.closed_by,
            reason=row.reason,
            draft=row.draft,
            drafting=Drafting(row.drafting),
            joined=row.joined,
            proof=row.proof,
        )
        for row in rows
    ]


_REPORTED = flags.c.id.in_(sa.select(flag_reports.c.flag_id))  # One with no report is still being typed.
_WAITING = flags.c.state.in_((FlagState.COLLECTING, FlagState.OPEN)) & _REPORTED


def waiting(tx: Tx, limit: int) -> list[Flag]:
    return _flags(tx, _WAITING, limit)


def count_waiting(tx: Tx) -> int:
    return tx.execute(sa.select(sa.func.count()).select_from(flags).where(_WAITING)).scalar_one()


def reported_by(tx: Tx, reporter: str, limit: int) -> list[Flag]:
    theirs = sa.select(flag_reports.c.flag_id).where(flag_reports.c.reporter == reporter)
    return _flags(tx, flags.c.id.in_(theirs), limit)


def take_feedback(tx: Tx, key: str) -> bool:
    """True only the first time."""
    if tx.scalar(sa.select(sa.exists().where(taken_feedback.c.key == key))):
        return False
    tx.execute(taken_feedback.insert().values(key=key))
    return True
