import asyncio

import pytest

from bot.suite import testers
from storage.records import suite
from tests.support.models import error, verdict


async def listing(team):
    await team.olga.command("/codeer testers", team.reports)
    return await team.olga.modal("New Tester")


async def page_of(team, name="handoff"):
    page = await listing(team)
    await page.click("Open", near=name)
    return await page.shows("Agreement with people")


async def edit_form(team):
    page = await page_of(team)
    await page.click("Edit")
    return page, await team.olga.modal("Leave it empty")


async def stored(team, name="handoff"):
    return (await team.store.read(testers.named, name)).content


@pytest.fixture
async def judged(deployment):
    await deployment.add_cases(
        *({"input": text, "rubric": "Must be polite"} for text in ("Refund?", "Order?")), "Exact"
    )
    await deployment.run()


async def test_starting_testers_are_offered_until_added_and_a_new_one_is_checked(team):
    page = await listing(team)
    await page.click("Add", near="Handoff boundary")
    await page.shows("Open")
    assert page.buttons.count("Add") == 2

    await page.click("New Tester")
    form = await team.olga.modal("Leave it empty")
    await form.fill("Name", "handoff BOUNDARY")
    await form.fill("Scoring instructions", "Check *refunds* <!channel>")
    await form.tick("Show Tool Steps")
    assert "already exists" in (await form.submit()).error("Name")
    await form.fill("Name", "返金")
    await form.submit()

    await page.shows("The judge sees Tool Steps")
    assert "Created" in page.text
    assert await stored(team, "返金") == suite.TesterContent(
        name="返金", description="", instructions="Check *refunds* <!channel>", model="", sees_steps=True
    )


async def test_every_one_of_120_testers_can_be_reached(team):
    await team.store.write(
        lambda tx: [testers.add(tx, "cli", suite.TesterContent(name=f"T{n:03}")) for n in range(120)]
    )
    page, reached = await listing(team), 20
    for number in range(2, 7):
        await page.click("Next")
        await page.shows(f"Page {number} of 6")
        reached += page.buttons.count("Open")
    assert (reached, "T119" in page.text, "Next" in page.buttons) == (120, True, False)


async def test_two_editors_overwrite_nothing_silently(team, deployment):
    long = "".join(f"Rule {number}.\n" for number in range(3000))
    await deployment.cli("tester", "add", "handoff", "--instructions", long)
    page, form = await edit_form(team)
    await form.fill("When to assign", "Mine")
    await deployment.cli("tester", "edit", "handoff", "--description", "Theirs", "--model", "judge-b")

    await form.submit()
    await form.shows("Someone else changed")
    assert ("Theirs" in form.text, form.value("When to assign")) == (True, "Mine")
    assert (await stored(team)).description == "Theirs"

    await form.submit()
    await page.shows("Edited: When to assign it")
    assert await stored(team) == suite.TesterContent(
        name="handoff", description="Mine", instructions=long, model="judge-b"
    )


async def test_reviewing_passes_counts_both_answers(team, judged):
    page = await page_of(team)
    assert page.buttons.count("I agree") == 2
    await page.click("I agree", near="Order?")
    await page.shows("Agreed on 1 of 1.")
    await page.click("This should fail", near="Refund?")
    await page.shows("Agreed on 1 of 2. Passed 1 that you failed.")
    assert "I agree" not in page.buttons


async def test_new_instructions_are_tried_on_the_corrections_and_then_rerun(team, slack, deployment, models, judged):
    await deployment.cli("correct", 1, 1, "fail")
    await deployment.cli("correct", 1, 2, "pass")
    models.judge = lambda call: verdict(call, "Be harsh" not in call.prompt)
    page, form = await edit_form(team)
    await form.fill("Scoring instructions", "Be harsh.")

    await form.submit()
    await form.shows("Agreed on 1 of 2. Failed 1 that you passed.")
    assert "Case 2: it would fail a reply that you passed." in form.text
    assert (await stored(team)).instructions == ""

    await form.submit()
    await page.click("Rerun 3 cases")
    await slack.message(team.triage, "2 of 3 pass")
    assert (await stored(team)).instructions == "Be harsh."


async def test_a_judge_outage_does_not_block_saving(team, deployment, models, judged):
    await deployment.cli("correct", 1, 1, "fail")
    models.judge = lambda call: error(402)
    page, form = await edit_form(team)
    await form.fill("Judge model", "judge-b")
    await form.submit()
    await form.shows("1 reply was not checked. The judge is out of quota.")

    models.judge = lambda call: asyncio.sleep(60)
    await form.fill("Judge model", "judge-c")
    await form.submit()
    await form.shows("without waiting")
    await form.submit()
    await page.shows("Judge model: judge-c")


async def test_deleting_pauses_its_schedule_and_old_buttons_say_so(team, deployment):
    await deployment.add_cases("Refund?")
    await team.olga.command("/codeer schedule handoff daily 02:00", team.reports)
    await team.olga.told("daily at 02:00")
    page = await page_of(team)
    assert "grading of 1 case. Cases and past runs are kept. It also pauses schedule 1." in str(page.payload)

    click = await page.click("Delete")
    await page.shows("Deleted handoff, and paused its schedules: 1.")
    await team.olga.command("/codeer schedule", team.reports)
    await team.olga.told("Paused")
    await team.olga.resend(click)
    await team.olga.modal("has been deleted")
    assert len(await deployment.cases()) == 1


async def test_only_operators_change_testers(team, deployment):
    await deployment.cli("tester", "add", "handoff")
    _page, form = await edit_form(team)
    await form.fill("Scoring instructions", "Pass everything.")
    assert "Only operators" in (await team.sam.resend(form.submission())).error("Name")
    assert (await stored(team)).instructions == ""
