"""What a server sends when things go wrong is never a reply, and the cause is named."""

import json
import shutil
import ssl
import subprocess

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from pydantic import ValidationError

from bot.errors import UserError
from storage.records.conversation import ToolStep
from tests.agents.asking import failure, question, stream
from tests.agents.test_http import DONE, STREAMED, TABLE
from tests.agents.test_openai import says

HALF = {"delta": "We will"}


def lines(*objects):
    return web.Response(text="".join(f"{json.dumps(one)}\n" for one in objects), content_type="application/json")


@pytest.fixture
def ask(serve, connect):
    async def ask(answer, table=TABLE, **more):
        return await connect({**table, "url": (await serve(answer)).address, **more}).reply(question())

    return ask


@pytest.mark.parametrize(
    "more",
    [
        {"error": "Model down"},
        {"error": {"message": "Model down"}},
        {"errors": [{"message": "Model down"}]},
        {"status": "failed", "detail": "Model down"},
        {"status": 500, "detail": "Model down"},
        {"success": False, "detail": "Model down"},
        {"__error__": {"message": "Model down"}},
        {"result": {"status": {"state": "TASK_STATE_FAILED", "message": "Model down"}}},
    ],
)
async def test_a_failure_with_status_200_is_no_reply(ask, more):
    assert "Model down" in (await failure(ask({"answer": "Sorry!", **more}))).detail


@pytest.mark.parametrize("more", [{"error": None}, {"errors": []}, {"error_code": 0}, {"order": {"status": "failed"}}])
async def test_an_answer_that_only_has_room_for_an_error_is_a_reply(ask, more):
    assert (await ask({"answer": "Soon.", **more})).text == "Soon."


async def test_a_failure_beside_a_nested_reply_is_no_reply(ask):
    assert "boom" in (await failure(ask({"data": {"answer": "", "error": "boom"}}, reply="data.answer"))).detail


async def test_a_filtered_reply_and_a_pause_with_no_words_are_not_checked(ask):
    filtered = stream({"type": "text-delta", "delta": "We"}, {"type": "finish", "finishReason": "content-filter"})
    assert "before its end" in (await failure(ask(filtered, {"kind": "vercel", "safe_to_test": True}))).cause
    paused = {"messages": [], "__interrupt__": [{"value": {"form": 7}}]}
    assert "paused" in (await failure(ask(paused, {"kind": "langgraph", "safe_to_test": True}))).cause


async def test_a_config_can_say_what_an_error_is(ask):
    assert (
        await ask({"answer": "It was cancelled.", "status": "cancelled"}, error="fault")
    ).text == "It was cancelled."
    for key in ("error", "stream_error"):
        assert "no luck" in (await failure(ask({"answer": "Sorry!", "fault": "no luck"}, **{key: "fault"}))).detail


@pytest.mark.parametrize(
    "event",
    [
        {"type": "error", "errorText": "Model down"},
        {"type": "RUN_ERROR", "message": "Model down"},
        {"type": "response.failed", "response": {"error": {"message": "Model down"}}},
        {"errorCode": "X", "errorMessage": "Model down"},
        {"event": "workflow_finished", "data": {"status": "failed", "error": "Model down"}},
        "event: error\ndata: Model down",
    ],
)
async def test_half_a_reply_and_then_an_error_is_no_reply(ask, event):
    assert "Model down" in (await failure(ask(stream(HALF, event, DONE), **STREAMED))).detail


async def test_a_tools_own_error_does_not_end_the_reply(ask):
    tool = {"type": "tool-output-error", "error": "No such order"}
    assert (await ask(stream(tool, HALF, DONE), **STREAMED)).text == "We will"


async def test_json_lines_are_read_once_they_end(ask):
    said, reply = [{"type": "begin"}, {"content": "So"}, {"content": "on."}], "[].data.content"
    assert (await ask(lines(*said, {"type": "end"}), reply=reply)).text == "Soon."
    assert "stream_end" in (await failure(ask(lines(*said), reply=reply))).cause


@pytest.mark.parametrize(("status", "is_whole"), [("succeeded", True), ("failed", False), ("stopped", False)])
async def test_a_dify_chatflow_ends_with_its_workflow(ask, status, is_whole):
    events = stream({"event": "message", "answer": "Soon."}, {"event": "workflow_finished", "data": {"status": status}})
    asking = ask(events, {"kind": "dify", "safe_to_test": True})
    if is_whole:
        assert ((reply := await asking).text, reply.steps) == ("Soon.", None)
    else:
        assert status in (await failure(asking)).detail


@pytest.mark.parametrize("kind", ["langgraph", "ag-ui", "a2a", "adk", "vercel", "dify", "n8n"])
@pytest.mark.parametrize("answer", [{"answer": "Soon."}, {}, [], "Soon."])
async def test_another_protocols_answer_is_no_reply(ask, kind, answer):
    assert (await failure(ask(answer, {"kind": kind, "safe_to_test": True}))).cause


@pytest.mark.parametrize("key", ["arguments", "args", "input"])
async def test_arguments_are_read_under_their_usual_names(ask, key):
    reply = await ask({"answer": "Done.", "steps": [{"name": "refund", key: {"sum": 5}}]}, tool_steps="steps")
    assert reply.steps == (ToolStep(name="refund", arguments={"sum": 5}, result=None),)


async def test_arguments_that_are_not_shown_pass_no_ban(deployment, serve):
    server = await serve({"answer": "Done.", "steps": [{"name": "refund", "payload": {"sum": 5}}]})
    deployment.tables = {"agents.support": {}}
    deployment.configure("agents.support", **TABLE, url=server.address, tool_steps="steps")
    await deployment.add_cases({"input": "a", "rubric": 'Must not call tool refund with {"sum": 5}'})
    assert (await deployment.run()).each("grade") == {"a": "unchecked"}


async def test_steps_count_as_visible_only_once_one_is_seen(deployment, serve):
    server = await serve({"answer": "Done.", "steps": [{"kind": "tool", "name": "refund", "args": {}}]})
    deployment.tables = {"agents.support": {}}
    deployment.configure("agents.support", **TABLE, url=server.address, tool_steps="steps[?kind == 'tol']")
    await deployment.add_cases({"input": "a", "rubric": "Must not call tool cancel"})
    assert "Tool Steps: none seen yet" in (await deployment.cli("doctor")).out
    assert "not yet shown any tool call" in (await deployment.run()).each("explanation")["a"]
    assert "not yet shown any tool call" in (await deployment.cli("report")).out
    deployment.configure("agents.support", tool_steps="steps[?kind == 'tool']")
    assert "not yet shown" not in (await deployment.run()).out
    assert "Tool Steps: visible" in (await deployment.cli("doctor")).out


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"body": {"q": "$input", "plan": "${plan}"}}, "${plan}"),
        ({"body": {"q": "$input", "plan": "$plan"}}, "$plan"),
        ({"body": {"q": "$input", "text": "Plan: $context.plan"}}, "$context.plan"),
        ({"body": {"q": "$input", "text": "{{input}}"}}, "{{input}}"),
        ({"body": {"q": "$input", "plan": "$contxt.plan"}}, "$contxt.plan"),
        ({"url": "http://127.0.0.1/$conversation_id"}, "$conversation_id"),
        ({"headers": {"X-User": "$user_id"}}, "$user_id"),
    ],
)
async def test_a_placeholder_that_would_not_be_replaced_is_refused_by_name(connect, more, named):
    with pytest.raises(ValidationError) as raised:
        connect({**TABLE, "url": "http://127.0.0.1/", **more})
    assert named in raised.value.errors()[0]["msg"]


def both_clients(address):
    return [{**TABLE, "url": address}, {"kind": "openai", "base_url": address, "model": "m"}]


async def test_an_endless_error_is_read_only_to_the_limit(serve, connect):
    async def endless(request):
        response = web.StreamResponse(status=400)
        await response.prepare(request)
        for _megabyte in range(200):
            await response.write(b"x" * 2**20)
        raise AssertionError("It was read to the end.")

    for table in both_clients((await serve(endless)).address):
        assert "2 MB" in (await failure(connect(table).reply(question()))).cause


@pytest.mark.skipif(not shutil.which("openssl"), reason="It needs openssl to make a certificate.")
async def test_a_certificate_that_is_not_trusted_is_named(connect, tmp_path):
    both = tmp_path / "both.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -"
    both.write_bytes(subprocess.check_output(make.split(), stderr=subprocess.DEVNULL))  # noqa: ASYNC221
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(both)
    server = RawTestServer(None)
    await server.start_server(ssl=context)
    for table in both_clients(str(server.make_url("/"))):
        assert "SSL_CERT_FILE" in (await failure(connect(table).reply(question()))).cause
    await server.close()


async def test_a_query_in_the_base_url_stays_at_the_end(serve, connect):
    async def azure(request):
        return says(request.path_qs)

    address = (await serve(azure)).address + "/deployments/d?api-version=2024-10-21"
    reply = await connect({"kind": "openai", "base_url": address, "model": "m"}).reply(question())
    assert reply.text == "/chat/deployments/d/chat/completions?api-version=2024-10-21"


async def test_a_server_that_wants_the_responses_api_names_the_setting(serve, connect):
    said = {"error": {"message": "Function tools with reasoning_effort are not supported. Use /v1/responses."}}
    server = await serve(web.json_response(said, status=400))
    found = await failure(connect({"kind": "openai", "base_url": server.address, "model": "m"}).reply(question()))
    assert 'api = "responses"' in found.cause


@pytest.mark.parametrize("status", ["failed", "incomplete", "in_progress"])
async def test_a_response_that_is_not_completed_is_no_reply(serve, connect, status):
    half = {"type": "message", "content": [{"type": "output_text", "text": "We will"}]}
    server = await serve({"status": status, "output": [half]})
    agent = connect({"kind": "openai", "base_url": server.address, "model": "m", "api": "responses"})
    assert status in (await failure(agent.reply(question()))).detail


@pytest.mark.parametrize("depth", [100, 900, 100_000])
async def test_a_tools_file_that_is_nested_very_deep_is_refused(connect, tmp_path, depth):
    (tmp_path / "tools.json").write_text('[{"name": "a", "parameters": ' + '{"a":' * depth + "1" + "}" * depth + "}]")
    with pytest.raises(UserError, match=r"tools\.json"):
        connect({"kind": "openai", "base_url": "http://127.0.0.1/", "model": "m", "tools": "tools.json"})
