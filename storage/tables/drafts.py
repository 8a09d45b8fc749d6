import sqlalchemy as sa

from storage.records.drafts import Draft, Repair
from storage.tables.base import Json, Text, column, metadata, reference, serial

drafts = sa.Table(
    "drafts",
    metadata,
    serial(),
    column("state", Text, index=True),
    column("draft", Json(Draft)),
    sqlite_autoincrement=True,
)

repairs = sa.Table(
    "repairs",
    metadata,
    serial(),
    column("state", Text, index=True),
    column("repair", Json(Repair)),
    sqlite_autoincrement=True,
)

# The cases whose text a repair may hold, so that it is erased with them.
repair_cases = sa.Table(
    "repair_cases",
    metadata,
    reference("repair_id", "repairs", primary_key=True),
    reference("case_id", "cases", primary_key=True, index=True),
)
