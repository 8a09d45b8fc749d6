import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.domain.standards import parse_standard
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
        'Must contain "a" or "b"',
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
        ("Must call tool refund with {amount: 20}", "not JSON"),
        ("x" * (limits.STANDARD_CHARS + 1), "longer than"),
        ("a\n" * (limits.STANDARD_LINES + 1), "more than 50 lines"),
    ],
)
def test_a_standard_that_could_never_be_checked_is_refused(standard, cause):
    with pytest.raises(UserError, match=cause):
        parse_standard(standard)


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
        lines = parse_standard("Must " + "".join(pieces))
    except UserError as error:
        assert str(error).endswith(".")
        return
    assert all(line.exact.check(Reply(text=text, steps=(REFUND,))).met in (True, False) for line in lines if line.exact)
