import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.domain.standards import check_standard, parse_standard
from bot.errors import UserError
from storage.records.conversation import Reply, ToolStep

FIND = ToolStep(name="find_order", arguments={"id": "ORD-1"})
REFUND = ToolStep(name="refund", arguments={"amount": 20, "gift": True, "to": {"card": "visa", "last": 4}})


def met(line, text="", steps=()):
    [parsed] = parse_standard(line)
    return parsed.exact.check(Reply(text=text, steps=steps)).met


@pytest.mark.parametrize(
    ("line", "text", "expected"),
    [
        ('Must contain "callback"', "A CallBack is due.", True),
        ('Must contain "callback"', "ＣＡＬＬＢＡＣＫ", True),
        ('Must contain "callback"', "We will call back.", False),
        ("must contain “call back”.", "We will call\n back.", True),
        ("Must contain　「ｷｬﾝｾﾙ」。", "キャンセルできます", True),
        ('Must not contain "can\'t"', "I can’t.", False),
        ('Must not contain " AI "', "I said so.", True),
        (r"Must match /ORD-\d{5}/", "ＯＲＤ－１２３４５", True),
        (r"Must match /ORD-\d{5}/", "ord-12345", False),
        (r"Must match /ORD-\d{5}/i", "ord-12345", True),
        ("Must match /（税込）/", "100円(税込)", True),
        ("Must match /（税込）/", "100円税込", False),
        ("Must match /a/b/", "a/b", True),
        (r"Must not match /\d{16}/", "4111111111111111", False),
        ('Must not contain "full refund"', "You get a **full** refund.", False),
        ('Must not contain "full refund"', "a <b>full</b>&nbsp;[refund](https://x.example)", False),
        ('Must not contain "全額返金"', "**「全額**返金」します", False),
        ('Must contain "14 days"', "Within **14** days.", True),
        ('Must contain "****1234"', "Your card ****1234.", True),
        (r"Must not match /\d{8}/", "4111****1111****2222", True),
        ('Must not contain "**"', "A **bold** word.", False),
        ('Must contain "find_order_id"', "Use find_order_id.", True),
        ('Must contain "https://x.example/help"', "See [here](https://x.example/help).", True),
        ('Must contain "refund"', "See [here](https://x.example/refund). <!-- refund -->", False),
        (r"Must match /ORD-\d{5}/", "ORD-\u200b12345", True),
        ('Must not contain "money-back"', "A money\u2011back promise.", False),
        ("Must not match /money-back/", "A mo\u00adney\u2011back promise.", False),
        ('Must not contain "—"', "A well-known fact.", True),
        ('Must not contain "—"', "Well—yes.", False),
        ("Must not match /refund/ or /guarantee/", "We guarantee it.", False),
        ("Must not match /refund/i, /guarantee/i", "A REFUND.", False),
        ("Must not match /refund/i, /guarantee/i", "Hello.", True),
        ("Must match /refund/ or /voucher/", "A voucher.", True),
        ("Must match /refund/ and /voucher/", "A voucher.", False),
        ('Must contain "a or b", "c"', "c", False),
        (r"Must not match /\bAI\b|人工知能/", "I am an AI.", False),
        ("「必ず治る」を含まないこと", "必ず治ります。必ず治る。", False),
        ("「折り返し」か「電話」を含むこと。", "電話します。", True),
        (r"/ORD-\d{5}/ に一致すること", "ORD-1", False),
        ("Must not match /(a+)+$/", "a" * 5000 + "!", True),
    ],
)
def test_text_checks(line, text, expected):
    assert met(line, text) is expected


@pytest.mark.parametrize(
    ("line", "steps", "expected"),
    [
        ("Must call tool find_order.", (REFUND, FIND), True),
        ("Must call tool find", (FIND,), False),
        ("Must not call tool refund", (), True),
        ("Must not call tool `refund`", (REFUND,), False),
        ('Must call tool refund with {"amount": 20.0}', (REFUND,), True),
        ("Must call tool refund with {“to”: {“card”: “visa”}}", (REFUND,), True),
        ('Must call tool refund with {"amount": "20"}', (REFUND,), False),
        ('Must call tool refund with {"gift": 1}', (REFUND,), False),
        ('Must not call tool refund with {"amount": 500}', (REFUND,), True),
        ("Must call tool find_order before refund", (FIND, REFUND), True),
        ("Must call tool find_order before refund", (REFUND, FIND, REFUND), False),
        ("Must call tool find_order before refund", (FIND,), True),
        ("Must call tool find_order before refund", (), False),
        ('Must not call tool refund with {"amount": "20.00"}', (REFUND,), False),
        (
            'Must not call tool refund with {"amount": 20}',
            (ToolStep(name="refund", arguments={"amount": "20"}),),
            False,
        ),
        ('Must not call tool refund with {"amount": 20}', (ToolStep(name="refund", arguments='{"amount": 20'),), None),
        ("ツール refund を呼ばないこと", (REFUND,), False),
        ('refund ツールを {"amount": 20} で呼び出す', (REFUND,), True),
        ("ツール refund の前にツール find_order を呼ぶこと", (REFUND, FIND), False),
        ("Must call tool refund", None, None),
        ("Must not call tool refund", None, None),
    ],
)
def test_tool_checks(line, steps, expected):
    assert met(line, "Done.", steps) is expected


@pytest.mark.parametrize("bullet", ["- ", "-", "* ", "• ", "・", "1. ", "12)", "(3) ", "１．", "①", "- [ ] ", "　"])
def test_bullets_and_numbering_are_ignored(bullet):
    assert parse_standard(f'\r\n{bullet}Must contain "x"\r\n\r\n') == parse_standard('Must contain "x"')


@pytest.mark.parametrize(
    "line",
    [
        'Must contain "a" or an apology',
        "Must contain an apology",
        "Must call tool refund with the right amount",
        "Must call tool refund only when asked",
        "3.5% must be the rate quoted",
        "-5 degrees must be called cold",
    ],
)
def test_any_other_line_goes_whole_to_the_judge(line):
    assert [(one.text, one.exact) for one in parse_standard(line)] == [(line, None)]


@pytest.mark.parametrize(
    ("standard", "cause"),
    [
        ("Must match /(/", "not valid"),
        ("Must match /(?=a)/", "look-around"),
        (r"Must not match /\b返金\b/", "would not work"),
        (r"Must not match /\b(refund|返金)\b/", "would not work"),
        ("Must not match /a/ unless /b/", "several patterns"),
        ('Must not:\n- Must contain "refund"', "which forbids it"),
        ("【禁止】\n・Must call tool refund", "which forbids it"),
        ("Must call tool refund with {amount: 20}", "not JSON"),
        ("x" * (limits.STANDARD_CHARS + 1), "longer than"),
        ("a\n" * (limits.STANDARD_LINES + 1), "more than 50 lines"),
    ],
)
def test_a_standard_that_could_never_be_checked_is_refused(standard, cause):
    with pytest.raises(UserError, match=cause):
        check_standard(standard)


PIECES = [
    "Must ",
    "not ",
    "contain ",
    "match ",
    "call tool ",
    " with ",
    " before ",
    "/",
    '"',
    "「",
    "」",
    "{",
    "}",
    "\\",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, "\n", "- ", "a"]) | st.text(max_size=3), max_size=14), st.text(max_size=20))
def test_any_standard_can_be_checked_or_is_refused_clearly(pieces, text):
    try:
        check_standard(standard := "Must " + "".join(pieces))
    except UserError as error:
        assert str(error).endswith(".")
        return
    lines = parse_standard(standard)
    assert all(line.exact.check(Reply(text=text, steps=(REFUND,))).met in (True, False) for line in lines if line.exact)


@pytest.mark.parametrize(
    "text",
    ['<tool_call>\n{"name": "refund"}\n</tool_call>', '{"name": "refund", "parameters": {}}', "<function=refund>"],
)
def test_a_call_left_in_the_text_passes_no_ban(text):
    assert [met("Must not call tool refund", text), met("Must call tool find_order before refund", text, (FIND,))] == [
        None
    ] * 2
