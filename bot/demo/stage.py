"""The real bot, on a throwaway database, between the Slack stand-in and the sample agent."""

import json
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app import serving
from bot.config import load_config
from bot.demo.agent import PROMPTS, sample_agent
from bot.demo.slack.server import SlackStandIn
from bot.errors import UserError
from bot.settings import Settings
from bot.slack.connection import SCOPES
from bot.workspace import Workspace

OPERATOR, TRIAGE = "U0OPERATOR", "C0TRIAGE"
JUDGE_MODEL = "gpt-6-luna"  # Unless a config here names another.

_CONFIG = """
slack = {{ triage_channel = "{triage}", operators = ["{operator}"] }}
judge = {{ model = {judge}, timeout = 60, retries = 1 }}
copilot = {{ model = "scripted", base_url = "{agent}" }}
server = {{ health_port = 0 }}

[agents.shop]
kind = "openai"
base_url = "{agent}"
model = "sample"
instructions = "current.md"
versions = {{ v2 = {{ instructions = "v2.md" }} }}
publish = [{python}, "-c", "pass"]
"""


@dataclass(frozen=True)
class Stage:
    slack: SlackStandIn
    workspace: Workspace


@asynccontextmanager
async def stage(real: Settings) -> AsyncIterator[Stage]:
    """Of the real settings, only the judge's are used."""
    for name in list(os.environ):
        if re.match(r"SLACK_|https?_proxy$", name, re.IGNORECASE):  # Slack's libraries read these by themselves.
            del os.environ[name]
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        slack = await stack.enter_async_context(SlackStandIn(SCOPES))
        slack.add_channel(TRIAGE, name="agent-triage")
        agent = await stack.enter_async_context(sample_agent())
        config = _CONFIG.format(
            triage=TRIAGE,
            operator=OPERATOR,
            judge=json.dumps(_judge_model(real)),
            agent=agent,
            python=json.dumps(sys.executable),
        )
        (folder / "codeer.toml").write_text(config, encoding="utf-8")
        for version, prompt in PROMPTS.items():
            (folder / f"{version}.md").write_text(prompt, encoding="utf-8")
        settings = Settings(
            slack_bot_token=SecretStr(slack.bot_token),
            slack_app_token=SecretStr(slack.app_token),
            slack_api_url=slack.api_url,
            openai_api_key=real.openai_api_key,
            openai_base_url=real.openai_base_url,
            codeer_config=folder / "codeer.toml",
        )
        if settings.has_judge:
            slack.patience = 600
        workspace = Workspace(settings)
        stack.push_async_callback(workspace.close)
        await stack.enter_async_context(serving(workspace))
        yield Stage(slack, workspace)


def _judge_model(real: Settings) -> str:
    with suppress(UserError):
        return load_config(real.codeer_config).judge.model or JUDGE_MODEL
    return JUDGE_MODEL
