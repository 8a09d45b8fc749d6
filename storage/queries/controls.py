"""Replies that people have flagged or graded, and how the judge last did on each."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.records.flags import FlagState
from storage.records.grades import Correction
from storage.records.reviews import Control, ControlState
from storage.tables.flags import flags
from storage.tables.runs import controls, corrections, results

_STATE = [one.name for one in fields(ControlState)]
_PAIR = ("case_id", "tester_id")


def of_run(tx: Tx, run_id: int) -> list[Control]:
    """Those of its pairs, with the revisions that it pinned."""
    pins = results.c["case_id", "tester_id", "case_revision", "standard_revision"]
    states = {
        (row.case_id, row.tester_id, row.source): ControlState(**{name: row._mapping[name] for name in _STATE})
        for row in tx.execute(sa.select(controls).where(_in_run(controls, run_id)))
    }
    flagged = sa.select(*pins, flags.c.id).join_from(flags, results, flags.c.case_id == results.c.case_id)
    found = [
        (row, {"flag_id": row.id, "source": f"flag {row.id}", "passed": False})
        for row in tx.execute(flagged.where(results.c.run_id == run_id, flags.c.state == FlagState.ADDED))
    ]
    graded = sa.select(corrections, *pins[2:]).join(
        results, sa.and_(*(corrections.c[one] == results.c[one] for one in _PAIR))
    )
    for row in tx.execute(graded.where(results.c.run_id == run_id)):
        correction = Correction(**{name: row._mapping[name] for name in corrections.c.keys()})  # noqa: SIM118
        found.append((row, {"correction": correction, "source": row.reply_key, "passed": row.passed}))
    return [
        Control(
            **{column.name: row._mapping[column.name] for column in pins},
            **own,
            state=states.get((row.case_id, row.tester_id, own["source"])),
        )
        for row, own in found
    ]


def save(tx: Tx, judged: Sequence[Control]) -> None:
    rows = [
        {"case_id": one.case_id, "tester_id": one.tester_id, "source": one.source, "flag_id": one.flag_id or None}
        | {"passed": one.passed, **asdict(one.state)}
        for one in judged
        if one.state
    ]
    bulk.upsert(tx, controls, rows, update=("passed", *_STATE))


def forget(tx: Tx, correction: Correction) -> None:
    """A person has graded that reply anew, so what the judge said of their earlier Grade is void."""
    pair = (controls.c.case_id == correction.case_id) & (controls.c.tester_id == correction.tester_id)
    tx.execute(controls.delete().where(pair, controls.c.source == correction.reply_key))


def lapsed(tx: Tx, run_id: int) -> list[tuple[int, bool]]:
    """Each case with a reply that the judge has stopped agreeing about, and whether people passed that reply."""
    row = controls.c
    query = sa.select(row.case_id, row.passed).where(row.has_agreed, row.agrees.is_(False), _in_run(controls, run_id))
    return [(case_id, passed) for case_id, passed in tx.execute(query.order_by(row.case_id))]


def _in_run(table: Any, run_id: int) -> sa.Exists:
    return sa.exists().where(results.c.run_id == run_id, *(results.c[one] == table.c[one] for one in _PAIR))
