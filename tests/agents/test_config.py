import subprocess
import sys

import pytest

from bot.config import load_config
from bot.errors import UserError

HTTP = {"kind": '"http"', "url": '"http://127.0.0.1:1"', "body": '{q = "$input"}', "reply": '"answer"'}
OPENAI = {"kind": '"openai"', "base_url": '"http://127.0.0.1:1"', "model": '"m"'}
CODEER = {"kind": '"codeer"', "base_url": '"http://127.0.0.1:1"', "agent_id": '"a"'}


def write(folder, **agents):
    tables = (f"[agents.{name}]\n" + "".join(f"{k} = {v}\n" for k, v in keys.items()) for name, keys in agents.items())
    (path := folder / "codeer.toml").write_text("".join(tables))
    return path


@pytest.mark.parametrize(
    ("table", "key", "value", "reason"),
    [
        (HTTP, "url", '"ftp://127.0.0.1/chat"', "web address"),
        (HTTP, "url", '"http://127.0.0.1:port"', "web address"),
        (HTTP, "url", '"http://999.0.0.1/"', "web address"),
        (OPENAI, "base_url", '"localhost:8000"', "web address"),
        (CODEER, "base_url", '"https://"', "web address"),
        (HTTP, "reply", '"data..answer"', "JMESPath"),
        (HTTP, "tool_steps", '"stepz(data)"', "JMESPath"),
        (HTTP, "version", '""', "JMESPath"),
        (HTTP, "body", '{q = "Q: $input"}', "whole value"),
        (HTTP, "body", '{q = "$input", h = ["$histroy"]}', "histroy is not one of"),
        (HTTP, "conversation_id", '"id"', "whole value"),
        (OPENAI, "parameters", "{stream = true}", "sets stream itself"),
        (OPENAI, "api_key_env", '"sk-pasted-key"', "api_key_env is not valid"),
    ],
)
def test_a_bad_value_is_refused_when_the_config_is_read(tmp_path, table, key, value, reason):
    with pytest.raises(UserError, match=reason) as raised:
        load_config(write(tmp_path, shop={**table, key: value}))
    assert "pasted" not in str(raised.value)


def test_reading_a_config_needs_no_consent_and_loads_no_http_library(tmp_path):
    code = (
        "import sys, pathlib, bot.config; bot.config.load_config(pathlib.Path(sys.argv[1]));"
        "print(*{'httpx', 'openai', 'aiohttp'} & sys.modules.keys())"
    )
    path = write(tmp_path, a=HTTP, b=OPENAI, c=CODEER)
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True).strip() == ""
