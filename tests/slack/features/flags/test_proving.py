"""What the card says once a case is saved."""

import asyncio

from storage.queries import runs
from tests.support.flagging import save_case
from tests.support.models import error, verdict


async def test_a_case_is_proven_without_a_run_and_never_paid_for_twice(team, slack, deployment, models):
    models.agent = lambda call: "It is guaranteed."
    await save_case(team, await team.flag())
    card = await slack.message(team.triage, "Catches the original reply. The current version fails 3 of 3.")
    assert card.buttons == ["Open case"]
    await team.restart()
    await team.idle()

    assert models.count("agent") == 3
    assert await team.store.read(runs.recent, 5) == []
    assert (await deployment.run(tester="quality")).json["verdict"] == "first"


async def test_a_standard_that_passes_the_flagged_reply_gets_a_warning(team, slack, models):
    form = await team.open_form(await team.flag())
    await form.fill("Standard", "Must be polite")
    await form.fill("Note", "for people only")
    await form.submit()
    card = await slack.message(team.triage, "would have passed the very reply that was flagged")
    assert "fails 0 of 3" in card.text
    assert models.calls["judge"][0].part("reply") == "Refunds are guaranteed."
    assert not any("for people only" in call.prompt for calls in models.calls.values() for call in calls)


async def test_an_outage_is_not_taken_for_a_result_and_the_check_can_be_repeated(team, slack, models):
    models.judge = lambda call: error(400, "Cannot grade: Refunds are secret")
    models.agent = lambda call: error(401)
    await save_case(team, await team.flag(), "Must be polite")
    card = await slack.message(team.triage, "The original reply could not be checked.")
    for said in ("The current version could not be checked.", "The judge answered HTTP 400.", "refused its key"):
        assert said in card.text
    assert "secret" not in card.text

    models.judge = lambda call: verdict(call, False)
    models.agent = lambda call: "No." if call.nth < 3 else error(400)
    await team.olga.click("Check again", on=card)
    await slack.message(team.triage, "Catches the original reply. The current version fails 2 of 2, and the other")


async def test_a_restart_goes_on_from_the_stored_samples(team, slack, models):
    async def third_hangs(call):
        await asyncio.sleep(60 if call.nth == 2 else 0)
        return "We can arrange a callback."

    models.agent = third_hangs
    await save_case(team, await team.flag())
    await slack.message(team.triage, "Checking it")
    await slack.until(lambda: models.count("agent") == 3)
    await team.restart()
    await slack.message(team.triage, "fails 0 of 3, so the fault is mended or rare")
    assert models.count("agent") == 4


async def test_a_line_about_tools_cannot_be_checked_on_a_slack_message(team, slack):
    await save_case(team, await team.flag(), "Must call tool find_order")
    card = await slack.message(team.triage, "The flag does not show its tool calls.")
    assert "Catches" not in card.text


async def test_a_case_that_nothing_can_check_says_so_and_calls_no_model(team, slack, deployment, models):
    await save_case(team, await team.flag(), "")
    await slack.message(team.triage, "no Standard, expected output or scoring instructions")
    form = await team.open_form(await team.flag(team.conversation("Another?")))
    await form.choose("Testers")
    await form.submit()
    await slack.message(team.triage, "This case has no Tester")
    assert models.count("agent") == models.count("judge") == 0
