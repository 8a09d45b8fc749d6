"""Any text gives a result or a clear error, and what we build from it is valid, and pings nobody."""

from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.demo.slack.blocks import mentions
from bot.domain.threads import read_thread
from bot.domain.timing import next_due, parse_timing
from bot.errors import UserError
from bot.intake.transcripts import split_transcript
from bot.slack import blocks, case_inputs, forms
from bot.slack.audience import OPERATOR
from bot.slack.commands import parse_command
from bot.slack.features.flags import card
from bot.slack.message_text import read_message
from bot.suite.standard_warnings import KnownTools
from storage.records import suite
from storage.records.flags import Flag, FlagState, Report, Thread
from tests.support.slack import rules

SEEDED = settings(derandomize=True, max_examples=120, deadline=None, database=None)
NOW = datetime(2027, 1, 1, tzinfo=UTC)
NASTY = ["<!channel>", "<@U0SAM>", "@here", "&", "<", "*", "`", "{0}", "\n", " ", "　", "Customer: ", "\nAgent: ", "😀"]


def texts(*pieces):
    short = st.lists(st.sampled_from([*NASTY, *pieces]) | st.text(max_size=4), max_size=10).map("".join)
    return st.builds(lambda text, times: text * times, short, st.sampled_from([1, 1, 1, 400]))


@SEEDED
@given(texts("run ", "--version", "=", '"', "“", "「", "—agent ", "&amp;"))
def test_commands(text):
    try:
        words, options = parse_command(text).arguments(("agent", "version"))
    except UserError as error:
        assert str(error).endswith(".")
    else:
        assert all(word.strip() for word in words)
        assert options.keys() <= {"agent", "version"}


@SEEDED
@given(
    st.sampled_from(["daily", "weekdays", "cron"]),
    st.lists(
        st.sampled_from(["*", "0", "2", "*/5", "1-5", "L", "60", "02:00", "UTC"]) | st.text(max_size=3), max_size=7
    ),
)
def test_timings(kind, words):
    try:
        cron, zone = parse_timing([kind, *words], "Asia/Tokyo")
    except UserError as error:
        assert str(error).endswith(".")
    else:
        assert next_due(cron, zone, NOW) > NOW


@SEEDED
@given(texts())
def test_every_builder(text):
    built = [
        blocks.header(text),
        blocks.section(text, blocks.button(text, "go", ask=text)),
        blocks.section(blocks.md("*{text}*", text=text)),
        blocks.section(blocks.prose(text)),
        blocks.context(text, blocks.link(f"https://example.com/{text}", text)),
        blocks.quote("Reply", text),
        forms.menu("menu", text, [blocks.option(number, text) for number in range(120)], 101),
        *forms.long_input("input", text, text),
    ]
    view = blocks.modal(text, built, submit=f"Save {text}")
    assert rules.view_problems(view) == []
    assert mentions(view) == mentions(blocks.Message(text).payload) == []


@SEEDED
@given(texts())
def test_a_text_of_any_length_comes_back_whole_from_an_untouched_form(text):
    view = blocks.modal("Form", forms.long_input("input", "Input", text))
    trimmed = {
        one["block_id"]: {"value": {"value": one["element"].get("initial_value", "").strip()}} for one in view["blocks"]
    }
    assert forms.Form(view | {"state": {"values": trimmed}}).long_text("input", text) == text


@SEEDED
@given(texts(), texts())
def test_cards_and_forms_from_any_messages_or_transcript(question, reply):
    raw = [{"ts": "1", "user": "U1", "text": question}, {"ts": "2", "bot_id": "B1", "text": reply}]
    for messages in (tuple(filter(None, map(read_message, raw))), split_transcript((question + reply)[:5000])):
        thread = Thread(messages=messages, flagged="2")
        flag = Flag(
            id=1,
            key="key",
            state=FlagState.OPEN,
            source=suite.Source(),
            thread=thread,
            reports=(Report(reporter="", comment=question, at=NOW),),
            created_at=NOW,
        )
        message = card.card(flag, OPERATOR, can_diagnose=True).payload
        assert (rules.problems(message["blocks"], "message"), mentions(message)) == ([], [])
        reading = read_thread(thread)
        values = case_inputs.Values(
            agent="support",
            content=suite.CaseContent(input=reading.input, note=reply),
            labels=[question],
            tester_ids=[1],
            standards={1: reply},
        )
        choices = case_inputs.Choices(
            agents=(),
            testers=[suite.Tester(id=1, revision=1, content=suite.TesterContent(name=question[:75]))],
            labels=[reply],
            tools=KnownTools(),
        )
        assert (
            rules.view_problems(blocks.modal("Add", case_inputs.draw(values, values, choices, "go"), submit="Save"))
            == []
        )
