import sqlalchemy as sa

from storage.records.baselines import Baseline
from storage.records.releases import Checklist, Pin, TesterRun
from storage.tables.base import Json, Moment, Text, column, metadata, now, reference, serial

# Rows are only ever added.
releases = sa.Table(
    "releases",
    metadata,
    serial(),
    reference("version_id", "versions", index=True),
    column("checklist", Json(Checklist)),
    column("recorded_by", Text),
    column("evidence", Json(tuple[TesterRun, ...])),
    column("left_out", Json(tuple[str, ...])),
    column("cases", sa.Integer),
    column("pins", Json(tuple[Pin, ...])),
    column("channel", Text),
    column("created_at", Moment, default=now),
    column("taken_out", Json(tuple[int, ...]), server_default="[]"),
    sqlite_autoincrement=True,
)

rollbacks = sa.Table(
    "rollbacks",
    metadata,
    reference("release_id", "releases", primary_key=True),
    column("actor", Text),
    column("reason", Text),
    column("at", Moment, default=now),
)

release_runs = sa.Table(
    "release_runs",
    metadata,
    reference("release_id", "releases", primary_key=True),
    reference("run_id", "runs", primary_key=True, index=True),
)

# How the problems stood when a release went live, for the day that it is rolled back.
replaced_baselines = sa.Table(
    "replaced_baselines",
    metadata,
    reference("release_id", "releases", primary_key=True),
    reference("case_id", "cases", primary_key=True, index=True),
    reference("tester_id", "testers", primary_key=True),
    column("baseline", Json(Baseline), nullable=True),  # Null: the pair had none.
)

# The reporters whose word of a fix has been sent, or is on its way.
reported_fixes = sa.Table(
    "reported_fixes",
    metadata,
    reference("flag_id", "flags", primary_key=True),
    column("reporter", Text, primary_key=True),
    column("fixed", sa.Boolean, server_default=sa.true()),  # Otherwise they heard that it could not be reproduced.
)
