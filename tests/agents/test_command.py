import asyncio
import fcntl
import json
import sys

import pytest

from bot.errors import UserError
from tests.agents.asking import EARLIER, failure, question

ECHO = "import json, sys; print(json.dumps({'reply': json.dumps([json.load(sys.stdin), sys.argv[1:]])}))"
# The child holds a lock for as long as it lives.
WITH_CHILD = """
import fcntl, os, time
held = open("lock", "w")
fcntl.flock(held, fcntl.LOCK_EX)
if not os.fork():
    time.sleep(600)
"""


@pytest.fixture
def program(connect):
    return lambda source, **more: connect(
        {"kind": "command", "command": [sys.executable, "-c", source], "safe_to_test": True, **more}
    )


async def children_end(folder):

    with (folder / "lock").open() as lock:
        await asyncio.wait_for(asyncio.to_thread(fcntl.flock, lock, fcntl.LOCK_EX), 30)
    return True


async def test_it_gets_the_conversation_on_standard_input_alone(program, tmp_path):
    hostile = "$(touch owned); `touch owned`"
    given, arguments = json.loads((await program(ECHO).reply(question(hostile, EARLIER, plan="pro"))).text)
    assert [one["content"] for one in given["messages"]] == ["Hi", "Hello", hostile]
    assert (given["context"], arguments, (tmp_path / "owned").exists()) == ({"plan": "pro"}, [], False)


async def test_it_gets_its_own_key_and_none_of_ours(deployment, monkeypatch):
    ours = ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "OPENAI_API_KEY", "OTHER_AGENTS", "HEARTBEAT_URL")
    for name in (*ours, "ITS_KEY"):
        monkeypatch.setenv(name, f"http://127.0.0.1/secret-of-{name}")
    names = "import json, os; print(json.dumps({'reply': ' '.join(os.environ)}))"
    deployment.configure("agents.support", api_key_env="OTHER_AGENTS")
    own = {"command": [sys.executable, "-c", names], "safe_to_test": True, "api_key_env": "ITS_KEY"}
    deployment.configure("agents.lib", kind="command", **own)
    seen = set((await deployment.cli("ask", "Hi", "--agent", "lib")).out.split())
    assert seen & {*ours, "DATABASE_URL", "ITS_KEY", "PATH"} == {"ITS_KEY", "PATH"}


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("""import sys; print('{"reply": "Half"}'); sys.exit("No database")""", "No database"),
        ("print('Hello')", "one JSON object"),
        ("""print('{"reply": null}')""", "one JSON object"),
        ("""print('{"reply": "Sorry", "error": "No model"}')""", "No model"),
        ("while True: print('x' * 10**5)", "2 MB"),
    ],
)
async def test_anything_but_a_whole_answer_is_not_checked(program, source, said):
    found = await failure(program(source).reply(question()))
    assert said in found.cause + found.detail


async def test_one_that_never_reads_a_long_conversation_still_answers(program):
    assert (await program("""print('{"reply": "Hi"}')""").reply(question("x" * 10**6))).text == "Hi"


async def test_its_children_end_when_it_does(program, tmp_path):
    assert (await program(WITH_CHILD + """print('{"reply": "Hi"}')""").reply(question())).text == "Hi"
    assert await children_end(tmp_path)


async def test_its_children_end_when_its_time_is_up(program, tmp_path):
    assert "seconds" in (await failure(program(WITH_CHILD + "time.sleep(600)", timeout=2).reply(question()))).cause
    assert await children_end(tmp_path)


async def test_it_must_exist_and_be_safe_to_test(program):
    assert "no-such-program" in (await failure(program("", command=["no-such-program"]).reply(question()))).detail
    with pytest.raises(UserError, match="safe_to_test"):
        program("", safe_to_test=False)
