import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.stand_in.kit import actions, button, field, modal, option, plain, rich, section
from tests.support.slack.rules import problems, view_problems


def choices(count):
    return [option(f"O{number}") for number in range(count)]


@pytest.mark.parametrize(
    ("limit", "build"),
    [
        (50, lambda n: [{"type": "divider"}] * n),
        (3000, lambda n: [section("あ" * n)]),
        (2000, lambda n: [section("x" * 3000)] * 3 + [section("x" * n)]),
        (10, lambda n: [{"type": "section", "fields": [plain("x")] * n}]),
        (2000, lambda n: [{"type": "section", "fields": [plain("x" * n)]}]),
        (150, lambda n: [{"type": "header", "text": plain("x" * n)}]),
        (10, lambda n: [{"type": "context", "elements": [plain("x")] * n}]),
        (25, lambda n: [actions(*(button("x", str(each)) for each in range(n)))]),
        (255, lambda n: [section("x", block_id="x" * n)]),
        (75, lambda n: [actions(button("x" * n))]),
        (2000, lambda n: [actions(button("x", value="x" * n))]),
        (5, lambda n: [actions({"type": "overflow", "options": choices(n)})]),
        (10, lambda n: [field("A", "checkboxes", options=choices(n))]),
        (100, lambda n: [field("A", "static_select", options=choices(n))]),
        (100, lambda n: [field("A", "static_select", option_groups=[{"label": plain("G"), "options": choices(n)}])]),
        (75, lambda n: [field("A", "radio_buttons", options=[{**option("x"), "text": plain("x" * n)}])]),
        (75, lambda n: [field("A", "radio_buttons", options=[{**option("x"), "value": "x" * n}])]),
        (150, lambda n: [field("A", placeholder=plain("x" * n))]),
        (3000, lambda n: [field("A", initial_value="x" * n)]),
        (3000, lambda n: [field("A", max_length=n)]),
        (300, lambda n: [actions(button("x", confirm={"title": plain("Sure?"), "text": plain("x" * n)}))]),
    ],
)
def test_blocks_pass_at_a_limit_and_fail_just_past_it(limit, build):
    assert problems(build(limit), "message") == []
    assert len(problems(build(limit + 1), "message")) == 1


@pytest.mark.parametrize(
    ("blocks", "reason"),
    [
        ([section("")], "must not be empty"),
        ([rich({"type": "text", "text": ""})], "must not be empty"),
        ([actions()], "must not be empty"),
        ([{"type": "section"}], "needs text or fields"),
        ([{"type": "banner"}], "'banner' is not allowed"),
        ([section("x", colour="red")], "unknown key colour"),
        ([section("x", accessory=None)], "not allowed"),
        ([{"type": "header", "text": section("x")["text"]}], "'mrkdwn' is not allowed"),
        ([actions({"type": "multi_static_select", "options": choices(2)})], "not allowed"),
        ([section("x", block_id="same")] * 2, "duplicate block_id"),
        ([actions(button("A"), button("B"))], "duplicate action_id"),
        ([field("A", "static_select", options=choices(2), initial_option=option("Z"))], "initial option"),
        ([field("A", "checkboxes", options=choices(2), initial_options=[])], "must not be empty"),
        ([field("A", "file_input")], "modals only"),
    ],
)
def test_malformed_blocks_are_refused(blocks, reason):
    [problem] = problems(blocks, "message")
    assert reason in problem


@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (modal(title=plain("x" * 25)), "at most 24"),
        (modal(private_metadata="x" * 3001), "at most 3000"),
        (modal(*[section("x")] * 101), "at most 100"),
        (modal(*[section("あ" * 3000)] * 28), "view_too_large"),
        ({"type": "modal", "title": plain("x"), "blocks": [field("A")]}, "submit is required"),
        ({"type": "home", "title": plain("x"), "blocks": []}, "unknown key title"),
    ],
)
def test_malformed_views_are_refused(view, reason):
    [problem] = view_problems(view)
    assert reason in problem


KEYS = st.sampled_from(["type", "text", "elements", "element", "label", "options", "value", "accessory", "blocks"])
LEAVES = st.none() | st.integers() | st.sampled_from(["", "section", "actions", "input", "plain_text", "overflow"])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=10))
def test_junk_is_named_rather_than_raised(junk):
    assert problems([{"type": "actions", "elements": junk}], "modal")
    assert view_problems(junk)
