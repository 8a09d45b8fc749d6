import asyncio
import logging

import pytest
from aiohttp import web

from bot import limits
from bot.agents.http import Config
from bot.calls.failures import Fault
from bot.errors import UserError
from storage.records.conversation import ToolStep
from tests.agents.asking import EARLIER, failure, question, stream

TABLE = {"kind": "http", "safe_to_test": True, "body": {"q": "$input"}, "reply": "answer"}
STREAMED = {"stream_end": "text == '[DONE]'", "reply": "[].data.delta"}
DONE = "data: [DONE]"
FINE = {"answer": "Soon."}
SESSION = {"q": "$input", "id": "$conversation_id"}


@pytest.fixture
def agent(connect):
    return lambda server, **more: connect({**TABLE, "url": server.address, **more})


async def test_placeholders_are_whole_values_at_any_depth_and_users_text_stays_text(serve, agent):
    server = await serve(FINE)
    body = {"a": [{"q": "$input"}], "h": "$history", "m": "$messages", "plain": "costs $5 or $filter", "n": 1}
    reply = await agent(server, body=body).reply(question("$history", EARLIER))
    earlier = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    messages = [*earlier, {"role": "user", "content": "$history"}]
    assert server.bodies == [{**body, "a": [{"q": "$history"}], "h": earlier, "m": messages}]
    assert (reply.text, reply.steps, reply.replayed) == ("Soon.", None, False)


async def test_a_context_entry_is_sent_where_there_is_one(serve, agent):
    server = await serve(FINE)
    body = {"q": "$input", "plan": "$context.plan", "shop": "$context.shop"}
    reply = await agent(server, body=body).reply(question("Hi", Plan="pro", day="Monday"))
    assert (server.bodies, reply.unsent) == ([{"q": "Hi", "plan": "pro"}], ("day",))


async def test_it_is_refused_until_it_is_safe_to_test(serve, agent):
    with pytest.raises(UserError, match="safe_to_test = true"):
        agent(await serve(FINE), safe_to_test=False)


async def test_a_retry_keeps_the_key_and_no_cookie_is_kept(serve, agent):
    server = await serve(web.Response(status=503, headers={"Set-Cookie": "session=1", "Retry-After": "0"}), FINE)
    asked = agent(server, retries=1, url=server.address.replace("127.0.0.1", "localhost"))
    await asked.reply(question(key="a"))
    await asked.reply(question(key="b"))
    assert [headers["Idempotency-Key"] for headers in server.headers] == ["a", "a", "b"]
    assert all(headers["X-Codeer-Test"] and "Cookie" not in headers for headers in server.headers)


async def test_secrets_are_sent_but_never_described_shown_or_logged(serve, agent, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.WARNING, "aiohttp.access")
    caplog.handler.setLevel(logging.INFO)
    monkeypatch.setenv("SHOP", "hunter1")
    server = await serve(web.Response(status=400, text="hunter1 is odd"))
    url = server.address.replace("//", "//me:hunter2@") + "?code=hunter3"
    asked = agent(server, url=url, headers_env={"X-Key": "SHOP"}, headers={"X-Other": "hunter4"})
    failed = await failure(asked.reply(question()))
    assert (server.headers[0]["X-Key"], server.headers[0]["X-Other"]) == ("hunter1", "hunter4")
    assert "hunter" not in (await asked.describe()).model_dump_json() + str(failed) + caplog.text


async def test_the_description_changes_with_what_changes_answers(serve, agent):
    server = await serve(FINE)
    first = await agent(server).describe()
    assert await agent(server, timeout=3, max_concurrency=1, retries=2).describe() == first
    changes = [{"url": f"{server.address}?bot=2"}, {"headers": {"Bot": "2"}}, {"body": SESSION}, {"reply": "other"}]
    assert first not in [await agent(server, **change).describe() for change in changes]
    assert not server.bodies


async def test_a_redirect_is_not_followed(serve, agent):
    other = await serve(FINE)
    server = await serve(web.Response(status=307, headers={"Location": other.address}))
    assert "redirected" in (await failure(agent(server).reply(question()))).cause
    assert not other.bodies


@pytest.mark.parametrize(
    ("answer", "steps"),
    [
        ({}, None),
        ({"steps": []}, ()),
        (
            {"steps": [{"name": "f", "arguments": '{"a": 1}', "result": "\0"}]},
            (ToolStep(name="f", arguments={"a": 1}, result="\ufffd"),),
        ),
    ],
)
async def test_hidden_calls_differ_from_none_and_an_empty_reply_is_a_reply(serve, agent, answer, steps):
    reply = await agent(await serve({"answer": "", **answer}), tool_steps="steps").reply(question())
    assert (reply.text, reply.steps) == ("", steps)


async def slow(request):
    await asyncio.sleep(0.3)
    return FINE


async def dropped(request):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    await response.write(b'data: {"delta": "So"}\n\n')
    request.transport.close()
    return response


async def garbage(request):
    request.transport.write(b"-ERR unknown command\r\n\r\n")
    request.transport.close()
    return {}


@pytest.mark.parametrize(
    ("answer", "more", "cause"),
    [
        ({"output": "Soon."}, {}, "reply path finds no text"),
        ({"answer": 5}, {}, "reply path finds no text"),
        ({"answer": ["Soon."]}, {}, "reply path finds no text"),
        ({"answer": 5}, {"reply": "join('', answer)"}, "does not fit"),
        ({**FINE, "steps": [{"tool": "f"}]}, {"tool_steps": "steps"}, "each with a name"),
        (FINE, {"version": "build"}, "version path"),
        (web.Response(text="<html>Sign in</html>", content_type="text/html"), {}, "not JSON"),
        (web.Response(status=502, text="<html>Bad gateway</html>"), {}, "HTTP 502"),
        (web.Response(text="[" * 100_000), {}, "not JSON"),
        ({"answer": "x" * limits.RESPONSE_BYTES}, {}, "limit of 2 MB"),
        (slow, {"timeout": 0.05}, "did not answer within"),
        (garbage, {}, "could not be reached"),
        (stream({"delta": "So"}, DONE), {}, "Set stream_end"),
        (FINE, STREAMED, "did not answer with an event stream"),
        (stream({"delta": "So"}), STREAMED, "stopped before its end"),
        (stream({"delta": "So"}, "event: error\ndata: oops", DONE), STREAMED, "reported an error"),
        (stream({"other": "So"}, DONE), STREAMED, "reply path finds no text"),
        (stream({"delta": "x" * limits.RESPONSE_BYTES}, DONE), STREAMED, "limit of 2 MB"),
        (dropped, STREAMED, "dropped the connection"),
        (dropped, {**STREAMED, "stream_end": "close"}, "dropped the connection"),
    ],
)
async def test_a_bad_answer_is_a_failure_with_its_cause(serve, agent, answer, more, cause):
    failed = await failure(agent(await serve(answer), **more).reply(question()))
    assert cause in failed.cause
    assert not failed.stops_run


@pytest.mark.parametrize(
    ("frames", "more", "text"),
    [
        ([{"delta": "So"}, ": ping", {"delta": "on \ud83d"}, {"delta": "\ude00"}, DONE, {"delta": "!"}], {}, "Soon 😀"),
        ([{"delta": "So"}, {"delta": "Soon"}, DONE], {"reply": "[].data.delta | [-1]"}, "Soon"),
        (["data: In", "data:  2", "data:  days"], {"reply": "[].text", "stream_end": "close"}, "In 2 days"),
    ],
)
async def test_a_stream_gives_its_deltas_joined_or_its_last_event(serve, agent, frames, more, text):
    assert (await agent(await serve(stream(*frames)), **STREAMED | more).reply(question())).text == text


async def test_earlier_turns_with_no_way_to_pass_them_are_not_sent(serve, agent):
    server = await serve(FINE)
    failed = await failure(agent(server).reply(question(history=EARLIER)))
    assert (failed.fault, "earlier turns" in failed.cause, server.bodies) == (Fault.REJECTED, True, [])


@pytest.mark.parametrize(
    ("status", "heard"),
    [(500, [["Hi", "Now?"], ["Hi", "Now?"]]), (429, [["Hi", "Now?", "Now?"]])],
)
async def test_a_turn_that_may_have_been_stored_is_retried_in_a_new_conversation(serve, agent, meter, status, heard):
    server = await serve(FINE, web.Response(status=status, headers={"Retry-After": "0"}), FINE)
    reply = await agent(server, body=SESSION, retries=1).reply(question("Now?", EARLIER))
    conversations = {}
    for body in server.bodies:
        conversations.setdefault(body["id"], []).append(body["q"])
    assert reply.replayed
    assert list(conversations.values()) == heard
    assert meter.pending.agent_calls == len(server.bodies)
    keys = [headers["Idempotency-Key"] for headers in server.headers]
    assert keys[1] == keys[-1] == "sample-1"
    assert len(set(keys)) == len(keys) - 1


async def test_a_conversation_id_that_does_not_come_back_is_a_failure(serve, agent):
    server = await serve(FINE)
    failed = await failure(agent(server, body=SESSION, conversation_id="id").reply(question(history=EARLIER)))
    assert "conversation_id path" in failed.cause
    assert server.bodies == [{"q": "Hi"}]


async def test_a_reply_from_another_version_fails(serve, agent):
    server = await serve({**FINE, "build": 41}, {**FINE, "build": 41}, {**FINE, "build": 42})
    asked = agent(server, version="build")
    assert (await asked.describe()).reported == "41"
    assert (await asked.reply(question())).text == "Soon."
    assert (await failure(asked.reply(question()))).detail == "41 → 42"
    assert Config(**TABLE, url=server.address).needs_revision
    assert not Config(**TABLE, url=server.address, version="build").needs_revision
