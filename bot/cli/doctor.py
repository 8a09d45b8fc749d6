"""Checks each part of a set-up in turn, and names the fix for whatever is wrong."""

import json
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import typer

from bot.calls.failures import CallFailed
from bot.calls.meter import Role
from bot.cli.init import GREETING
from bot.cli.session import in_workspace
from bot.cli.terminal import say
from bot.domain.text import one_line
from bot.errors import UserError
from bot.grading.controls import WeakJudge, check_judge
from bot.runs import schedules
from bot.runs.samples import ask_once
from bot.runs.step_visibility import steps_are_known
from bot.slack import checkup, connection
from bot.suite import cases, testers
from bot.versions.shutdowns import shutdown_warnings
from bot.workspace import Workspace
from storage.records.suite import CaseContent, CaseFilter
from storage.records.versions import CURRENT


class Checks:
    def __init__(self) -> None:
        self.failures = 0

    async def run(self, name: str, check: Callable[[], Awaitable[str]]) -> bool:
        try:
            say(f"✓ {name}: {await check()}")
        except (UserError, CallFailed) as problem:
            say(f"✗ {name}: {' '.join(str(problem).splitlines())}")
            self.failures += 1
            return False
        return True


def command() -> None:
    async def examine(workspace: Workspace) -> int:
        checks, config = Checks(), workspace.config
        say(f"✓ Config: {workspace.settings.codeer_config}")
        await checks.run("Database", partial(_database, workspace))
        await _slack(workspace, checks)
        for agent in config.agents:
            await checks.run(f"Agent {agent}", partial(_agent, workspace, agent))
        pinned = [tester.content.model for tester in await workspace.store.read(testers.live)]
        if workspace.can_reach(config.judge):
            for model in dict.fromkeys([config.judge.model, *filter(None, pinned)]):
                await checks.run("Judge", partial(_model, workspace, "judge", model))
        else:
            say("- Judge: none, so only exact checks work. For judged lines, set OPENAI_API_KEY or OPENAI_BASE_URL.")
        if workspace.has_copilot:
            await checks.run("Copilot", partial(_model, workspace, "copilot", config.copilot.model))
        async with workspace.metered(config) as meter:
            every = [(agent, version) for agent, versions in config.agents.items() for version in versions]
            warnings = await shutdown_warnings(workspace, config, meter, every)
        for warning in warnings:
            say(f"! {warning}")
        say(
            "\nMend what is marked ✗, and run this again."
            if checks.failures
            else f"\n{'It works today' if warnings else 'All is well'}. Start with `codeer-bot serve`."
        )
        return checks.failures

    raise typer.Exit(1 if in_workspace(examine) else 0)


async def _database(workspace: Workspace) -> str:
    count = await workspace.store.write(cases.count, CaseFilter())  # In a write, to show that one can begin.
    return f"{workspace.store.database.file or 'PostgreSQL'}. Cases: {count}."


async def _slack(workspace: Workspace, checks: Checks) -> None:
    settings, config = workspace.settings, workspace.config
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=15)) as session:
        client = connection.web_client(settings, session)
        if not await checks.run("Slack bot token", partial(checkup.bot_token, client)):
            return
        await checks.run("Slack scopes", partial(checkup.scopes, client))
        await checks.run("Slack connection", partial(checkup.mode, client, settings))
        await checks.run("Triage channel", partial(checkup.triage, client, config.slack.triage_channel))
        for schedule in await workspace.store.read(schedules.every):
            await checks.run(f"Channel of schedule {schedule.id}", partial(checkup.channel, client, schedule.channel))
        await checks.run("Operators", partial(checkup.operators, client, config.slack.operators))
        await checks.run("Slack views", partial(checkup.views, client))


async def _agent(workspace: Workspace, name: str) -> str:
    config = workspace.config
    async with workspace.metered(config) as meter:
        for version in config.agents[name]:
            workspace.agent(config, name, version, meter)  # Reads its files and secrets.
    try:
        live, reply = await ask_once(workspace, name, CURRENT, CaseContent(input=GREETING))
    except CallFailed as failure:
        raise UserError(f"{failure} Check [agents.{name}] in the config, and that the agent is running.") from None
    version, steps = live.content.reported or f"{CURRENT} ({live.hash[:8]})", "visible"
    seen_before = await workspace.store.read(steps_are_known, name, live.content)
    if reply.steps is None:
        steps = "not visible, so tool checks are not checked"
    elif not (reply.steps or seen_before):
        steps = "none seen yet. Try `codeer-bot ask` with a question that needs a tool"
    return (
        f"it said {json.dumps(one_line(reply.text, 100), ensure_ascii=False)}. Version: {version}. Tool Steps: {steps}."
    )


async def _model(workspace: Workspace, role: Role, name: str) -> str:
    config = workspace.config
    async with workspace.metered(config) as meter:
        try:
            await check_judge(workspace.model(config, role, name, meter), [])
        except WeakJudge:
            if role == "judge":  # The Copilot only proposes, so it need only answer.
                raise
        except CallFailed as failure:
            own = getattr(config, role).base_url or getattr(config, role).names_a_key
            where = f"[{role}] in the config" if own else "OPENAI_API_KEY, OPENAI_BASE_URL"
            raise UserError(f"{failure} Check {where} and the model name {json.dumps(name)}.") from None
    return f"{name} told a plainly bad reply from a good one." if role == "judge" else f"{name} answered."
