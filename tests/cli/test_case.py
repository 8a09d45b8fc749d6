import pytest


@pytest.fixture
async def case(deployment):
    await deployment.cli("tester", "add", "handoff")

    async def case(*arguments, code=0):
        outcome = await deployment.cli("case", *arguments)
        assert outcome.code == code, outcome.err
        return outcome.err if code else outcome.out

    await case("add", "Refund please", "--tester", "handoff", "--standard", 'Must contain "sorry"', "--label", "返金")
    await case("add", "Where is \x1b[2J it?", "--note", "Asked twice", "--critical")
    return case


async def test_cases_are_listed_by_search_tester_label_and_grade(case, deployment):
    await deployment.run()
    assert await case("list") == "1\tRefund please\n2\tWhere is \ufffd[2J it?\n"
    assert (await case("list", "ＴＷＩＣＥ")).startswith("2\t")
    for narrowing in (("--tester", "Handoff"), ("--label", "返金"), ("--grade", "fail")):
        assert await case("list", *narrowing) == "1\tRefund please\n"
    assert await case("list", "--grade", "pass") == ""


async def test_show_gives_the_grade_its_explanation_and_the_audit_trail(case, deployment):
    await deployment.run()
    await case("edit", 1, "--note", "Seen in March")
    shown = await case("show", 1)
    for part in ("Note: Seen in March", "handoff: fail", '✗ Must contain "sorry"', "run 1 (current)", "edited note"):
        assert part in shown
    [tester] = (await deployment.cli("case", "show", 1, "--json")).json["testers"]
    assert (tester["grade"], tester["reply"]["text"]) == ("fail", "We can arrange a callback.")


async def test_a_standard_survives_unassigning_and_labels_come_and_go(case, deployment):
    await case("unassign", "handoff", 1, 2)
    assert await deployment.cases("handoff") == []
    await case("assign", "handoff", 1, 2, 2)
    await case("label", "urgent", 1, 2)
    await case("label", "返金", 1, "--remove")
    saved = [(one["rubric"], one["labels"]) for one in await deployment.cases("handoff")]
    assert saved == [('Must contain "sorry"', ["urgent"]), ("", ["urgent"])]


async def test_restoring_respects_the_limit_of_cases(case, deployment):
    assert await case("archive", 1, 1) == "Archived: 1.\n"
    assert await case("list", "--archived") == "1\tRefund please\n"
    deployment.configure("limits", cases_per_agent=1)
    assert "at most 1" in await case("restore", 1, code=2)
    await case("archive", 2)
    assert await case("restore", 1) == "Restored: 1.\n"


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (("label", "new", 1, 9), "There is no case 9"),
        (("archive", 1, 9), "There is no case 9"),
        (("assign", "handof", 2), 'Did you mean "handoff"'),
        (("edit", 1, "--note", "Lost", "--tester", "handoff", "--standard", "Must match /(/"), "/(/"),
        (("edit", 2, "--tester", "handoff", "--standard", "Must smile"), "not assigned"),
        (("edit", 1, "--input", " "), "The input is empty"),
        (("edit", 1, "--hide-from-reports"), "not private"),
        (("edit", 1), "Nothing to change"),
        (("add", "New", "--standard", "Must smile"), "--tester"),
    ],
)
async def test_bad_input_exits_2_and_saves_nothing(case, deployment, arguments, answer):
    before = await deployment.cases()
    assert answer in await case(*arguments, code=2)
    assert await deployment.cases() == before
