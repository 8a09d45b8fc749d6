import json

import pytest

from bot.suite import edits, testers
from storage.queries import testers as stored_testers
from storage.records import suite as records
from storage.tables.suite import cases as case_table
from tests.support.models import completion

STANDARD = 'Must contain "callback"'


async def open_case(person, case_id=1):
    home = await person.open_home()
    await home.click("Open case", near=f"Case {case_id}:")
    return await person.modal("Changes")


async def open_form(person, button):
    view = await open_case(person)
    await view.click(button)
    return await view.shows("Check the lines" if "Standard" in button else "New labels")


@pytest.fixture
async def case(deployment):
    history = json.dumps([{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Welcome"}])
    row = {"input": "Refund please", "expected_output": "We will call.", "note": "From March", "labels": "billing"}
    await deployment.add_cases(row | {"history": history})


@pytest.fixture
def ada(team):
    return team.slack.add_user("U0ADA", admin=True)


async def test_detail_shows_the_case_and_each_testers_grade_steps_and_history(team, case, deployment, models):
    tool = {"type": "function", "function": {"name": "find_order", "parameters": {"type": "object"}}}
    (deployment.folder / "tools.json").write_text(json.dumps([tool]))
    deployment.configure("agents.support", tools="tools.json", tool_results={"find_order": "shipped"})
    await team.run()
    called = [{"id": "1", "type": "function", "function": {"name": "find_order", "arguments": '{"id": 7}'}}]
    models.agent = lambda call: "Too late." if call.input == "shipped" else completion(None, tool_calls=called)
    await team.run()

    detail = await open_case(team.olga)

    shown = ["Welcome", "Refund please", "We will call.", "From March", "billing", "❌ Fail", f"✗ {STANDARD}"]
    shown += [
        "Too late.",
        'find_order({"id": 7})',
        "→ shipped",
        "❌ run 2 (current)  ·  ✅ run 1",
        "Assigned to handoff",
    ]
    assert [text for text in shown if text not in detail.text] == []
    assert "Details" in detail.buttons


async def test_a_case_is_written_by_hand_and_writing_it_again_adds_no_copy(team, case, deployment):
    home = await team.olga.open_home()
    for standard, answer in (("Must be brief", "Saved"), ("Must be kind", "already had that input")):
        await home.click("New case")
        form = await team.olga.modal("Expected output")
        await form.fill("Input", "Is it in stock?")
        await form.fill("Standard", "Must match /(/")
        assert (await form.submit()).error("Standard")
        await form.fill("Standard", standard)
        await form.click("Check the lines")
        await form.shows(f"Judged: {standard}")
        await form.submit()
        await (await form.shows(answer)).close()
    await home.shows("Is it in stock?")
    assert [one["rubric"] for one in await deployment.cases("handoff")] == [STANDARD, "Must be brief\nMust be kind"]


async def test_an_edit_is_saved_audited_and_shown_on_home_without_its_old_grade(team, case, deployment):
    await deployment.add_cases("Other")
    await team.run()
    form = await open_form(team.olga, "Edit case")
    await form.fill("Input", "Money back please")
    await form.choose("Labels")
    await form.fill("New labels", "refunds")
    await form.tick("Critical")
    await form.submit()

    for shown in ("Edited: Input, Critical", "Added the label refunds", "Removed the label billing", "Not run yet"):
        assert shown in form.text
    await team.slack.until(lambda: "Money back please" in team.olga.user.home.text, lambda: "Home is stale")
    saved = (await deployment.cases())[0]
    assert (saved["labels"], saved["critical"], len(saved["history"])) == (["refunds"], True, 2)


async def test_an_input_that_is_another_case_is_refused_in_the_form(team, deployment):
    await deployment.add_cases("First", "Second")
    form = await open_form(team.olga, "Edit case")
    await form.fill("Input", "Second")
    assert "Case 2 already has this input" in (await form.submit()).error("Input")


async def test_edits_to_different_fields_merge(team, case, deployment, ada):
    mine, theirs = await open_form(team.olga, "Edit case"), await open_form(ada, "Edit case")
    await theirs.fill("Note", "From April")
    await theirs.choose("Labels")
    await theirs.tick("Critical")
    await theirs.submit()
    await mine.fill("Expected output", "We will write.")
    await mine.submit()
    [saved] = await deployment.cases()
    assert [saved[name] for name in ("note", "expected_output", "labels", "critical")] == [
        "From April",
        "We will write.",
        [],
        True,
    ]


async def test_the_second_editor_of_a_field_sees_both_texts_and_then_decides(team, case, deployment):
    form = await open_form(team.olga, "Edit case")
    await form.fill("Note", "Mine")
    for theirs in ("Theirs", "Theirs again"):
        await deployment.cli("case", "edit", 1, "--note", theirs, "--expected-output", "Untouched by me")
        await form.submit()
        assert "Not saved" in form.text
        assert form.text.count("Theirs") == 1
        assert (form.value("Note"), (await deployment.cases())[0]["note"]) == ("Mine", theirs)
    await form.fill("Note", "From March")  # What it began as, which is now a deliberate choice.
    await form.submit()
    [saved] = await deployment.cases()
    assert (saved["note"], saved["expected_output"]) == ("From March", "Untouched by me")


async def test_two_people_editing_one_standard_never_overwrite_silently(team, case, deployment, ada):
    mine, theirs = await open_form(team.olga, "Edit Standard"), await open_form(ada, "Edit Standard")
    await theirs.fill("Standard", "Must apologise")
    await theirs.submit()
    await mine.fill("Standard", 'Must not contain "never"')
    await mine.submit()

    assert "Must apologise" in mine.text
    assert mine.value("Standard") == 'Must not contain "never"'
    assert (await deployment.cases("handoff"))[0]["rubric"] == "Must apologise"
    await mine.fill("Standard", 'Must apologise\nMust not contain "never"')
    await mine.click("Check the lines")
    await mine.shows("Judged: Must apologise")
    await mine.submit()
    assert (await deployment.cases("handoff"))[0]["rubric"] == 'Must apologise\nMust not contain "never"'
    assert mine.text.count("Edited the Standard for handoff") == 2


async def test_other_standards_and_an_untouched_form_cause_no_clash(team, case, deployment, ada):
    await deployment.cli("tester", "add", "tone")
    await deployment.cli("case", "assign", "tone", 1)
    mine, idle = await open_form(team.olga, "Edit Standard"), await open_form(ada, "Edit Standard")
    await deployment.cli("case", "edit", 1, "--tester", "tone", "--standard", "Must be warm", "--note", "New")
    await mine.fill("Standard", "Must hand off")
    await mine.submit()
    await idle.submit()
    assert [(await deployment.cases(name))[0]["rubric"] for name in ("handoff", "tone")] == [
        "Must hand off",
        "Must be warm",
    ]


async def test_a_standard_survives_unassigning(team, case):
    detail = await open_case(team.olga)
    await detail.click("Unassign")
    await detail.shows("No Tester is assigned")
    assert STANDARD not in detail.text
    await detail.choose("Assign a Tester", "handoff")
    await detail.shows(STANDARD)
    assert "Unassigned from handoff" in detail.text


async def test_a_case_is_marked_critical_archived_and_restored(team, case, deployment):
    detail = await open_case(team.olga)
    await detail.click("Mark critical")
    await detail.shows("Not critical")
    await detail.click("Archive")
    await detail.shows("No run includes this case")
    assert (await deployment.cases(), detail.buttons) == ([], ["Restore"])
    await detail.click("Restore")
    await detail.shows("Restored")
    assert (await deployment.cases())[0]["critical"]


async def test_a_private_case_reaches_reports_only_while_an_operator_allows_it(team, models):
    secret = team.slack.add_channel("C0SECRET", private=True)
    form = await team.open_form(await team.flag(team.conversation("My secret question", channel=secret)))
    await form.fill("Standard", 'Must contain "sorry"')
    await form.submit()

    async def evidence():
        return (await team.slack.message(team.reports, "Case 1", thread=await team.run("all"))).text

    assert "My secret question" not in await evidence()
    detail = await open_case(team.olga)
    assert "My secret question" in detail.text
    await detail.click("Show in reports")
    await detail.shows("Allowed it to be shown")
    assert "My secret question" in await evidence()
    await detail.click("Edit case")
    await detail.tick("This private case may be shown", on=False)
    await detail.submit()
    assert "My secret question" not in await evidence()


@pytest.mark.parametrize(
    ("gone", "answer"),
    [("archived", "Case 1 is archived"), ("erased", "There is no case 1"), ("tester", "That Tester has been deleted")],
)
async def test_stale_buttons_and_forms_are_answered_and_keep_what_was_typed(team, case, deployment, ada, gone, answer):
    detail, form = await open_case(team.olga), await open_form(ada, "Edit Standard")
    await form.fill("Standard", "Must be kept")
    if gone == "archived":
        await deployment.cli("case", "archive", 1)
    elif gone == "erased":
        await team.store.write(lambda tx: tx.execute(case_table.delete()))
    else:
        await team.store.write(stored_testers.archive, 1)

    for stale in ("Edit Standard", "Unassign"):
        await detail.click(stale)
        await (await team.olga.modal(answer)).close()
    assert answer in (await form.submit()).error("Standard")
    assert form.value("Standard") == "Must be kept"


async def test_long_texts_and_many_testers_fit_and_an_edit_trims_nothing(team, deployment):
    long = "".join(f"{number} 返金🙂できますか\n" for number in range(1200)).strip()
    standard = "\n".join(f"{number} {'丁寧' * 190}" for number in range(50))
    await deployment.add_cases({"input": long, "expected_output": long, "note": long, "rubric": standard})

    def assign_many(tx):
        for number in range(2, 21):
            tester = testers.add(tx, "cli", records.TesterContent(name=f"tester {number}"))
            edits.regroup(tx, "cli", [1], edits.Regrouping(assign=[tester.id]))
            edits.edit_standard(tx, "cli", 1, tester.id, 1, standard)

    await team.store.write(assign_many)
    detail = await open_case(team.olga)
    for first in (5, 9, 13, 17):
        await detail.click("Next Testers")
        await detail.shows(f"Testers {first} to {first + 3} of 20")
    await detail.click("Edit case")
    await detail.tick("Critical")
    await detail.submit()
    assert "Testers 17 to 20" in detail.text
    await detail.click("Edit Standard")
    await detail.shows("Check the lines")
    await detail.submit()
    [saved] = await deployment.cases("tester 17")
    assert (saved["input"], saved["note"], saved["rubric"], saved["critical"]) == (long, long, standard, True)


async def test_a_stakeholder_who_sends_an_operators_payloads_changes_nothing(team, case, deployment):
    before = await deployment.cases("handoff")
    detail = await open_case(team.olga)
    click = await detail.click("Edit case")
    await detail.fill("Note", "Sam was here")
    submissions = [detail.submission()]
    await detail.close()
    form = await open_form(team.olga, "Edit Standard")
    await form.fill("Standard", "Sam was here")
    submissions.append(form.submission())

    for submission in submissions:
        assert "Only operators" in "".join((await team.sam.resend(submission)).errors.values())
    for action in ("case.archive", "case.critical", "case.unassign", "case.share", "case.testers", "case.open"):
        await team.sam.resend(click | {"actions": [click["actions"][0] | {"action_id": action, "value": "1"}]})
        await team.sam.modal("Only operators")
    assert await deployment.cases("handoff") == before


async def test_a_case_is_run_from_its_own_page(team, case, deployment, models):
    await deployment.add_cases("Another")
    await (await open_case(team.olga)).click("Run this case")
    await team.olga.modal("Run 1 has started: 1 case on current.")
    assert "A partial run" in (await team.slack.message(team.triage, "1 of 1 pass")).text
    assert {call.input for call in models.calls["agent"]} == {"Refund please"}


async def test_a_context_is_typed_in_the_form_and_tells_two_cases_apart(team, case, deployment):
    form = await open_form(team.olga, "Edit case")
    await form.fill("Context", "pro")
    assert "plan=pro" in (await form.submit()).error("Context")
    await form.fill("Context", " plan = pro \n店舗：渋谷")
    await form.submit()
    assert "Edited: Context" in form.text
    assert (await deployment.cases())[0]["context"] == {"plan": "pro", "店舗": "渋谷"}
    await (await team.olga.open_home()).shows("Refund please (plan=pro 店舗=渋谷)")
