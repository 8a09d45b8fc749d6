"""The judge's record on the team's controls, options that servers refuse, a correction's reason, and slides."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("baselines", sa.Column("slid", sa.Boolean, nullable=False, server_default=sa.false()))
    baselines = sa.table("baselines", sa.column("slid", sa.Boolean), sa.column("baseline", sa.Text))
    op.execute(baselines.update().where(~baselines.c.baseline.contains('"slid_at":null')).values(slid=True))
    op.create_table(
        "slide_acceptances",
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("acceptance", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("agent", name="pk_slide_acceptances"),
    )
    op.add_column("corrections", sa.Column("reason", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "controls",
        _reference("case_id", "cases", nullable=False),
        _reference("tester_id", "testers", nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        _reference("flag_id", "flags", nullable=True),
        sa.Column("passed", sa.Boolean, nullable=False),
        sa.Column("way", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("has_agreed", sa.Boolean, nullable=False),
        sa.Column("agrees", sa.Boolean),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("case_id", "tester_id", "source", name="pk_controls"),
    )
    op.create_table(
        "refused_options",
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("option", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("model", "option", name="pk_refused_options"),
    )


def _reference(name: str, table: str, *, nullable: bool) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}.id", name=f"fk_controls_{name}", ondelete="SET NULL" if nullable else "CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=nullable)
