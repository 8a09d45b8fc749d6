"""A verdict or a correction is reused only for the very same thing."""

from dataclasses import replace

import pytest

from bot.grading.grader import GradingTask
from storage.records import suite
from storage.records.conversation import Reply, ToolStep, Turn

CASE, TESTER = suite.CaseContent("Where is it?"), suite.TesterContent("tone")
TASK, REPLY = GradingTask(CASE, TESTER, "Must be kind", "judge"), Reply("It has shipped.", ())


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
    assert other.basis != TASK.basis
    assert other.reply_key(REPLY) == TASK.reply_key(REPLY)
    assert replace(exact, **change).basis == exact.basis


@pytest.mark.parametrize(
    ("task", "reply"),
    [
        (replace(TASK, standard="Must be brief"), REPLY),
        (replace(TASK, case=replace(CASE, input="Has it shipped?")), REPLY),
        (replace(TASK, case=replace(CASE, history=(Turn("user", "I cancelled it."),))), REPLY),
        (TASK, replace(REPLY, text="It is lost.")),
        (TASK, replace(REPLY, steps=(ToolStep("refund", {}),))),
        (TASK, replace(REPLY, steps=None)),
    ],
)
def test_another_standard_conversation_or_reply_shares_nothing(task, reply):
    assert task.reply_key(reply) != TASK.reply_key(REPLY)


def test_notes_names_bullets_and_timings_cost_no_new_verdict():
    same = GradingTask(replace(CASE, note="Seen twice"), replace(TESTER, name="manners"), "- Must be kind\n", "judge")
    assert (same.basis, same.reply_key(replace(REPLY, seconds=2, tokens_out=9))) == (TASK.basis, TASK.reply_key(REPLY))
