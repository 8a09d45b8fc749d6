import os

import pytest

from bot.suite import cases
from storage.database import Database

ROWS = "input,expected_output,Owner\nRefund?,No,Kei\n,Lost,\nShipping?,Free,\n"


@pytest.fixture
def bring_in(deployment):
    async def bring_in(content, *options, typed=""):
        (deployment.folder / "file.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return await deployment.cli("import", "file.csv", *options, typed=typed)

    return bring_in


@pytest.mark.parametrize(
    ("options", "typed", "saved"), [((), "", 0), ((), "n\n", 0), ((), "y\n", 2), (("--yes",), "", 2)]
)
async def test_it_saves_only_when_told_to_and_always_reports_skipped_rows(deployment, bring_in, options, typed, saved):
    outcome = await bring_in(ROWS, *options, typed=typed)
    assert (outcome.code, len(await deployment.cases())) == (0, saved)
    for line in ("input: Refund?", "Row 3: It has no input", "Ignored columns\n  Owner"):
        assert line in outcome.out
    assert ("Review their labels" in outcome.out) == bool(saved)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("input,expected_output,rubric\na,,\nb,,Be kind\n", (), "--tester"),
        ("question,answer\na,b\n", (), "question, answer"),
        ("input,expected_output\na,\nb,\nc,\n", (), "at most 2 cases"),
        (ROWS, ("--encoding", "klingon"), "no encoding"),
        (ROWS, ("--label", "x" * 76), "75 characters"),
    ],
)
async def test_a_refused_file_exits_2_and_saves_nothing(deployment, bring_in, content, options, cause):
    deployment.configure("limits", cases_per_agent=2)
    outcome = await bring_in(content, "--yes", *options)
    assert (outcome.code, await deployment.cases()) == (2, [])
    assert cause in outcome.err


async def test_again_adds_no_copies_and_a_second_tester_gets_the_same_cases(deployment, bring_in, database_url):
    await bring_in(ROWS, "--yes")
    assert "nothing new" in (await bring_in(ROWS)).out
    await deployment.cli("tester", "add", "tone")
    assert "0 new, 2 updated" in (await bring_in(ROWS, "--yes", "--tester", "tone")).out
    assert [case["id"] for case in await deployment.cases("tone")] == [1, 2]
    database = Database(database_url)
    with database.writing() as tx:
        cases.set_archived(tx, "cli", [2], True)
    database.close()
    assert "restore them\n  Row 4 is case 2." in (await bring_in(ROWS, "--yes")).out
    assert [case["id"] for case in await deployment.cases()] == [1]


async def test_a_guessed_encoding_is_never_silent_and_can_be_named(deployment, bring_in):
    text = "input,expected_output\nWhere is my order?,Soon\nShips to 東京?,Yes\n"
    assert "Check that row 3" in (await bring_in(text.encode("cp932"))).err
    assert (await bring_in(text.encode("cp932"), "--yes", "--encoding", "cp932")).err == ""
    assert (await deployment.cases())[1]["input"] == "Ships to 東京?"
    assert (await bring_in(text, "--yes")).err == ""


async def test_japanese_is_printed_in_an_ascii_locale(deployment):
    await deployment.add_cases("返品できますか？")
    process = await deployment.spawn("export", "--json", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    out, _err = await process.communicate()
    assert "返品できますか？" in out.decode()
