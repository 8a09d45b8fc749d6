import sqlalchemy as sa

from storage.tables.base import Text, column, metadata

# Feedback from an agent's platform that has become a flag. It outlives the flag, so that an erased one stays erased.
taken_feedback = sa.Table("taken_feedback", metadata, column("key", Text, primary_key=True))
