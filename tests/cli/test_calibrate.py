import asyncio
import json

import pytest

from tests.support.models import error, verdict


def labelled(deployment, *rows, criterion="Must be polite"):
    lines = [{"input": "Hi", "reply": reply, "criterion": criterion, "label": label} for reply, label in rows]
    (deployment.folder / "labels.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")


async def test_the_figures_leave_out_what_was_not_checked(deployment, models):
    rows = [("fine", True)] * 4 + [("rude", False)] * 3 + [("fine", False)] * 2 + [("rude", True), ("odd", True)]
    labelled(deployment, *rows)
    usual = models.judge
    models.judge = lambda call: "No idea." if call.part("reply") == "odd" else usual(call)

    outcome = await deployment.cli("calibrate", "labels.jsonl", "--json")

    assert outcome.code == 3
    assert outcome.json == {
        "model": "judge",
        "checked": 10,
        "not_checked": 1,
        "agreement": 0.7,
        "kappa": pytest.approx(0.4),
        "false_passes": 2,
        "false_fails": 1,
        "disagreeing_lines": [8, 9, 10],
    }


async def test_every_criterion_goes_to_the_chosen_judge_side_by_side(deployment, models):
    labelled(deployment, *[("fine", True)] * 5, criterion='Must contain "absent"')
    await deployment.cli("tester", "add", "tone", "--instructions", "Be lenient.", "--sees-steps")
    both = asyncio.Barrier(2)

    async def judge(call):
        await asyncio.wait_for(both.wait(), 5)
        return verdict(call, True)

    models.judge = judge
    outcome = await deployment.cli("calibrate", "labels.jsonl", "--tester", "tone", "--model", "judge-b", "--limit", 2)

    assert outcome.code == 0
    assert "100.0% (2 of 2)" in outcome.out
    assert "undefined" in outcome.out
    assert [(call.model, "Be lenient." in call.prompt) for call in models.calls["judge"]] == [("judge-b", True)] * 2


@pytest.mark.parametrize(("model", "cause"), [("gone", "does not have that model"), ("judge", "out of quota")])
async def test_no_other_judge_stands_in_for_one_that_cannot_answer(deployment, models, model, cause):
    labelled(deployment, ("fine", True), ("rude", False))
    if model == "judge":
        models.judge = lambda call: error(402)
    outcome = await deployment.cli("calibrate", "labels.jsonl", "--model", model, "--json")
    assert (outcome.code, outcome.json["agreement"], outcome.json["not_checked"]) == (3, None, 2)
    assert cause in outcome.err


async def test_bad_lines_are_named_before_any_call(deployment, models):
    good = {"input": "Hi", "reply": "a\u2028b", "criterion": "Must be polite", "label": True}
    lines = [json.dumps(good, ensure_ascii=False), "", "{oops", json.dumps(good | {"label": "maybe"}), '{"input": ""}']
    (deployment.folder / "labels.jsonl").write_text("\r\n".join(lines), encoding="utf-8-sig")

    refused = await deployment.cli("calibrate", "labels.jsonl")

    assert (refused.code, models.count("judge")) == (2, 0)
    assert [line.split(": ")[:2] for line in refused.err.splitlines()[:-1]] == [
        ["Line 3", "not a JSON object."],
        ["Line 4", "label"],
        ["Line 5", "reply"],
    ]
