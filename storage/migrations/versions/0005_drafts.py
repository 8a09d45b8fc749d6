"""Drafts and repairs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table, record in (("drafts", "draft"), ("repairs", "repair")):
        op.create_table(
            table,
            sa.Column("id", sa.Integer, nullable=False),
            sa.Column("state", sa.Text, nullable=False),
            sa.Column(record, sa.Text, nullable=False),
            sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
            sqlite_autoincrement=True,
        )
        op.create_index(f"ix_{table}_state", table, ["state"])
    op.create_table(
        "repair_cases",
        _reference("repair_id", "repairs"),
        _reference("case_id", "cases"),
        sa.PrimaryKeyConstraint("repair_id", "case_id", name="pk_repair_cases"),
    )
    op.create_index("ix_repair_cases_case_id", "repair_cases", ["case_id"])


def _reference(name: str, table: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}.id", name=f"fk_repair_cases_{name}", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=False)
