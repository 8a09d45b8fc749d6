from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from bot.domain.timing import next_due

EVENING = datetime(2027, 3, 1, 20, 0, tzinfo=UTC)


class Nights:
    def __init__(self, team, clock):
        self.team, self.clock, self.count = team, clock, 0

    async def next(self, *, skipping=0, late=timedelta()):
        """Move to the next 02:00 UTC with the bot down, start it, and return what it posts."""
        team, earlier = self.team, self.team.slack.messages(self.team.reports)
        await team.stop()
        self.count += 1 + skipping
        self.clock.move_to(EVENING.replace(hour=2, second=1) + timedelta(days=self.count) + late)
        await team.start()
        message = await team.slack.message(team.reports, after=earlier[-1] if earlier else None)
        await team.idle()
        return message


@pytest.fixture
async def nights(team, deployment):
    await deployment.add_cases("a")
    with time_machine.travel(EVENING) as clock:
        await team.olga.command("/codeer schedule handoff daily 2:00", team.reports)
        await team.olga.told("Schedule 1: handoff, daily at 02:00 (UTC)")
        yield Nights(team, clock)


async def test_a_quiet_night_is_one_line_and_a_new_break_pings_the_owner_once(nights, slack, models):
    await nights.next()
    quiet = await nights.next()
    assert quiet.notification == "The 1 case passes."
    assert (quiet.replies, quiet.buttons, slack.pings) == ([], [], [])
    models.replies["a"] = "No."
    assert (await nights.next()).notification.startswith("Broken")
    assert slack.pings == ["U0OPS"]
    still = await nights.next()
    assert any("A problem for 1 day, since" in reply.text for reply in still.replies)
    assert slack.pings == ["U0OPS"]


async def test_missed_nights_are_run_once_and_announced_as_late(nights, team, slack):
    assert "This report is late" in (await nights.next(skipping=2, late=timedelta(hours=7))).text
    assert "late" not in (await nights.next()).text
    assert len(slack.messages(team.reports)) == 2


async def test_a_server_that_slept_for_years_wakes_and_runs_once(nights, team, slack):
    nights.clock.shift(timedelta(days=1000))
    await slack.message(team.reports, "This report is late")
    await team.olga.command("/codeer status", team.reports)
    assert "Run 2" not in (await team.olga.told("Run 1")).text


async def test_a_night_that_cannot_start_says_so(nights, deployment):
    deployment.configure("agents.support", instructions="gone.md")
    message = await nights.next()
    assert message.notification.startswith("Can't tell: schedule 1 could not start its run. Cannot read gone.md")
    assert message.mentions == ["U0OPS"]


async def test_schedules_are_listed_paused_resumed_and_removed(nights, team, slack):
    await team.olga.command("/codeer schedule handoff daily 02:00", team.reports)
    await team.olga.told("Schedule 1")
    await team.olga.command("/codeer schedule", team.reports)
    await team.olga.click("Pause", on=await team.olga.told("Next:"))
    paused = await team.olga.told("is paused")
    nights.clock.shift(timedelta(days=3))
    nights.count = 3
    await team.restart()
    await team.olga.click("Resume", on=paused)
    await team.olga.told("running again")
    assert "late" not in (await nights.next()).text
    assert len(slack.messages(team.reports)) == 1
    await team.olga.command("/codeer schedule remove 1", team.reports)
    await team.olga.told("is removed")
    await team.olga.command("/codeer schedule list", team.reports)
    await team.olga.told("There are no schedules")


async def test_timings_are_read_or_refused_clearly(team, slack, deployment):
    await deployment.add_cases({"input": "a", "labels": "daily"})
    tokyo = slack.add_user("U0TOKYO", admin=True, tz="Asia/Tokyo")
    for text, answer in {
        "all weekdays ９：３０": "every Tester, weekdays at 09:30 (Asia/Tokyo)",
        "handoff daily daily 02:00 america/new_york": "handoff / daily, daily at 02:00 (America/New_York)",
        "handoff cron 0 3 1 * * UTC": "(UTC)",
        "handoff daily 25:00": "24-hour clock",
        "handoff daily 02:00 Asia/Tokio": "such as Asia/Tokyo",
        "handoff cron 0 2 * *": "Give five cron fields",
        "handoff cron * * * * * *": "Give five cron fields",
        "handoff cron 0 2 30 2 *": "names no time",
        "nobody daily 02:00": 'no Tester "nobody"',
        "handoff": "Say what to run and when",
        "pause 9": "no schedule 9",
    }.items():
        await tokyo.command(f"/codeer schedule {text}", team.reports)
        await tokyo.told(answer)


@pytest.mark.parametrize(
    ("cron", "after", "expected"),
    [
        ("30 2 * * *", "2027-03-13T12:00Z", ["2027-03-14T07:00Z", "2027-03-15T06:30Z"]),  # 02:30 does not exist.
        ("30 1 * * *", "2027-11-06T12:00Z", ["2027-11-07T05:30Z", "2027-11-08T06:30Z"]),  # 01:30 comes twice.
        ("30 1 * * *", "2027-11-07T06:10Z", ["2027-11-08T06:30Z"]),  # Asked during the repeated hour.
        ("0 2 * * 1-5", "2027-03-05T12:00Z", ["2027-03-08T07:00Z"]),  # After a Friday comes Monday.
    ],
)
def test_each_due_time_comes_once_when_clocks_change(cron, after, expected):
    time = datetime.fromisoformat(after)
    for due in expected:
        time = next_due(cron, "America/New_York", time)
        assert time == datetime.fromisoformat(due)
