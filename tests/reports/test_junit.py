from xml.etree import ElementTree

from tests.support.models import error


async def junit(deployment, *arguments):
    """The exit code, and each test case's outcome by its input."""
    outcome = await deployment.run("--junit", "out.xml", *arguments)
    root = ElementTree.parse(deployment.folder / "out.xml").getroot()
    found = {
        case.get("name").split(": ")[-1]: next((child.tag for child in case), "pass") for case in root.iter("testcase")
    }
    totals = [int(root.get(name)) for name in ("tests", "failures", "errors", "skipped")]
    assert totals == [len(found), *map(list(found.values()).count, ("failure", "error", "skipped"))]
    return outcome.code, found


async def test_only_what_stops_the_run_is_a_failure(deployment, models):
    await deployment.add_cases("good", "bad")
    models.replies["bad"] = "No."
    assert await junit(deployment) == (1, {"good": "pass", "bad": "failure"})
    assert await junit(deployment) == (0, {"good": "pass", "bad": "skipped"})
    models.replies["good"] = "No."
    assert await junit(deployment) == (1, {"good": "failure", "bad": "skipped"})


async def test_a_known_failure_of_a_critical_case_is_a_failure(deployment, models):
    await deployment.add_cases({"input": "vital", "critical": "true"})
    models.replies["vital"] = "No."
    await deployment.run()
    assert await junit(deployment) == (1, {"vital": "failure"})


async def test_not_checked_is_an_error(deployment, models):
    await deployment.add_cases("good", "lost")
    models.replies["lost"] = error(400)
    assert await junit(deployment) == (3, {"good": "pass", "lost": "error"})


async def test_a_run_with_no_cases_is_an_error(deployment):
    await deployment.cli("tester", "add", "handoff")
    assert await junit(deployment) == (3, {"The suite as a whole": "error"})


async def test_a_suite_that_slid_fails_though_no_case_broke(deployment, models):
    await deployment.add_cases(*(f"question {number}" for number in range(12)))
    await deployment.run()
    models.agent = lambda call: f"No: {call.input}" if call.model == "agent-v2" and not call.nth else "A callback."

    code, found = await junit(deployment, "--version", "v2")

    assert (code, found.pop("The suite as a whole")) == (1, "failure")
    assert set(found.values()) == {"skipped"}
    assert "Across 12 cases, the pass rate changed by -50 points" in (deployment.folder / "out.xml").read_text()


async def test_any_character_leaves_the_file_valid(deployment, models):
    await deployment.add_cases("返金\x1b[2J<a>&")
    models.agent = lambda call: "\x00\x01\x0b\x1b\ufffe\uffff]]></failure>😀"
    assert await junit(deployment) == (1, {"返金\ufffd[2J<a>&": "failure"})
    assert "]]></failure>😀" in ElementTree.parse(deployment.folder / "out.xml").find(".//failure").text
