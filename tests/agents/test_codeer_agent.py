import pytest

from bot.agents.codeer.parts import Part, steps_of
from bot.agents.transcript import NOT_SHOWN
from bot.errors import UserError
from storage.records.conversation import ToolStep
from tests.agents.asking import EARLIER, failure, question
from tests.support.codeer_server import error

CALLS = [("http_request", {"order": 88}, {"state": "held"}), ("memory", {}, "saved")]
STEPS = tuple(ToolStep(name=name, arguments=arguments, result=result) for name, arguments, result in CALLS)


@pytest.fixture
def described(codeer, connect):
    async def described(version="current", **more):
        agent = connect({**codeer.table, "safe_to_test": True, **more}, version)
        await agent.describe()
        return agent

    return described


async def test_it_is_refused_until_it_is_safe_to_test(codeer, connect):
    with pytest.raises(UserError, match="safe_to_test"):
        connect(codeer.table)


async def test_the_published_version_is_asked_in_a_chat_of_its_own(codeer, described, meter):
    codeer.answer = lambda version, turns: (f"<tool id=k1>memory</tool>v{version} {turns}", CALLS[: len(turns)])
    agent = await described()
    reply = await agent.reply(question("Now?", EARLIER))
    assert (reply.text, reply.steps, reply.replayed) == ("v2 ['Hi', 'Now?']", STEPS, True)
    assert (await agent.reply(question("Alone"))).text == "v2 ['Alone']"
    # With a user, a hand-off would reach real staff.
    assert [history["external_user_id"] for history in codeer.histories.values()] == [None, None]
    assert (meter.pending.agent_calls, codeer.created_cases) == (3, [])


async def test_a_broken_stream_fails_and_is_retried_in_a_new_chat(codeer, described):
    codeer.broken_streams = 2
    assert "before its end" in (await failure((await described()).reply(question()))).cause
    reply = await (await described(retries=1)).reply(question("Once"))
    assert (reply.text, reply.steps) == ("v2 heard: Once", ())


async def test_a_chat_with_no_stored_reply_is_not_an_empty_reply(codeer, described):
    codeer.answer = lambda version, turns: (None, [])
    assert "no reply" in (await failure((await described()).reply(question()))).cause


@pytest.mark.parametrize("stamped", [True, False])
async def test_a_version_published_during_the_run_is_noticed(codeer, described, stamped):
    codeer.stamps_versions = stamped
    agent = await described()
    assert (await agent.reply(question("A"))).text == "v2 heard: A"
    codeer.publish(3)
    assert "Another version" in (await failure(agent.reply(question()))).cause


async def test_versions_are_listed_and_chosen_by_name(codeer, described):
    versions = await (await described("2")).versions()
    assert [(one.name, one.status) for one in versions] == [("v3", "draft"), ("v2", "published"), ("v1", "archived")]
    for typed in ("V3", "3", "latest", versions[0].id):
        assert (await (await described(typed, eval_runs=True)).describe()).reported == "v3"
    with pytest.raises(UserError, match='no version "v9"'):
        await described("v9")
    with pytest.raises(UserError, match="eval_runs = true"):
        await described("v3")
    codeer.publish(None)
    with pytest.raises(UserError, match="no published version"):
        await described()


async def test_a_draft_keeps_its_description_when_published_and_shows_no_credential(codeer, described):
    draft = await (await described("v3", eval_runs=True)).describe()
    assert draft != await (await described()).describe()
    codeer.publish(3)
    assert draft == await (await described()).describe()
    assert (draft.model, draft.instructions) == ("model-a", "Prompt 3")
    assert "credential" not in draft.model_dump_json()


async def test_a_draft_is_asked_through_a_marked_case_that_is_then_deleted(codeer, described):
    codeer.answer = lambda version, turns: (f"v{version} {turns}", CALLS)
    theirs = codeer.add_case("Now?")
    agent = await described("v3", eval_runs=True)
    reply = await agent.reply(question("Now?"))
    assert (reply.text, reply.steps) == ("v3 ['Now?']", STEPS)
    assert [case["meta"] for case in codeer.created_cases] == [{"codeer-bot-test": True}]
    assert (list(codeer.cases), codeer.histories) == ([theirs], {})
    assert "earlier turns" in (await failure(agent.reply(question(history=EARLIER)))).cause


async def test_an_eval_run_without_steps_hides_them(codeer, described):
    codeer.eval_result = {"reasoning_steps": None}
    assert (await (await described("v1", eval_runs=True)).reply(question())).steps is None


@pytest.mark.parametrize(
    ("result", "timeout", "cause"),
    [
        ({"status": "FAILED"}, 30, "without a reply"),
        ({"agent_history_id": "another"}, 30, "Another version"),
        ({"id": "someone-elses"}, 1, "did not answer within"),
    ],
)
async def test_only_our_finished_result_on_that_version_counts(codeer, described, result, timeout, cause):
    codeer.eval_result = result
    agent = await described("v3", eval_runs=True, timeout=timeout)
    assert cause in (await failure(agent.reply(question()))).cause
    assert not codeer.cases


async def test_access_problems_stop_the_run(codeer, described, monkeypatch):
    codeer.allowlist = ["tester"]
    failed = await failure((await described()).reply(question()))
    assert failed.stops_run and "external_user_id" in failed.cause
    assert (await (await described(external_user_id="tester")).reply(question())).text
    monkeypatch.setenv("CODEER_API_KEY", "revoked")
    failed = await failure(described())
    assert failed.stops_run and "refused the key" in failed.cause


async def test_an_error_code_is_a_failure_even_with_http_200(codeer, described):
    codeer.faults["/versions"] = [error(200, 10005, "Broke"), error(200, 10005), error(429, 0)]
    assert (await failure(described())).detail == "Broke"
    await described(retries=1)


@pytest.mark.parametrize("version", ["current", "v3"])
async def test_a_call_that_left_only_a_marker_is_a_step_and_no_text(codeer, described, version):
    codeer.answer = lambda number, turns: ("<tool id=k1>http_request</tool>Done.", [])
    reply = await (await described(version, eval_runs=True)).reply(question())
    assert (reply.text, [step.name for step in reply.steps]) == ("Done.", ["http_request"])


def test_a_call_that_left_only_its_result_is_a_step():
    returned = {"tool_name": "http_request", "tool_call_id": "k1", "content": "sent"}
    [step] = steps_of([Part.model_validate({"id": 1, "part_kind": "tool-return", "content": returned})])
    assert (step.name, step.arguments, step.result) == ("http_request", NOT_SHOWN, "sent")
