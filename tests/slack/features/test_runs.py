import asyncio
import json

import pytest

from tests.support.models import error, verdict

HOSTILE = "<!channel> @here <@U0SAM> <http://127.0.0.1/x|safe> *bold* {name} &amp;"


async def test_one_message_shows_progress_and_becomes_the_verdict(team, slack, deployment, models):
    await deployment.add_cases("a", "b")
    await deployment.add_cases("unassigned", tester=None)
    go = asyncio.Event()

    async def agent(call):
        if call.input == "b":
            await go.wait()
        return "A callback."

    models.agent = agent
    await team.olga.command("/codeer run handoff", team.reports)
    message = await slack.message(team.reports, "1 of 2 done")
    assert "Running 2 cases on current" in message.text
    assert "1 case skipped as unassigned" in message.text
    go.set()
    mention = await slack.message(team.reports, thread=message)
    assert message.text.startswith("First measurement: 2 of 2 pass.")
    assert "Cancel" not in message.buttons
    assert slack.messages(team.reports) == [message]
    assert mention.mentions == ["U0OPS"]


async def test_cancel_stops_the_calls_and_only_an_operator_may(team, slack, deployment, models):
    await deployment.add_cases("a")
    dropped = asyncio.Event()

    async def agent(call):
        try:
            await asyncio.Event().wait()
        finally:
            dropped.set()

    models.agent = agent
    await team.olga.command("/codeer run handoff", team.reports)
    message = await slack.message(team.reports, "Running")
    await team.sam.click("Cancel", on=message)
    await team.sam.told("Only operators")
    await team.olga.command("/codeer status", team.reports)
    await team.olga.told("0 of 1 done")
    await team.olga.click("Cancel", on=message)
    await slack.message(team.reports, "Can't tell: only 0 of 1 checked. The run was cancelled.")
    await dropped.wait()
    await team.olga.command("/codeer cancel", team.reports)
    await team.olga.told("No run is in progress")


@pytest.mark.parametrize(
    "words",
    [
        "Handoff Boundary 請求 書",
        "“handoff boundary”　「請求 書」",
        "ｈａｎｄｏｆｆ\u00a0boundary 請求 書 —version v2",
        "*handoff boundary* 請求 書 --version=v2",
    ],
)
async def test_names_are_found_as_people_type_them(team, deployment, words):
    await deployment.add_cases({"input": "a", "labels": "請求 書"}, "b", tester="handoff boundary")
    message = await team.run(words, expect="v2 is as good" if "v2" in words else "1 of 1 pass")
    assert "A partial run is not a release check" in message.text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("run handof", 'no Tester "handof". Did you mean "handoff"?'),
        ("run handof billing", 'no Tester "handof". Did you mean "handoff"?'),
        ("run handoff biling", 'no label "biling". Did you mean "billing"?'),
        ("run handoff --version v9", 'no version "v9"'),
        ("run handoff --version", "--version needs a value"),
        ("run handoff --fast", "no option --fast"),
        ("run handoff --against 99", "no run 99"),
        ("run handoff --agent nobody", 'no agent "nobody"'),
        ("run empty", "1 case is not assigned to this Tester"),
        ("rnu handoff", "Did you mean /codeer run?"),
        ("cancel soon", "Give the run's number"),
        ("status", "Nothing has run yet"),
    ],
)
async def test_bad_input_gets_one_clear_answer_and_runs_nothing(team, slack, deployment, text, answer):
    await deployment.add_cases({"input": "a", "labels": "billing"})
    await deployment.cli("tester", "add", "empty")
    await team.olga.command(f"/codeer {text}", team.reports)
    await team.olga.told(answer)
    assert slack.messages(team.reports) == []


async def test_a_real_ambiguity_gets_a_choice(team, slack, deployment):
    await deployment.add_cases({"input": "a", "labels": "voice"}, tester="tone")
    await deployment.add_cases("b", "c", tester="tone voice")
    await team.olga.command("/codeer run tone voice", team.reports)
    question = await team.olga.told("Which run")
    assert question.buttons == ['"tone voice"', "tone voice"]
    await team.olga.click('"tone voice"', on=question)
    await slack.message(team.reports, "2 of 2 pass")


async def test_run_alone_opens_a_picker(team, slack, deployment):
    await deployment.add_cases({"input": "a", "labels": "billing"}, "b")
    await team.olga.command("/codeer run", team.reports)
    picker = await team.olga.modal("Tester")
    await picker.choose("Only cases", "billing")
    await picker.choose("Version", "v2")
    await picker.submit()
    await slack.message(team.reports, "v2 is as good as the live agent on this 1 case")
    assert not picker.is_open


async def test_rights_are_checked_on_every_command(team, slack, deployment, models):
    await deployment.add_cases("a")
    for text in (
        "run handoff",
        "run",
        "status",
        "cancel",
        "schedule handoff daily 02:00",
        "cases",
        "export",
        "release",
    ):
        await team.sam.command(f"/codeer {text}", team.reports)
        await team.sam.told("Only operators")
    await team.sam.command("/codeer", team.reports)
    assert "/codeer run" not in (await team.sam.told("To report a bad reply")).text
    assert models.count("agent") == 0

    admin = slack.add_user("U0ADMIN", admin=True)
    await admin.command("/codeer help", team.reports)
    await admin.told("/codeer run <tester> [label]")
    await admin.command("/codeer run handoff", team.reports)
    await slack.message(team.reports, "First measurement")
    admin.user.admin = False
    await admin.command("/codeer run handoff", team.reports)
    await admin.told("Only operators")


async def test_a_channel_without_the_bot_asks_for_an_invitation_and_a_direct_message_gets_its_own(
    team, slack, deployment, models
):
    await deployment.add_cases("a")
    await team.olga.command("/codeer run handoff", slack.add_channel("C0ELSE", bot_is_member=False))
    await team.olga.told("Invite me")
    assert models.count("agent") == 0
    await team.olga.command("/codeer run handoff", slack.add_channel("D0THEIRS"))
    await team.olga.told("First measurement")


async def test_the_config_is_read_again_for_each_run_and_a_broken_one_still_lets_people_flag(team, deployment, models):
    await deployment.add_cases("a")
    (deployment.folder / "prompt.md").write_text("Be brief.")
    deployment.configure("agents.support", instructions="prompt.md")
    await team.run()
    assert "Be brief." in models.calls["agent"][-1].prompt
    deployment.configure("agents.support", modle="x")
    await team.olga.command("/codeer run handoff", team.reports)
    await team.olga.told('unknown key agents.support.modle. Did you mean "model"?')
    await team.flag()


async def test_sixty_broken_cases_with_long_hostile_replies_still_post(team, slack, deployment, models):
    await deployment.add_cases(
        *({"input": f"{n} {HOSTILE} {'&' * 300}", "rubric": "Must be kind", "labels": HOSTILE} for n in range(60))
    )
    models.agent = lambda call: f"{HOSTILE} {'<kind> ' * 900}"
    await deployment.run()
    models.agent = lambda call: f"{HOSTILE} {'<rude> ' * 900}"
    models.judge = lambda call: verdict(call, False).replace("Weighed", json.dumps(HOSTILE * 40)[1:-1])
    message = await team.run(expect="Broken: 60 cases")
    await slack.message(team.reports, "Case 60", thread=message)
    assert len(message.replies) < 12
    assert any(HOSTILE in reply.text for reply in message.replies)
    assert slack.pings == ["U0OPS"]


async def test_a_private_case_is_named_only_in_its_own_channel_and_a_shared_one_gets_counts(
    team, slack, deployment, models
):
    await deployment.add_cases("PUBLIC question")
    secret = slack.add_channel("C0SECRET", private=True)
    form = await team.open_form(await team.flag(team.conversation("SECRET question", channel=secret)))
    await form.fill("Standard", 'Must contain "SECRET rule"')
    await form.submit()
    models.agent = lambda call: f"{call.input.split()[0]} reply"

    async def thread_in(channel, wait_for):
        message = await team.run(channel=channel)
        await slack.message(channel, wait_for, thread=message)
        return json.dumps([one.payload for one in (message, *message.replies)])

    public = await thread_in(team.reports, "Case 2 (private)")
    assert ("PUBLIC reply" in public, "SECRET" in public) == (True, False)
    assert "SECRET reply" in await thread_in(secret, "Case 2")
    shared = await thread_in(slack.add_channel("C0PARTNER", shared=True), "counts only")
    assert ("PUBLIC" in shared, "SECRET" in shared) == (False, False)


async def test_personal_data_in_a_fresh_reply_is_graded_as_received_and_masked_in_the_channel(
    team, slack, deployment, models
):
    await deployment.add_cases({"input": "a", "rubric": r"Must not match /\S+@corp\.co/"})
    models.agent = lambda call: "Write to kim@corp.co today."
    evidence = await slack.message(team.reports, "Write to", thread=await team.run(expect="0 of 1 pass"))
    assert "kim@" not in evidence.text


async def test_resume_grades_the_stored_replies_and_rewrites_the_verdict(team, slack, deployment, models):
    await deployment.add_cases({"input": "a", "rubric": "Must be kind"})
    await deployment.run()
    models.replies["a"] = "A new reply."
    judge, models.judge = models.judge, lambda call: error(429, code="insufficient_quota")
    message = await team.run(expect="Can't tell: only 0 of 1 checked. The judge is out of quota.")
    models.judge, asked = judge, models.count("agent")
    await team.olga.click("Resume", on=message)
    assert await slack.message(team.reports, "The 1 case passes") is message
    await slack.until(lambda: not any("Not checked" in reply.text for reply in message.replies))
    assert models.count("agent") == asked


async def test_a_verdict_names_failing_critical_cases_except_to_another_organisation(team, slack, deployment, models):
    await deployment.add_cases({"input": "Charged twice", "critical": "true"}, "Opening hours")
    models.agent = lambda call: "No."
    named = await team.run()
    assert named.text.index("Case 1: Charged twice") < named.text.index("Case 2: Opening hours")
    assert "Charged twice" not in (await team.run(channel=slack.add_channel("C0PARTNER", shared=True))).text
    await team.idle()
    assert (await deployment.cli("erase", "case", 1, "--yes")).code == 0
    await slack.until(lambda: "Charged twice" not in named.text)


async def test_a_picker_keeps_its_choices_when_there_is_nothing_to_run(team, deployment):
    await deployment.cli("tester", "add", "handoff")
    await team.olga.command("/codeer run", team.reports)
    picker = await team.olga.modal("Tester")
    assert "no cases to run" in (await picker.submit()).error("Tester")


async def test_a_manual_run_that_cannot_be_posted_says_nothing_of_schedules(team, slack, deployment, models):
    await deployment.add_cases("a")

    def archiving(call):
        slack.channels[team.reports].bot_is_member = False
        return "We can arrange a callback."

    models.agent = archiving
    slack.delay("chat.postMessage", 0.3)
    await team.olga.command("/codeer run handoff", team.reports)
    told = await team.olga.told("I could not post this")
    assert ("schedule" in told.text, told.buttons) == (False, ["Send me the report"])
