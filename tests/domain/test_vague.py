import pytest

from bot.domain.vague_lines import advice, is_vague


@pytest.mark.parametrize(
    "line",
    [
        "Should answer well",
        "The reply must be good.",
        "Be helpful and accurate",
        "Shouldn’t make mistakes",
        "Must respond appropriately to the customer's question",
        "適切に回答すること",
        "ちゃんと答える",
        "お客様の質問に正しく答えてください。",
        "いい感じに対応する",
        "間違えないこと",
    ],
)
def test_a_line_that_names_only_a_quality_is_vague(line):
    assert is_vague(line)


@pytest.mark.parametrize(
    "line",
    [
        "Must be polite",
        "Must answer the question",
        "Must give the correct return window of 30 days",
        'Must contain "good"',
        "Must wish the customer well",
        "Must say goodbye",
        "返品期限を正しく案内する",
        "敬語で答える",
        "",
    ],
)
def test_a_line_that_names_something_to_look_for_is_not(line):
    assert not is_vague(line)


def test_the_better_wording_fits_the_line():
    assert "Name the fact" in advice("Must be correct")
    assert "Name what the reply must do" in advice("Should answer well")
