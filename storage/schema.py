"""The whole declared schema, for work that spans every table."""

import importlib
import pkgutil

import sqlalchemy as sa

from storage import tables
from storage.tables.base import metadata


def declared() -> sa.MetaData:
    for module in pkgutil.iter_modules(tables.__path__):
        importlib.import_module(f"{tables.__name__}.{module.name}")
    return metadata
