import os

import pytest

from tests.support.history import live_a_little
from tests.support.postgres import postgres_only
from tests.support.servers import TABLES, rows
from tests.support.team import Team


def everything():
    return {name: sorted(map(repr, rows(name))) for name in TABLES}


@postgres_only
async def test_a_database_is_copied_whole_and_carries_on(deployment, slack, models):
    target, team = os.environ.pop("DATABASE_URL"), Team(slack)
    await team.start()
    try:
        await live_a_little(team, deployment, models)
    finally:
        await team.stop()
    await deployment.add_cases(*(f"Question {number}" for number in range(450)), tester=None)
    last = rows("cases")[-1].id
    assert (await deployment.cli("erase", "case", last, "--yes")).code == 0
    before = everything()

    os.environ["DATABASE_URL"] = target
    assert (await deployment.cli("db", "copy")).code == 0
    assert everything() == before

    again = await deployment.cli("db", "copy")
    assert (again.code, "already holds data" in again.err) == (2, True)
    assert everything() == before
    await deployment.add_cases("A new question")
    assert rows("cases")[-1].id == last + 1
    assert (await deployment.run()).json["run"] == len(before["runs"]) + 1


@pytest.mark.parametrize(
    ("address", "said"), [("", "Set DATABASE_URL"), ("postgresql://127.0.0.1:9/none", "There is no missing.db")]
)
async def test_copying_needs_both_databases(deployment, address, said):
    os.environ["DATABASE_URL"] = address
    outcome = await deployment.cli("db", "copy", "missing.db")
    assert (outcome.code, said in outcome.err) == (2, True)
    assert not (deployment.folder / "missing.db").exists()
