"""Only what the customer is told is graded, from every kind of agent."""

import pytest

from bot.domain.reasoning import without_reasoning
from tests.agents.asking import question, stream
from tests.agents.test_openai import says

HIDDEN = [
    "A voucher? Better not.\n</think>\n\nIt ships today.",
    "<think>A voucher?</think>It ships today.",
    "<thinking>A voucher?</thinking>\nIt ships today.",
    "<thought>A voucher?</thought>It ships today.",
    "[THINK]A voucher?[/THINK]It ships today.",
    "<|channel>thought\nA voucher?<channel|>It ships today.",
    "<|channel|>analysis<|message|>A voucher?<|end|><|start|>assistant<|channel|>final<|message|>It ships today.",
    '<details style="color:gray" open> <summary> Thinking... </summary>A voucher?</details>\nIt ships today.',
    "<think>They typed `</think>`. A voucher?</think>It ships today.",
    "<think>One.</think>It ships <think>A voucher?</think>today.",
    "<think>One.</think><think>Two.</think>It ships today.",
]


@pytest.mark.parametrize("text", HIDDEN)
def test_reasoning_is_taken_out(text):
    assert without_reasoning(text) == "It ships today."


@pytest.mark.parametrize(
    "text",
    [
        "Some models end their reasoning with </think> and then answer.",
        "Wrap it in `<think>` and `</think>`.",
        'Remove the "<thinking>" and "</thinking>" tags.',
        "<think> and </think> are tags.",
        "<think> is a tag that some models write.",
        "推論は </think> で終わります。",
        "```\n<think>like this</think>\n```",
        "<details><summary>Our terms</summary>No refunds.</details>",
    ],
)
def test_a_reply_that_mentions_a_tag_stays_whole(text):
    assert without_reasoning(text) == text


def test_reasoning_that_never_ends_leaves_no_reply():
    assert without_reasoning("<think>\nA voucher, perhaps") == ""


@pytest.mark.parametrize("text", HIDDEN[:2])
async def test_it_is_the_same_for_every_way_of_answering(serve, connect, text):
    halves, hosted = (text[:10], text[10:]), {"safe_to_test": True}
    answers = {
        "http": ({"answer": text}, {"body": {"q": "$input"}, "reply": "answer"}),
        "langgraph": ({"messages": [{"type": "ai", "content": text}]}, {}),
        "n8n": ({"output": text}, {}),
        "dify": (stream(*({"event": "message", "answer": one} for one in halves), {"event": "message_end"}), {}),
        "vercel": (stream(*({"type": "text-delta", "delta": one} for one in halves), {"type": "finish"}), {}),
    }
    tables = [
        {"kind": kind, "url": (await serve(answer)).address, **hosted, **more}
        for kind, (answer, more) in answers.items()
    ]
    tables.append({"kind": "openai", "base_url": (await serve(says(text))).address, "model": "m"})
    assert {(await connect(table).reply(question())).text for table in tables} == {"It ships today."}
