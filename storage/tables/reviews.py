import sqlalchemy as sa

from storage.tables.base import Moment, Text, column, metadata, reference

acceptances = sa.Table(
    "acceptances",
    metadata,
    column("run_id", sa.Integer, primary_key=True),
    reference("case_id", "cases", primary_key=True, index=True),
    reference("tester_id", "testers", primary_key=True),
    column("author", Text),
    column("reason", Text),
    column("at", Moment),
)
