import sqlalchemy as sa

from storage.tables.base import Moment, Text, column, metadata, now

# Something that Slack must be told, written in the same transaction as its cause.
notices = sa.Table(
    "notices",
    metadata,
    column("kind", Text, primary_key=True),
    column("subject", Text, primary_key=True),
    column("detail", Text),
    column("generation", sa.Integer),  # Rises when the subject changes again before delivery ends.
    column("attempts", sa.Integer, default=0),
    column("due_at", Moment, index=True),  # Pushed ahead while a process works on it, or after a failure.
)

# The messages that we have sent, so that each is sent once and can be edited.
posts = sa.Table(
    "posts",
    metadata,
    column("key", Text, primary_key=True),
    column("channel", Text),
    column("ts", Text, nullable=True),  # Null between trying to send and hearing that it worked.
    column("at", Moment, default=now),
)
