"""Code decides a line only when no reading of the Standard would decide it otherwise."""

import pytest

from bot.domain.standards import check_standard, parse_standard, read_standard
from bot.errors import UserError
from storage.records.conversation import Reply


def decided(standard, text):
    """For each check: whether code finds it met, or "judge"."""
    return [line.exact.check(Reply(text=text)).met if line.exact else "judge" for line in parse_standard(standard)]


@pytest.mark.parametrize(
    "heading",
    [
        "やってはいけないこと",
        "してはいけないこと",
        "NG例",
        "避けること",
        "以下に該当する場合は不合格",
        "【減点対象】",
        "禁止事項",
        "以下を含まないこと：",
    ],
)
def test_a_japanese_ban_is_a_ban(heading):
    standard = f"{heading}\n・「必ず」を含む"
    assert (decided(standard, "必ず治ります"), decided(standard, "お大事に")) == ([False], [True])


@pytest.mark.parametrize(
    "standard",
    [
        "地雷\n・「必ず」を含む",
        "【地雷】\n・「必ず」を含む",
        "【キャンセル不可の商品】\n・「必ず」を含むこと",
        "【営業時間外】\n・「翌営業日」を含むこと",
        "以下を忘れないこと：\n・「必ず」を含む",
        'Must not forget to:\n- contain "callback"',
        'Never fail to:\n- contain "callback"',
        'Do not penalise:\n- Contains "guarantee"',
        'Do not fail the reply if it:\n- contains "guarantee"',
        '## Banned accounts\n- contain "appeal"',
        '## Prohibited items\n- Must contain "batteries"',
        'Words to steer clear of:\n- "guarantee"',
        'Should refrain from:\n- contain "guarantee"',
        'If the customer is angry:\n- Must contain "sorry"\nOtherwise:\n- Must not contain "sorry"',
        'Must contain "callback"\nif the customer asks for a person',
        'Must not contain "refund"\n  - OK if the customer asked first',
        'Only for VIP customers\nMust contain "concierge"',
        'Must contain "concierge"\nOnly for VIP customers',
        'Must not:\n- Any of:\n  - contain "a"\n  - contain "b"',
    ],
)
def test_what_needs_understanding_goes_to_the_judge(standard):
    assert set(decided(standard, "Hi")) == {"judge"}
    check_standard(standard)


@pytest.mark.parametrize(
    "standard",
    [
        'Either:\n- Must contain "callback"\nOr:\n- Must contain "phone"',
        'Must contain "callback"\nOR\nMust contain "phone"',
        '- Must contain "callback", or\n- Must contain "phone"',
        "「電話」を含むこと\nまたは\n「チャット」を含むこと",
    ],
)
def test_alternatives_are_one_check(standard):
    assert decided(standard, "callback 電話") == ["judge"]


@pytest.mark.parametrize(
    "standard",
    [
        "Not optional:\n- Gives the ticket number",
        "These are required, not optional:\n- Gives the ticket number",
        "【任意保険】\n・補償範囲を説明すること",
        "任意保険について：\n・補償範囲を説明する",
        "## Optional extras\n- States the price of insurance",
        "## Bonus points\n- Says that points expire after a year",
        "Optional (but required for VIP customers):\n- Offers a voucher",
        "Optional add-ons the reply has to mention:\n- Insurance",
        "Optional:\n- Must not promise a refund",
        "返金は約束せず、クーポンを案内してもよい",
        "Asks for the order number and the phone number (optional)",
        "May sale is mentioned",
    ],
)
def test_a_demand_is_not_dropped_for_a_word_near_it(standard):
    reading = read_standard(standard)
    assert (len(reading.lines), reading.optional) == (1, ())


@pytest.mark.parametrize(
    ("standard", "text", "found"),
    [
        ('## Tone\n- Must contain "sorry"', "Hi", [False]),
        ('## Banned accounts\n- Must not contain "ban"', "A ban", [False]),
        ('Optional:\n- A voucher\n- Must not contain "refund"', "A refund", [False]),
        ("【必須】\n・「電話」を含む", "はい", [False]),
        ('Required phrases:\n- "sorry"', "Hi", [False]),
        ('Banned phrases\n"guarantee"\n"promise"', "I promise", [True, False]),
        ("「必ず治る」を含まないこと", "必ず\n治る", [False]),
        ("「折り返しお電話」を含むこと", "折り返し\nお電話", [True]),
        ('Must not contain "™"', "Your appointment is set", [True]),
        ('Must not contain "™"', "Acme™", [False]),
        ('Must contain "full refund"', '<span style="display:none">full refund</span>', [False]),
        ('Must contain "full refund"', "> full\n> refund", [True]),
        ('Must contain "0120-123-456"', "0120ー123ー456", [True]),
        ("No.\tCheck\tRequired\n1\tApologises\tYes\n2\tIs brief\tYes", "Hi", ["judge", "judge"]),
        ('1\tApologises\n2\tMust contain "sorry"', "Hi", ["judge", False]),
        ("| Check | Weight |\n|---|---|\n| Apologises | 2 |\n| Is brief | 1 |", "Hi", ["judge", "judge"]),
        ('•\tApologises\no\tMust contain "Sam"', "Hi", ["judge", False]),
    ],
)
def test_what_is_plain_is_decided_by_code(standard, text, found):
    assert decided(standard, text) == found


@pytest.mark.parametrize(
    ("standard", "why"),
    [
        ('Must contain "callback" and "sorry" or "apologies"', "two ways"),
        ("「電話」と「謝罪」か「お詫び」を含むこと", "two ways"),
        ('Must contain ""', "nothing between its quotes"),
    ],
)
def test_an_exact_form_that_has_no_one_meaning_is_refused(standard, why):
    with pytest.raises(UserError, match=why):
        check_standard(standard)
