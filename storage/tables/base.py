"""The schema's registry and its column types."""

import json
from datetime import UTC, datetime
from functools import cache
from operator import methodcaller
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from storage.text import storable

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


class Text(sa.TypeDecorator[str]):
    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and storable(value)


class Moment(sa.TypeDecorator[datetime]):
    """UTC, since SQLite would drop an offset without converting."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Json(sa.TypeDecorator[Any]):
    """A record kept as JSON text. A field added to a record needs a default, so that old rows still open."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        if value is None:
            return None
        plain = _adapter(self.shape).dump_python(value)
        return storable(json.dumps(plain, ensure_ascii=False, separators=(",", ":"), default=methodcaller("isoformat")))

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else _adapter(self.shape).validate_json(value)


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def now() -> datetime:
    return datetime.now(UTC)


def column(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    """A column that is required unless it says otherwise."""
    return sa.Column(name, kind, **{"nullable": False, **options})


def serial() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def reference(name: str, table: str, **options: Any) -> sa.Column[int]:
    on_delete = "SET NULL" if options.get("nullable") else "CASCADE"
    return sa.Column(name, sa.ForeignKey(f"{table}.id", ondelete=on_delete), **{"nullable": False, **options})
