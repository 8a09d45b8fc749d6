from collections.abc import Collection
from dataclasses import replace

import sqlalchemy as sa

from storage.database import Tx
from storage.records.drafts import Draft, DraftState
from storage.tables.drafts import drafts


def save(tx: Tx, draft: Draft) -> Draft:
    """One with no id is added."""
    if not draft.id:
        added = tx.execute(drafts.insert().values(state=draft.state, draft=draft).returning(drafts.c.id))
        draft = replace(draft, id=added.scalar_one())
    tx.execute(drafts.update().where(drafts.c.id == draft.id).values(state=draft.state, draft=draft))
    return draft


def get(tx: Tx, draft_id: int) -> Draft | None:
    found: Draft | None = tx.scalar(sa.select(drafts.c.draft).where(drafts.c.id == draft_id))
    return found


def in_states(tx: Tx, states: Collection[DraftState], limit: int | None = None) -> list[Draft]:
    """The newest first."""
    query = sa.select(drafts.c.draft).where(drafts.c.state.in_(states)).order_by(drafts.c.id.desc())
    return list(tx.scalars(query.limit(limit)))
