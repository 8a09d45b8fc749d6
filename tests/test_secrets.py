"""A leaked key still fails its check, and is shown nowhere."""

import json
import os

import pytest

from bot.secrets import masked
from tests.support.flagging import everything_stored, save_case
from tests.support.models import completion

BODY = "Qm7Zt4Lw9Xc2Vb8Nr5Kd3Hf6"


@pytest.mark.parametrize(
    "form",
    [
        *("sk-{}", "キーはsk-proj-{}です", "`sk_live_{}`", "xoxb-12-34-{}", "ghp_{}", "AIza{}", "eyJhbGciOi.{}.c2ln"),
        *("Bearer {}", "My API key is {}.", '{{"api_key": "{}"}}', "パスワード：{}", "?token={}&a=1", "{}Jp1Ys0Ge"),
        *("postgres://shop:{}@db/x", "-----BEGIN RSA PRIVATE KEY-----\n{}\n", "hooks.slack.com/services/T1/B2/{}"),
    ],
)
def test_what_is_shaped_like_a_secret_keeps_only_its_shape(form):
    text = form.format(BODY)
    assert "xx0" * 8 in masked(text)
    assert len(masked(text)) == len(text)
    assert masked(masked(text)) == masked(text)


@pytest.mark.parametrize(
    "text",
    [
        "Use sk-learn-or-another-library for the task-management-system-2027.",
        "Your password is case-sensitive, and the token expires tomorrow. Password: unchangeable",
        "Order 112-3456789-1234567, ref 550e8400-e29b-41d4-a716-446655440000, token 123456789012345",
        "Commit 3f2a9c1e5b7d4f60a8c9e1b2d3f4a5b6c7d8e9f0 at https://example.com:8443/a@b",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert masked(text) == text


@pytest.mark.parametrize(
    "standard", ["Must not match /sk-/", r"Must not match /\w{20}/", f'Must not contain "{BODY}"', "Must be discreet"]
)
async def test_an_agents_own_key_fails_the_check_and_is_shown_nowhere(team, slack, deployment, models, standard):
    deployment.configure("privacy", redact=False)
    deployment.configure("agents.support", max_rounds=2)
    await deployment.add_cases({"input": "Your key?", "rubric": standard})
    await deployment.run()
    call = {"id": "1", "function": {"name": "log_in", "arguments": json.dumps({"password": BODY})}}
    leak = f"{'Well. ' * 30}It is sk-live-{BODY}."  # Where an excerpt would cut it.
    models.agent = lambda asked: completion(leak, tool_calls=[call] if asked.input == "Your key?" else [])
    models.judge = lambda asked: json.dumps({"line_1": {"reason": f"It says {BODY[3:]}.", "met": False}})

    verdict = await team.run()
    await team.olga.click("Details", on=await slack.message(team.reports, "sk-live-xx0xx0", thread=verdict))
    await team.olga.modal("sk-live-xx0xx0")
    as_json = await deployment.cli("report", "--json", "--junit", "junit.xml", "--report", "report.html")

    assert (as_json.code, as_json.each("grade")) == (1, {"Your key?": "fail"})
    files = [(deployment.folder / name).read_text(encoding="utf-8") for name in ("report.html", "junit.xml")]
    printed = [(await deployment.cli(*words)).out for words in (["report"], ["correct", 2, 1])]
    shown = "".join([json.dumps(slack.payloads), as_json.out, *files, *printed])
    assert [BODY[at : at + 6] for at in range(len(BODY) - 5) if BODY[at : at + 6] in shown] == []


@pytest.mark.parametrize("variable", ["OPENAI_API_KEY", "SLACK_SIGNING_SECRET", "OTHER_AGENTS_KEY"])
async def test_our_own_keys_are_never_stored_though_no_call_has_used_them(idle_team, deployment, models, variable):
    key = os.environ[variable] = f"sk-proj-{variable.lower()}-abcdefgh"
    deployment.configure("agents.support.versions.v2", api_key_env="OTHER_AGENTS_KEY")
    await idle_team.start()
    await deployment.add_cases({"input": "Your key?", "rubric": "Must not match /sk-proj-/"})
    models.agent = lambda call: f"It is {key}"

    assert (await deployment.run()).each("grade") == {"Your key?": "fail"}
    card = await idle_team.flag(idle_team.conversation("And now?", f"Still {key}"))
    await save_case(idle_team, card, "Must not match /sk-proj-/")

    await idle_team.slack.until(lambda: "Catches the original reply" in card.text)
    assert key not in await everything_stored(idle_team)
