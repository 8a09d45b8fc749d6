"""A database that version 0.1.0 wrote over 17 runs. Each case's input says what had become of it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.releasing import records
from tests.support.servers import rows

FAILING = {"broken", "failing", "accepted", "released", "critical later", "mended by v2", "corrected"}


@pytest.fixture
async def upgraded(deployment, models):
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript(Path(__file__).with_name("lived_in_0001.sql").read_text(encoding="utf-8"))
    os.environ["DATABASE_URL"] = "sqlite:///old.db"

    def as_before(call):
        fails = call.input in FAILING or (call.input == "flaky" and call.nth % 3 == 0)
        return f"No: {call.input}" if fails else "We can arrange a callback."

    models.agent = as_before
    return deployment


async def test_what_was_wrong_is_a_problem_and_only_peoples_acceptances_hold(upgraded):
    found = (await upgraded.cli("problems", "--json")).json
    assert {one["input"]: (one["state"], bool(one["accepted"])) for one in found} == {
        "broken": ("broken", False),
        "failing": ("failing", False),
        "flaky": ("unstable", False),
        "accepted": ("failing", True),
        "released": ("failing", False),
        "critical later": ("failing", False),
        "mended by v2": ("failing", False),  # v2 was approved, and never deployed.
    }
    assert [one["override"] for one in await records(upgraded)] == ["Good enough."]


async def test_the_first_night_tells_of_the_open_break_and_of_nothing_new(upgraded):
    night = await upgraded.run()
    assert [name for name, change in night.each("change").items() if change in ("regressed", "fixed")] == ["broken"]
    assert night.each("grade")["corrected"] == "pass"
    assert night.each("baseline")["steady"] == {"passed": 19, "failed": 0}
    assert not any(row.result.is_news for row in rows("results"))
    assert night.json["headline"].endswith("Critical cases 6, 7 fail. v2 is approved, not live yet.")


async def test_a_problem_can_be_accepted_from_a_run_before_the_upgrade(upgraded):
    assert (await upgraded.cli("accept", 17, "--all", "--reason", "We know.")).code == 0
    night = await upgraded.run()
    assert (night.code, night.json["verdict"]) == (0, "same")


async def test_a_fall_of_the_suite_that_a_person_accepted_is_its_new_level(upgraded):
    with closing(sqlite3.connect("old.db")) as old, old:
        old.execute("""UPDATE runs SET summary = json_set(summary, '$.slide_accepted', json('true')) WHERE id = 12""")
    await upgraded.cli("status")
    steady = rows("baselines")[0].baseline
    assert steady.run_ids[steady.history.level_from] == 12
