from bot.domain import baselines
from bot.intake import flags
from bot.operating.upkeep import apply_retention
from bot.settings import load_settings
from bot.workspace import Workspace
from storage.queries import notices, retention
from storage.records.flags import Thread
from storage.records.suite import Source
from tests.support.history import approve_v2
from tests.support.servers import ago, rows, set_all


async def sweep(deployment, days=30):
    """Returns the runs that are left."""
    deployment.configure("server", retention_days=days)
    workspace = Workspace(load_settings())
    try:
        await apply_retention(workspace)
    finally:
        await workspace.close()
    return [run.id for run in rows("runs")]


async def run(deployment, *arguments):
    return (await deployment.run(*arguments)).json["run"]


async def test_old_runs_go_unless_something_rests_on_them(deployment, models, monkeypatch):
    monkeypatch.setattr(retention, "CASES_AT_ONCE", 2)
    await deployment.add_cases(*({"input": text, "rubric": "Must be polite"} for text in "abc"))
    baseline = await run(deployment)
    models.agent = lambda call: "A passing fancy."
    unneeded = await run(deployment, "--version", "v2")
    models.agent = lambda call: "A rude reply."
    corrected = await run(deployment, "--version", "v2")
    assert (await deployment.cli("correct", corrected, 1, "pass")).code == 0
    models.agent = lambda call: "A fine reply."
    released = await run(deployment, "--version", "v2")
    await approve_v2(deployment)
    set_all("runs", finished_at=ago(days=31))
    recent = await run(deployment, "--version", "v2")

    assert len(await sweep(deployment, None)) == 5
    assert await sweep(deployment) == [baseline, corrected, released, recent]
    for table in ("results", "replies", "gradings", "verdicts"):
        assert unneeded not in {row.run_id for row in rows(table)}
    assert (await deployment.cli("gate", "--version", "v2")).code == 0

    # The baseline that a rollback restores can still be graded again under a new Standard.
    assert (await deployment.cli("release", "rollback", 1)).code == 0
    await deployment.add_cases({"input": "a", "rubric": "Must be brief"})
    assert (await deployment.run()).each("change")["a"] == "unchanged"


async def test_a_run_stays_exactly_as_long_as_a_baseline_samples_it(deployment, monkeypatch):
    monkeypatch.setattr(baselines, "RECENT_SAMPLES", 2)
    await deployment.add_cases("a")
    for _ in range(4):
        await run(deployment)
    set_all("runs", finished_at=ago(days=31))
    sampled = sorted({sample.run_id for sample in baselines.recent(rows("baselines")[0].baseline)})
    assert sampled == [3, 4]
    assert await sweep(deployment) == sampled


async def test_an_unfinished_run_keeps_the_run_that_it_is_compared_with(deployment):
    await deployment.add_cases("a")
    await run(deployment, "--version", "v2")
    other_side = await run(deployment, "--version", "v2")
    unfinished = await run(deployment, "--version", "v2", "--against", other_side)
    set_all("runs", finished_at=ago(days=31))
    set_all("runs", only=unfinished, state="running", finished_at=None, summary=None)
    set_all("results", result=None, grade=None, change=None)
    assert await sweep(deployment) == [other_side, unfinished]


async def test_a_server_clears_leftovers_but_remembers_its_cards(team, slack, deployment):
    await deployment.add_cases("a")
    await team.run("handoff --version v2")
    await team.flag()
    await slack.until(lambda: not rows("notices"))
    await team.store.write(flags.hold, team.hub.workspace.config, "never sent", Source(), Thread())
    await team.store.write(notices.save_post, "not started 1 2020-01-01", team.reports, "1.0")
    for table, column in (("runs", "finished_at"), ("flags", "created_at"), ("posts", "at")):
        set_all(table, **{column: ago(days=31)})
    deployment.configure("server", retention_days=30)
    await team.restart()
    await slack.until(lambda: not rows("runs"))
    assert [flag.id for flag in rows("flags")] == [1]
    assert {post.key for post in rows("posts")} == {"card 1", "thanks 1 U0SAM"}
