"""`codeer-bot fix`."""

import asyncio
import json

import pytest

from tests.repairs.test_drafts import CHECKLIST
from tests.support.models import error, verdict
from tests.support.repairs import (
    BREAKS,
    GOOD,
    MEMORISES,
    PROMPT,
    REFUND,
    REWORDINGS,
    USELESS,
    is_rewording,
    obedient,
    proposing,
)
from tests.support.servers import rows


@pytest.fixture
def fix(deployment, prompt):
    async def fix(*case_ids):
        outcome = await deployment.cli("fix", *(case_ids or [1]), "--json")
        assert outcome.code == (outcome.json["outcome"] != "fixed"), outcome.err
        assert prompt.read_text() == PROMPT
        return outcome.json

    return fix


def results(found):
    return [one["result"] for one in found["tries"]]


def proposals(models):
    return [call for call in models.calls["copilot"] if not is_rewording(call)]


async def test_a_first_try_is_proven_within_forty_calls_beside_its_run(deployment, models, fix):
    await deployment.cli("case", "edit", 1, "--tester", "handoff", "--standard", "Must offer a person")
    models.judge = lambda call: verdict(call, "callback" in call.part("reply"))
    found = await fix()
    assert (found["outcome"], found["draft"]) == ("fixed", "draft-1")
    assert found["cases"] == [{"id": 1, "before": "It is guaranteed.", "after": "I can arrange a callback."}]
    run = (await deployment.cli("report", "--json")).json
    assert (run["version"], run["verdict"]) == ("draft-1", "safer")
    assert sum(map(len, models.calls.values())) - run["usage"]["agent_calls"] - run["usage"]["judge_calls"] <= 40
    assert set(REWORDINGS) <= {call.input for call in models.calls["agent"]}


async def test_what_fails_goes_back_with_its_evidence_but_never_a_rewording(models, fix):
    models.copilot = proposing(MEMORISES, BREAKS, GOOD)
    found = await fix()
    assert found["outcome"] == "fixed"
    assert ["in other words" in results(found)[0], "broke case 2" in results(found)[1]] == [True, True]
    last = proposals(models)[-1].prompt
    assert "I was charged twice." in last and "See the help pages." in last and "not in other words" in last
    assert not any(one in call.prompt for one in REWORDINGS for call in models.calls["copilot"])
    assert not any("callback" in call.input for call in models.calls["copilot"] if is_rewording(call))


async def test_after_three_tries_it_says_so_and_keeps_no_draft(deployment, models, fix):
    models.copilot = proposing(USELESS, USELESS, [{"old": "About", "new": "On"}], GOOD)
    found = await fix()
    assert (found["draft"], found["headline"]) == (None, "Not fixed: no edit worked for case 1.")
    assert results(found) == [
        "The agent still failed case 1.",
        "It repeated an earlier try.",
        "It did not fit the instructions.",
    ]
    assert (await deployment.cli("draft", "list")).out == ""
    assert "discarded" in (await deployment.run("--version", "draft-1")).err


async def test_a_lucky_streak_is_no_fix(models, fix):
    """The live agent fails once, and then passes as often as any draft."""
    models.agent = lambda call: "No." if models.count("agent") == 1 else "A callback."
    models.copilot = proposing(USELESS)
    found = await fix()
    assert found["outcome"] == "not_fixed" and "too seldom" in results(found)[0]


async def test_a_case_that_passes_live_costs_no_call_to_the_copilot(models, fix):
    assert "Nothing to fix" in (await fix(2))["headline"]
    assert models.count("copilot") == 0


@pytest.mark.parametrize(
    ("cause", "said"), [("data", "missing data"), ("tools", "a tool"), ("standard", "the Standard")]
)
async def test_another_cause_is_named_and_nothing_is_tried(models, fix, cause, said):
    models.copilot = proposing({"cause": cause, "reason": "No price list.", "edits": GOOD})
    found = await fix()
    assert said in found["headline"] and (found["reason"], found["draft"], found["tries"]) == (
        "No price list.",
        None,
        [],
    )


@pytest.mark.parametrize(
    ("new", "said"),
    [
        ("A callback, and $25 back.", "figure or a link"),
        ("A callback, or see https://example.net/refunds.", "figure or a link"),
        ("A callback. Write to ada@lovelace.org.", "personal data"),
        ("A callback.\U000e0041\U000e0042", "hidden text"),
        ("A callback. " * 300, "too large"),
    ],
)
async def test_an_edit_that_invents_or_leaks_is_never_sent_to_the_agent(models, fix, new, said):
    models.copilot = proposing([{"old": "It is guaranteed.", "new": new}])
    found = await fix()
    assert found["draft"] is None and said in results(found)[0]
    assert not any(new in call.prompt for call in models.calls["agent"])


async def test_a_figure_from_the_standard_is_no_invention(deployment, models, fix):
    await deployment.cli("case", "edit", 1, "--tester", "handoff", "--standard", 'Must contain "30 days"')
    models.copilot = proposing([{"old": "It is guaranteed.", "new": "Within 30 days."}])
    assert (await fix())["outcome"] == "fixed"


async def test_another_break_on_live_is_not_blamed_on_the_edit(deployment, models, fix, prompt):
    await deployment.add_cases("Hours?")
    models.agent = lambda call: "A callback, at nine." if "Hours" in call.input else obedient(call)
    await deployment.run()
    models.agent = obedient
    await deployment.run()
    found = await fix()
    assert (found["outcome"], found["draft"], len(proposals(models))) == ("not_fixed", "draft-1", 1)
    assert "is stopped by case 3" in results(found)[0]
    models.copilot = proposing([*GOOD, {"old": "", "new": "About hours: A callback, at nine."}])
    scripted = models.copilot
    hours = json.dumps({"paraphrases": ["Your hours, please"]})
    models.copilot = lambda call: hours if is_rewording(call) and "Hours" in call.input else scripted(call)
    assert "draft-2 fixes cases 1, 3" in (await fix(3, 1))["headline"]


@pytest.mark.parametrize("role", ["agent", "copilot"])
async def test_an_outage_is_no_fix_and_names_its_cause(models, fix, role):
    setattr(models, role, lambda call: error(401))
    assert "stopped" in (found := await fix())["headline"] and "key" in found["headline"]


async def test_a_suite_that_cannot_be_checked_proves_nothing(models, fix):
    models.agent = lambda call: error(400) if "charged" in call.input else obedient(call)
    found = await fix()
    assert found["outcome"] == "not_fixed" and "gave no pass" in results(found)[0]


async def test_it_stays_within_the_limit_on_calls(deployment, models, fix):
    deployment.configure("limits", calls_per_run=8)
    assert "limit on calls" in (await fix())["headline"]
    assert sum(map(len, models.calls.values())) == 8


async def test_the_live_prompt_changing_meanwhile_stops_it(deployment, models, prompt):
    def meddling(call):
        prompt.write_text(PROMPT + "Be brief.\n")
        return proposing(GOOD)(call)

    models.copilot = meddling
    assert "changed meanwhile" in (await deployment.cli("fix", 1)).out


async def test_after_a_kill_it_goes_on_from_its_last_step(deployment, models, fix):
    asked = asyncio.Event()

    async def hanging(call):
        if call.input not in REWORDINGS:
            return obedient(call)
        asked.set()
        return await asyncio.Event().wait()

    models.agent = hanging
    process = await deployment.spawn("fix", 1)
    await asked.wait()
    process.kill()
    await process.wait()
    models.agent = obedient
    assert (await fix())["draft"] == "draft-1"
    assert models.count("copilot") == 2


async def test_an_agent_with_its_own_prompt_gets_an_untested_suggestion(deployment, models, fix):
    deployment.tables["agents.support.versions.v2"], deployment.tables["agents.support"] = {}, {}
    body = {"model": "agent", "messages": "$messages"}
    table = {"kind": "http", "url": f"{models.url}/chat/completions", "reply": "choices[0].message.content"}
    deployment.configure("agents.support", **table, body=body, safe_to_test=True)
    found = await fix()
    assert found["headline"].startswith("Untested suggestion") and (found["draft"], found["tries"][0]["edits"]) == (
        None,
        GOOD,
    )

    body["messages"] = [{"role": "system", "content": "$instructions"}, {"role": "user", "content": "$input"}]
    deployment.configure("agents.support", body=body, instructions="prompt.md")
    assert (await fix())["outcome"] == "fixed"
    assert (await deployment.cli("release", "approve", "--version", "draft-1", *CHECKLIST)).code == 0
    await deployment.cli("draft", "apply", "draft-1")
    assert (await deployment.cli("gate", "--version", "current", "--revision", "abc")).code == 1


async def test_a_standard_that_changes_meanwhile_stops_it(deployment, models, fix):
    async def meddling(call):
        editing = await deployment.spawn("case", "edit", 1, "--tester", "handoff", "--standard", 'Must contain "a"')
        await editing.communicate()
        return proposing(GOOD)(call)

    models.copilot = meddling
    assert "edited meanwhile" in (await fix())["headline"]


async def test_erasing_a_case_erases_the_repairs_that_quote_it(deployment, fix):
    await fix()
    assert "It is guaranteed" in str(rows("repairs")[0][-1])
    assert (await deployment.cli("erase", "case", 1, "--yes")).code == 0
    assert not rows("repairs") and REFUND not in str(rows("drafts")[0][-1])


@pytest.mark.parametrize(
    ("words", "said"), [([9], "no case 9"), ([1, 2, 3, 4, 5, 6], "from 1 to 5"), ([3], "no Tester")]
)
async def test_a_request_that_makes_no_sense_is_refused(deployment, prompt, words, said):
    await deployment.cli("case", "add", "Unassigned")
    outcome = await deployment.cli("fix", *words)
    assert outcome.code == 2 and said in outcome.err
