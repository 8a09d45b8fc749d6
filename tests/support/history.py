"""A short history made by using the product, which leaves rows in as many tables as it can."""

from tests.support.flagging import save_case
from tests.support.releasing import approve
from tests.support.servers import ago, rows, set_all


async def add_flagged_case(team, question, reply, comment="", standard="Must be polite"):
    """Returns the flag's card."""
    message = team.conversation(question, reply)
    if comment:
        team.sam.say(team.support, comment, thread=message)
    card = await team.flag(message)
    await save_case(team, card, standard)
    await team.slack.until(lambda: "Added as case" in card.text)
    return card


async def settled(team):
    await team.slack.until(lambda: not rows("notices") and all(run.finished_at for run in rows("runs")))


async def approve_v2(deployment):
    outcome = await approve(deployment, "--override", "An example")
    assert outcome.code == 0, outcome.err


async def live_a_little(team, deployment, models):
    async def command(*words):
        outcome = await deployment.cli(*words)
        assert outcome.code in (0, 1), outcome.err

    history = '[{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "How can I help?"}]'
    await deployment.add_cases(
        {"input": "注文はどこですか", "rubric": "Must be polite", "labels": "配送", "critical": "true"},
        {"input": "It's 100% broken;\nsend someone", "history": history, "note": "A note"},
    )
    await add_flagged_case(team, "Can I get a refund?", "Refunds are guaranteed.", "We never promise that.")
    await team.flag(team.conversation("Are you open today?", "Never."))
    await settled(team)
    await team.run()
    await command("run", "handoff", "--version", "v2")
    await approve_v2(deployment)
    await command("release", "rollback", 1, "--reason", "An example")
    await approve_v2(deployment)
    models.replies["注文はどこですか"] = models.replies["Can I get a refund?"] = "A rude reply."
    await command("run", "handoff")
    broken = rows("runs")[-1].id
    await command("correct", broken, 1, "pass")
    await command("accept", broken, 3, "--reason", "An example")
    (deployment.folder / "draft.md").write_text("Be brief.")
    await command("draft", "add", "--instructions", "draft.md")
    await team.olga.command("/codeer schedule handoff daily 02:00 Asia/Tokyo", team.reports)
    await team.olga.told("daily at 02:00")
    set_all("schedules", next_due=ago(seconds=1))
    await team.slack.until(lambda: rows("runs")[-1].schedule_id)
    await settled(team)
