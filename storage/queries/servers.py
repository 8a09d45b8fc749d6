"""What the running servers take each agent's live version to be."""

from collections.abc import Mapping
from datetime import timedelta

import sqlalchemy as sa

from storage import bulk
from storage.database import Tx
from storage.tables.base import now
from storage.tables.baselines import servers

SILENCE = timedelta(minutes=3)  # A server that has not written for this long is taken to be gone.


def announce(tx: Tx, place: str, fingerprints: Mapping[str, str]) -> None:
    """By agent. With none, this server has stopped."""
    tx.execute(servers.delete().where((servers.c.place == place) | (servers.c.seen_at < now() - SILENCE)))
    rows = [
        {"place": place, "agent": agent, "fingerprint": one, "seen_at": now()} for agent, one in fingerprints.items()
    ]
    bulk.insert(tx, servers, rows)


def running(tx: Tx, agent: str) -> dict[str, str]:
    """Their fingerprints, by place."""
    query = sa.select(servers.c.place, servers.c.fingerprint)
    return dict(tx.execute(query.where(servers.c.agent == agent, servers.c.seen_at >= now() - SILENCE)).all())
