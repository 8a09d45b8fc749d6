from typing import Any

import sqlalchemy as sa

from storage.records.flags import Draft, Drafting, Proof, Thread, WaitingForm
from storage.tables.base import Json, Moment, Text, column, metadata, now, reference, serial

flags = sa.Table(
    "flags",
    metadata,
    serial(),
    column("key", Text, unique=True),
    column("state", Text, index=True),
    column("link", Text),
    column("channel", Text),
    column("private", sa.Boolean),
    column("thread", Json(Thread)),
    column("agent", Text, default=""),
    reference("case_id", "cases", nullable=True, index=True),
    column("closed_by", Text, default=""),
    column("reason", Text, default=""),
    column("draft", Json(Draft), nullable=True),
    column("drafting", Text, default=Drafting.NONE),
    column("joined", sa.Boolean, default=False),
    column("proof", Json(Proof), nullable=True),
    column("created_at", Moment, default=now),
    sqlite_autoincrement=True,
)

flag_reports = sa.Table(
    "flag_reports",
    metadata,
    reference("flag_id", "flags", primary_key=True),
    column("reporter", Text, primary_key=True, index=True),
    column("comment", Text),
    column("at", Moment, default=now),
)

waiting_forms = sa.Table(
    "waiting_forms",
    metadata,
    reference("flag_id", "flags", primary_key=True),
    column("hash", Text, primary_key=True),
    column("form", Json(WaitingForm)),
)

covered_forms = sa.Table(  # An operator's Add case form, while another view lies on top of it.
    "covered_forms",
    metadata,
    reference("flag_id", "flags", primary_key=True),
    column("operator", Text, primary_key=True),
    column("view", Json(dict[str, Any])),
)
# Feedback from an agent's platform that has become a flag. It outlives the flag, so that an erased one stays erased.
taken_feedback = sa.Table("taken_feedback", metadata, column("key", Text, primary_key=True))
