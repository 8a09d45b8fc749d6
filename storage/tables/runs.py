import sqlalchemy as sa

from storage.records.conversation import Reply
from storage.records.grades import Scorecard
from storage.records.runs import Result, RunOptions, Summary
from storage.records.versions import VersionContent
from storage.tables.base import Json, Moment, Text, column, metadata, now, reference, serial

versions = sa.Table(
    "versions",
    metadata,
    serial(),
    column("agent", Text),
    column("name", Text),
    column("hash", Text),
    column("content", Json(VersionContent)),
    column("first_seen", Moment, default=now),
    sa.UniqueConstraint("agent", "name", "hash"),
)

schedules = sa.Table(
    "schedules",
    metadata,
    serial(),
    column("agent", Text),
    column("version", Text),
    reference("tester_id", "testers", nullable=True),
    column("label_id", sa.Integer, nullable=True),  # No foreign key: losing its label must not widen a schedule.
    column("cron", Text),
    column("zone", Text),
    column("channel", Text),
    column("owner", Text),
    column("paused", sa.Boolean, default=False),
    column("next_due", Moment),
    column("last_success", Moment, nullable=True),
    sqlite_autoincrement=True,
)

runs = sa.Table(
    "runs",
    metadata,
    serial(),
    column("uuid", Text),  # Keeps idempotency keys apart between databases.
    reference("version_id", "versions", index=True),
    column("state", Text, index=True),
    column("request_key", Text),  # Equal for runs that would do the very same work.
    column("requester", Text),
    column("channel", Text, nullable=True),
    column("schedule_id", sa.Integer, nullable=True),
    column("due_at", Moment, nullable=True),
    column("serves_run_id", sa.Integer, nullable=True),
    column("options", Json(RunOptions)),
    column("judge_model", Text),
    column("cases", sa.Integer),
    column("pairs", sa.Integer),
    column("skipped", sa.Integer),
    column("done", sa.Integer, default=0),
    column("epoch", sa.Integer, default=0),  # Rises with each new owner. A former owner's writes are refused.
    column("owned", sa.Boolean, default=False),
    column("alive_at", Moment, default=now),
    column("progress_at", Moment, default=now),  # When Slack was last told how far it is.
    column("summary", Json(Summary), nullable=True),
    column("stopped", Text, default=""),
    column("notes", Json(tuple[str, ...]), default=()),
    column("agent_calls", sa.Integer, default=0),
    column("judge_calls", sa.Integer, default=0),
    column("tokens", sa.BigInteger, default=0),
    column("created_at", Moment, default=now),
    column("finished_at", Moment, nullable=True),
    sa.UniqueConstraint("schedule_id", "due_at"),
    sqlite_autoincrement=True,
)

run_testers = sa.Table(
    "run_testers",
    metadata,
    reference("run_id", "runs", primary_key=True),
    reference("tester_id", "testers", primary_key=True, index=True),
    column("revision", sa.Integer),
)

# People who asked for a run that was already in progress.
run_followers = sa.Table(
    "run_followers",
    metadata,
    reference("run_id", "runs", primary_key=True),
    column("channel", Text, primary_key=True),
    column("follower", Text, primary_key=True),
)

# A run's plan is its rows here. They pin revisions from the start, and gain a result as each pair is done.
results = sa.Table(
    "results",
    metadata,
    reference("run_id", "runs", primary_key=True),
    reference("case_id", "cases", primary_key=True, index=True),
    column("tester_id", sa.Integer, primary_key=True),
    column("case_revision", sa.Integer),
    column("standard_revision", sa.Integer),
    column("grade", Text, nullable=True),
    column("change", Text, nullable=True),
    column("result", Json(Result), nullable=True),
    column("counted", sa.Boolean, default=False),  # Already offered to the baseline.
)

replies = sa.Table(
    "replies",
    metadata,
    reference("run_id", "runs", primary_key=True),
    column("case_id", sa.Integer, primary_key=True),
    column("sample", sa.Integer, primary_key=True),
    column("reply", Json(Reply)),
)

# Under the run that took the reply, which for a baseline graded again is not the run that graded it.
gradings = sa.Table(
    "gradings",
    metadata,
    reference("run_id", "runs", primary_key=True),
    column("case_id", sa.Integer, primary_key=True),
    column("tester_id", sa.Integer, primary_key=True),
    column("sample", sa.Integer, primary_key=True),
    column("grading_key", Text, primary_key=True),
    column("reply_key", Text),
    column("scorecard", Json(Scorecard)),
)

# The judge's standing answer for each distinct reply, which is reused instead of paid for again.
verdicts = sa.Table(
    "verdicts",
    metadata,
    reference("case_id", "cases", primary_key=True),
    column("key", Text, primary_key=True),
    column("run_id", sa.Integer),
    column("scorecard", Json(Scorecard)),
)

corrections = sa.Table(
    "corrections",
    metadata,
    reference("case_id", "cases", primary_key=True),
    reference("tester_id", "testers", primary_key=True, index=True),
    column("reply_key", Text, primary_key=True),
    column("run_id", sa.Integer),
    column("sample", sa.Integer),
    column("passed", sa.Boolean),
    column("judge_passed", sa.Boolean, nullable=True),
    column("author", Text),
    column("at", Moment, default=now),
    column("expected_output", Text, server_default=""),
    column("reason", Text, server_default=""),
)

# How the judge last did on a reply that people have flagged or graded.
controls = sa.Table(
    "controls",
    metadata,
    reference("case_id", "cases", primary_key=True),
    reference("tester_id", "testers", primary_key=True),
    column("source", Text, primary_key=True),  # The flag, or the correction's reply key.
    reference("flag_id", "flags", nullable=True),
    column("passed", sa.Boolean),
    column("way", Text),
    column("subject", Text),
    column("has_agreed", sa.Boolean),
    column("agrees", sa.Boolean, nullable=True),
    column("at", Moment),
)

refused_options = sa.Table(
    "refused_options",
    metadata,
    column("model", Text, primary_key=True),  # A digest of its server's address and its name.
    column("option", Text, primary_key=True),
)


daily_usage = sa.Table(
    "daily_usage",
    metadata,
    column("day", sa.Date, primary_key=True),
    column("agent_calls", sa.Integer),
    column("judge_calls", sa.Integer),
    column("tokens", sa.BigInteger),
)
