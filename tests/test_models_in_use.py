import inspect
import re

from openai.types.shared import chat_model

from tests.conftest import ROOT
from tests.support.servers import ago, set_all


def test_no_model_that_we_suggest_is_on_the_sdks_shutdown_list():
    current, marker, deprecated = inspect.getsource(chat_model).partition("Deprecated values")
    assert marker and '"gpt-4.1-mini"' in deprecated
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.*"), *ROOT.glob("bot/**/*.py")]
    texts = "\n".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r"""(?:["'`]|--model )((?:gpt-|chatgpt-|o\d\b)[\w.-]*)""", texts))
    assert named
    assert [model for model in named if f'"{model}"' in deprecated or f'"{model}"' not in current] == []


async def test_doctor_and_the_morning_message_warn_of_an_announced_shutdown(team, slack, deployment, models):
    models.shutdowns = {"agent": "2097-01-14", "judge": None, "judge-strict": "2097-04-01T00:00:00Z", "x": "2027-02-02"}
    await deployment.cli("tester", "add", "handoff", "--model", "judge-strict")
    await deployment.add_cases("a")
    await deployment.run()
    await team.olga.command("/codeer schedule handoff daily 02:00 UTC", team.reports)
    await team.olga.told("daily at 02:00")
    set_all("schedules", next_due=ago(seconds=1))

    morning, doctor = await slack.message(team.reports, "Run 2"), await deployment.cli("doctor")

    for text in (morning.text, doctor.out):
        assert re.findall(r"The model (\S+) shuts down on ([\d-]+)", text) == [
            ("agent", "2097-01-14"),
            ("judge-strict", "2097-04-01"),
        ]
    assert (doctor.code, "All is well" in doctor.out) == (0, False)


async def test_a_shutdown_that_has_passed_is_not_told_as_one_to_come(deployment, models):
    models.shutdowns = {"judge": "2020-01-14"}
    assert "The model judge was due to shut down on 2020-01-14." in (await deployment.cli("doctor")).out
