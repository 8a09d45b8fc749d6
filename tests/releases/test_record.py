import csv
import io

from tests.support.releasing import approve, failing, gate, records

FORCED = ("--override", "We accept it.")


async def changes(deployment, version="current"):
    return (await deployment.run("--version", version)).each("change")


async def test_the_record_names_who_what_and_on_which_evidence(deployment):
    await deployment.add_cases("My secret question", "B")
    run = (await deployment.run("--version", "v2")).json
    await approve(deployment, "--approver", "Ada", "--scope", "=cmd()")
    await approve(deployment, "--approver", "Ada", "--scope", "=cmd()")

    [record] = await records(deployment)
    assert (record["approver"], record["version_hash"]) == ("Ada", run["version_hash"])
    assert record["recorded_by"].startswith("cli")
    assert record["pairs"] == [
        {"case_id": case, "tester_id": 1, "case_revision": 1, "standard_revision": 1} for case in (1, 2)
    ]
    exported = (await deployment.cli("release", "export")).out
    [row] = csv.DictReader(io.StringIO(exported.lstrip("\ufeff")))
    assert (row["scope"], row["case_ids"]) == ("'=cmd()", "1 2")
    assert "secret" not in exported + str(record)
    assert "approved by Ada" in (await deployment.cli("release", "list")).out


async def test_erasing_a_case_leaves_the_record_and_its_rollback(deployment):
    await deployment.add_cases("A", "B")
    await deployment.run("--version", "v2")
    await approve(deployment)
    before = await records(deployment)
    assert (await deployment.cli("erase", "case", 1, "--yes")).code == 0
    assert await records(deployment) == before
    assert (await deployment.cli("release", "rollback", 1)).code == 0


async def test_answers_carry_over_but_an_override_does_not(deployment, models):
    await deployment.add_cases("A")
    await deployment.run()
    await approve(deployment, *FORCED, version="current")
    await deployment.run("--version", "v2")
    await deployment.cli("release", "approve", "--version", "v2", "--handoffs", "Night shift")
    second = (await records(deployment))[1]
    assert (second["scope"], second["handoffs"], second["override"]) == ("Orders only", "Night shift", "")


async def test_a_release_accepts_nothing_and_after_its_rollback_the_old_problems_are_no_news(deployment, models):
    await deployment.add_cases({"input": "A", "critical": "true"}, "B")
    failing(models, current="B", v2="A")
    await deployment.run()
    assert await changes(deployment, "v2") == {"A": "regressed", "B": "fixed"}
    await approve(deployment, *FORCED)

    deployment.configure("agents.support", model="agent-v2")
    assert await changes(deployment) == {"A": "regressed", "B": "fixed"}
    assert "rolled back" in (await deployment.cli("release", "rollback", 1, "--reason", "Complaints")).out
    deployment.configure("agents.support", model="agent")
    assert await changes(deployment) == {"A": "fixed", "B": "unchanged"}
    assert (await records(deployment))[0]["rollback_reason"] == "Complaints"
    assert "already rolled back" in (await deployment.cli("release", "rollback", 1)).err
    assert "no release 9" in (await deployment.cli("release", "rollback", 9)).err


async def test_the_live_agent_takes_over_each_sample_of_its_version_once(deployment, models):
    await deployment.add_cases("A")
    await deployment.run()
    await deployment.run("--version", "v2")
    await approve(deployment)
    await approve(deployment, "--scope", "Orders and returns")
    for model in ("agent", "agent-v2", "agent-v2"):
        deployment.configure("agents.support", model=model)
        night = await deployment.run()
    assert night.each("baseline") == {"A": {"passed": models.count("agent") - 1, "failed": 0}}


async def test_releasing_a_broken_live_version_leaves_it_broken(deployment, models):
    await deployment.add_cases("A")
    await deployment.run()
    failing(models, current="A")
    assert await changes(deployment) == {"A": "regressed"}
    await approve(deployment, *FORCED, version="current")
    assert await changes(deployment) == {"A": "regressed"}


async def test_rolling_back_an_earlier_release_leaves_the_later_one_standing(deployment, models):
    await deployment.add_cases("A", "B")
    deployment.configure("agents.support.versions.v3", model="agent-v3")
    failing(models, v2="A", v3="AB")
    await deployment.run()
    for version in ("v2", "v3"):
        await deployment.run("--version", version)
        await approve(deployment, *FORCED, version=version)

    await deployment.cli("release", "rollback", 1)
    assert [(await gate(deployment, version=version)).code for version in ("v2", "v3")] == [1, 0]

    await deployment.cli("release", "rollback", 2)
    assert [(await gate(deployment, version=version)).code for version in ("v2", "v3")] == [1, 1]
