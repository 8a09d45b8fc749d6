import json

import pytest
from aiohttp import web

from bot.errors import UserError
from storage.records.conversation import ToolStep
from tests.agents.asking import EARLIER, failure, question

TOOLS = [{"name": "find_order", "parameters": {"type": "object"}}]


def says(content=None, *calls, finish="stop", **more):
    tool_calls = [
        {"id": "same", "type": "function", "function": {"name": name, "arguments": arguments}}
        for name, arguments in calls
    ]
    message = {"role": "assistant", "content": content, "tool_calls": tool_calls, **more}
    usage = {"prompt_tokens": 10, "completion_tokens": 2}
    return {"choices": [{"message": message, "finish_reason": finish}], "usage": usage}


def find(order):
    return "find_order", json.dumps({"order": order})


@pytest.fixture
def agent(connect, tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    (tmp_path / "prompt.md").write_text("Be brief.")
    return lambda address, **more: connect({"kind": "openai", "base_url": address, "model": "m", **more})


async def test_sends_the_instructions_the_conversation_and_the_parameters(serve, agent):
    server = await serve(says("Soon.\0"))
    asked = agent(server.address, instructions="prompt.md", parameters={"temperature": 0})
    reply = await asked.reply(question(history=EARLIER))
    assert (reply.text, reply.steps, reply.tokens_in) == ("Soon.\ufffd", None, 10)
    [body] = server.bodies
    assert [message["content"] for message in body.pop("messages")] == ["Be brief.", "Hi", "Hello", "Where is it?"]
    assert body == {"model": "m", "temperature": 0, "stream": False}
    assert (server.headers[0]["X-Codeer-Test"], server.headers[0]["Idempotency-Key"]) == ("true", "sample-1")


@pytest.mark.parametrize(("more", "sent"), [({}, "Bearer none"), ({"api_key_env": "SHOP_KEY"}, "Bearer shop-key")])
async def test_the_judges_account_never_reaches_the_agent(serve, agent, monkeypatch, more, sent):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "judges-own")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: judges-own\nAuthorization: Bearer judges-own")
    monkeypatch.setenv("SHOP_KEY", "shop-key")
    server = await serve(says("Hi"))
    await agent(server.address, **more).reply(question())
    assert "judges-own" not in str(server.headers)
    assert server.headers[0]["Authorization"] == sent


async def test_a_login_in_the_address_is_sent_as_basic_auth(serve, agent):
    server = await serve(says("Hi"))
    await agent(server.address.replace("//", "//me:pw@")).reply(question())
    assert server.headers[0]["Authorization"] == "Basic bWU6cHc="


async def test_a_named_key_must_be_set_and_sendable(agent, monkeypatch):
    with pytest.raises(UserError, match="needs the variable SHOP_KEY"):
        agent("http://127.0.0.1:1", api_key_env="SHOP_KEY")
    monkeypatch.setenv("SHOP_KEY", "“pasted”")
    with pytest.raises(UserError, match="cannot be sent"):
        agent("http://127.0.0.1:1", api_key_env="SHOP_KEY")


async def test_results_follow_arguments_then_order_whatever_the_call_ids(serve, agent):
    recorded = tuple(
        ToolStep(name="find_order", arguments={"order": order}, result=result)
        for order, result in [(1, "held"), (2, {"state": "lost"}), (1, "sent"), (3, "other")]
    )
    server = await serve(says("Looking.", find(2), find(1)), says(None, find(1), find(1), find(9), find(8)), says("Ok"))
    asked = agent(server.address, tools="tools.json", tool_results={"find_order": "canned"})
    reply = await asked.reply(question(steps=recorded))
    assert [step.result for step in reply.steps] == [{"state": "lost"}, "held", "sent", "sent", "other", "canned"]
    assert (reply.text, reply.tokens_in, reply.tokens_out) == ("Looking.\n\nOk", 30, 6)
    assert [message["content"] for message in server.bodies[1]["messages"][-2:]] == ['{"state": "lost"}', "held"]
    assert server.bodies[0]["tools"] == [{"type": "function", "function": TOOLS[0]}]
    assert len({headers["Idempotency-Key"] for headers in server.headers}) == 3


async def test_the_cap_returns_what_was_said_and_done(serve, agent):
    server = await serve(says("Wait.", find(1)))
    reply = await agent(server.address, tools="tools.json", max_rounds=2).reply(question())
    assert reply.text == "Wait.\n\nWait."
    assert reply.steps == (ToolStep(name="find_order", arguments={"order": 1}, answered=False),) * 2
    assert len(server.bodies) == 2


@pytest.mark.parametrize(
    ("answer", "text", "steps"),
    [
        (says(refusal="I cannot help."), "I cannot help.", ()),
        (says("It is", finish="length"), "It is", ()),
        (says(None, ("f", '{"or'), finish="length"), "", (ToolStep(name="f", arguments='{"or', answered=False),)),
        (
            says(None, ("f\0", '{"a\\u0000": ["\\ud800", NaN]}'), finish="length"),
            "",
            (ToolStep(name="f\ufffd", arguments={"a\ufffd": ["\ufffd", "nan"]}, answered=False),),
        ),
    ],
)
async def test_what_the_agent_really_said_is_a_reply(serve, agent, answer, text, steps):
    server = await serve(answer)
    reply = await agent(server.address, tools="tools.json").reply(question())
    assert (reply.text, reply.steps) == (text, steps)


async def test_a_slip_in_a_tools_file_is_named_by_its_line(agent, tmp_path):
    (tmp_path / "bad.json").write_text('[\n{"name": "f",}\n]')
    with pytest.raises(UserError, match="line 2 is not valid JSON"):
        agent("http://127.0.0.1:9/v1", tools="bad.json")


async def test_a_tool_call_with_no_name_is_a_failure(serve, agent):
    server = await serve(says(tool_calls=["find_order"]))
    assert "names no function" in (await failure(agent(server.address).reply(question()))).cause


async def test_a_redirect_is_not_followed(serve, agent):
    other = await serve(says("Hi"))
    server = await serve(web.Response(status=307, headers={"Location": other.address}))
    assert "307" in (await failure(agent(server.address).reply(question()))).cause
    assert not other.bodies


async def test_an_answer_that_is_not_http_is_a_failure(serve, agent):
    async def garbage(request):
        request.transport.write(b"-ERR unknown command\r\n\r\n")
        request.transport.close()
        return {}

    server = await serve(garbage)
    assert "could not be reached" in (await failure(agent(server.address).reply(question()))).cause


@pytest.mark.parametrize("text", ["{", '{"name": "f"}', '[{"parameters": {}}]', "[" * 100_000], ids=range(4))
async def test_a_bad_tools_file_is_refused(agent, tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(UserError, match=r"bad\.json must be a JSON list"):
        agent("http://127.0.0.1:1", tools="bad.json")


async def test_the_description_follows_content_and_holds_no_secret(agent, tmp_path):
    address = "http://me:hunter2@127.0.0.1:1/v1?key=hunter3"
    first = await agent(address, instructions="prompt.md").describe()
    assert "hunter" not in first.model_dump_json()
    (tmp_path / "moved.md").write_text("Be brief.")
    assert await agent(address, instructions="moved.md", timeout=5, max_concurrency=2).describe() == first
    changes = [{"model": "n"}, {"parameters": {"seed": 1}}, {"tools": "tools.json"}, {"tool_results": {"f": 1}}]
    for change in [*changes, {"max_rounds": 2}, {"base_url": f"{address}&route=b"}, {"instructions": "tools.json"}]:
        assert await agent(address, **{"instructions": "prompt.md", **change}).describe() != first


@pytest.mark.parametrize(
    ("content", "reply"),
    [
        ("<think>Offer a callback?\nNo.</think>\n\nSorry.", "Sorry."),
        ("<think>Offer a callback, and", ""),
        ("Write <think>this</think>.", "Write <think>this</think>."),
    ],
)
async def test_leading_reasoning_is_no_part_of_the_reply(serve, agent, content, reply):
    server = await serve(says(content))
    assert (await agent(server.address).reply(question())).text == reply


async def test_reasoning_goes_back_with_its_tool_calls_and_is_not_graded(serve, agent):
    server = await serve(says(None, find(1), reasoning_content="Look it up."), says("Held.", reasoning_content="So."))
    assert (await agent(server.address, tools="tools.json").reply(question())).text == "Held."
    assert server.bodies[1]["messages"][-2]["reasoning_content"] == "Look it up."


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"error": {"code": 402, "message": "Add credits."}}, "out of quota"),
        ({"error": {"code": 429, "message": "Slow down."}}, "HTTP 429"),
        ({"error": {"code": "busy", "message": "Later."}}, "HTTP 502"),
        ({"choices": [{"message": {"content": "Half"}, "error": {"code": 503, "message": "Gone."}}]}, "HTTP 503"),
    ],
)
async def test_an_error_inside_a_200_is_that_error(serve, agent, answer, cause):
    server = await serve(answer)
    assert cause in (await failure(agent(server.address).reply(question()))).cause
