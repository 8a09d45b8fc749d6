"""The manual against the code: its examples run, its links lead somewhere, and its reference is whole."""

import re
import shlex
import tomllib
from textwrap import dedent

import pytest
import typer.main

from bot.agents.kinds import KINDS, config_class
from bot.cli.main import COMMANDS, build_app
from bot.config import ServerConfig, load_config
from bot.domain.exact_checks import FORMS
from bot.domain.standards import parse_standard
from bot.settings import Settings
from bot.slack.registry import ROUTES
from tests.conftest import ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
REFERENCE = PAGES[ROOT / "docs/reference.md"]
AN_AGENT = '[agents.any]\nkind = "openai"\nbase_url = "http://127.0.0.1:9/v1"\nmodel = "m"\n'


def examples(kind):
    fence = re.compile(rf"^ *```{kind}\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
    found = [dedent(example) for text in PAGES.values() for example in fence.findall(text)]
    assert found
    return found


def leaf_commands(command=None, path=()):
    command = command or typer.main.get_command(build_app(list(COMMANDS)))
    if not hasattr(command, "commands"):
        return {path: command}
    return {
        key: leaf for name, one in command.commands.items() for key, leaf in leaf_commands(one, (*path, name)).items()
    }


def split_command(line, commands):
    words = shlex.split(line, comments=True)[1:]
    path = next(tuple(words[:size]) for size in (2, 1) if tuple(words[:size]) in commands)
    return path, words[len(path) :]


@pytest.mark.parametrize("example", examples("toml"), ids=lambda example: example.split()[0])
def test_each_config_example_loads(example, tmp_path):
    (tmp_path / "codeer.toml").write_text(f"{example}\n{AN_AGENT}", encoding="utf-8")
    assert "any" in load_config(tmp_path / "codeer.toml").agents


def test_each_command_shown_is_one_that_the_cli_takes():
    commands = leaf_commands()
    lines = [line for example in examples("sh") for line in example.replace("\\\n", "").splitlines()]
    for line in filter(re.compile("codeer-bot ").match, lines):
        path, arguments = split_command(re.split(r" [>|&]", line)[0], commands)
        commands[path].make_context(path[-1], arguments)


async def test_the_first_run_without_slack_works_as_written(deployment):
    [script] = examples("sh run")
    for line in script.splitlines():
        outcome = await deployment.cli(*shlex.split(line)[1:])
        assert outcome.code == 0, outcome.err
    assert "I was charged twice" in outcome.out


async def test_each_slack_command_in_daily_use_works_as_written(team, slack, deployment):
    await deployment.add_cases({"input": "a", "labels": "billing"})
    for command in re.findall(r"^\| `/codeer (\w+) (.*?)`", PAGES[ROOT / "docs/daily-use.md"], re.MULTILINE):
        if command[0] == "run":
            assert "Can't tell" not in (await team.run(command[1])).text
        else:
            await team.olga.command(f"/codeer {' '.join(command)}", team.reports)
            await team.olga.told("Scheduled.")
    assert len(slack.messages(team.reports)) == 4


def test_the_example_standards_are_of_the_kind_that_they_are_said_to_be():
    exact = [line.exact for one in examples("standard exact") for line in parse_standard(one)]
    assert {type(part) for one in exact for part in one.parts} == set(FORMS)
    assert {line.exact for one in examples("standard judged") for line in parse_standard(one)} == {None}


def test_the_reference_has_every_command_with_exactly_its_options():
    commands = leaf_commands()
    listed = [split_command(line, commands) for line in examples("usage")[0].splitlines() if line]
    real = {
        path: {one.opts[0] for one in command.params if one.opts[0].startswith("--")}
        for path, command in commands.items()
    }
    assert {path: {word for word in words if word.startswith("--")} for path, words in listed} == real
    assert set(re.findall(r"`/codeer (\w+)", REFERENCE)) == set(ROUTES.commands)


def test_the_reference_has_every_setting_with_its_default(tmp_path):
    assert set(re.findall(r"`([A-Z]+_[A-Z_]+)`", REFERENCE)) == {name.upper() for name in Settings.model_fields}
    (tmp_path / "codeer.toml").write_text(AN_AGENT)
    sections = vars(load_config(tmp_path / "codeer.toml"))
    real = {
        name: one.model_dump(mode="json", exclude_none=True)
        for name, one in sections.items()
        if name not in ("folder", "agents", "server")
    }
    assert tomllib.loads(examples("toml defaults")[0]) == real
    for page, models in (("operating", [ServerConfig]), ("agents", map(config_class, KINDS))):
        text = PAGES[ROOT / f"docs/{page}.md"]
        assert [
            key
            for model in models
            for key in model.model_fields
            if not re.search(rf"`{key}`|^{key} =|\.{key}\]", text, re.M)
        ] == []


async def test_the_reference_has_every_json_field(deployment):
    await deployment.add_cases("a")
    run = (await deployment.run()).json
    assert [field for field in (*run, *run["cases"][0]) if f"`{field}`" not in REFERENCE] == []
    assert f"{{{', '.join((await deployment.cases())[0])}}}" in REFERENCE


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = (page.parent / target).resolve() if target else page
            assert path.exists(), f"{page.name}: {target}"
            headings = re.findall(r"^#+ (.*)", PAGES.get(path, ""), re.MULTILINE)
            assert not anchor or anchor in {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}
