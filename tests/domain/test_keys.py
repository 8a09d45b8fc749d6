"""These values are in users' databases. A change to any of them loses corrections, baselines or approvals."""

import json
from dataclasses import dataclass

import pytest

from bot.agents.access import described_address
from bot.domain import keys
from bot.domain.text import digest
from bot.grading.task import GradingTask
from storage.records import suite
from storage.records.conversation import Reply, ToolStep, Turn
from storage.records.flags import Message
from tests.support.models import verdict

CASE = suite.CaseContent(
    input=" 返金は？\r\n", history=(Turn("user", "Hi"), Turn("assistant", "Hello ")), expected_output="14 days"
)
REPLY = Reply(
    text="No.",
    steps=(
        ToolStep(name="find", arguments={"id": 1}, result=[1.5, None]),
        ToolStep(name="x", arguments={}, result=None, answered=False),
    ),
)
TESTER = suite.TesterContent(name="t", description="d", instructions="Be strict", model="", sees_steps=True)
JUDGE_REQUESTS = {1: "9c4f7baf1d716af33bb6f66d", 2: "8008021358d4205d9b937bc8"}  # By the prompt's revision.


@pytest.mark.parametrize(
    ("standard", "stored"),
    [
        (
            '- Must be polite\nMust contain "x"',
            "75c9afc0a6832b144bcb4e8f 25424d6e760aaee3c31d65a4 35404ea29ffbe07ad74836a9 b0ab21e76e342e5850a50644",
        ),
        (
            'Must contain "x"',
            "fab84cd380aed1ced356ea6e cbac3643a5302cf124aa4b11 a62663ce40273e5adc26b45a 9472dae853c9d7771735725f",
        ),
        ("", "b182a8d12ba63bb21cf0570e d06c34117b0ac698d1dab1af b4b601cfd257e528b78e8208 4c982f88d74618207c65e3e4"),
    ],
)
def test_the_keys_of_a_grade(standard, stored):
    """The first and the last are of revision 2: raising that changes them. The reply's keys never change."""
    task = GradingTask(case=CASE, tester=TESTER, standard=standard, model="judge")
    reply_key = task.reply_key(REPLY)
    found = [
        task.grading_key,
        reply_key,
        task.reply_key(Reply(text="No.")),
        keys.verdict_key(reply_key, task.grading_key),
    ]
    assert found == stored.split()


def test_the_keys_of_cases_versions_and_flags():
    assert keys.conversation_key(CASE) == "9a1ccf13cc0012f6388a5cbc"
    version = {"kind": "openai", "model": "m", "instructions": "日本語", "tools": [], "revision": "abc"}
    assert keys.version_hash(version) == "6d250b6f0d22977b0791d58a"
    assert described_address("https://u:p@h/x?k=1") == "https://h/x?9dfd39ce543a5df4364a04af"
    assert keys.hidden_setting({"q": "$input"}, {"A": "b"}, {"K": "V"}, None) == "95e3fb3f00bea88f2d9b6e93"
    said = [
        Message(id="1", author="Customer", from_bot=False, text="Hi"),
        Message(id="2", author="Agent", from_bot=True, text="No"),
    ]
    assert keys.pasted_flag_key("C1", said) == "pasted C1 3c90be9a3b11871bd0858aca"
    assert (keys.slack_flag_key("C1", "1.2"), keys.codeer_flag_key("a", "b", "c")) == ("slack C1 1.2", "codeer:a:b:c")
    assert keys.stand_in_number("+81900", 0) == 0x1362AC4EABC595928A0C9B75


def test_a_record_can_gain_a_field_and_keep_its_keys():
    @dataclass(frozen=True)
    class LaterTurn(Turn):
        name: str = ""

    @dataclass(frozen=True)
    class LaterStep(ToolStep):
        seconds: float = 0

    def reply_key(turn, step):
        case = suite.CaseContent(input="Hi", history=(turn(role="user", content="Hello"),))
        return keys.reply_key(["x"], case, Reply(text="No.", steps=(step(name="find", arguments={}),)))

    assert reply_key(LaterTurn, LaterStep) == reply_key(Turn, ToolStep)


async def test_what_the_judge_is_sent_changes_only_with_the_revision(deployment, models):
    history = json.dumps([{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}])
    await deployment.cli("tester", "add", "handoff", "--instructions", "Be strict", "--sees-steps")
    await deployment.add_cases({"input": "a", "rubric": "Must be polite", "expected_output": "b", "history": history})
    (deployment.folder / "tools.json").write_text('[{"name": "find"}]')
    deployment.configure("agents.support", tools="tools.json")
    await deployment.run()
    assert digest(models.calls["judge"][0].body) == JUDGE_REQUESTS[keys.GRADING_REVISION]


async def test_a_new_judge_prompt_reuses_no_verdict_and_breaks_no_case(deployment, models, monkeypatch):
    await deployment.add_cases({"input": "a", "rubric": "Must be polite"})
    await deployment.run()
    monkeypatch.setattr(keys, "GRADING_REVISION", keys.GRADING_REVISION + 1)
    models.judge = lambda call: verdict(call, False)
    assert (await deployment.run()).each("grade") == {"a": "fail"}
    models.replies["a"] = "We can arrange a callback!"
    assert (await deployment.run()).each("change") == {"a": "unchanged"}
