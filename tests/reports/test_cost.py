import re
from datetime import UTC, datetime

import pytest
from aiohttp import web

from bot.reports.cost import spent_on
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
    assert spent_on(model, *tokens, NOW).cost.as_dollars == shown


async def tiles(deployment):
    await deployment.run("--attempts", "1", "--report", "out.html")
    page = (deployment.folder / "out.html").read_text(encoding="utf-8")
    return [re.search(f'id="{name}".*?<strong>(.*?)<', page, re.DOTALL)[1] for name in ("tokens", "cost")]


def answer(text, **usage):
    return web.json_response({"choices": [{"message": {"content": text}, "finish_reason": "stop"}], "usage": usage})


async def test_a_run_says_how_much_of_its_cost_is_known(deployment, models):
    models.roles["gpt-4.1-mini"] = "agent"
    await deployment.add_cases({"input": "Hello", "rubric": "Must be polite"})
    assert await tiles(deployment) == ["30", "unknown"]

    deployment.configure("agents.support", model="gpt-4.1-mini")
    models.agent = lambda call: answer("Hi.", prompt_tokens=10_000, completion_tokens=1_000)
    assert await tiles(deployment) == ["11,015", "$0.0056 + unknown"]
    assert await tiles(deployment) == ["11,000", "$0.0056"]  # The judge's verdict was reused.

    models.agent = lambda call: answer("Hello.", prompt_tokens=10_000, completion_tokens=1_000)
    models.judge = lambda call: answer(verdict(call, True))
    assert await tiles(deployment) == ["11,000 + unknown", "$0.0056 + unknown"]
