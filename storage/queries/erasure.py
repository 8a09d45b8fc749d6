"""Removing a case or a flag from every table that names it, tables added later included."""

import sqlalchemy as sa

from storage.database import Tx
from storage.queries.evidence import NOTABLE
from storage.records.runs import RunState
from storage.schema import declared
from storage.tables.flags import flags
from storage.tables.runs import gradings, replies, results, runs
from storage.tables.suite import cases


def flags_of_case(tx: Tx, case_id: int) -> list[int]:
    return list(tx.scalars(sa.select(flags.c.id).where(flags.c.case_id == case_id)))


def unfinished_runs_with(tx: Tx, case_id: int) -> list[int]:
    """A run that only serves another is named by that one."""
    query = sa.select(sa.func.coalesce(runs.c.serves_run_id, runs.c.id)).where(
        runs.c.state == RunState.RUNNING, runs.c.id.in_(_runs_with(case_id))
    )
    return sorted(set(tx.scalars(query)))


def runs_reporting(tx: Tx, case_id: int) -> list[int]:
    """Those whose evidence may quote the case, because it did anything but pass as expected."""
    return list(tx.scalars(_runs_with(case_id).where(NOTABLE).distinct()))


def delete_case(tx: Tx, case_id: int) -> None:
    for table in (replies, gradings):  # The largest tables, which are indexed by run.
        tx.execute(table.delete().where(table.c.run_id.in_(_runs_with(case_id)), table.c.case_id == case_id))
    for table in reversed(declared().sorted_tables):
        if "case_id" in table.c and table not in (replies, gradings):
            tx.execute(table.delete().where(table.c.case_id == case_id))
    tx.execute(cases.delete().where(cases.c.id == case_id))


def delete_flag(tx: Tx, flag_id: int) -> None:
    for table in reversed(declared().sorted_tables):
        if "flag_id" in table.c:
            tx.execute(table.delete().where(table.c.flag_id == flag_id))
    tx.execute(flags.delete().where(flags.c.id == flag_id))


def _runs_with(case_id: int) -> sa.Select[int]:
    return sa.select(results.c.run_id).where(results.c.case_id == case_id)
