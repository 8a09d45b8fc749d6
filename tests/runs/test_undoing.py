"""An edit that is undone brings back what was known before it."""

import pytest

from tests.runs.test_stories import broken, nights, numbered, passing_at
from tests.support.models import verdict
from tests.support.releasing import approve

STANDARD = "Must offer a callback"


@pytest.fixture(params=["input", "standard", "judge"])
async def eased(request, deployment, models):
    """Makes case 1 pass whatever the agent says, or with False undoes that."""

    def judge(call):
        easy = call.model == "judge-easy" or "Must be brief" in call.prompt
        return verdict(call, easy or "No." not in call.part("reply"))

    async def ease(on):
        if request.param == "input":
            await deployment.cli("case", "edit", 1, "--input", "Parking, please" if on else "Parking")
        elif request.param == "standard":
            await deployment.add_cases({"input": "Parking", "rubric": "Must be brief" if on else STANDARD})
        else:
            deployment.configure("judge", model="judge-easy" if on else "judge")

    models.judge = judge
    await deployment.add_cases(*({"input": one, "rubric": STANDARD} for one in ("Parking", *numbered(5))))
    passing_at(models, lambda call: 1)
    await nights(deployment, 2)
    return ease


async def test_a_break_returns_as_a_break(deployment, models, eased):
    passing_at(models, lambda call: call.input != "Parking")
    assert broken(await deployment.run()) == {"Parking"}
    for _twice in range(2):
        await eased(True)
        assert (await nights(deployment, 14))[-1].json["headline"] == "All 6 cases pass."
        await eased(False)
        assert [(night.code, broken(night)) for night in await nights(deployment, 2)] == [(1, {"Parking"})] * 2
    passing_at(models, lambda call: 1)
    assert (await deployment.run()).json["headline"].startswith("Fixed: case 1")


async def test_a_break_that_was_mended_meanwhile_does_not_return(deployment, models, eased):
    passing_at(models, lambda call: call.input != "Parking")
    await deployment.run()
    await eased(True)
    await deployment.run()
    passing_at(models, lambda call: 1)
    await nights(deployment, 2)
    await eased(False)
    assert [night.code for night in await nights(deployment, 2)] == [0, 0]


async def test_a_candidate_sheds_no_failure(deployment, models, eased):
    passing_at(models, lambda call: (call.model, call.input) != ("agent-v2", "Parking"))
    failed = (await deployment.run("--version", "v2")).each("samples")["Parking"]["failed"]
    passing_at(models, lambda call: 1)
    await eased(True)
    for _run in range(7):  # More samples than are graded again after an edit.
        assert (await deployment.run("--version", "v2")).code == 0
    await eased(False)
    again = await deployment.run("--version", "v2")
    assert (again.code, again.each("samples")["Parking"]["failed"]) == (1, failed)
    assert (await approve(deployment)).code == 2
