"""Release records for an audit: whole as JSON, or a row each as CSV."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from bot.releases import wording
from bot.suite.casefile.rows import write_csv
from storage.database import Tx
from storage.queries import releases
from storage.records.releases import Release

COLUMNS = (
    *("release", "approved_at", "agent", "version", "version_hash", "revision", "approver", "recorded_by"),
    *("scope", "handoffs", "stop_conditions", "rollback_plan", "evidence", "left_out", "overridden", "override"),
    *("case_ids", "rolled_back_at", "rolled_back_by", "rollback_reason", "taken_out"),
)


def records(tx: Tx) -> list[dict[str, Any]]:
    """Oldest first."""
    return [_record(tx, release) for release in reversed(releases.recent(tx))]


def as_csv(found: Sequence[dict[str, Any]]) -> bytes:
    return write_csv(COLUMNS, map(_cells, found))


def _cells(record: dict[str, Any]) -> list[str]:
    cells = record | {"case_ids": " ".join(map(str, sorted({pin["case_id"] for pin in record["pairs"]})))}
    return [_cell(cells[name]) for name in COLUMNS]


def _cell(value: object) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value or "")


def _record(tx: Tx, release: Release) -> dict[str, Any]:
    version, rollback, evidence = release.version, release.rollback, release.evidence
    return {
        "release": release.id,
        "approved_at": release.created_at.isoformat(timespec="seconds"),
        "agent": version.agent,
        "version": version.name,
        "version_hash": version.hash,
        "revision": version.content.revision,
        **asdict(release.checklist),
        "recorded_by": release.recorded_by,
        "evidence": [f"{one.name}: {wording.outcome(one)}" for one in evidence],
        "left_out": list(release.left_out),
        "taken_out": list(release.taken_out),
        "overridden": [f"{one.name}: {wording.objection(concern)}" for one in evidence for concern in one.concerns],
        "rolled_back_at": rollback and rollback.at.isoformat(timespec="seconds"),
        "rolled_back_by": rollback and rollback.actor,
        "rollback_reason": rollback and rollback.reason,
        "testers": [asdict(one) for one in evidence],
        "pairs": [asdict(pin) for pin in releases.pins(tx, release.id)],
    }
