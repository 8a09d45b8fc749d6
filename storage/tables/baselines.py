import sqlalchemy as sa

from storage.records.baselines import Acceptance, Baseline
from storage.tables.base import Json, Moment, Text, column, metadata, reference

baselines = sa.Table(
    "baselines",
    metadata,
    reference("case_id", "cases", primary_key=True),
    reference("tester_id", "testers", primary_key=True),
    column("passed", sa.Integer),
    column("failed", sa.Integer),
    column("baseline", Json(Baseline)),
    column("slid", sa.Boolean, server_default=sa.false()),
)

# The samples of a version that was not live when they were taken.
version_samples = sa.Table(
    "version_samples",
    metadata,
    column("version_hash", Text, primary_key=True),
    reference("case_id", "cases", primary_key=True, index=True),
    reference("tester_id", "testers", primary_key=True),
    column("failed", sa.Integer),
    column("baseline", Json(Baseline)),
)

# It holds no text, and is not tied to its case, so that even erasing a case cannot hide that it was a problem.
problems = sa.Table(
    "problems",
    metadata,
    column("case_number", sa.Integer, primary_key=True),
    reference("tester_id", "testers", primary_key=True),
    column("agent", Text, index=True),
    column("state", Text),
    column("since", Moment),
    column("run_id", sa.Integer),
    column("passed_until", Moment, nullable=True),
    column("accepted_run_id", sa.Integer, nullable=True),
    column("missed", Json(tuple[str, ...]), server_default="[]"),
    column("out_at", Moment, nullable=True),  # When a verdict told that the pair had left the suite.
)

acceptances = sa.Table(
    "acceptances",
    metadata,
    column("run_id", sa.Integer, primary_key=True),
    reference("case_id", "cases", primary_key=True, index=True),
    reference("tester_id", "testers", primary_key=True),
    column("author", Text),
    column("reason", Text),
    column("at", Moment),
    column("until", sa.Date, nullable=True),
)

# While the suite as a whole is down, and a person has accepted that.
slide_acceptances = sa.Table(
    "slide_acceptances", metadata, column("agent", Text, primary_key=True), column("acceptance", Json(Acceptance))
)

# What each running server takes the live version of an agent to be.
servers = sa.Table(
    "servers",
    metadata,
    column("place", Text, primary_key=True),  # Its machine and its config file.
    column("agent", Text, primary_key=True),
    column("fingerprint", Text),
    column("seen_at", Moment),
)
