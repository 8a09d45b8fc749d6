import pytest

from storage.database import Database
from storage.queries import testers
from tests.support.codeer_server import error


@pytest.fixture
def codeer(codeer, deployment):
    deployment.configure("agents.hosted", **codeer.table)
    codeer.content = codeer.evaluators[0]["id"]
    return codeer


async def pull(deployment, *options):
    return await deployment.cli("pull", "--agent", "hosted", *options)


async def rubrics(deployment, tester):
    return {case["input"]: case["rubric"] for case in await deployment.cases(tester)}


async def test_a_suite_arrives_whole_and_pulling_again_changes_only_what_changed(deployment, codeer):
    tone = codeer.add_evaluator("Tone", "Is {output} polite?")
    refund = codeer.add_case("Refund?", {codeer.content: "- Says no", tone: ""}, ["billing"], expected_output="No")
    codeer.add_case("Refund?", {codeer.content: "- Offers a callback"})
    codeer.add_case("See the photo", attachments=[{"id": "f1"}])
    codeer.add_case("Too much", {tone: "\n".join(f"Line {number}" for number in range(60))})
    preview = await pull(deployment)
    assert (preview.code, await deployment.cases()) == (0, [])
    assert "Ready: 1 new, 0 updated. Standards new or changed: 2. Duplicates: 1. Left out: 2." in preview.out
    assert "(See the photo): It has attachments" in (await pull(deployment, "--yes")).out
    [case] = await deployment.cases()
    assert (case["expected_output"], case["labels"]) == ("No", ["billing"])
    assert await rubrics(deployment, "Content Compliance") == {"Refund?": "- Says no\n- Offers a callback"}
    assert await rubrics(deployment, "Tone") == {"Refund?": ""}
    assert "nothing new" in (await pull(deployment)).out
    codeer.assignments[refund][tone] = "- Apologises"
    assert "0 new, 0 updated. Standards new or changed: 1." in (await pull(deployment, "--yes")).out
    assert await rubrics(deployment, "Tone") == {"Refund?": "- Apologises"}


async def test_testers_get_usable_names_and_instructions_and_ours_are_kept(deployment, codeer, database_url):
    await deployment.cli("tester", "add", "content compliance", "--instructions", "Ours")
    for name in ("All", "Tone", "tone"):
        codeer.add_evaluator(name, 'Does {output} answer {input}? {"kept": 1}')
    assert "differ in Codeer\n  content compliance" in (await pull(deployment, "--yes")).out
    database = Database(database_url)
    with database.reading() as tx:
        found = {tester.name: tester.content.instructions for tester in testers.live(tx)}
    database.close()
    filled = 'Does [the reply] answer [the customer message]? {"kept": 1}'
    assert found == {"content compliance": "Ours", "All (2)": filled, "Tone": filled, "tone (2)": filled}
    assert "nothing new" in (await pull(deployment)).out


async def test_a_failure_saves_nothing(deployment, codeer):
    for text in "ab":
        codeer.add_case(text, {codeer.content: "- Fine"}, ["billing"])
    codeer.faults["/case-labels"] = [error(503, 10005)]
    assert (await pull(deployment, "--yes")).code == 3
    codeer.add_evaluator("Endless", "x" * 100_001)
    assert (await pull(deployment, "--yes")).code == 2
    assert (await deployment.cases(), (await deployment.cli("label", "list", "--json")).json) == ([], [])
    assert "not hosted on Codeer" in (await deployment.cli("pull", "--agent", "support")).err
