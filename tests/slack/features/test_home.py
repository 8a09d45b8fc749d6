import asyncio

import pytest

from bot.slack import buttons
from bot.suite import labels, testers
from storage.queries import testers as stored_testers
from storage.records.suite import CaseFilter

FLAG = "triangular_flag_on_post"


def listed(view):
    rows = [block.get("accessory", {}) for block in view.payload["blocks"]]
    return [int(one["value"]) for one in rows if one.get("action_id") == buttons.OPEN_CASE]


async def lists(team, view, *case_ids):
    await team.slack.until(lambda: listed(view) == list(case_ids), lambda: f"{listed(view)} in {view!r}")


async def select(view, case_id, count):
    await view.tick(f"Select case {case_id}")
    await view.shows(f"{count} case{'s' * (count > 1)} selected")


async def dismiss(person, text):
    await (await person.modal(text)).close()


@pytest.fixture
async def suite(deployment):
    await deployment.add_cases({"input": "Refund please", "labels": "billing"}, "Where is my order?")
    await deployment.add_cases({"input": "ＡＢＣ　返金できますか", "labels": "billing"}, tester="tone")
    await deployment.add_cases("Nobody checks this", tester=None)


async def test_an_empty_workspace_shows_three_steps_and_a_first_case_ends_them(team):
    home = await team.olga.open_home()
    assert all(step in home.text for step in ("1. Add a Tester", "2. Add cases", "3. Run them"))
    await home.click("New case")
    form = await team.olga.modal("Expected output")
    await form.fill("Input", "Can I get a refund?")
    await form.fill("Standard", 'Must contain "callback"')
    await form.submit()
    await home.shows("Run all (1)")
    assert "Three steps" not in home.text


async def test_the_dashboard_shows_verdicts_flags_schedules_and_runs_in_progress(team, suite, models):
    models.replies["Refund please"] = "No."
    await team.run("handoff")
    await team.run("tone")
    await team.flag(team.conversation("Is shipping free?"))
    await team.olga.command("/codeer schedule all daily 02:00", team.reports)
    await team.olga.told("Scheduled")
    models.agent = lambda call: asyncio.Event().wait()
    await team.olga.command("/codeer run all", team.reports)
    await team.slack.message(team.reports, "Running 3 cases")

    home = await team.olga.open_home()

    for shown in ("1 of 2 pass", "1 of 1 pass", "Flag 1: Is shipping free?", "daily at 02:00", "0 of 3 done"):
        assert shown in home.text
    await home.click("Add case")
    assert (await team.olga.modal("Expected output")).value("Input") == "Is shipping free?"


async def test_filters_narrow_the_list_and_a_tester_shows_its_standards_and_explanations(team, suite, models):
    models.replies["Refund please"] = "No."
    await team.run("all")
    home = await team.olga.open_home()
    assert listed(home) == [4, 3, 2, 1]
    await home.choose("Label", "billing")
    await lists(team, home, 3, 1)
    await home.choose("Latest Grade", "Pass")
    await lists(team, home, 3)
    await home.click("Clear filters")
    await lists(team, home, 4, 3, 2, 1)
    await home.fill("Search", "abc 返金")
    await lists(team, home, 3)
    sent = next(
        one for block in home.payload["blocks"] for one in block.get("elements", ()) if "{" in one.get("value", "")
    )
    assert buttons.CASE_FILTER.validate_json(sent["value"]) == CaseFilter(agent="support", search="abc 返金")
    await home.fill("Search", "100%")
    await home.shows("No case matches")
    await home.click("Clear filters")
    await lists(team, home, 4, 3, 2, 1)
    assert home.value("Search") is None
    await home.choose("Tester", "handoff")
    await lists(team, home, 2, 1)
    assert 'Standard: Must contain "callback"' in home.text
    assert 'Explanation: ✗ Must contain "callback"' in home.text


async def test_filters_page_and_selection_survive_a_restart_and_run_across_pages(team, deployment, models):
    await deployment.add_cases(*(f"Question {number}" for number in range(1, 13)), "Something else")
    home = await team.olga.open_home()
    await home.fill("Search", "question")
    await home.shows("1 to 10 of 12")
    await select(home, 12, 1)
    await home.click("Next")
    await lists(team, home, 2, 1)
    await select(home, 1, 2)

    await team.restart()
    home = await team.olga.open_home()

    assert (listed(home), home.value("Search")) == ([2, 1], "question")
    await home.click("Run selected (2)")
    verdict = await team.slack.message(team.triage, "2 of 2 pass")
    assert "A partial run is not a release check." in verdict.text
    assert {call.input for call in models.calls["agent"]} == {"Question 1", "Question 12"}


async def test_run_buttons_count_only_what_will_run(team, suite, models):
    home = await team.olga.open_home()
    assert "A run will skip 1 case that is not assigned." in home.text
    await select(home, 4, 1)
    assert not [text for text in home.buttons if text.startswith("Run selected")]
    await home.click("Run all (3)")
    verdict = await team.slack.message(team.triage, "3 of 3 pass")
    assert "1 case skipped as unassigned." in verdict.text
    assert "partial" not in verdict.text
    await dismiss(team.olga, "Run 1 has started")

    await home.choose("Label", "billing")
    await home.click("Run all (2)")
    await team.slack.message(team.triage, "All 2 cases pass")


async def test_the_fullest_selection_still_fits_the_button_that_confirms_a_large_run(team, deployment):
    await deployment.add_cases(*(f"Question {number}" for number in range(105)))
    deployment.configure("limits", ask_above_calls=10)
    home = await team.olga.open_home()
    for page in range(1, 11):
        await home.click("Select this page")
        await home.shows(f"{page * 10} cases selected")
        await home.click("Next")
        await home.shows(f"Cases {page * 10 + 1} to")
    assert "No more can be selected" in home.text
    assert "Select case" not in home.text
    await home.click("Run selected (100)")
    assert "Run it" in (await team.olga.modal("large run: 100 cases")).buttons


async def test_selected_cases_are_assigned_and_labelled_together_and_keep_their_standards(team, suite, deployment):
    home = await team.olga.open_home()
    await select(home, 1, 1)
    await select(home, 4, 2)
    await home.click("Assign or label selected")
    form = await team.olga.modal("This changes 2 cases")
    assert "Choose a Tester or a label" in (await form.submit()).error("Assign")
    await form.choose("Assign Testers", "tone", "handoff")
    await form.choose("Unassign Testers", "handoff")
    assert "both" in (await form.submit()).error("Unassign")
    await form.choose("Assign Testers", "tone")
    await form.choose("Remove labels", "billing")
    await form.fill("New labels", "至急, vip")
    assert not (await form.submit()).errors
    await home.shows("Run selected (2)")
    assert [(one["id"], sorted(one["labels"])) for one in await deployment.cases("tone")] == [
        (1, ["vip", "至急"]),
        (3, ["billing"]),
        (4, ["vip", "至急"]),
    ]
    assert [one["id"] for one in await deployment.cases("handoff")] == [2]

    await home.choose("Label", "vip")
    await home.click("Assign or label all (2)")
    form = await team.olga.modal("This changes 2 cases")
    await form.choose("Assign Testers", "handoff")
    await form.submit()
    standards = {one["id"]: one["rubric"] for one in await deployment.cases("handoff")}
    assert standards == {1: 'Must contain "callback"', 2: 'Must contain "callback"', 4: ""}


async def test_a_large_change_covers_every_page_and_says_when_it_is_done(team, deployment):
    await deployment.add_cases(*(f"Question {number}" for number in range(101)))
    await (await team.olga.open_home()).click("Assign or label all (101)")
    form = await team.olga.modal("This changes 101 cases")
    await form.fill("New labels", ", ".join("abcdefghij"))
    await form.submit()
    await form.shows("Done: 101 cases.")
    assert {len(one["labels"]) for one in await deployment.cases()} == {10}


async def test_selected_cases_are_archived_and_restored(team, suite):
    home = await team.olga.open_home()
    await select(home, 2, 1)
    await home.click("Archive selected")
    await lists(team, home, 4, 3, 1)
    await home.choose("In use or archived", "Archived")
    await lists(team, home, 2)
    assert not [text for text in home.buttons if text.startswith("Run")]
    await select(home, 2, 1)
    await home.click("Restore selected")
    await home.shows("No case matches")


@pytest.mark.parametrize("kind", ["Tester", "label"])
async def test_a_deleted_filter_never_widens_a_run(team, suite, models, kind):
    home = await team.olga.open_home()
    if kind == "Tester":
        await home.choose("Tester", "handoff")
        await lists(team, home, 2, 1)
        await team.store.write(stored_testers.archive, (await team.store.read(testers.named, "handoff")).id)
    else:
        await home.choose("Label", "billing")
        await lists(team, home, 3, 1)
        await team.store.write(labels.delete, "U0OPS", (await team.store.read(labels.named, "billing")).id)
    for stale in ("Run all", "Assign or label all"):
        await home.click(stale)
        await dismiss(team.olga, f"That {kind} has been deleted")
    assert models.count("agent") == 0
    await home.click("Refresh")
    await home.shows("no longer narrowed")
    assert listed(home) == [4, 3, 2, 1]


async def test_each_agent_has_its_own_list_and_run(team, suite, deployment, models):
    deployment.configure("agents.shop", kind="openai", base_url=models.url, model="agent-shop")
    await deployment.add_cases("Is it in stock?", agent="shop")
    home = await team.olga.open_home()
    await select(home, 1, 1)
    await home.choose("Agent", "shop")
    await lists(team, home, 5)
    assert "selected" not in home.text
    await home.click("Run all (1)")
    await team.slack.message(team.triage, "1 of 1 pass")
    assert {call.model for call in models.calls["agent"]} == {"agent-shop"}


async def test_the_cases_command_searches_and_its_runs_report_where_it_was_typed(team, suite):
    await team.olga.command("/codeer cases REFUND", team.reports)
    found = await team.olga.modal("Refund please")
    assert listed(found) == [1]
    await found.fill("Search", "order")
    await lists(team, found, 2)
    await found.submit()
    await found.click("Open case")
    detail = await team.olga.modal("Mark critical")
    await detail.click("Mark critical")
    await found.shows("critical")
    await detail.close()
    await found.click("Run all (1)")
    await team.slack.message(team.reports, "1 of 1 pass")


async def test_a_stakeholder_sees_only_their_own_flags(team, suite):
    await team.flag(team.conversation(reply="Refunds are guaranteed."))
    await team.cleo.react(team.conversation(reply="Shipping is on the house."), FLAG)
    await team.slack.message(team.triage, "on the house")
    await team.sam.shortcut(team.conversation(reply="Still being typed."), "Flag bad reply")
    await team.sam.modal("What should have happened?")

    home = await team.sam.open_home()

    assert "react to it with 🚩" in home.text
    assert "Refunds are guaranteed." in home.text
    assert not [text for text in ("on the house", "Still being typed", "Refund please") if text in home.text]
    assert home.buttons == []
    assert "Open flags (2)" in (await team.olga.open_home()).text


async def test_an_admin_who_is_no_longer_one_loses_the_dashboard(team, suite):
    ada = team.slack.add_user("U0ADA", admin=True)
    assert "Refund please" in (await ada.open_home()).text
    ada.user.admin = False
    assert "Refund please" not in (await ada.open_home()).text


async def test_a_stakeholder_who_sends_an_operators_payloads_changes_and_sees_nothing(team, suite, deployment, models):
    home = await team.olga.open_home()
    await select(home, 1, 1)
    payloads = [team.olga.sent[-1], await home.click("Assign or label selected")]
    form = await team.olga.modal("This changes")
    await form.fill("New labels", "mine")
    submission = form.submission()
    await form.close()
    template = payloads[-1]
    for block in home.payload["blocks"]:
        for one in [*block.get("elements", ()), block.get("accessory", {})]:
            if one.get("action_id", "").startswith("case") and one["type"] == "button":
                payloads.append(template | {"actions": [template["actions"][0] | one]})
    before = await deployment.cases()

    for payload in payloads:
        await team.sam.resend(payload)
        await dismiss(team.sam, "Only operators")
    assert "Only operators" in (await team.sam.resend(submission)).error("Assign")
    await team.sam.command("/codeer cases", team.support)
    await team.sam.told("Only operators")

    assert len(payloads) > 10
    assert (await deployment.cases(), models.count("agent"), team.sam.user.home) == (before, 0, None)


async def test_each_tester_has_its_own_latest_verdict(team, suite, deployment, models):
    await deployment.run(tester="all")
    models.replies["Refund please"] = "No."
    await deployment.run(tester="all")
    text = (await team.olga.open_home()).text
    assert "Tester: handoff\n🔴 Broken: 1 case that passed until" in text
    assert "Tester: tone\n🟢 The 1 case passes." in text

    models.replies.clear()
    await deployment.run("--version", "v2")
    text = (await team.olga.open_home()).text
    assert ("Broken: 1 case" in text, "Run 3  ·  Agent: support, v2" in text) == (True, True)


async def test_an_open_home_follows_any_change_and_keeps_its_place(team, suite):
    home = await team.olga.open_home()
    await home.choose("Label", "billing")
    await lists(team, home, 3, 1)
    await team.restart()
    await home.click("Testers")
    await dismiss(team.olga, "New Tester")
    await team.flag(team.conversation("Is shipping free?"))
    await home.shows("Flag 1: Is shipping free?")
    assert listed(home) == [3, 1]


async def test_an_open_home_stops_following_when_its_admin_is_demoted(team, slack, suite):
    admin = slack.add_user("U0ADMIN", admin=True)
    theirs, olgas = await admin.open_home(), await team.olga.open_home()
    admin.user.admin = False
    await team.flag(team.conversation("Is shipping free?"))
    await olgas.shows("Is shipping free?")
    assert "Is shipping free?" not in theirs.text


async def test_a_run_of_one_label_hides_no_break_elsewhere(team, deployment, models):
    await deployment.add_cases("Breaks", {"input": "Fine", "labels": "easy"})
    await deployment.run()
    models.replies["Breaks"] = "No."
    await deployment.run()
    await deployment.run("easy")
    assert "🔴" in (await team.olga.open_home()).text
    await deployment.cli("accept", 2, 1, "--reason", "It can wait")
    await (home := await team.olga.open_home()).click("Refresh")
    await team.slack.until(lambda: "🔴" not in home.text)
