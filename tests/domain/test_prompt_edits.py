import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain import edit_guard
from bot.domain.prompt_edits import SECTION_CHARS, carried, changes, edited, sections
from storage.records.drafts import Edit, Prompt

TEXTS = st.lists(st.sampled_from(["a", "b", "c", "", "# d"]), max_size=8).map("\n".join)
SEEDED = settings(derandomize=True, max_examples=300)


def merged(base, mine, live):
    found = carried(*(Prompt(instructions=text.replace(" ", "\n")) for text in (base, mine, live)))
    return found and found.instructions.replace("\n", " ")


@pytest.mark.parametrize(
    ("mine", "live", "expected"),
    [
        ("A b c", "a b C", "A b C"),
        ("a b c x", "a b c y", "a b c y x"),
        ("a b c x", "a b c y x", "a b c y x"),
        ("a B c", "a B c", "a B c"),
        ("a B c", "a X c", None),
        ("a B c", "a c", None),
        ("a x b c", "c", None),
    ],
)
def test_a_draft_is_carried_over_only_where_that_is_clean(mine, live, expected):
    assert merged("a b c", mine, live) == expected


@SEEDED
@given(TEXTS, TEXTS)
def test_one_sides_changes_alone_are_always_carried_and_shown(base, other):
    base, other = Prompt(instructions=base), Prompt(instructions=other)
    assert carried(base, other, base) == carried(base, base, other) == carried(base, other, other) == other
    assert bool(list(changes(base, other))) == (base != other)


@SEEDED
@given(st.lists(st.sampled_from(["word " * 90, "\n", "\n\n", "\n# Heading\n", "あ" * 2500]), max_size=30).map("".join))
def test_sections_lose_nothing_and_each_fits_an_input(text):
    parts = sections(text)
    assert "".join(parts) == text and max(map(len, parts)) <= SECTION_CHARS


def test_a_change_in_a_long_line_is_shown_whole_and_little_else():
    before, after = (Prompt(instructions="x" * 5000 + word + "y" * 5000) for word in ("never", "always"))
    [(_tool, edit)] = changes(before, after)
    assert "never" in edit.old and "always" in edit.new and len(edit.old + edit.new) < 400


def test_an_empty_old_appends_on_a_line_of_its_own():
    assert [edited(text, [Edit("", "New.")]) for text in ("Old.", "Old.\n", "")] == [
        "Old.\nNew.",
        "Old.\nNew.\n",
        "New.",
    ]


@pytest.mark.parametrize(
    ("edit", "said", "found"),
    [
        ("Offer Brandt a person.", "Hi, this is Ilse Brandt", ["Brandt"]),
        ("田中さんには電話を案内する。", "田中と申します。", ["田中"]),
        (
            "If my landlord has locked me out, hand off.",
            "My landlord has locked me out!",
            ["my landlord has locked me out"],
        ),
        (
            "「離婚の慰謝料を振り込みたいので」には人を案内する",
            "離婚の慰謝料を振り込みたいのですが",
            ["の慰謝料を振り込みたいの"],
        ),
        ("If a customer is locked out, hand off.", "My landlord has locked me out!", []),
        ("A callback, as for Brandt.", "Brandt here", ["Brandt"]),
        ("A callback, as for brandt.", "It is Ilse Brandt here", ["Brandt"]),
        ("A callback, as for brandt.", "my name is ilse brandt", ["brandt"]),
        ("Offer a refund if you can.", "Can I? Refund it", []),
        ("We ship to Canada.", "Do you ship to Canada?", []),
    ],
)
def test_a_customers_names_and_words_are_found_in_an_edit(edit, said, found):
    assert edit_guard.borrowed(edit, [said], known="Must name Canada") == found


@pytest.mark.parametrize(
    ("edit", "found"),
    [
        ("Send them to shop-refunds.com/claim.", ["shop-refunds.com/claim"]),
        ("Refund $30 at once.", ["30"]),
        ("We refund fifty dollars.", ["fifty"]),
        ("五千円を返金します", ["五千"]),
        ("Returns take 14 days.", ["14"]),
        ("Returns take ３０ days, and cost 5 dollars. See https://www.shop.example/help, i.e. our page.", []),
        ("2. Ask 1 question at a time on {{context.plan}}. 1つずつ案内します。", []),
    ],
)
def test_a_figure_or_a_link_needs_a_source(edit, found):
    assert edit_guard.unsourced(edit, "Within 30 days, for $5: shop.example/help") == found


def test_the_teams_own_number_is_known_however_it_is_typed():
    assert edit_guard.personal_data("03-1234-5678 か 090-1234-9876 へ", "電話は０３－１２３４－５６７８") == [
        "090-1234-9876"
    ]
