"""The whole declared schema, for work that spans every table."""

import sqlalchemy as sa

from storage.tables import baselines, delivery, drafts, flags, releases, runs, suite
from storage.tables.base import metadata

_SUBJECTS = (baselines, delivery, drafts, flags, releases, runs, suite)  # Importing one declares its tables.


def declared() -> sa.MetaData:
    return metadata
