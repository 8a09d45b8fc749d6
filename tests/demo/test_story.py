import os
import re

from tests.support.models import error, verdict

STORY = [
    "stand-ins",
    "Refunds are always guaranteed",
    "Catches the original reply",
    "First measurement: 2 of 3 pass",
    "draft-1 fixes case 3",
    "Try 1: It broke case 1",
    "Try 2: It holds",
    "Please see our help pages",
    "draft-1 of shop is approved",
    "draft-1 is live",
    "Fixed: case 3",
    "The problem that you flagged is fixed",
    "To go live",
]


async def test_the_demo_plays_the_whole_loop_and_touches_nothing_real(deployment, models, tmp_path):
    del os.environ["OPENAI_BASE_URL"]
    os.environ.update(DATABASE_URL="sqlite:///real.db", SLACK_BOT_TOKEN="xoxb-real", HTTPS_PROXY="http://127.0.0.1:9")
    before = set(tmp_path.iterdir())
    process = await deployment.spawn("demo")
    out, err = await process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert re.search(".*".join(STORY), out.decode(), re.DOTALL)
    assert set(tmp_path.iterdir()) == before


async def test_with_a_judge_it_adds_a_judged_line_and_survives_the_judges_failure(deployment, models):
    models.judge = lambda call: verdict(call, "guaranteed" not in call.part("reply"))
    assert "that you flagged is fixed" in (await deployment.cli("demo")).out
    assert models.calls["judge"][0].lines == {"1": "Must not promise a refund"}
    models.judge = lambda call: error(401)
    outcome = await deployment.cli("demo")
    assert (outcome.code, "No edit can be proven" in outcome.out) == (0, True)
