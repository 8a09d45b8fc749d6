from hypothesis import given, settings
from hypothesis import strategies as st

from bot.reports.differences import MOST_UNITS, marked, passages


def changed(before, after):
    return tuple([piece.text for piece in side if piece.changed] for side in marked(before, after))


def test_whole_words_are_marked_and_nothing_around_them():
    assert changed("We refund within 30 days.", "We never refund within 300 days.") == (["30"], ["never", "300"])


def test_a_short_chance_match_does_not_split_a_change():
    assert changed("Please call a colleague today.", "Please expect a refund today.") == (
        ["call a colleague"],
        ["expect a refund"],
    )


def test_japanese_is_marked_by_word_though_it_has_no_spaces():
    assert changed("担当者からメールでご連絡します。", "担当者から電話でご連絡します。") == (["メール"], ["電話"])


def test_a_long_reply_is_marked_by_sentence():
    same = "One two three four five six seven eight nine ten. " * (MOST_UNITS // 10)
    assert changed(f"{same}It is red. {same}", f"{same}It is blue. {same}") == (["It is red."], ["It is blue."])


def test_a_huge_repetitive_reply_is_marked_as_a_whole():
    before, after = "a. b. " * 100_000 + "a.", "b. a. a. " * 100_000 + "b."
    assert changed(before, after) == ([before], [after])


texts = st.text("ab .\n　返金はカ!❤️", max_size=30)


@given(texts, texts)
@settings(derandomize=True, max_examples=200)
def test_no_text_is_lost_and_equal_texts_have_no_marks(before, after):
    assert ["".join(piece.text for piece in side) for side in marked(before, after)] == [before, after]
    assert changed(before, before) == ([], [])


def test_lines_far_from_a_change_are_skipped():
    lines = [f"Rule {number}" for number in range(20)]
    found = passages("\n".join([*lines, "Be brief."]), "\n".join([*lines, "Be kind."]))
    assert [(one.kind, "".join(piece.text for piece in one.pieces)) for one in found] == [
        ("same", "Rule 0\nRule 1"),
        ("skipped", ""),
        ("same", "Rule 18\nRule 19"),
        ("removed", "Be brief."),
        ("added", "Be kind."),
    ]
