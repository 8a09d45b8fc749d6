"""A case's context, from the file that brings it to the agent, the judge and the report."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.domain.context import checked_context, context_text, read_context

FILE = """\
input,expected_output,rubric,context.plan,Context.shop
Price?,,Must fit the plan,pro,7
Price?,,Must fit the plan,free,
"""


@pytest.fixture
async def imported(deployment):
    (deployment.folder / "prompt.md").write_text("On {{context.plan}} at {{ context.shop }}.")
    deployment.configure("agents.support", instructions="prompt.md")
    await deployment.cli("tester", "add", "handoff")

    async def imported(text=FILE):
        (deployment.folder / "in.csv").write_text(text, encoding="utf-8", newline="")
        return await deployment.cli("import", "in.csv", "--tester", "handoff", "--yes")

    return imported


async def test_one_question_on_two_plans_is_two_cases_each_sent_with_its_own(deployment, models, imported):
    await imported()
    models.agent = lambda call: call.body["messages"][0]["content"]
    cases = (await deployment.run("--report", "run.html", "--junit", "run.xml")).json["cases"]
    assert [(one["context"], one["reply"]) for one in cases] == [
        ({"plan": "pro", "shop": "7"}, "On pro at 7."),
        ({"plan": "free"}, "On free at ."),
    ]
    assert {call.part("context") for call in models.calls["judge"]} == {
        '{"plan": "pro", "shop": "7"}',
        '{"plan": "free"}',
    }
    assert "Case 2: Price? (plan=free)" in (deployment.folder / "run.xml").read_text()
    assert "plan=free" in (deployment.folder / "run.html").read_text()


async def test_an_export_comes_back_as_the_same_cases(deployment, imported):
    await imported(FILE + 'Price?,,Must fit the plan,"=1+1\n{{context.shop}}",\n')
    before = await deployment.cases("handoff")
    assert before[2]["context"] == {"plan": "=1+1\n{{context.shop}}"}
    assert (await imported((await deployment.cli("export", "--tester", "handoff")).out)).code == 0
    assert await deployment.cases("handoff") == before


async def test_a_header_in_capitals_gives_the_same_cases_and_fills_the_same_places(deployment, models, imported):
    header, rest = FILE.split("\n", 1)
    await imported(f"{header.upper()}\n{rest}")
    await imported()
    models.agent = lambda call: call.body["messages"][0]["content"]
    assert [one["reply"] for one in (await deployment.run()).json["cases"]] == ["On pro at 7.", "On free at ."]


async def test_a_value_is_text_and_never_a_placeholder(deployment, models, imported):
    await imported("input,expected_output,rubric,context.plan,context.shop\nPrice?,,Must fit,{{context.shop}},\\1\n")
    await deployment.run()
    assert models.calls["agent"][0].body["messages"][0]["content"] == "On {{context.shop}} at \\1."


async def test_a_changed_context_is_another_question_and_no_break(deployment, models, imported):
    await imported()
    models.agent = lambda call: "rude" if "gold" in call.prompt else "Fine."
    await deployment.run()
    assert (await deployment.cli("case", "edit", 1, "--context", "plan=gold", "--context", "shop=")).code == 0
    [first, _second] = (await deployment.run()).json["cases"]
    assert (first["context"], first["grade"], first["change"]) == ({"plan": "gold"}, "fail", "new")
    assert (await deployment.cli("case", "edit", 1, "--context", "plan=free")).code == 2


async def test_a_context_that_reaches_no_agent_is_noted(deployment, imported):
    await imported()
    deployment.configure("agents.support", instructions=None)
    assert "no place for some cases' context" in (await deployment.run()).out


@pytest.mark.parametrize(
    ("entries", "why"), [(["plan"], "plan=pro"), (["a=1", "a=2"], "twice"), (["a/b=1"], "cannot name")]
)
async def test_a_bad_entry_is_refused_with_its_cause(deployment, entries, why):
    said = await deployment.cli("case", "add", "Hi", *(part for one in entries for part in ("--context", one)))
    assert (said.code, await deployment.cases()) == (2, []) and why in said.err


@settings(derandomize=True, max_examples=100)
@given(st.dictionaries(st.sampled_from(["plan", "プラン", "a b"]), st.text("a=: \n日", max_size=12)))
def test_a_form_gives_back_what_it_showed(entries):
    context = checked_context(entries)
    assert read_context(context_text(context)) == context
