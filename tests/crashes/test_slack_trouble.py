import asyncio
import signal
from datetime import timedelta

import pytest

from bot.jobs import worker
from bot.slack.blocks import Message
from storage.queries import notices
from tests.support.servers import ago, rows, set_all, skip_the_wait


def calls(slack, method):
    return [call for call in slack.calls if call.method == method]


async def schedule(team, deployment):
    await deployment.add_cases("Where is my order?")
    await team.olga.command("/codeer schedule handoff daily 02:00", team.reports)
    await team.olga.told("daily at 02:00")


async def test_an_outage_only_delays_the_verdict(team, slack, halfway):
    await team.olga.command("/codeer run handoff", team.reports)
    progress = await slack.message(team.reports, "Running 12 cases")
    slack.outage = True
    halfway.release()
    await slack.until(lambda: rows("runs")[0].finished_at and any(notice.attempts for notice in rows("notices")))
    assert "12 of 12 pass" not in progress.text
    slack.outage = False
    assert await slack.message(team.reports, "First measurement: 12 of 12 pass") is progress


@pytest.mark.parametrize("trouble", ["throttled", "answer lost"])
async def test_a_verdict_is_posted_once(team, slack, deployment, trouble):
    await schedule(team, deployment)
    if trouble == "throttled":
        slack.fail("chat.postMessage", status=429, retry_after=0)
    else:
        slack.drop("chat.postMessage")
    set_all("schedules", next_due=ago(seconds=1))
    verdict = await slack.message(team.reports, "First measurement")
    await slack.until(lambda: not rows("notices"))
    assert slack.messages(team.reports) == [verdict]


async def test_all_runs_share_one_throttle_for_progress(team, slack, deployment, halfway):
    for version in ("current", "v2"):
        await team.olga.command(f"/codeer run handoff --version {version}", team.reports)
    await slack.until(lambda: len(slack.messages(team.reports)) == 2)
    set_all("runs", progress_at=ago(minutes=1))
    await slack.until(lambda: calls(slack, "chat.update"))
    assert sum(run.progress_at > ago(seconds=30) for run in rows("runs")) == 1
    halfway.release()
    await slack.until(lambda: all("Send me the report" in message.buttons for message in slack.messages(team.reports)))


async def test_the_owner_hears_of_an_archived_report_channel(team, slack, deployment):
    await schedule(team, deployment)
    slack.channels[team.reports].archived = True
    set_all("schedules", next_due=ago(seconds=1))
    told = await team.olga.told("it is archived")
    assert "First measurement: 1 of 1 pass" in told.text
    await slack.until(lambda: not rows("notices"))


async def test_a_post_that_was_overtaken_on_its_way_is_taken_back(team, slack):
    slack.delay("chat.postMessage", 0.5)
    slow = asyncio.create_task(team.hub.poster.say("greeting", team.reports, Message("Hello")))
    await slack.until(lambda: calls(slack, "chat.postMessage"))
    slack.delay("chat.postMessage", 0)
    quick = await team.hub.poster.say("greeting", team.reports, Message("Hello"))
    assert await slow == quick
    assert [message.ts for message in slack.messages(team.reports)] == [quick.ts]


async def test_a_delivery_that_outlived_its_lease_is_made_again(team, slack, monkeypatch):
    """Its edit may have landed on top of a newer one."""
    card = await team.flag()
    await slack.until(lambda: not rows("notices"))
    edits = len(card.edits)
    monkeypatch.setattr(worker, "LEASE", timedelta(seconds=0.2))
    monkeypatch.setattr(worker, "POLL_SECONDS", 60)
    await team.restart()
    slack.delay("chat.update", 0.3)
    asked = len(calls(slack, "chat.update"))
    await team.store.write(notices.add, "flag_card", 1)
    await slack.until(lambda: len(calls(slack, "chat.update")) > asked)
    slack.delay("chat.update", 0)
    await slack.until(lambda: not rows("notices"))
    assert len(card.edits) >= edits + 2


async def test_a_server_frozen_while_it_prepares_a_card_posts_no_second_one(office, slack, servers):
    frozen = await servers.start()
    slack.delay("chat.postEphemeral", 0.3)
    await office.sam.react(office.conversation(), "triangular_flag_on_post")
    await slack.until(lambda: calls(slack, "chat.postEphemeral"))
    frozen.process.send_signal(signal.SIGSTOP)
    skip_the_wait()
    await office.start()
    try:
        card = await slack.message(office.triage, "Flag 1")
    finally:
        await office.stop()
    frozen.process.send_signal(signal.SIGCONT)
    await slack.until(lambda: card.edits)
    assert slack.messages(office.triage) == [card]
