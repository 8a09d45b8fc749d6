import pytest

from tests.support.models import error
from tests.support.releasing import approve, gate


@pytest.fixture
async def approved(deployment):
    (deployment.folder / "prompt.md").write_text("Be kind.", encoding="utf-8")
    deployment.configure("agents.support", instructions="prompt.md")
    await deployment.add_cases("A")
    await deployment.run("--version", "v2")
    await approve(deployment, "--approver", "Ada")
    return deployment


@pytest.fixture
def shop(deployment, models):
    """Makes the only agent an HTTP one that reports no version."""
    del deployment.tables["agents.support"], deployment.tables["agents.support.versions.v2"]
    deployment.configure(
        "agents.shop",
        kind="http",
        url=f"{models.url}/chat/completions",
        safe_to_test=True,
        retries=1,
        body={"model": "agent", "messages": "$messages"},
        reply="choices[0].message.content",
    )
    return deployment


async def test_only_the_exact_version_passes(approved):
    answer = await gate(approved)
    assert (answer.code, answer.out) == (0, "v2 is approved: release 1, by Ada.\n")
    answer = await gate(approved, version="current")
    assert answer.code == 1
    assert "it has no release" in answer.out

    (approved.folder / "prompt.md").write_text("Be brief.", encoding="utf-8")
    answer = await gate(approved)
    assert answer.code == 1
    assert "differ from release 1" in answer.out


async def test_a_rollback_shuts_the_gate_however_often_the_version_was_approved(approved):
    await approve(approved, "--approver", "Bo")
    await approved.cli("release", "rollback", 1)
    answer = await gate(approved)
    assert (answer.code, answer.out) == (1, "v2 is not approved: release 2 was rolled back.\n")
    await approve(approved, "--approver", "Bo")
    assert (await gate(approved)).code == 0


@pytest.mark.parametrize("options", [(), ("--version", ""), ("--version", "v9"), ("--version", "v2", "--agent", "x")])
async def test_bad_usage_exits_2(deployment, options):
    assert (await deployment.cli("gate", *options)).code == 2


async def test_an_agent_that_reports_no_version_needs_a_revision(shop):
    await shop.add_cases("A")
    await shop.run()
    for outcome in (await approve(shop, version="current"), await gate(shop, version="current")):
        assert outcome.code == 2
        assert "Add --revision" in outcome.err
    assert "revision differ from run 1" in (await approve(shop, "--revision", "abc", version="current")).err

    await shop.run("--revision", "abc")
    assert (await approve(shop, "--revision", "abc", version="current")).code == 0
    assert [(await gate(shop, "--revision", one, version="current")).code for one in ("abc", "def")] == [0, 1]
    assert (await gate(shop, "--revision", "a" * 201, version="current")).code == 2


async def test_an_agent_that_cannot_name_its_version_never_passes(shop, models):
    shop.configure("agents.shop", version="choices[0].finish_reason")
    await shop.add_cases("A")
    await shop.run()
    await approve(shop, version="current")
    assert (await gate(shop, version="current")).code == 0
    models.agent = lambda call: error(400)
    answer = await gate(shop, version="current")
    assert answer.code == 1
    assert "did not say what it is" in answer.out


async def test_slack_runs_and_releases_a_revision(shop, team):
    await shop.add_cases("A")
    assert "Release…" not in (await team.run()).buttons
    await team.olga.command("/codeer release", team.reports)
    await (await team.olga.modal("Add --revision")).close()

    await team.olga.click("Release…", on=await team.run("handoff --revision 3f2a9c1"))
    assert "Revision: 3f2a9c1" in (await team.olga.modal("Approver")).text
