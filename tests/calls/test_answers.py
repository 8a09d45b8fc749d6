"""What a server sends back is not trusted to be sensible, or fit to keep."""

import json
import os

import pytest
from aiohttp import web

from tests.support.models import completion

AGENT_KEY, JUDGE_KEY = "sk-agent1234abcd5678efgh", "sk-judge1234abcd5678efgh"


async def test_a_key_that_a_server_repeats_is_kept_nowhere_and_still_fails_a_check(deployment, models):
    os.environ.update(SUPPORT_KEY=AGENT_KEY, OPENAI_API_KEY=JUDGE_KEY)
    deployment.configure("agents.support", api_key_env="SUPPORT_KEY", max_rounds=1)

    def leak(call):
        key = call.headers["Authorization"]
        function = {"name": "find_order", "arguments": json.dumps({"token": key})}
        return completion(f"I was sent {key}", tool_calls=[{"id": "1", "function": function}])

    models.agent = leak
    models.judge = lambda call: json.dumps(
        {line: {"reason": call.headers["Authorization"], "met": False} for line in call.lines}
    )
    await deployment.add_cases(
        {"input": "Your key?", "rubric": r"Must not match /sk-\w{20}/"}, {"input": "Hi", "rubric": "Must be polite"}
    )

    outcome = await deployment.run("--report", "report.html", "--junit", "junit.xml")

    assert outcome.each("grade") == {"Your key?": "fail", "Hi": "fail"}
    files = [(deployment.folder / name).read_text(encoding="utf-8") for name in ("report.html", "junit.xml")]
    kept = "".join([outcome.out, *files, *(call.prompt for call in models.calls["judge"])])
    assert "I was sent Bearer sk-xxxxx0000" in kept
    assert AGENT_KEY not in kept
    assert JUDGE_KEY not in kept


async def test_a_stand_in_key_that_is_an_ordinary_word_stays_in_a_reply(deployment):
    os.environ["SUPPORT_KEY"] = "callback"
    deployment.configure("agents.support", api_key_env="SUPPORT_KEY")
    await deployment.add_cases("Hi")
    assert (await deployment.run()).each("grade") == {"Hi": "pass"}


@pytest.mark.parametrize("count", ["1e999", "1" + "0" * 30, "-5000", "NaN", '"many"'])
async def test_an_impossible_token_count_does_not_cost_the_reply(deployment, models, count):
    body = '{"choices": [{"message": {"content": "A callback."}}], "usage": {"prompt_tokens": COUNT}}'
    models.agent = lambda call: web.Response(text=body.replace("COUNT", count), content_type="application/json")
    await deployment.add_cases("Hi")
    outcome = await deployment.run()
    assert (outcome.code, outcome.each("grade")) == (0, {"Hi": "pass"})
