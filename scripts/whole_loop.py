"""The main job, on other people's software: the bot as installed from a git URL, against a real LangGraph server.

    python -m scripts.whole_loop CASES.csv FOLDER [GIT_URL]

CASES.csv has the columns input and expected_output. LangGraph is installed into FOLDER, once. GIT_URL is by default
this clone's last commit. Slack and the judge are the tests' stand-ins. Everything listens on loopback only.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, chdir, suppress
from pathlib import Path

from scripts.agents.frameworks import ADDRESS, FRAMEWORKS, copy_servers, installed, scripted_model, serving
from tests.support.models import Models
from tests.support.servers import pointed_at
from tests.support.slack.server import StrictSlack
from tests.support.team import Team

ROOT = Path(__file__).resolve().parent.parent
THIS_CLONE = f"git+{ROOT.as_uri()}"
CONFIG = f"""
slack = {{ triage_channel = "C0TRIAGE", operators = ["U0OPS"] }}
judge = {{ model = "judge" }}
server = {{ health_port = 0 }}

[agents.shop]
kind = "langgraph"
url = "{ADDRESS}"
safe_to_test = true
max_concurrency = 32
"""


@asynccontextmanager
async def running(*command):
    with Path(f"{Path(command[0]).name}.log").open("a") as log:  # noqa: ASYNC230
        process = await asyncio.create_subprocess_exec(*command, stdout=log, stderr=log)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


def install(source):
    subprocess.run([sys.executable, "-m", "venv", "venv"], check=True)
    subprocess.run(["venv/bin/pip", "install", "-q", "-c", ROOT / "constraints.txt", source], check=True)
    size = subprocess.run(["du", "-sm", "venv"], check=True, capture_output=True, text=True).stdout.split()[0]
    print(f"Installed from {source}: {size} MB, with pip itself.")
    return str(Path("venv/bin/codeer-bot").resolve())


async def verdict(team, words, expected):
    message = await team.run(words)
    print(f"/codeer run {words}\n  {message.notification}")
    assert expected in message.notification, message.text
    return message


async def play(bot, cases, home, servers):
    def langgraph():
        return serving(FRAMEWORKS["langgraph"], home, servers)

    async def command(*words):
        return await asyncio.to_thread(subprocess.run, [bot, *words], check=False, capture_output=True, text=True)

    tools = servers / "shop.py"
    sound = tools.read_text(encoding="utf-8")
    async with Models() as models, StrictSlack() as slack, scripted_model(servers):
        os.environ.update(pointed_at(models, slack), NO_PROXY="127.0.0.1", PYTHONDONTWRITEBYTECODE="1")
        slack.patience, team = 1800, Team(slack)
        await command("tester", "add", "answers")
        done = await command("import", cases, "--tester", "answers", "--yes")
        print(next(line for line in done.stdout.splitlines() if line.startswith("Saved")))
        async with running(bot, "serve"):
            await slack.until(lambda: slack.connections)
            async with langgraph():
                card = await team.flag(team.conversation("Where is my order?", "I have no idea."))
                form = await team.open_form(card)
                await form.fill("Standard", 'Must call tool find_order\nMust contain "shipped"')
                assert not (await form.submit()).errors
                await slack.until(lambda: "Catches the original reply" in card.text)
                print(card.text[card.text.index("✅") :])
                await team.run("answers")
                await command("resume")  # A busy machine may have left some cases not checked.
                print((await command("report")).stdout.splitlines()[0])
            tools.write_text(sound.replace("shipped", "is unknown"), encoding="utf-8")
            async with langgraph():
                broken = await verdict(team, "answers", "Broken: 1 case")
                assert "unconfirmed" not in broken.text
                await slack.message(team.reports, "A-1 is unknown", thread=broken)
            tools.write_text(sound, encoding="utf-8")
            async with langgraph():
                await verdict(team, "answers", "Fixed: case")
                print((await team.sam.told("is fixed")).notification)
        assert slack.violations == []


def main(cases, frameworks, source=THIS_CLONE):
    cases, (home, _version) = Path(cases).absolute(), installed(FRAMEWORKS["langgraph"], Path(frameworks).absolute())
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("codeer.toml").write_text(CONFIG, encoding="utf-8")
        asyncio.run(play(install(source), cases, home, copy_servers(Path(folder, "servers"))))


if __name__ == "__main__":
    main(*sys.argv[1:])
