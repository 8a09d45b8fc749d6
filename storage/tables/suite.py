"""Cases, Testers and Standards point at their latest revision. Revisions never change, so that runs can pin them."""

import sqlalchemy as sa

from storage.records.suite import CaseContent, TesterContent
from storage.tables.base import Json, Moment, Text, column, metadata, now, reference, serial

testers = sa.Table(
    "testers",
    metadata,
    serial(),
    column("name_key", Text, nullable=True, unique=True),  # The folded name; null once archived, which frees it.
    column("revision", sa.Integer),
    sqlite_autoincrement=True,
)

tester_revisions = sa.Table(
    "tester_revisions",
    metadata,
    reference("tester_id", "testers", primary_key=True),
    column("revision", sa.Integer, primary_key=True),
    column("content", Json(TesterContent)),
)

cases = sa.Table(
    "cases",
    metadata,
    serial(),
    column("agent", Text),
    column("conversation", Text),  # Digest of the input and earlier turns.
    column("revision", sa.Integer),
    column("link", Text),
    column("channel", Text),
    column("private", sa.Boolean),
    column("shareable", sa.Boolean, default=False),
    column("archived", sa.Boolean, default=False),
    column("search_text", Text),
    sa.UniqueConstraint("agent", "conversation"),
    sa.Index(None, "agent", "archived", "id"),  # Lists and counts cases in order.
    sqlite_autoincrement=True,
)

case_revisions = sa.Table(
    "case_revisions",
    metadata,
    reference("case_id", "cases", primary_key=True),
    column("revision", sa.Integer, primary_key=True),
    column("content", Json(CaseContent)),
)

assignments = sa.Table(
    "assignments",
    metadata,
    reference("case_id", "cases", primary_key=True),
    reference("tester_id", "testers", primary_key=True, index=True),
    column("revision", sa.Integer),
    column("active", sa.Boolean),
    column("latest_grade", Text, nullable=True),
    column("latest_run_id", sa.Integer, nullable=True),
    sqlite_with_rowid=False,
)

standard_revisions = sa.Table(
    "standard_revisions",
    metadata,
    reference("case_id", "cases", primary_key=True),
    reference("tester_id", "testers", primary_key=True),
    column("revision", sa.Integer, primary_key=True),
    column("standard", Text),
)

labels = sa.Table(
    "labels",
    metadata,
    serial(),
    column("name", Text),
    column("name_key", Text, unique=True),
    sqlite_autoincrement=True,
)

case_labels = sa.Table(
    "case_labels",
    metadata,
    reference("case_id", "cases", primary_key=True),
    reference("label_id", "labels", primary_key=True, index=True),
    sqlite_with_rowid=False,
)

audit = sa.Table(
    "audit",
    metadata,
    serial(),
    reference("case_id", "cases", nullable=True, index=True),
    reference("tester_id", "testers", nullable=True, index=True),
    column("actor", Text),
    column("action", Text),
    column("detail", Text),
    column("at", Moment, default=now),
)
