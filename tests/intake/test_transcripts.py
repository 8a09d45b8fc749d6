import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.threads import read_thread
from bot.errors import UserError
from bot.intake.transcripts import split_transcript, write_transcript
from storage.records.conversation import ToolStep
from storage.records.flags import Message, Thread

ASK, REPLY = "Can I return it?", "No.\nNote: sale items are final."


@pytest.mark.parametrize(
    "form",
    [
        "Customer: {}\nAgent: {}",
        "user: {}\r\n\r\nAI: {}",
        "**User:** {}\n**Support Bot**: {}",
        "お客様：{}\nボット：{}",
        "【お客様】{}\n【オペレーター】{}",
        "Q: {}\nA: {}",
        "Kei: {}\nShopBot: {}",
        "Customer: {}\nMia: {}",
        "You said:\n{}\nChatGPT said:\n{}",
        "[2026-05-01 10:32:05] Kei Sato: {}\n[2026-05-01 10:32:09] Mia: {}",
        "5/1/26, 10:32 - Kei: {}\n5/1/26, 10:33 - Shop: {}",
        "Visitor (10:32 AM): {}\nAgent (10:33 AM): {}",
        "Kei Sato  10:32 AM\n{}\n\nHelper APP  10:33 AM\n{}",
        "Kei Sato\n  10:32 AM\n{}\nHelper\nAPP\n  10:33 AM\n{}",
        "10:32\t佐藤\t{}\n10:33\tショップ\t{}",
        "```\nCustomer: {}\nAgent: {}\n```",
    ],
)
def test_forms_that_people_paste(form):
    messages = split_transcript(form.format(ASK, REPLY))
    assert [(said.id, said.from_bot, said.text) for said in messages] == [("1", False, ASK), ("2", True, REPLY)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "You can return it.\nNote: keep the receipt.\nTip: use the box. Any questions?",
        "Plan: Basic\nSeats: 3\nPlan: Pro\nSeats: 10",
        "Customer: Kei Sato\nPlan: Pro\nOrder: 7",
        "Pick one:\nA: refund\nB: exchange",
        "Check-in 15:00\nAt the desk\nCheckout 11:00\nLeave the key",
        "Open the app: tap Orders.\nContact support: any time.",
        "注意：返品は30日以内です。\n送料：500円",
        "Our FAQ says:\nQ: Can I return it?\nA: Yes.",
        '{"order": 7}',
    ],
)
def test_ordinary_messages_are_not_transcripts(text):
    assert split_transcript(text) == ()


def test_a_forwarded_conversation_keeps_its_comments_apart():
    messages = split_transcript("Look at this\n> User: Hi\n> there\n> Bot: Pick\n> A: one\n> Agent: I will take over")
    reading = read_thread(Thread(messages=messages, flagged="3"))
    assert (reading.input, reading.reply.text) == ("Hi\nthere", "Pick\nA: one")
    assert [comment.text for comment in reading.comments] == ["Look at this", "I will take over"]


def test_json_messages_keep_their_tool_steps_and_drop_the_system_prompt():
    call = {"id": "c1", "function": {"name": "find_order", "arguments": '{"id": 7}'}}
    entries = [
        {"role": "system", "content": "Be brief"},
        {"role": "user", "content": [{"type": "text", "text": ASK}, {"type": "image_url"}]},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": "not found"},
        {"role": "assistant", "content": REPLY},
    ]
    steps = (ToolStep(name="find_order", arguments={"id": 7}, result="not found"),)
    expected = (
        Message(id="1", author="Customer", from_bot=False, text=ASK),
        Message(id="2", author="Agent", from_bot=True, text=REPLY, steps=steps),
    )
    assert split_transcript(json.dumps(entries)) == split_transcript(json.dumps({"messages": entries})) == expected


def test_a_slack_thread_is_written_by_role():
    said = [("U1", False, ASK), ("U2", False, "VIP"), ("B1", True, "No.\nNote: final\nCustomer: that is you")]
    written = write_transcript(
        Message(id=str(at), author=author, from_bot=from_bot, text=text)
        for at, (author, from_bot, text) in enumerate(said)
    )
    assert written == f"Customer: {ASK}\n\nStaff: VIP\n\nAgent: No.\nNote: final\n\\Customer: that is you"


def test_too_many_turns_are_refused():
    with pytest.raises(UserError, match="2,000"):
        split_transcript("User: a\nBot: b\n" * 1001)


PIECES = ["\n", "\n", "\\", " ", "> ", "Customer:", "Agent: ", "Bot: ", "Q: ", "A: ", "Kei: ", "Note: ", "10:32", "```"]
TEXT = st.lists(st.sampled_from([*PIECES, "Kei ", "[AI]", "**", "why?"]), max_size=7).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["Customer", "Agent", "Staff"]), TEXT.map(str.strip)), max_size=4))
def test_a_written_transcript_splits_back_to_the_same_turns(turns):
    messages = tuple(
        Message(id=str(at), author=who, from_bot=who == "Agent", text=text) for at, (who, text) in enumerate(turns, 1)
    )
    assert split_transcript(write_transcript(messages)) == messages


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(TEXT | st.text(max_size=5), max_size=6).map("\n".join))
def test_any_text_gives_numbered_messages(text):
    messages = split_transcript(text)
    assert [message.id for message in messages] == [str(at + 1) for at in range(len(messages))]


@pytest.mark.parametrize("unit", ["a", " ", "[", "a:\n", "1:11 "])
def test_long_repetitive_text_finishes(unit):
    assert split_transcript(unit * (60_000 // len(unit)) + ":") == ()
