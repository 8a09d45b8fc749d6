import asyncio

from tests.support.flagging import read_apart
from tests.support.history import add_flagged_case, settled
from tests.support.servers import TABLES, rows

SECRET = "zanzibar"


def traces(team, deployment):
    """The tables, database files and channels that hold the word."""
    channels = {name: team.slack.channels[name].messages.values() for name in (team.triage, team.reports)}
    return {
        *(name for name in TABLES if SECRET in repr(rows(name)).lower()),
        *("file" for file in deployment.folder.glob("codeer.db*") if SECRET.encode() in read_apart(file).lower()),
        *(name for name, messages in channels.items() if any(SECRET in one.text.lower() for one in messages)),
    }


async def test_erasing_a_case_leaves_its_text_nowhere_and_old_runs_readable(team, deployment, models):
    await deployment.add_cases(*(f"Question {number}" for number in range(3)))
    question = f"Ship it to {SECRET}"
    models.replies[question] = f"A rude word about {SECRET}. " * 300
    card = await add_flagged_case(team, question, f"Not to {SECRET}.", f"{SECRET} again", f"Must mention {SECRET}")
    assert (await deployment.cli("case", "edit", 4, "--critical", "--note", f"About {SECRET}")).code == 0
    await settled(team)
    verdict = await team.run(expect="3 of 4 pass")
    run = next(run.id for run in rows("runs") if run.cases == 4)
    assert (await deployment.cli("accept", run, 4, "--reason", f"Nobody ships to {SECRET}")).code == 0
    await settled(team)
    held_in = {"flags", "cases", "case_revisions", "standard_revisions", "replies", "gradings", "verdicts", "audit"}
    assert traces(team, deployment) >= held_in | {team.triage, team.reports}
    assert ("file" in traces(team, deployment)) == bool(team.store.database.file)

    assert (await deployment.cli("erase", "case", 4, typed="n\n")).code == 2
    assert len(rows("cases")) == 4
    outcome = await deployment.cli("erase", "case", 4, typed="y\n")
    assert "Case 4 is erased. Flag 1 is erased." in outcome.out
    await settled(team)

    assert traces(team, deployment) == set()
    assert "has been erased" in card.text
    assert team.slack.messages(team.reports) == [verdict]
    assert (rows("audit")[-1].action, rows("audit")[-1].detail) == ("erased", "case 4")
    for old in rows("runs"):
        report = await deployment.cli("report", old.id, "--json", "--report", "old.html")
        assert len(report.json["cases"]) == old.cases - 1
    assert (await deployment.run()).json["verdict"] == "same"


async def test_erasing_a_flag_spares_the_others(team, deployment):
    erased = await team.flag(team.conversation(f"Ship it to {SECRET}", "No."))
    kept = await team.flag()
    assert (await deployment.cli("erase", "flag", 1, "--yes")).code == 0
    await settled(team)
    assert traces(team, deployment) == set()
    assert "has been erased" in erased.text
    assert "Refunds are guaranteed" in kept.text
    assert [flag.id for flag in rows("flags")] == [2]


async def test_a_case_in_an_unfinished_run_is_not_erased(team, slack, deployment, models):
    await deployment.add_cases("Where is my order?")
    models.agent = lambda call: asyncio.Event().wait()
    await team.olga.command("/codeer run handoff", team.reports)
    await slack.until(lambda: models.count("agent"))
    outcome = await deployment.cli("erase", "case", 1, "--yes")
    assert (outcome.code, "codeer-bot cancel 1" in outcome.err) == (2, True)
    await deployment.cli("cancel", 1)
    assert (await deployment.cli("erase", "case", 1, "--yes")).code == 0


async def test_an_unknown_number_is_refused(deployment):
    for kind in ("case", "flag"):
        outcome = await deployment.cli("erase", kind, 7, "--yes")
        assert (outcome.code, f"There is no {kind} 7" in outcome.err) == (2, True)
