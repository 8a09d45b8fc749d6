"""From an empty folder to one reply."""

import io
import os
import tomllib

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.agents.asking import stream
from tests.support.models import completion, error


async def test_it_shows_the_reply_and_its_steps_and_stores_nothing(deployment, models):
    call = {"id": "1", "type": "function", "function": {"name": "find", "arguments": '{"id": 7}'}}
    models.agent = lambda asked: (
        "It is held." if len(asked.body["messages"]) > 2 else completion(None, tool_calls=[call])
    )
    (deployment.folder / "prompt.md").write_text("Plan: {{context.plan}}")
    deployment.configure("agents.support", instructions="prompt.md", tool_results={"find": "held"})
    said = await deployment.cli("ask", "Where?", "--context", "plan=pro", "--context", "shop=2", "--version", "v2")
    assert (said.code, said.out) == (0, 'It is held.\nTool: find {"id": 7} → "held"\n')
    assert "not sent: shop" in said.err
    assert (models.calls["agent"][0].model, models.calls["agent"][0].prompt) == ("agent-v2", "Plan: pro\nWhere?")
    assert await deployment.cases() == []


async def test_the_exchange_is_shown_without_secrets_even_when_it_fails(deployment, models, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", "opensesame-123456")
    models.agent = lambda call: error(500, f"Bad day for {call.headers['Authorization']}")
    deployment.configure("agents.support", api_key_env="SHOP_KEY")
    said = await deployment.cli("ask", "Where?", "--raw")
    assert said.code != 0 and len(models.calls["agent"]) == 1
    assert all(part in said.out for part in ("/chat/completions", "Where?", "500", "Bad day"))
    assert "opensesame" not in said.out + said.err


async def test_a_secret_is_masked_in_pieces_in_echoes_and_in_settings(deployment, monkeypatch):
    async def echo(request):
        pieces = [{"delta": key[at : at + 3]} for at in range(0, len(key), 3)]
        return stream({"seen": f"{request.path_qs} {request.headers['Cookie']}"}, *pieces, "data: [DONE]")

    key = "quartzwombatvelvetjig"
    async with RawTestServer(echo) as server:
        monkeypatch.setenv("HOOK", str(server.make_url("/webhook/tangerine?code=persimmon")))
        monkeypatch.setenv("SHOP", key)
        table = {"kind": "http", "url_env": "HOOK", "api_key_env": "SHOP", "headers": {"Cookie": "s=gooseberry"}}
        body = {"body": {"q": "$input", "password": "mulberry"}, "safe_to_test": True}
        deployment.configure("agents.shop", **table, **body, stream_end="text == '[DONE]'", reply="[].data.delta")
        said = await deployment.cli("ask", "Where?", "--raw", "--agent", "shop")
    assert said.code == 0 and "Where?" in said.out
    assert [one for one in ("tangerine", "persimmon", "gooseberry", "mulberry", '"wom"', key) if one in said.out] == []


async def test_an_expired_key_is_fetched_again(deployment, models):
    counting = "echo x >> fetched; echo key-number-$(wc -l < fetched)"
    deployment.configure("agents.support", api_key_command=["sh", "-c", counting])
    models.agent = lambda call: "Hello." if call.headers["Authorization"].endswith("2") else error(401, "Expired")
    said = await deployment.cli("ask", "Hi", "--raw")
    assert (said.code, said.out.splitlines()[-1]) == (0, "Hello.") and "key-number" not in said.out


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def init(deployment, monkeypatch):
    (deployment.folder / "codeer.toml").unlink()
    monkeypatch.setattr("tests.support.deployment.io.StringIO", Terminal)
    monkeypatch.setattr("getpass.getpass", lambda prompt="", **_more: input(prompt))
    monkeypatch.setenv("AGENT_API_KEY", "")
    return lambda *answers: deployment.cli("init", typed="\n".join(answers) + "\n")


async def test_init_asks_which_kind_and_tries_it(deployment, init):
    async def n8n(request):
        return web.json_response({"output": f"I track each order. {len(request.headers['Authorization'])}"})

    async with RawTestServer(n8n) as server:
        said = await init("zapier", "n8n", "localhost", str(server.make_url("/chat")), "my-long-key", "y")
        assert said.code == 0 and "I track each order. 18" in said.out
        del os.environ["AGENT_API_KEY"]
        await deployment.cli("tester", "add", "quality")
        await deployment.cli("case", "add", "Where?", "--tester", "quality", "--standard", 'Must contain "order"')
        assert (await deployment.run(tester="quality")).each("grade") == {"Where?": "pass"}
    assert "my-long-key" not in (deployment.folder / "codeer.toml").read_text()


async def test_init_calls_no_agent_that_may_act_for_real(deployment, init):
    assert (await init("command", "touch called", "", "n")).code == 0
    table = tomllib.loads((deployment.folder / "codeer.toml").read_text())["agents"]["support"]
    assert table == {"kind": "command", "command": ["touch", "called"], "safe_to_test": False}
    assert not (deployment.folder / "called").exists()
