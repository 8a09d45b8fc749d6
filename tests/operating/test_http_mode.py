import json
import os
import time

import aiohttp
import pytest
from slack_sdk.signature import SignatureVerifier

from benchmarks.harness import free_port
from bot.errors import UserError
from tests.support.servers import rows


@pytest.fixture
async def team(idle_team, slack, deployment):
    port = free_port()
    deployment.configure("server", slack_port=port)
    del os.environ["SLACK_APP_TOKEN"]
    os.environ["SLACK_SIGNING_SECRET"] = slack.signing_secret
    slack.request_url = f"http://127.0.0.1:{port}/slack/events"
    await idle_team.start()
    return idle_team


def reaction(team, workspace):
    item = {"type": "message", "channel": team.support, "ts": team.conversation().ts}
    event = {"type": "reaction_added", "reaction": "triangular_flag_on_post", "item": item, "user": team.sam.id}
    return {"type": "event_callback", "team_id": workspace, "authorizations": [{"team_id": workspace}], "event": event}


async def post(slack, body, secret=None, age=0):
    headers = {"Content-Type": "application/json"}
    if secret:
        at = str(int(time.time()) - age)
        signature = SignatureVerifier(secret).generate_signature(timestamp=at, body=body)
        headers |= {"X-Slack-Request-Timestamp": at, "X-Slack-Signature": signature}
    async with aiohttp.request("POST", slack.request_url, data=body, headers=headers) as response:
        return response.status, await response.text()


async def test_events_buttons_and_commands_arrive_over_http(team, slack, deployment):
    await deployment.add_cases("Where is my order?")
    await team.open_form(await team.flag())
    await team.run(expect="First measurement")
    challenge = json.dumps({"type": "url_verification", "challenge": "abc"})
    assert json.loads((await post(slack, challenge, slack.signing_secret))[1]) == {"challenge": "abc"}
    assert slack.connections == 0


async def test_only_fresh_signed_payloads_of_our_workspace_are_taken(team, slack):
    ours, theirs = (json.dumps(reaction(team, workspace)) for workspace in (slack.team_id, "T0OTHER"))
    assert (await post(slack, ours))[0] == 401
    assert (await post(slack, ours, "another secret"))[0] == 401
    assert (await post(slack, ours, slack.signing_secret, age=360))[0] == 401
    assert (await post(slack, theirs, slack.signing_secret))[0] == 403
    for garbage in ("{not json", "[]", b"\xff"):
        assert (await post(slack, garbage))[0] == 401
    await team.idle()
    assert rows("flags") == []
    assert (await post(slack, ours, slack.signing_secret))[0] == 200
    await team.idle()  # The reaction is stored before the answer, and becomes a flag after it.
    assert len(rows("flags")) == 1


async def test_http_mode_does_not_start_without_the_secret(idle_team):
    del os.environ["SLACK_APP_TOKEN"]
    with pytest.raises(UserError, match="SLACK_SIGNING_SECRET"):
        await idle_team.start()


async def test_socket_mode_needs_no_signature_and_still_refuses_another_workspace(idle_team, slack, caplog):
    os.environ["SLACK_SIGNING_SECRET"] = slack.signing_secret
    await idle_team.start()
    await idle_team.flag()
    slack.deadline = 0.2
    await slack.redeliver(reaction(idle_team, "T0OTHER"), attempt=3)
    await slack.until(lambda: "foreign_payload_refused" in caplog.messages)
    assert len(rows("flags")) == 1
    assert "no ack" in slack.violations.pop()
