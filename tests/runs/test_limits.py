import asyncio

import pytest

from bot import limits
from tests.support.models import completion


@pytest.mark.parametrize(
    ("limit", "said"),
    [
        ({"calls_per_run": 10}, "for one run"),
        ({"tokens_per_run": 150}, "for one run"),
        ({"calls_per_day": 10}, "for one day"),
        ({"tokens_per_day": 150}, "for one day"),
    ],
)
async def test_a_limit_stops_a_run_as_unknown_and_resuming_keeps_what_was_paid_for(deployment, models, limit, said):
    await deployment.add_cases(*(f"q{n}" for n in range(30)))
    deployment.configure("agents.support", max_concurrency=1)
    deployment.configure("limits", **limit)
    outcome = await deployment.run("--attempts", "1")
    assert (outcome.code, models.count("agent")) == (3, 10)
    assert f"only 10 of 30 checked. The limit on calls or tokens {said}" in outcome.json["headline"]
    deployment.configure("limits", **dict.fromkeys(limit))
    assert ((await deployment.cli("resume")).code, models.count("agent")) == (0, 30)


async def test_the_daily_limit_counts_earlier_runs(deployment, models):
    await deployment.add_cases("a", "b")
    deployment.configure("limits", calls_per_day=7)
    assert [(await deployment.run()).code for _ in range(2)] == [0, 3]


async def test_a_huge_or_slow_reply_costs_only_its_own_case(deployment, models):
    async def agent(call):
        await asyncio.sleep(30 * (call.input == "slow"))
        return completion("callback" * (limits.RESPONSE_BYTES // 8 if call.input == "huge" else 1))

    await deployment.add_cases("huge", "slow", "fine")
    deployment.configure("agents.support", timeout=2, retries=0)
    models.agent = agent
    outcome = await deployment.run()
    assert outcome.each("grade") == {"huge": "unchecked", "slow": "unchecked", "fine": "pass"}
    assert "limit of 2 MB" in outcome.each("explanation")["huge"]
    assert "within 2 seconds" in outcome.each("explanation")["slow"]


async def test_a_large_run_asks_first_in_slack_but_never_in_ci(team, slack, deployment, models):
    await deployment.add_cases("a", "b")
    deployment.configure("limits", ask_above_calls=3)
    await team.olga.command("/codeer run handoff", team.reports)
    question = await team.olga.told("2 cases, and about 4 model calls")
    assert models.count("agent") == 0
    await team.olga.click("Run it", on=question)
    await slack.message(team.reports, "First measurement")
    assert (await deployment.run()).json["verdict"] == "same"


async def test_the_same_run_is_joined_and_another_waits_for_room(team, slack, deployment, models):
    await deployment.add_cases("a")
    deployment.configure("limits", runs_at_once=1)
    go = asyncio.Event()
    models.agent = lambda call: asyncio.ensure_future(_reply_after(go))
    await team.olga.command("/codeer run handoff", team.reports)
    await slack.message(team.reports, "Running")
    await team.olga.command("/codeer run handoff", team.triage)
    await team.olga.told("already in progress")
    await team.olga.command("/codeer run handoff --version v2", team.reports)
    await team.olga.told("which is the limit")
    go.set()
    for channel in (team.reports, team.triage):
        await slack.message(channel, "First measurement")
    assert (models.count("agent"), len(slack.messages(team.reports))) == (3, 1)


async def _reply_after(event):
    await event.wait()
    return "A callback."
