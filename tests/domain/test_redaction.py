import re

import phonenumbers
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stdnum import luhn

from bot.domain.redaction import redact, redact_steps, redact_thread
from storage.records.conversation import ToolStep
from storage.records.flags import Gap, Message, Thread

EMAIL = r"person-\d{5}@example\.com"
JAPANESE = r"090-009\d-\d{4}"
AMERICAN = r"\+1 \d{3}-555-01\d\d"
CARD = r"4111 1100 0000 \d{4}"


@pytest.mark.parametrize(
    ("forms", "stand_in"),
    [
        (["taro@example.com", "TARO@Example.com", "ｔａｒｏ＠ｅｘａｍｐｌｅ．ｃｏｍ"], EMAIL),
        (["090-1234-5678", "09012345678", "０９０ー１２３４ー５６７８", "+81 90 1234 5678"], JAPANESE),
        (["080-2222-3333", "080・2222・3333", "0081 80 2222 3333"], JAPANESE),
        (["03-1234-5678", "03(1234)5678", "+81 (0)3-1234-5678"], JAPANESE),
        (["(415) 555-0132", "415.555.0132", "+1 415-555-0132", "1-415-555-0132"], AMERICAN),
        (["020 7946 0958", "+442079460958"], AMERICAN),
        (["4111 1111 1111 1111", "4111111111111111", "４１１１－１１１１－１１１１－１１１１"], CARD),
    ],
)
def test_one_value_has_one_stand_in_however_it_is_typed(forms, stand_in):
    [result] = {redact(f"それは{form}です") for form in forms}
    assert re.fullmatch(f"それは{stand_in}です", result)


def test_stand_ins_pass_a_form_s_checks():
    assert luhn.is_valid(redact("3782 822463 10005").replace(" ", ""))
    for line in range(300):
        assert phonenumbers.is_valid_number(phonenumbers.parse(redact(f"212-555-{line:04}")))


@pytest.mark.parametrize(
    "text",
    [
        "ORD-090-1234-5678, #4155552671 and 112-3456789-1234567",
        "My order number is 4242424242424242",
        "受付は09・10・11・12・13時、サイズは100・200・3000",
        "注文番号は09012345678です",
        "9400 4111 1111 1111 1111 90 and 1234-5678-9012",
        "2026-05-01 10:30 or 01-05-2026 12:00",
        "$1,234,567.89, １２，８００円, 〒060-0001 1-2-3, 02134-1234",
        "logo@2x.png for @U0123456789",
    ],
)
def test_other_numbers_survive(text):
    assert redact(text) == text


def test_neighbouring_numbers_are_kept_apart():
    result = redact("2026-05-01 090-1234-5678 03-1234-5678 and 4242 4242 4242 4242 12/27")
    assert re.fullmatch(f"2026-05-01 {JAPANESE} {JAPANESE} and {CARD} 12/27", result)


def test_a_thread_is_redacted_throughout_and_agrees_with_other_calls():
    address = "kei@example.org"
    step = ToolStep(
        name="find",
        arguments={"email": address},
        result={address: [{"phone": 4155552671, "order_id": 4242424242424242}]},
    )
    thread = Thread(
        messages=(
            Message(id="1", author=address, from_bot=False, text=address, files=(f"{address} 1.png",), steps=(step,)),
        ),
        flagged="1",
        gap=Gap.TOO_LONG,
    )
    email, phone = redact(address), redact("415-555-2671")
    clean = ToolStep(
        name="find", arguments={"email": email}, result={email: [{"phone": phone, "order_id": 4242424242424242}]}
    )
    expected = Thread(
        messages=(
            Message(id="1", author=email, from_bot=False, text=email, files=(f"{email} 1.png",), steps=(clean,)),
        ),
        flagged="1",
        gap=Gap.TOO_LONG,
    )
    assert redact_thread(thread) == expected == redact_thread(expected)
    assert step.arguments == {"email": address}


def test_a_field_s_name_says_what_its_number_is():
    others = {"contact_id": 4155552671, "orderId": "4242424242424242", "text": "12345678"}
    [step] = redact_steps([ToolStep(name="find", arguments={"phone": {"number": "4155552671"}}, result=others)])
    assert (step.arguments, step.result) == ({"phone": {"number": redact("415-555-2671")}}, others)


def test_steps_are_redacted_at_any_depth():
    data = [4242424242424242, True, 19.5, None]
    for _ in range(3000):
        data = {"next": data}
    data = redact_steps([ToolStep(name="deep", arguments=data)])[0].arguments
    for _ in range(3000):
        data = data["next"]
    assert data == [redact("4242424242424242"), True, 19.5, None]


def test_many_values_in_one_thread_stay_different():
    numbers = [f"212-555-{line:04}" for line in range(400)]
    messages = tuple(
        Message(id=str(at), author="U1", from_bot=False, text=number) for at, number in enumerate(numbers * 2)
    )
    texts = [message.text for message in redact_thread(Thread(messages=messages)).messages]
    assert len(set(texts)) == 400
    assert texts[:400] == texts[400:]


PIECES = ["090-1234-5678", "4242424242424242", "415 555 2671", "+44 20 7946 0958", "a@b.co", "tel ", "order ", "012"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, *"1 -+(.@x、\n"]) | st.characters(), max_size=8).map("".join))
def test_redacting_twice_changes_nothing_more(text):
    once = redact(text)
    assert redact(once) == once


@pytest.mark.parametrize("unit", ["1", "1-", "a.", "a@", "(1) "])
def test_long_repetitive_text_finishes(unit):
    text = unit * (60_000 // len(unit))
    assert redact(text) == text
