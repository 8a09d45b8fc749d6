from collections.abc import Iterable

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.suite import AuditEntry
from storage.tables.base import now
from storage.tables.suite import audit


def log_cases(tx: Tx, actor: str, action: str, case_ids: Iterable[int], detail: str = "") -> None:
    entry = {"actor": actor, "action": action, "detail": detail, "at": now()}
    bulk.insert(tx, audit, [{"case_id": case_id, **entry} for case_id in case_ids])


def log_tester(tx: Tx, actor: str, action: str, tester_id: int, detail: str = "") -> None:
    tx.execute(audit.insert().values(tester_id=tester_id, actor=actor, action=action, detail=detail))


def log_erased(tx: Tx, actor: str, what: str) -> None:
    tx.execute(audit.insert().values(actor=actor, action="erased", detail=what))


def latest_id(tx: Tx) -> int:
    return tx.scalar(sa.select(sa.func.max(audit.c.id))) or 0


def of_case(tx: Tx, case_id: int, limit: int) -> list[AuditEntry]:
    return _latest(tx, audit.c.case_id == case_id, limit)


def of_tester(tx: Tx, tester_id: int, limit: int) -> list[AuditEntry]:
    return _latest(tx, audit.c.tester_id == tester_id, limit)


def _latest(tx: Tx, subject: sa.ColumnElement[bool], limit: int) -> list[AuditEntry]:
    query = sa.select(audit.c.actor, audit.c.action, audit.c.detail, audit.c.at).where(subject)
    return [AuditEntry(**row._mapping) for row in tx.execute(query.order_by(audit.c.id.desc()).limit(limit))]
