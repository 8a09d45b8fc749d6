from pathlib import Path

import pytest

from bot.agents.codeer.agent import Config
from bot.agents.codeer.feedback import negative_feedback
from bot.agents.codeer.suite import read_suite
from bot.calls.failures import CallFailed
from bot.domain.threads import read_thread
from storage.records.conversation import ToolStep, Turn
from storage.records.suite import CaseContent
from tests.agents.asking import EARLIER, failure, question
from tests.support.codeer_server import error, ok


@pytest.fixture
def poll(codeer, endpoints):
    async def poll(seen, found=None):
        found = [] if found is None else found
        async for feedback in negative_feedback(Config(**codeer.table), "support", Path(), endpoints, seen):
            found.append(feedback)
        return found

    return poll


@pytest.fixture
def suite(codeer, endpoints):
    return lambda: read_suite(Config(**codeer.table), "support", Path(), endpoints)


def complain(codeer, comment):
    codeer.add_feedback(history := codeer.add_history(("Hi", "No")), comment)
    return history


async def test_feedback_comes_with_its_conversation_and_steps(codeer, poll):
    step = ("http_request", {"order": 88}, {"state": "held"})
    history = codeer.add_history(("Hi", "Hello"), ("Order 88?", "It has shipped.", [step]), ("Really?", "Yes"))
    codeer.add_feedback(history, "It is on hold", reply=1)
    codeer.add_feedback(history, "Kind", reply=0, type="sys_helpful")
    [feedback] = await poll({})
    reading = read_thread(feedback.thread)
    assert (reading.history, reading.input, reading.reply.text) == (EARLIER, "Order 88?", "It has shipped.")
    assert (reading.steps, feedback.comment) == (
        (ToolStep(name=step[0], arguments=step[1], result=step[2]),),
        "It is on hold",
    )
    assert feedback.link == f"{codeer.url}/workspaces/workspace-1/histories/{history}"
    assert await poll({}) == [feedback]


@pytest.mark.parametrize("knows_filter", [True, False])
async def test_a_quiet_poll_reads_only_the_list_and_late_feedback_is_found(codeer, poll, knows_filter):
    codeer.knows_feedback_filter, seen = knows_filter, {}
    old = codeer.add_history(("A", "B"), ("C", "D"))
    for number in range(7):
        complain(codeer, str(number))
    assert len({feedback.key for feedback in await poll(seen)}) == 7
    codeer.requests.clear()
    assert await poll(seen) == []
    assert {request.path for request in codeer.requests} == {"/api/v1/external/histories"}
    codeer.add_feedback(old, "Late", reply=0)
    assert [feedback.comment for feedback in await poll(seen)] == ["Late"]
    codeer.add_feedback(old, "Later", reply=1)
    assert [feedback.comment for feedback in await poll(seen)] == ["Late", "Later"]


async def test_our_own_chats_and_cases_never_come_back(codeer, connect, poll, suite):
    for version in ("current", "v3"):
        agent = connect({**codeer.table, "safe_to_test": True, "eval_runs": True}, version)
        await agent.describe()
        await agent.reply(question())
    [chat], [case] = codeer.histories, codeer.created_cases
    codeer.add_feedback(chat, "Bad")
    codeer.cases[case["id"]] = case  # As a crash would leave it.
    assert (await poll({}), (await suite()).cases) == ([], ())


async def test_an_unreadable_conversation_holds_up_no_other_and_is_tried_again(codeer, poll):
    complain(codeer, "Readable")
    codeer.faults[f"/{complain(codeer, 'Stuck')}/messages"] = [error(404, 10003)]
    seen, found = {}, []
    with pytest.raises(CallFailed, match="404"):
        await poll(seen, found)
    assert [feedback.comment for feedback in found + await poll(seen)] == ["Readable", "Stuck"]


async def test_a_conversation_that_changes_between_pages_is_read_again(codeer, poll):
    stale = {"id": 1, "part_kind": "user-prompt", "content": {"content": "Stale"}}
    first_page = ok({"part_revision": "old", "page": {"total_records": 3}, "messages": [stale]})
    codeer.faults[f"/{complain(codeer, 'Bad')}/messages"] = [first_page]
    [feedback] = await poll({})
    assert [message.text for message in feedback.thread.messages] == ["Hi", "No"]


async def test_a_suite_has_its_labels_testers_and_each_pairs_standard(codeer, suite):
    content, tools = codeer.evaluators[0]["id"], codeer.add_evaluator("Tools", "Check {tool_steps}", "For actions")
    codeer.add_case("Refund?", {content: "- Says no", tools: ""}, ["billing"], expected_output="No", note="Why")
    for _ in range(120):
        codeer.add_case("Refund?", {tools: "- Looks it up"})
    read = await suite()
    first, last = read.cases[0], read.cases[-1]
    assert first.content == CaseContent(input="Refund?", expected_output="No", note="Why")
    assert (first.labels, first.standards) == (("billing",), {content: "- Says no", tools: ""})
    assert (len(read.cases), last.standards, read.labels) == (121, {tools: "- Looks it up"}, ("billing",))
    testers = [(tester.name, tester.description, tester.sees_steps) for tester in read.testers.values()]
    assert testers == [("Content Compliance", "", False), ("Tools", "For actions", True)]
    assert await suite() == read


async def test_earlier_turns_are_fetched_and_a_case_is_never_imported_without_them(codeer, suite):
    history = codeer.add_history(("A", "B"), ("C", "D"), ("E", "The bad reply"))
    target = codeer.parts(history, "user-prompt")[2]["conversation_id"]
    pointer = {"source_history_id": history, "target_conversation_id": target, "previous_conversation_count": 2}
    for change in ({}, {"previous_conversation_count": 6}, {"source_history_id": 1}, {"target_conversation_id": 1}):
        codeer.add_case("E", meta={"previous_conversations": pointer | change})
    codeer.add_case("See the photo", attachments=[{"id": "f1"}])
    read = await suite()
    turns = (Turn("user", "A"), Turn("assistant", "B"), Turn("user", "C"), Turn("assistant", "D"))
    assert [case.content.history for case in read.cases] == [turns[2:], turns]
    assert [case.input for case in read.left_out] == ["E", "E", "See the photo"]


async def test_an_unknown_form_is_a_failure_and_not_an_empty_suite(codeer, suite):
    codeer.faults["/cases"] = [ok({"rows": []}), ok({"cases": [{"id": "c1", "input": "Hi"}]})]
    codeer.assignments["c1"] = {}
    assert "does not know" in (await failure(suite())).cause
    assert [case.id for case in (await suite()).cases] == ["c1"]
