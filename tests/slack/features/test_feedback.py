import asyncio

import pytest

from bot.intake.codeer_feedback import FLAGS_PER_POLL, poll_feedback
from storage.queries import flags
from tests.support.codeer_server import error
from tests.support.team import Team


@pytest.fixture
def codeer(team, codeer, deployment):
    codeer.page_limit = 100
    deployment.configure("agents.hosted", **codeer.table, poll_feedback=True)
    return codeer


def complain(codeer, comment="Wrong"):
    codeer.add_feedback(history := codeer.add_history(("Where is order 88?", "It has shipped.")), comment)
    return history


async def flagged(team):
    found = [await team.store.read(flags.get, number) for number in range(1, 30)]
    return [flag for flag in found if flag]


async def test_feedback_becomes_one_private_flag_across_restarts_and_replicas(team, slack, codeer):
    history = complain(codeer, "It is on hold")
    replica = Team(slack)
    await replica.start()
    await asyncio.gather(poll_feedback(team.hub.workspace), poll_feedback(replica.hub.workspace))
    card = await slack.message(team.triage, "Flagged by a customer")
    await replica.stop()
    assert "order 88" not in card.text
    assert "on hold" not in card.text
    await team.restart()
    codeer.add_feedback(history, "Still waiting")
    await poll_feedback(team.hub.workspace)
    [flag] = await flagged(team)
    assert (flag.agent, flag.source.private, len(slack.messages(team.triage))) == ("hosted", True, 1)
    assert "Still waiting" in flag.reports[0].comment


async def test_an_erased_flag_does_not_come_back(team, codeer):
    complain(codeer)
    await poll_feedback(team.hub.workspace)
    await team.store.write(flags.delete, 1)
    await team.restart()
    await poll_feedback(team.hub.workspace)
    assert await flagged(team) == []


async def test_a_long_history_arrives_a_few_at_a_time(team, codeer):
    for _ in range(FLAGS_PER_POLL + 3):
        complain(codeer)
    await poll_feedback(team.hub.workspace)
    assert len(await flagged(team)) == FLAGS_PER_POLL
    await poll_feedback(team.hub.workspace)
    assert len(await flagged(team)) == FLAGS_PER_POLL + 3


async def test_an_outage_only_logs_and_polling_is_opt_in(team, codeer, deployment, caplog):
    complain(codeer)
    codeer.faults["/histories"] = [error(503, 10005)]
    await poll_feedback(team.hub.workspace)
    assert "feedback_poll_failed" in caplog.messages
    deployment.configure("agents.hosted", poll_feedback=False)
    await poll_feedback(team.hub.workspace)
    assert await flagged(team) == []
    deployment.configure("agents.hosted", poll_feedback=True)
    await poll_feedback(team.hub.workspace)
    assert len(await flagged(team)) == 1
