"""Standards as people write them. An exact check is shown after "code:"."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.standards import joined_standards, parse_standard, read_standard
from storage.records.conversation import Reply


def checks(standard):
    return ["code: " * bool(line.exact) + line.text for line in parse_standard(standard)]


@pytest.mark.parametrize(
    ("standard", "expected"),
    [
        (
            "The reply must not:\n- Promise a refund\n- Quote a date\n\nIt may, but need not:\n- Offer a voucher",
            ["The reply must not: Promise a refund", "The reply must not: Quote a date"],
        ),
        (
            "【禁止事項】\n・返金を約束する\n・納期を断定する",
            ["【禁止事項】: 返金を約束する", "【禁止事項】: 納期を断定する"],
        ),
        ("must not:\npromise a refund\nMust be polite", ["must not: promise a refund", "Must be polite"]),
        ("## Never\n- Blame\n\nMust give a date", ["Never: Blame", "Must give a date"]),
        ("1. Must not:\n- swear\n2. Is polite", ["Must not: swear", "Is polite"]),
        ("Any of:\n- a call\n- a chat\n- a mail\nIs polite", ["Any of: a call / a chat / a mail", "Is polite"]),
        ("次のいずれかを満たす\n・電話\n・チャット", ["次のいずれかを満たす: 電話 / チャット"]),
        ('Must contain any of:\n- "a"\n- "b"', ['code: Must contain any of: "a" / "b"']),
        (
            "Must not do any of these:\n- swear\n- lie",
            ["Must not do any of these: swear", "Must not do any of these: lie"],
        ),
        ("Optional:\n- a voucher\n【任意】\n・クーポン", []),
        ("May offer a voucher\nMay offer up to 10%\nOffers a call (optional)", ["May offer up to 10%"]),
        ("Must be polite\n---\nMust be brief", ["Must be polite", "Must be brief"]),
        ("Must say that it is paid to the\noriginal card.", ["Must say that it is paid to the original card."]),
        ("・返金の条件として、\nレシートが必要と伝える", ["返金の条件として、レシートが必要と伝える"]),
        ("返金を約束しない\n※不良品は除く\n謝る", ["返金を約束しない / ※不良品は除く", "謝る"]),
        ("Is polite\n5 = warm\n1 = rude", ["Is polite / 5 = warm / 1 = rude"]),
        ("丁寧さ\n- 5点: とても丁寧\n- 1点: 失礼", ["丁寧さ: 5点: とても丁寧 / 1点: 失礼"]),
        ("3、4日以内に届くと伝える", ["3、4日以内に届くと伝える"]),
        (
            'Must explain returns\n  - 30 days\n  - Must contain "x"',
            ["Must explain returns: 30 days", 'code: Must contain "x"'],
        ),
        ("Must be polite\n- Must give a date", ["Must be polite", "Must give a date"]),
        ('If they are angry:\n- Must contain "sorry"', ['If they are angry: Must contain "sorry"']),
        ('Must not contain "refund"\n※ unless they ask', ['Must not contain "refund" / ※ unless they ask']),
        ('Must contain "a"\n※返金を約束しないこと', ['code: Must contain "a"', "返金を約束しないこと"]),
    ],
)
def test_a_standard_is_read_as_a_person_reads_it(standard, expected):
    assert checks(standard) == checks(standard.replace("\n", "\r\n") + "\r\n") == expected


@pytest.mark.parametrize(
    "standard",
    [
        'Must not:\n- contain "refund"',
        'Must not:\n- Must not contain "refund"',
        'Banned phrases\n- "refund"',
        'Fails if the reply:\n- contains "refund"',
        "【禁止】\n・「refund」を含む",
        "■禁止ワード\n・「refund」",
    ],
)
def test_an_exact_form_under_a_ban_is_a_ban(standard):
    [line] = parse_standard(standard)
    assert [line.exact.check(Reply(text=text)).met for text in ("A refund.", "No.")] == [False, True]


def test_a_stored_line_that_would_now_be_refused_is_never_met():
    [line] = parse_standard('Must not:\n- Must contain "refund"')
    assert [line.exact.check(Reply(text=text)).met for text in ("A refund.", "No.")] == [None, None]


def test_new_lines_never_land_under_an_old_heading():
    assert checks(joined_standards("Must not:\n- lie", "- Offers a call")) == ["Must not: lie", "Offers a call"]


LINES = st.sampled_from(
    [
        *(
            "Must not:",
            "Any of:",
            "【禁止】",
            "# Tone",
            "**Rules**",
            "If asked:",
            "Notes:",
            "---",
            "",
            "※ but",
            "5 = good",
        ),
        *("Must be kind", "offers a call", "謝る", "says that the", "ただし除く"),
    ]
)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["", "- ", "  - ", "1. ", "・", "    "]), LINES), max_size=8))
def test_no_demand_is_ever_lost(lines):
    reading = read_standard("\n".join(map("".join, lines)))
    said = " ".join(line.text for line in reading.lines)
    for demand in ("Must be kind", "offers a call", "謝る"):
        assert (demand in said) == any(line == demand for _marker, line in lines)
