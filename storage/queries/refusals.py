"""The options that each model's server has refused, so that no later call has to find that out again."""

from collections.abc import Collection

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.tables.runs import refused_options


def every(tx: Tx) -> set[tuple[str, str]]:
    return {(model, option) for model, option in tx.execute(sa.select(refused_options))}


def add(tx: Tx, refused: Collection[tuple[str, str]]) -> None:
    bulk.upsert(tx, refused_options, [{"model": model, "option": option} for model, option in refused])
