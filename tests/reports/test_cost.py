import re
from datetime import UTC, datetime

import pytest
from aiohttp import web

from bot.reports.cost import spent_on
from storage.records.conversation import Reply
from tests.support.models import verdict

NOW = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("model", "tokens", "shown"),
    [
        ("gpt-4.1-mini", (10_000, 1_000), "$0.0056"),
        ("gpt-4.1-mini", (10_000_000, 0), "$4.00"),
        ("gpt-4.1-mini", (10, 1), "<$0.0001"),
        ("gpt-4.1-mini", (None, None), "unknown"),
        ("gpt-4.1-mini", (0, 0), "unknown"),
        ("our-own-model", (10_000, 1_000), "unknown"),
    ],
)
def test_a_price_is_never_shown_as_nothing(model, tokens, shown):
    assert spent_on(model, Reply(text="", tokens_in=tokens[0], tokens_out=tokens[1]), NOW).cost.as_dollars == shown


async def tiles(deployment):
    await deployment.run("--attempts", "1", "--report", "out.html")
    page = (deployment.folder / "out.html").read_text(encoding="utf-8")
    return [re.search(f'id="{name}".*?<strong>(.*?)<', page, re.DOTALL)[1] for name in ("tokens", "cost")]


def answer(text, **usage):
    return web.json_response({"choices": [{"message": {"content": text}, "finish_reason": "stop"}], "usage": usage})


async def test_a_run_says_how_much_of_its_cost_is_known(deployment, models):
    models.roles["gpt-4.1-mini"] = "agent"
    await deployment.add_cases({"input": "Hello", "rubric": "Must be polite"})
    assert await tiles(deployment) == ["60", "unknown"]  # With the two controls.

    deployment.configure("agents.support", model="gpt-4.1-mini")
    models.agent = lambda call: answer("Hi.", prompt_tokens=10_000, completion_tokens=1_000)
    assert await tiles(deployment) == ["11,045", "$0.0056 + unknown"]
    assert await tiles(deployment) == ["11,045", "$0.0056 + unknown"]  # Its second vote.
    assert await tiles(deployment) == ["11,030", "$0.0056 + unknown"]  # The judge's verdict was reused.

    models.agent = lambda call: answer("Hello.", prompt_tokens=10_000, completion_tokens=1_000)
    models.judge = lambda call: answer(verdict(call, True))
    assert await tiles(deployment) == ["11,030 + unknown", "$0.0056 + unknown"]


async def test_cached_tokens_and_controls_are_in_the_cost(deployment, models):
    models.roles |= {"gpt-4.1": "agent", "gpt-4.1-mini": "judge"}
    deployment.configure("agents.support", model="gpt-4.1")
    deployment.configure("judge", model="gpt-4.1-mini")
    await deployment.add_cases({"input": "Hello", "rubric": "Must be polite"})
    used = {"prompt_tokens": 100_000, "completion_tokens": 0, "prompt_tokens_details": {"cached_tokens": 80_000}}
    models.agent = lambda call: answer("Hi.", **used)
    models.judge = models.control = lambda call: answer(verdict(call, "KQ-4040" not in call.input), **used)
    # A million tokens cost $2 and $0.40, and a quarter of that from the cache: 0.08, and 0.016 three times.
    assert await tiles(deployment) == ["400,000", "$0.1280"]
