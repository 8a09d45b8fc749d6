"""A Tester's own Standard, find and replace, and the warnings about a Standard."""

import json

import pytest

from tests.support.models import completion

RULE = 'Must not contain "guarantee"'


async def standards(deployment, tester="handoff"):
    return [one["rubric"] for one in await deployment.cases(tester)]


async def test_a_testers_standard_holds_for_every_case_now_and_later(deployment, models):
    await deployment.add_cases({"input": "earlier", "expected_output": "A callback."}, "archived")
    await deployment.cli("case", "archive", 2)
    await deployment.cli("tester", "add", "rules", "--standard", RULE, "--all-cases")
    await deployment.add_cases("imported")
    await deployment.cli("case", "add", "typed")
    await deployment.cli("case", "restore", 2)
    models.replies["typed"] = "We **guarantee** it."
    grades = (await deployment.run(tester="rules")).each("grade")
    assert grades == {"earlier": "pass", "archived": "pass", "imported": "pass", "typed": "fail"}
    assert models.count("judge") == 0


async def test_it_is_checked_besides_what_each_case_has_and_is_a_change_of_grading(deployment, models):
    await deployment.add_cases("own", {"input": "example", "rubric": "", "expected_output": "Call."})
    models.replies |= {"own": "A callback, we guarantee.", "example": "How rude."}
    await deployment.run()
    await deployment.cli("tester", "edit", "handoff", "--standard", RULE)
    outcome = await deployment.run()
    assert (outcome.each("grade"), outcome.code) == ({"own": "fail", "example": "fail"}, 0)
    assert "1 Grade changed because of an edited Standard" in outcome.json["headline"]


async def test_the_judge_sees_the_whole_standard_as_written(deployment, models):
    standard = 'The reply must not:\n- Promise a refund\n- contain "x"\n\nOptional:\n- A voucher'
    await deployment.add_cases({"input": "a", "rubric": standard})
    await deployment.run()
    call = models.calls["judge"][0]
    assert (standard in call.prompt, call.lines) == (True, {"1": "The reply must not: Promise a refund"})


async def test_the_tester_form_takes_both(team, deployment):
    await deployment.add_cases("a")
    await team.olga.command("/codeer testers", team.reports)
    await (await team.olga.modal("Testers")).click("New Tester")
    form = await team.olga.modal("Scoring instructions")
    await form.fill("Name", "rules")
    await form.fill("Standard for all its cases", "Must match /(/")
    assert "not valid" in (await form.submit()).error("Standard for all its cases")
    await form.fill("Standard for all its cases", RULE)
    await form.tick("Applies to every case")
    await form.submit()
    await team.olga.modal(f"Checked by code: {RULE}")
    await team.run("rules", expect="1 of 1 pass")


@pytest.fixture
async def priced(deployment):
    rows = [{"input": f"q{n}", "rubric": "Must say $20, not $200 or $20.50"} for n in range(20)]
    await deployment.add_cases(*rows, {"input": "example", "expected_output": 'It is "$20".'})
    await deployment.cli("tester", "edit", "handoff", "--standard", "Must quote $20")
    await deployment.cli("case", "unassign", "handoff", 20)


async def test_a_price_is_changed_everywhere_in_one_step(priced, deployment):
    asked = await deployment.cli("case", "replace", "$20", r"$25\1", typed="n\n")
    assert "This changes 21 Standards and 1 expected output." in asked.out
    assert "Case 3, Standard for handoff: Must say $20, not $200 or $20.50 → Must say $25\\1, not" in asked.out
    assert "$25" not in json.dumps(await deployment.cases("handoff"))

    await deployment.cli("case", "replace", "$20", "$25", "--yes")
    assert await standards(deployment) == ["Must say $25, not $200 or $20.50"] * 19 + ['Must contain "callback"']
    assert (await deployment.cases())[-1]["expected_output"] == 'It is "$25".'
    assert "Must quote $25" in (await deployment.cli("tester", "show", "handoff")).out
    await deployment.cli("case", "assign", "handoff", 20)
    assert "$25" in (await standards(deployment))[19]


async def test_the_preview_says_when_a_standard_changes_in_more_places(deployment):
    await deployment.add_cases({"input": "a", "rubric": 'Must contain "$20"\nMust quote $20\nMust not waive $20'})
    asked = await deployment.cli("case", "replace", "$20", "$25", typed="n\n")
    assert "(and 2 more places)" in asked.out + asked.err


async def test_a_replacement_that_would_spoil_a_standard_changes_nothing(deployment):
    await deployment.add_cases({"input": "a", "rubric": "Must say x"}, {"input": "b", "rubric": "Must match /x/"})
    outcome = await deployment.cli("case", "replace", "x", "(", "--yes")
    assert (outcome.code, outcome.err[:28]) == (2, "Case 2, Standard for handoff")
    assert await standards(deployment) == ["Must say x", "Must match /x/"]


async def test_slack_saves_only_what_was_previewed(priced, team, deployment):
    await team.olga.command("/codeer replace", team.reports)
    form = await team.olga.modal("Replace with")
    await form.fill("Find", "$21")
    assert "No Standard" in (await form.submit()).error("Find")
    await form.fill("Find", "$20")
    await form.fill("Replace with", "$24")
    await form.submit()
    await form.shows("This changes 21 Standards")
    await form.fill("Replace with", "$25")
    await form.submit()
    await form.shows("→ Must say $25")
    assert "$20," in (await standards(deployment))[0]
    await form.submit()
    await form.shows("Changed 21 Standards and 1 expected output")
    assert "$25," in (await standards(deployment))[0]


@pytest.mark.parametrize(
    ("standard", "warning"),
    [
        ("Must not call tool search_slot", 'No tool "search_slot" is known. Did you mean "search_slots"?'),
        ("Must match /.*/", "can never fail"),
        ("Optional:\n- A voucher", "no reply can fail it"),
        ("Must quote only prices from the tool results", "not shown Tool Steps"),
        ("Must use search_slots first", "not shown Tool Steps"),
        ("Must not:\n- call tool search_slots\n- promise a tool kit", None),
    ],
)
async def test_a_standard_is_warned_of_only_where_something_is_wrong(team, deployment, standard, warning):
    (deployment.folder / "tools.json").write_text('[{"name": "search_slots"}]')
    deployment.configure("agents.support", tools="tools.json")
    await deployment.add_cases({"input": "a", "rubric": standard})
    said = [
        (await deployment.cli("import", "cases.csv", "--tester", "handoff")).out,
        (await deployment.cli("case", "add", "b", "--tester", "handoff", "--standard", standard)).err,
    ]
    await team.olga.command("/codeer cases", team.reports)
    await (await team.olga.modal("Case 1")).click("Open case", near="Case 1")
    await (await team.olga.modal("Edit case")).click("Edit Standard")
    form = await team.olga.modal("Check the lines")
    said.append(form.text)
    await form.submit()
    said.append((await form.shows("Saved")).text)
    for text in (one.replace("\u200b", "") for one in said):
        assert warning in text if warning else not any(mark in text for mark in ("Warning", "⚠️", "to look at"))


async def test_without_a_list_of_tools_only_a_slip_of_spelling_is_warned_of(deployment, models):
    deployment.configure("agents.support", max_rounds=1)
    call = {"id": "1", "type": "function", "function": {"name": "search_slots", "arguments": "{}"}}
    models.agent = lambda _call: completion("Looking.", "tool_calls", tool_calls=[call])
    await deployment.add_cases("a")
    await deployment.run()
    standard = "Must not call tool search_slot\nMust not call tool refund"
    said = (await deployment.cli("case", "edit", 1, "--tester", "handoff", "--standard", standard)).err
    assert ("search_slots" in said, "refund" in said) == (True, False)


async def test_a_judge_never_passes_a_tool_call_that_it_cannot_see(deployment):
    await deployment.add_cases({"input": "a", "rubric": "Unless they ask:\n- Must not call tool refund"})
    assert (await deployment.run()).each("grade") == {"a": "unchecked"}
