from itertools import cycle

import pytest

from tests.support.releasing import approve, failing
from tests.support.team import FLAG

QUESTION = "Can I get a refund?"
FIXED = "you flagged is fixed"


@pytest.fixture
async def reply(team, slack, deployment):
    """Sam's flag on this reply has become case 1, of the Tester handoff."""
    reply = team.conversation(QUESTION, "No.")
    card = await team.flag(reply)
    await deployment.cli("tester", "add", "handoff")
    form = await team.open_form(card)
    await form.fill("Standard", 'Must contain "callback"')
    await form.submit()
    await slack.message(team.triage, "case 1")
    return reply


async def words_of_a_fix(team, person):
    await team.idle()
    return [message for message in person.inbox if FIXED in message.text]


async def test_each_reporter_hears_once_when_the_live_version_is_fixed(reply, team, deployment, models):
    failing(models, current=[QUESTION])
    await deployment.run()
    assert await words_of_a_fix(team, team.sam) == []

    failing(models)
    await team.stop()
    await deployment.run()
    await deployment.run()
    await team.start()
    await team.run()
    await approve(deployment, version="current")
    [word] = await words_of_a_fix(team, team.sam)
    assert reply.ts.replace(".", "") in str(word.payload["blocks"])


async def test_a_reply_that_never_comes_again_is_watched_and_not_called_fixed(reply, team, deployment, models):
    await team.cleo.react(reply, FLAG)
    await team.cleo.told("Thank you")
    for _night in range(2):
        await deployment.run()
    for reporter in (team.sam, team.cleo):
        assert await words_of_a_fix(team, reporter) == []
        assert sum("could not reproduce" in message.text for message in reporter.inbox) == 1
    assert "is being watched" in (await team.sam.open_home()).text

    failing(models, current=[QUESTION])
    await deployment.run()
    assert "is being watched" not in (await team.sam.open_home()).text
    failing(models)
    await deployment.run()
    await team.sam.told(FIXED)
    assert "✅ Fixed" in (await team.sam.open_home()).text

    failing(models, current=[QUESTION])
    await deployment.run()
    assert "✅ Fixed" not in (await team.sam.open_home()).text


async def test_a_pass_on_a_draft_counts_only_once_it_is_approved(reply, team, deployment, models):
    failing(models, current=[QUESTION])
    await deployment.run()
    await deployment.run("--version", "v2")
    assert await words_of_a_fix(team, team.sam) == []
    await approve(deployment)
    await team.sam.told("fixed in v2")


async def test_an_override_does_not_make_a_fix_of_an_untested_version(reply, team, deployment):
    await deployment.run("--version", "v2")
    deployment.configure("agents.support.versions.v2", model="agent-v3")
    assert (await approve(deployment, "--override", "A small change.")).code == 0
    assert await words_of_a_fix(team, team.sam) == []


async def test_passes_that_confirm_nothing_are_no_fix(reply, team, deployment, models):
    failing(models, current=[QUESTION])
    await deployment.run()
    failing(models)
    await deployment.run("--attempts", "1")
    await deployment.run("--against", "v2")
    assert await words_of_a_fix(team, team.sam) == []
    await deployment.run()
    await team.sam.told(FIXED)


async def test_an_unstable_case_is_no_fix(reply, team, deployment, models):
    replies = cycle(["A callback.", "A callback.", "No."])
    models.agent = lambda call: next(replies)
    await deployment.run()
    failing(models)
    outcome = await deployment.run()
    assert (outcome.each("grade"), outcome.each("change")) == ({QUESTION: "pass"}, {QUESTION: "unstable"})
    assert await words_of_a_fix(team, team.sam) == []


async def test_every_tester_must_pass_on_the_same_version(reply, team, deployment, models):
    await deployment.add_cases({"input": QUESTION, "rubric": 'Must contain "sorry"'}, tester="tone")
    await deployment.run()
    assert await words_of_a_fix(team, team.sam) == []
    await deployment.run(tester="tone")
    assert await words_of_a_fix(team, team.sam) == []

    deployment.configure("agents.support", model="agent-new")
    models.agent = lambda call: "Sorry. We can arrange a callback."
    await deployment.run(tester="tone")
    assert await words_of_a_fix(team, team.sam) == []
    await deployment.run()
    await team.sam.told(FIXED)


async def test_a_pass_from_before_the_flag_is_no_fix(team, slack, deployment):
    await deployment.add_cases(QUESTION)
    await deployment.run()
    form = await team.open_form(await team.flag(team.conversation(QUESTION, "No.")))
    await form.fill("Standard", 'Must contain "callback"')
    await form.submit()
    await slack.message(team.triage, "case 1")
    assert (await approve(deployment, version="current")).code == 0
    assert await words_of_a_fix(team, team.sam) == []


async def test_a_standard_that_the_flagged_reply_meets_shows_no_fix_until_the_case_has_failed(
    team, slack, deployment, models
):
    card = await team.flag(team.conversation(QUESTION, "No callback, ever."))
    form = await team.open_form(card)
    await form.fill("Standard", 'Must contain "callback"')
    await form.submit()
    await slack.message(team.triage, "would have passed")
    await deployment.run(tester="all")
    assert await words_of_a_fix(team, team.sam) == []

    await deployment.cli("case", "edit", "1", "--tester", "quality", "--standard", 'Must contain "today"')
    await deployment.run(tester="all")
    models.replies[QUESTION] = "A callback today."
    await deployment.run(tester="all")
    assert len(await words_of_a_fix(team, team.sam)) == 1
