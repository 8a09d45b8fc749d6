import json
import logging
import os
import signal

import pytest
from pydantic import TypeAdapter, ValidationError

from bot.operating.logs import JsonFormatter
from tests.support.models import error
from tests.support.servers import Servers
from tests.support.team import Team

SECRET = "zanzibar"


def test_messages_of_exceptions_and_of_libraries_are_left_out(caplog):
    with pytest.raises(RuntimeError) as caught:
        try:
            TypeAdapter(int).validate_python(SECRET)
        except ValidationError as invalid:
            raise RuntimeError(SECRET) from invalid
    logging.getLogger("bot.runs").error("run_failed", extra={"run": 3}, exc_info=caught.value)
    logging.getLogger("httpx2").warning("GET https://example.invalid/%s", SECRET, extra={"body": SECRET})

    ours, theirs = lines = [JsonFormatter().format(record) for record in caplog.records]
    assert SECRET not in "".join(lines)
    ours, theirs = json.loads(ours), json.loads(theirs)
    assert (ours["event"], ours["run"], ours["exception"]["type"]) == ("run_failed", 3, "builtins.RuntimeError")
    assert ours["exception"]["cause"]["type"].endswith("ValidationError")
    assert "test_logs.py" in ours["exception"]["stack"][0]
    assert (theirs["logger"], "test_logs.py" in theirs["at"]) == ("httpx2", True)


async def test_a_real_server_in_trouble_logs_only_json_with_no_text_or_secret(deployment, slack, models):
    team = Team(slack)
    await deployment.add_cases({"input": f"Ship it to {SECRET}", "rubric": f"Must mention {SECRET}"})
    deployment.configure("judge", retries=0)
    models.judge = lambda call: error(500, f"Could not judge {SECRET}")
    os.environ.update(OPENAI_API_KEY=f"sk-{SECRET}", HEARTBEAT_URL=f"{slack.url}/{SECRET}")  # It answers 404.
    async with Servers(deployment) as servers:
        server = await servers.start()
        slack.fail("chat.postMessage")
        await team.flag(team.conversation(f"Where is {SECRET}?", f"{SECRET} is far."))
        await team.run(expect="Can't tell")
        await slack.until(lambda: server.events("heartbeat_failed") or server.events("heartbeat_withheld"))
        assert await server.stop(signal.SIGTERM) == 0

    events = {json.loads(line)["event"] for line in server.output.splitlines()}
    assert events >= {"serving", "delivery_delayed", "run_started", "run_finished"}
    assert "library_message" not in events
    for secret in (SECRET, slack.bot_token, slack.app_token):
        assert secret not in server.output
