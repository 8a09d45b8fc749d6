"""A new team's first week, all through Slack."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.models import error, verdict
from tests.support.releasing import gate

MONDAY = datetime(2027, 3, 1, 9, 0, tzinfo=UTC)
CHARGED, RETURN, HOURS = "二重に請求されました", "返品できますか？", "営業時間は？"
REFUND, SALARY = "Can I get a refund?", "Why was my salary late?"
# As Excel saves it in Japan: Shift JIS, with a blank row, a row with no input, a repeat and a column of the team's own.
SPREADSHEET = f"""Input ,Expected Output,rubric,critical,担当
{CHARGED},担当者から折り返します,"・Must contain 「折り返し」
・丁寧に謝ること",TRUE,佐藤
,,,,
{RETURN},30日以内なら可能です,期限を伝えること,,鈴木
,入力がない行,,,
{HOURS},9時から18時です,Must contain 「１８時」,,
{RETURN},,,,
""".replace("\n", "\r\n").encode("cp932")
REPLIES = {
    CHARGED: "申し訳ございません。担当者から折り返しご連絡します。",
    RETURN: "ひと月以内でしたら承ります。",
    HOURS: "9時から18時までです。",
    REFUND: "Refunds are guaranteed.",
    SALARY: "Ask someone else.",
}
MENDED = {REFUND: "A colleague will review your refund.", SALARY: "I have asked payroll to call you."}


class Week:
    def __init__(self, team, deployment, models, clock):
        self.team, self.slack, self.olga = team, team.slack, team.olga
        self.deployment, self.models, self.clock, self.nights = deployment, models, clock, 0
        models.replies = dict(REPLIES)
        models.agent = lambda call: (models.replies | (MENDED if call.model == "agent-v2" else {}))[call.input]
        models.judge = self.judge

    @staticmethod
    def judge(call):
        """It wrongly fails "ひと月" for a deadline."""
        return verdict(call, not any(word in call.part("reply") for word in ("guaranteed", "ひと月", "ヘルプ")))

    async def night(self):
        """What the team finds in the morning."""
        earlier = self.slack.messages(self.team.reports)[-1]
        self.nights += 1
        await self.team.stop()
        self.clock.move_to(MONDAY.replace(hour=2, second=1) + timedelta(days=self.nights))
        await self.team.start()
        message = await self.slack.message(self.team.reports, after=earlier)
        await self.team.idle()
        return message

    async def add_case(self, reply, standard):
        card = await self.team.flag(reply)
        form = await self.team.open_form(card)
        await form.fill("Standard", standard)
        assert not (await form.submit()).errors
        await self.slack.until(lambda: "Catches the original reply" in card.text, lambda: card.text)
        return card

    async def monday_brings_the_spreadsheet_and_two_flags(self):
        home = await self.olga.open_home()
        await home.click("Testers")
        testers = await self.olga.modal("New Tester")
        await testers.click("Add", near="Handoff boundary")
        await (await testers.shows("Open")).close()
        await home.click("Import")
        upload = await self.olga.modal("expected_output")
        upload.attach("File", "問い合わせ.csv", SPREADSHEET)
        await upload.submit()
        await (await upload.shows("Ready: 3 new")).submit()
        await (await upload.shows("Saved: 3 new")).click("Review the cases")
        await (await upload.shows(f"Case 3: {HOURS}")).close()

        await self.add_case(self.team.conversation(REFUND, REPLIES[REFUND]), "Must not promise a refund")
        private = self.slack.add_channel("C0PEOPLE", private=True)
        card = await self.add_case(self.team.conversation(SALARY, REPLIES[SALARY], private), 'Must contain "payroll"')
        assert SALARY not in card.text

    async def the_first_run_meets_a_judge_that_is_wrong(self):
        first = await self.team.run("all", "First measurement: 2 of 5 pass")
        evidence = await self.slack.message(self.team.reports, "Case 5 (private)", thread=first)
        await self.olga.click("This should pass", on=evidence, near=RETURN)
        await self.slack.until(lambda: "3 of 5 pass" in first.notification)
        await self.olga.command("/codeer schedule all daily 02:00", self.team.reports)
        await self.olga.told("Scheduled.")

    async def tuesday_is_quiet(self):
        quiet = await self.night()
        assert quiet.notification == "Nothing new: 3 of 5 pass. 2 are still wrong, the oldest for 1 day."
        assert (quiet.replies, quiet.buttons) == ([], [])

    async def wednesday_finds_the_agent_broken(self):
        self.models.replies[CHARGED] = "ヘルプページをご覧ください。"
        broken = await self.night()
        day = f"{(MONDAY + timedelta(days=1)):%-d %b}"
        assert broken.notification == f'Broken: 1 critical case that passed until {day} now fails. "{CHARGED}"'
        assert CHARGED in broken.text
        await self.olga.click("Details", on=await self.slack.message(self.team.reports, "Broke  ·", thread=broken))
        await (await self.olga.modal(REPLIES[CHARGED])).close()
        assert "Broken: 1 critical case" in (await self.olga.open_home()).text

    async def a_mended_version_is_released(self):
        self.models.replies[CHARGED] = REPLIES[CHARGED]
        safer = await self.team.run("all --version v2", "v2 is safer than the live agent: 3 fixed")
        await self.olga.click("Release…", on=safer)
        checklist = await self.olga.modal("5 of 5 pass")
        for question in ("Supported scope", "Who answers handoffs", "Stop conditions", "How to roll back"):
            await checklist.fill(question, "As agreed with support.")
        await checklist.submit()
        await self.team.sam.told(f"approved for release. Thank you.\nThe reply\n> {REPLIES[REFUND]}")
        await self.team.idle()
        assert (await gate(self.deployment)).code == 0
        self.deployment.configure("agents.support", model="agent-v2")

    async def thursday_has_no_judge(self):
        self.models.replies[RETURN] = "30日以内でしたら承ります。"
        self.models.judge = lambda call: error(429, "You exceeded your current quota.", "insufficient_quota")
        unknown = await self.night()
        assert unknown.notification.startswith("Can't tell: only 4 of 5 checked. The judge is out of quota.")
        self.models.judge = self.judge
        await self.olga.click("Resume", on=unknown)
        await self.slack.until(lambda: "All 5 cases pass." in unknown.notification, lambda: unknown.text)
        await self.team.idle()

    async def a_restart_mid_run_costs_nothing(self):
        answer, restarted = self.models.agent, asyncio.Event()

        async def held(call):
            await restarted.wait()
            return answer(call)

        self.models.agent = held
        await self.olga.command("/codeer run all", self.team.reports)
        running = await self.slack.message(self.team.reports, "Running 5 cases")
        assert "Runs in progress (1)" in (await self.olga.open_home()).text
        await self.team.restart()
        restarted.set()
        await self.slack.until(lambda: "All 5 cases pass." in running.notification)
        assert self.slack.messages(self.team.reports)[-1] is running


@pytest.fixture
def clock():
    with time_machine.travel(MONDAY) as clock:
        yield clock


@pytest.fixture
def week(clock, team, deployment, models):
    return Week(team, deployment, models, clock)


async def test_a_new_teams_first_week(week, team, slack):
    await week.monday_brings_the_spreadsheet_and_two_flags()
    await week.the_first_run_meets_a_judge_that_is_wrong()
    await week.tuesday_is_quiet()
    await week.wednesday_finds_the_agent_broken()
    await week.a_mended_version_is_released()
    await week.thursday_has_no_judge()
    await week.a_restart_mid_run_costs_nothing()

    assert (await team.sam.open_home()).text.count("✅ Fixed") == 2
    assert SALARY not in str([message.payload for message in slack.channels[team.reports].messages.values()])
    assert slack.messages(team.support) == []
