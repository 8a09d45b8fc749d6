from bot.reports.trend import Counts, load_trend
from bot.runs import plan
from bot.runs.lifecycle import announce


async def delivered(team, run_id):
    """Has the run announced again, and waits until nothing is left to send."""
    await team.store.write(lambda tx: announce(tx, plan.get(tx, run_id)))
    await team.idle()


async def test_the_report_goes_to_the_operator_who_asked_and_nobody_else(team, slack, deployment):
    await deployment.add_cases("Where is my order?")
    verdict = await team.run()
    await team.sam.click("Send me the report", on=verdict)
    await team.sam.told("Only operators")
    assert not slack.files

    await team.olga.click("Send me the report", on=verdict)

    assert (await team.olga.told("to your direct messages")).channel == team.reports
    sent = await slack.until(lambda: next((one for one in team.olga.inbox if one.files), None), lambda: "No file.")
    assert sent.channel == slack.dm(team.olga.id).id
    assert list(slack.files.values()) == sent.files
    assert b"Where is my order?" in sent.files[0].content


async def test_only_runs_of_the_same_agent_testers_and_label_are_charted(team, deployment, models):
    deployment.configure("agents.shop", kind="openai", base_url=models.url, model="agent")
    await deployment.add_cases({"input": "a", "labels": "billing"}, "b", agent="support")
    await deployment.add_cases("a", tester="tone", agent="support")
    await deployment.add_cases("a", agent="shop")
    for words in ("handoff", "handoff billing", "tone", "all", "handoff --agent shop", "handoff", "handoff"):
        await deployment.cli("run", "--agent", "support", *words.split())
    trend = await team.store.read(lambda tx: load_trend(tx, plan.get(tx, 6)))
    assert trend == [
        Counts(run_id=1, version="current", passed=2, failed=0, unchecked=0),
        Counts(run_id=6, version="current", passed=2, failed=0, unchecked=0),
    ]


async def test_a_channel_learns_which_parts_changed_but_never_the_prompt(team, slack, deployment):
    prompt = deployment.folder / "prompt.md"
    prompt.write_text("Be kind.")
    deployment.configure("agents.support", instructions="prompt.md")
    await deployment.add_cases("a")
    await deployment.run()
    prompt.write_text("Never mention Project Falcon.")
    shared = slack.add_channel("C0PARTNER", shared=True)

    same_name = await team.run()
    deployment.configure("agents.support.versions.v2", instructions="v2.md")
    (deployment.folder / "v2.md").write_text("Falcon is a secret.")
    outside = await team.run("handoff --version v2", channel=shared)
    other_version = await team.run("handoff --version v2")

    said = await slack.message(team.reports, "From the live agent to v2", thread=other_version)
    assert "The model changed from agent to agent-v2. The instructions changed." in said.text
    await slack.message(team.reports, "changed under the same name. The instructions changed.", thread=same_name)
    await delivered(team, 2)
    assert not [one for one in slack.messages(shared, outside) if "changed" in one.text]
    assert "Falcon" not in str(slack.payloads)
