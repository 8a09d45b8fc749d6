"""Some of our real messages and views, on made-up content, for Slack itself to validate."""

from datetime import UTC, datetime

from bot.slack import forms
from bot.slack.audience import OPERATOR
from bot.slack.blocks import Json, Message, actions, button, header, modal, option, section, select
from bot.slack.features.cases import fields
from bot.slack.features.flags.card import card
from bot.slack.pieces import tool_steps
from storage.records import flags
from storage.records.conversation import ToolStep
from storage.records.suite import CaseContent, Source, Tester, TesterContent

_QUESTION = "Can I get a refund? 返金できますか？ <&>"


def sample_messages() -> list[Message]:
    now = datetime.now(UTC)
    said = (flags.Message("1", "U1", False, _QUESTION), flags.Message("2", "B1", True, "Always! " * 500))
    source = Source("https://example.com/thread", "C1")
    flag = flags.Flag(
        1, "", flags.FlagState.OPEN, source, flags.Thread(said, "2"), (flags.Report("U1", "No.", now),), now
    )
    steps = tool_steps((ToolStep("find_order", {"id": 1}, "shipped"),), OPERATOR)
    return [card(flag, OPERATOR, can_diagnose=True), Message("Evidence", [section(_QUESTION), steps])]


def sample_views() -> list[Json]:
    testers = [Tester(number, 1, TesterContent(f"Tester {number}")) for number in range(1, 121)]
    values = fields.Values(
        "a", CaseContent(_QUESTION * 200), ["billing"], [1], {1: 'Must contain "x"'}, shareable=False
    )
    form = fields.draw(values, values, fields.Choices(["a", "b"], testers, ["billing"]), "redraw")
    upload = forms.field("file", "File", {"type": "file_input", "action_id": "value", "max_files": 1})
    controls = actions(
        select("filter", [option(1, "Any")], [1]), button("Delete", "delete", style="danger", ask="Really?")
    )
    return [modal("Add case", [*form, upload], submit="Save"), {"type": "home", "blocks": [header("Home"), controls]}]
