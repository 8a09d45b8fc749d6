"""Whether a baseline is part of a slide gets a column."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("baselines", sa.Column("slid", sa.Boolean, nullable=False, server_default=sa.false()))
    baselines = sa.table("baselines", sa.column("slid", sa.Boolean), sa.column("baseline", sa.Text))
    op.execute(baselines.update().where(~baselines.c.baseline.contains('"slid_at":null')).values(slid=True))
