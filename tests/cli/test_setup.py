"""`init`, `doctor`, and what any command says about a broken set-up."""

import os
import stat

import pytest

from bot import limits
from tests.support.models import error


async def test_init_writes_a_config_that_loads_and_never_overwrites(deployment):
    config, secrets = deployment.folder / "codeer.toml", deployment.folder / ".env"
    config.unlink()
    assert "Run `codeer-bot init`" in (await deployment.cli("export")).err
    assert (await deployment.cli("init")).code == 0
    assert stat.S_IMODE(secrets.stat().st_mode) == 0o600
    assert (await deployment.cli("tester", "add", "handoff")).code == 0
    secrets.write_text("OPENAI_API_KEY=mine")
    assert (await deployment.cli("init")).out.count("Kept") == 2
    assert secrets.read_text() == "OPENAI_API_KEY=mine"


async def test_settings_come_from_a_dotenv_file_and_the_database_sits_beside_the_config(deployment, models):
    (deployment.folder / "etc").mkdir()
    deployment.configure("agents.support", api_key_env="SUPPORT_KEY")
    (deployment.folder / "codeer.toml").rename(deployment.folder / "etc/bot.toml")
    (deployment.folder / ".env").write_bytes(
        b"\xef\xbb\xbfCODEER_CONFIG=etc/bot.toml\r\nSUPPORT_KEY=agents\r\nOPENAI_API_KEY=judges\r\n"
    )
    del os.environ["DATABASE_URL"]
    await deployment.add_cases({"input": "a", "rubric": "Must be kind"})
    await deployment.run()
    assert (deployment.folder / "etc/codeer.db").exists()
    keys = {role: {call.headers["Authorization"] for call in models.calls[role]} for role in ("agent", "judge")}
    assert keys == {"agent": {"Bearer agents"}, "judge": {"Bearer judges"}}


@pytest.mark.parametrize(
    ("config", "said"),
    [
        (b"[slack\n", "not valid TOML"),
        (b"", "has no agent"),
        (b"[slak]\n", 'unknown key slak. Did you mean "slack"?'),
        (b'[slack]\noperator = ["U1"]', 'unknown key slack.operator. Did you mean "operators"?'),
        (b'[slack]\noperators = "U1"', "slack.operators is not valid"),
        (b'[agents.a]\nkind = "base"', "agents.a.kind to one of"),
        (b'[agents.a]\nkind = ["http"]', "agents.a.kind to one of"),
        (
            b'[agents.a]\nkind = "grpc"',
            "agents.a.kind to one of: openai, langgraph, ag-ui, a2a, adk, vercel, dify, n8n, command, http, codeer",
        ),
        (b'[agents.a]\nkind = "openai"\nmodel = "m"', "needs a value for agents.a.base_url"),
        (b'[agents.a]\nkind = "openai"\napi_key = "sk-secret"', "unknown key agents.a.api_key."),
        (b'[agents.a]\nkind = "openai"\nversions = 3', "its own table"),
        ("# 設定".encode("shift_jis"), "not UTF-8"),
        (b"#" * (limits.CONFIG_BYTES + 1), "larger than the limit"),
    ],
    ids=range(13),
)
async def test_a_broken_config_gets_one_sentence(deployment, config, said):
    (deployment.folder / "codeer.toml").write_bytes(config)
    outcome = await deployment.cli("run", "all")
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert said in outcome.err
    assert "sk-secret" not in outcome.err


@pytest.mark.parametrize(
    "url", ["nonsense", "mysql://u:hunter2@127.0.0.1/x", "sqlite:///codeer.toml", "postgres://u:hunter2@127.0.0.1:9/x"]
)
async def test_a_database_that_cannot_be_opened_is_named_without_its_password(deployment, url):
    os.environ["DATABASE_URL"] = url
    outcome = await deployment.cli("export")
    assert (outcome.code, "Check DATABASE_URL" in outcome.err, "hunter2" in outcome.err) == (2, True, False)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["run", "handof"], 'Did you mean "handoff"?'),
        (["run", "handoff", "nope"], 'no label "nope"'),
        (["run", "handoff", "--attempts", "0"], "--attempts must be from 1"),
        (["tester", "add", "ＨＡＮＤＯＦＦ"], "already exists"),
        (["tester", "add", "All"], "already means every Tester"),
        (["resume"], "no interrupted or incomplete run"),
        (["cancel", "99999999999999999999"], "There is no run"),
        (["serve"], "SLACK_BOT_TOKEN is not set"),
    ],
)
async def test_bad_usage_exits_2(deployment, arguments, said):
    await deployment.add_cases("a")
    outcome = await deployment.cli(*arguments)
    assert (outcome.code, said in outcome.err) == (2, True)


async def test_no_text_can_steer_the_terminal(deployment, models):
    await deployment.add_cases("clear \x1b[2J \x9b2J")
    models.agent = lambda call: "\x1b]0;title\x07\rhidden"
    for arguments in (["run", "handoff"], ["run", "handoff", "--json"], ["export", "--json"]):
        out = (await deployment.cli(*arguments)).out
        assert "clear" in out
        assert not set(out) & set("\x1b\x9b\x07\r")


async def test_doctor_passes_a_sound_set_up(deployment, slack):
    slack.add_channel("C0TRIAGE")
    slack.add_user("U0OPS")
    outcome = await deployment.cli("doctor")
    assert (outcome.code, "✗" in outcome.out) == (0, False)
    assert 'it said "We can arrange a callback."' in outcome.out
    assert any(method == "blocks.validate" for method, _ in slack.calls)


async def test_doctor_names_each_fix(deployment, slack, models):
    slack.add_channel("C0TRIAGE", bot_is_member=False)
    slack.scopes -= {"reactions:read"}
    os.environ["SLACK_APP_TOKEN"] = "xapp-wrong"
    deployment.configure("judge", model="gone")
    models.agent = lambda call: error(401)
    outcome = await deployment.cli("doctor")
    assert outcome.code == 1
    for fix in (
        "Missing reactions:read",
        "connections:write",
        "/invite @Codeer",
        "Check U0OPS",
        "The agent refused its key",
        'model name "gone"',
    ):
        assert fix in outcome.out
    os.environ["SLACK_BOT_TOKEN"] = "xoxb-wrong"
    assert "Slack refused SLACK_BOT_TOKEN" in (await deployment.cli("doctor")).out
