import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.slack.message_text import read_message
from storage.records.flags import Message


def text_of(**fields):
    return read_message({"ts": "1.000100", "user": "U1", **fields}).text


def section(*leaves):
    elements = [{"type": "text", "text": leaf} if isinstance(leaf, str) else leaf for leaf in leaves]
    return {"type": "rich_text_section", "elements": elements}


def rich(*elements):
    return {"type": "rich_text", "elements": list(elements)}


def test_authors_and_files():
    shared = {"ts": "1.10", "user": "U1", "subtype": "file_share", "text": "a\x00", "files": [{"name": "shot.png"}]}
    assert read_message(shared) == Message(id="1.10", author="U1", from_bot=False, text="a\ufffd", files=("shot.png",))
    assert read_message({"ts": "2", "user": "U2", "bot_id": "B2", "text": "b"}) == Message(
        id="2", author="U2", from_bot=True, text="b"
    )
    assert read_message({"ts": "3", "bot_id": "B3", "text": "c"}) == Message(
        id="3", author="B3", from_bot=True, text="c"
    )


@pytest.mark.parametrize("subtype", ["channel_join", "bot_add", "assistant_app_thread", "tombstone", "message_changed"])
def test_housekeeping_is_not_a_message(subtype):
    assert read_message({"ts": "1", "user": "U1", "subtype": subtype, "text": "x"}) is None


@pytest.mark.parametrize(
    ("stored", "plain"),
    [
        ("<@U2|kei> <!here> <#C1|help> <!subteam^S1|@ops>", "@U2 @here #help @ops"),
        ("<https://example.com/?a=1&amp;b=2|Terms>", "Terms (https://example.com/?a=1&b=2)"),
        ("<mailto:a@example.com|a@example.com> <tel:0312345678|03-1234-5678>", "a@example.com 03-1234-5678"),
        ("<http://example.com|example.com> <https://example.com>", "example.com https://example.com"),
        ("&lt;@U2&gt; &amp;lt;", "<@U2> &lt;"),
    ],
)
def test_stored_markup(stored, plain):
    assert text_of(text=stored) == plain


def test_blocks_replace_the_notification_line():
    blocks = [
        {"type": "header", "text": {"type": "plain_text", "text": "Returns"}},
        rich(
            section({"type": "user", "user_id": "U2"}, " <b> ", {"type": "emoji", "name": "+1", "unicode": "1f44d"}),
            {"type": "rich_text_list", "style": "ordered", "elements": [section("Pack"), section("Send")]},
        ),
        {"type": "table", "rows": [[{"type": "raw_text", "text": "Fee"}, None, rich(section("¥500"))]]},
        {"type": "section", "fields": [{"type": "mrkdwn", "text": "Q&amp;A"}]},
        {"type": "actions", "elements": [{"type": "button", "text": {"type": "plain_text", "text": "Like"}}]},
        {"type": "markdown", "text": "**Thanks**"},
        {"type": "hologram", "beam": 3},
    ]
    expected = "Returns\n@U2 <b> 👍\n1. Pack\n2. Send\nFee |  | ¥500\nQ&A\n**Thanks**"
    assert text_of(text="New reply", blocks=blocks) == expected


def test_attachments_and_forwarded_messages_are_read_and_link_previews_are_not():
    attachments = [
        {"title": "Order", "fields": [{"title": "State", "value": "Sent"}], "fallback": "unused"},
        {"fallback": "Only this"},
        {"from_url": "https://example.com", "text": "A page"},
        {
            "is_share": True,
            "from_url": "https://example.com/archives/C1/p1",
            "text": "Forwarded",
            "message_blocks": [{"message": {"blocks": [rich(section("Forwarded"))]}}],
        },
    ]
    assert text_of(text="Look", attachments=attachments) == "Look\nOrder\nState: Sent\nOnly this\nForwarded"


KEYS = st.sampled_from(["type", "text", "elements", "blocks", "rows", "fields", "unicode", "indent", "url", "message"])
WORDS = st.sampled_from(["rich_text_section", "rich_text_list", "table", "emoji", "link", "mrkdwn", "d800", "<\x00|>"])
JUNK = st.recursive(
    st.none() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(JUNK)
def test_any_shape_gives_storable_text(junk):
    text = text_of(text=junk, blocks=[junk, rich(junk, section(junk))], attachments=[junk], files=junk, subtype=junk)
    assert b"\x00" not in text.encode()


def test_long_and_deep_payloads_finish():
    block = {"type": "mrkdwn", "text": "deep"}
    for _ in range(5000):
        block = {"type": "context", "elements": [block]}
    assert text_of(text="<" * 500_000, blocks=[block]) == "<" * 500_000
