import sqlalchemy as sa

from storage.database import Tx
from storage.tables.feedback import taken_feedback


def take(tx: Tx, key: str) -> bool:
    """True only the first time."""
    if tx.scalar(sa.select(sa.exists().where(taken_feedback.c.key == key))):
        return False
    tx.execute(taken_feedback.insert().values(key=key))
    return True
