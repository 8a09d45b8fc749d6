"""A verdict or a correction is reused only for the very same thing."""

from dataclasses import replace

import pytest

from bot.grading.task import GradingTask
from storage.records import suite
from storage.records.conversation import Reply, ToolStep, Turn

CASE, TESTER = suite.CaseContent(input="Where is it?"), suite.TesterContent(name="tone")
TASK, REPLY = (
    GradingTask(case=CASE, tester=TESTER, standard="Must be kind", model="judge"),
    Reply(text="It has shipped.", steps=()),
)


@pytest.mark.parametrize(
    "change",
    [
        {"model": "judge-2"},
        {"tester": replace(TESTER, instructions="Be strict.")},
        {"tester": replace(TESTER, sees_steps=True)},
        {"case": replace(CASE, expected_output="Sorry.")},
    ],
)
def test_another_way_of_judging_needs_new_verdicts_but_keeps_corrections_and_exact_grades(change):
    other, exact = replace(TASK, **change), replace(TASK, standard='Must contain "shipped"')
    assert other.grading_key != TASK.grading_key
    assert other.reply_key(REPLY) == TASK.reply_key(REPLY)
    assert replace(exact, **change).grading_key == exact.grading_key


@pytest.mark.parametrize(
    ("task", "reply"),
    [
        (replace(TASK, standard="Must be brief"), REPLY),
        (replace(TASK, case=replace(CASE, input="Has it shipped?")), REPLY),
        (replace(TASK, case=replace(CASE, history=(Turn("user", "I cancelled it."),))), REPLY),
        (TASK, replace(REPLY, text="It is lost.")),
        (TASK, replace(REPLY, steps=(ToolStep(name="refund", arguments={}),))),
        (TASK, replace(REPLY, steps=None)),
    ],
)
def test_another_standard_conversation_or_reply_shares_nothing(task, reply):
    assert task.reply_key(reply) != TASK.reply_key(REPLY)


def test_notes_names_bullets_and_timings_cost_no_new_verdict():
    same = GradingTask(
        case=replace(CASE, note="Seen twice"),
        tester=replace(TESTER, name="manners"),
        standard="- Must be kind\n",
        model="judge",
    )
    assert (same.grading_key, same.reply_key(replace(REPLY, seconds=2, tokens_out=9))) == (
        TASK.grading_key,
        TASK.reply_key(REPLY),
    )
