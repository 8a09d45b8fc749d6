import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.threads import candidate_replies, customer_of, read_thread
from storage.records.conversation import ToolStep, Turn
from storage.records.flags import STAFF, Message, Thread

BOTS = {"UAGENT", "BAGENT", "BRELAY", "BTICKETS"}


def thread(*lines):
    """Each line is "AUTHOR text"; a leading * marks the flagged one."""
    messages, flagged = [], ""
    for number, line in enumerate(lines, 1):
        author, _, text = line.removeprefix("*").partition(" ")
        messages.append(Message(id=str(number), author=author, from_bot=author in BOTS, text=text))
        flagged = str(number) if line.startswith("*") else flagged
    return Thread(messages=tuple(messages), flagged=flagged)


@pytest.mark.parametrize(
    ("lines", "history", "question", "reply", "comments"),
    [
        pytest.param(
            ["UC Hi", "UAGENT Hello", "US watching", "UC Refund?", "US VIP", "*UAGENT No", "UC Awful", "UAGENT Sorry"],
            ["user Hi", "assistant Hello"], "Refund?", "No", ["watching", "VIP", "Awful"],
            id="colleagues anywhere and a complaint afterwards",
        ),
        pytest.param(
            ["UAGENT Welcome", "UC Refund", "US Is this the VIP?", "UC for order 7", "*UAGENT No"],
            ["assistant Welcome"], "Refund\nfor order 7", "No", ["Is this the VIP?"],
            id="greeting and two messages in a row",
        ),
        pytest.param(
            ["UC Refund?", "UAGENT One", "*UAGENT Two", "BTICKETS Ticket 5 opened", "UAGENT Three"],
            [], "Refund?", "One\nTwo\nThree", [],
            id="split reply and an unrelated bot",
        ),
        pytest.param(
            ["UC Refund?", "UAGENT Let me check", "US this will go wrong", "*UAGENT No"],
            [], "Refund?", "Let me check\nNo", ["this will go wrong"],
            id="comment during a holding message",
        ),
        pytest.param(
            ["UC @UAGENT, Refund?", "UAGENT One", "US hmm", "*UAGENT Two"],
            [], "Refund?", "One\nTwo", ["hmm"],
            id="an agent that is called by name answers only callers",
        ),
        pytest.param(
            ["UC Refund?", "UAGENT No", "UD Do you ship to Osaka?", "*UAGENT Never"],
            [], "Do you ship to Osaka?", "Never", ["Refund?"],
            id="a second customer",
        ),
        pytest.param(
            ["UC Refund?", "UD Shipping?", "UAGENT @UC No", "*UAGENT Hi @UD, never"],
            [], "Shipping?", "Hi @UD, never", ["Refund?"],
            id="the reply names its addressee",
        ),
        pytest.param(
            ["UC Refund?", "US noted", "*UAGENT I cannot help, so I will ask @US"],
            [], "Refund?", "I cannot help, so I will ask @US", ["noted"],
            id="a handoff names a colleague",
        ),
        pytest.param(
            ["US Try it here", "UC @UAGENT　返品できますか", "*UAGENT いいえ"],
            [], "返品できますか", "いいえ", ["Try it here"],
            id="staff began the thread",
        ),
        pytest.param(
            ["BRELAY Can I return it?", "US VIP", "UAGENT Which?", "BRELAY Shoes", "US oh", "*UAGENT No", "BRELAY Bad"],
            ["user Can I return it?", "assistant Which?"], "Shoes", "No", ["VIP", "oh", "Bad"],
            id="relay",
        ),
        pytest.param(
            ["BTICKETS How can we help?", "UC @UXYZ Refund", "*BAGENT No"], [], "Refund", "No", [],
            id="another bot began the thread",
        ),
        pytest.param(
            [f"{STAFF} See below", "Customer Refund", "*UAGENT No"], [], "Refund", "No", ["See below"],
            id="marked as staff",
        ),
        pytest.param(["*UAGENT Buy now", "UC Spam"], [], "", "Buy now", ["Spam"], id="nobody asked"),
    ],
)  # fmt: skip
def test_who_said_what(lines, history, question, reply, comments):
    flagged = thread(*lines)
    reading = read_thread(flagged)
    assert reading.history == tuple(Turn(*turn.split(" ", 1)) for turn in history)
    assert (reading.input, reading.reply.text, reading.reply.id) == (question, reply, flagged.flagged)
    assert [comment.text for comment in reading.comments] == comments


def test_steps_are_those_of_the_whole_reply():
    old, first, second = (ToolStep(name=name, arguments={}) for name in ("old", "first", "second"))
    messages = (
        Message(id="1", author="UAGENT", from_bot=True, text="Hello", steps=(old,)),
        Message(id="2", author="UC", from_bot=False, text="Refund?"),
        Message(id="3", author="UAGENT", from_bot=True, text="", steps=(first,)),
        Message(id="4", author="UAGENT", from_bot=True, text="No", steps=(second,)),
    )
    assert read_thread(Thread(messages=messages, flagged="4")).steps == (first, second)


def test_a_flag_on_a_person_offers_the_replies_before_it_first():
    flagged = thread("UC a", "UAGENT b", "UC c", "UAGENT d", "BTICKETS e", "*US wrong", "UAGENT f")
    reading = read_thread(flagged)
    assert (reading.reply, reading.input, reading.history) == (None, "", ())
    assert [message.text for message in candidate_replies(flagged)] == ["d", "b", "f", "e"]
    assert customer_of(flagged) == "UC"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["UC", "US", STAFF, "UAGENT", "UAGENT", "BRELAY"]),
            st.sampled_from(["", "@UAGENT ", "@UC ", "@US ", "why? ", "one moment "]),
        ),
        max_size=10,
    ),
    st.integers(0, 10),
)
def test_the_agent_is_sent_only_earlier_words_of_one_customer_and_its_own(said, flagged):
    messages = tuple(
        Message(id=str(n), author=who, from_bot=who in BOTS, text=f"{start}<{n}>")
        for n, (who, start) in enumerate(said)
    )
    whole = Thread(messages=messages, flagged=str(flagged))
    reading = read_thread(whole)
    assert len(candidate_replies(whole)) == sum(message.from_bot for message in messages)
    words = reading.input + "".join(turn.content for turn in reading.history)
    for message in (message for message in messages if f"<{message.id}>" in words):
        assert int(message.id) < flagged
        assert message.author in {customer_of(whole), reading.reply.author} - {STAFF}
        assert f"<{message.id}>" not in reading.reply.text
        assert message not in reading.comments
