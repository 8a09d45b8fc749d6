import html
from pathlib import Path

import pytest

from tests.support.models import completion, error


async def test_report_answers_as_the_run_did(deployment, models):
    await deployment.add_cases("Refund?")
    first = await deployment.run()
    models.agent = lambda call: "No."
    second = await deployment.run()
    calls = models.count("agent")

    latest = await deployment.cli("report", "--json", "--junit", "out.xml", "--report", "out.html")
    earlier = await deployment.cli("report", first.json["run"])

    assert (latest.code, latest.json) == (1, second.json)
    assert (earlier.code, earlier.out) == (0, first.json["headline"] + "\n")
    for name in ("out.xml", "out.html"):
        assert second.json["headline"] in html.unescape((deployment.folder / name).read_text(encoding="utf-8"))
    assert models.count("agent") == calls


@pytest.mark.parametrize(("arguments", "said"), [((), "No run has finished"), ((7,), "There is no run 7")])
async def test_a_missing_run_is_refused_and_files_stay_as_they_were(deployment, arguments, said):
    kept = deployment.folder / "kept.xml"
    kept.write_text("earlier")
    outcome = await deployment.cli("report", *arguments, "--junit", kept, "--report", "new.html")
    assert outcome.code == 2 and said in outcome.err
    assert kept.read_text() == "earlier" and not (deployment.folder / "new.html").exists()


async def test_a_bad_path_is_refused_before_anything_is_spent(deployment, models):
    await deployment.add_cases("Refund?")
    for arguments, said in (
        (("--report", "missing/out.html"), "Cannot write missing/out.html"),
        (("--junit", "."), "Cannot write ."),
        (("--junit", "out", "--report", "./out"), "the same file"),
    ):
        outcome = await deployment.run(*arguments)
        assert outcome.code == 2 and said in outcome.err
    assert models.count("agent") == 0


async def test_a_file_that_fails_after_the_run_does_not_hide_the_verdict(deployment, models):
    await deployment.add_cases("Refund?")
    models.agent = lambda call: Path("out.html").mkdir(exist_ok=True) or "A callback."
    outcome = await deployment.run("--report", "out.html")
    assert (outcome.code, outcome.json["verdict"]) == (2, "first")
    assert "`codeer-bot report 1` can write the file again" in outcome.err


async def test_the_report_holds_tool_steps_and_says_when_a_version_changed_under_its_name(deployment, models):
    await deployment.add_cases("Refund?")
    await deployment.run()
    (deployment.folder / "tools.json").write_text('[{"name": "find_order"}]')
    deployment.configure("agents.support", tools="tools.json", tool_results={"find_order": "It was <lost>."})
    calls = [{"function": {"name": "find_order", "arguments": '{"id": 7}'}}]
    models.agent = lambda call: completion(None, tool_calls=calls) if call.input == "Refund?" else "A callback."

    await deployment.run("--report", "out.html")

    page = (deployment.folder / "out.html").read_text(encoding="utf-8")
    assert "The content of current changed under the same name." in page
    assert "Tool added: find_order" in page
    assert "<b>find_order</b> {&#34;id&#34;: 7}<samp>It was &lt;lost&gt;.</samp>" in page


async def test_a_run_with_little_to_show_still_has_a_report(deployment, models):
    async def page(*arguments):
        await deployment.run("--report", "out.html", *arguments)
        return (deployment.folder / "out.html").read_text(encoding="utf-8")

    await deployment.cli("tester", "add", "handoff")
    assert "no case was chosen" in await page()
    await deployment.add_cases("Refund?", "Hours?")
    assert "The model changed from agent-v2 to agent." in await page("--against", "v2")
    models.agent = lambda call: error(401)
    assert (await page()).count('data-standing="Not checked"') == 2
