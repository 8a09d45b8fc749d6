"""The real bot, on a throwaway database, between the Slack stand-in and the sample agent."""

import json
import os
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app import serving
from bot.config import load_config
from bot.demo.agent import sample_agent
from bot.demo.slack.server import SlackStandIn
from bot.errors import UserError
from bot.settings import Settings
from bot.slack.connection import SCOPES
from bot.workspace import Workspace

OPERATOR, TRIAGE = "U0OPERATOR", "C0TRIAGE"
JUDGE_MODEL = "gpt-6-luna"  # Unless a config here names another.

_SHIPPING = "If asked about ship, say: We ship to Canada in 5 working days.\n"
_HANDS_OFF = "If asked about charged, say: I am sorry. I will arrange a callback from our billing team today.\n"
_PROMISES = "If asked about refund, say: Of course! Refunds are always guaranteed.\n"
_POLICY = "If asked about refund, say: Refunds run for 30 days. After that, I can arrange a callback to review it.\n"
_BRUSHES_OFF = "If asked about charged, say: Please see our help pages.\n"
PROMPTS = {
    "current": _SHIPPING + _HANDS_OFF + _PROMISES,
    "v2": _SHIPPING + _BRUSHES_OFF + _POLICY,
    "v3": _SHIPPING + _HANDS_OFF + _POLICY,
}

_CONFIG = """
slack = {{ triage_channel = "{triage}", operators = ["{operator}"] }}
judge = {{ model = {judge}, timeout = 60, retries = 1 }}
server = {{ health_port = 0 }}

[agents.shop]
kind = "openai"
base_url = "{agent}"
model = "sample"
instructions = "current.md"
versions = {{ v2 = {{ instructions = "v2.md" }}, v3 = {{ instructions = "v3.md" }} }}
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
        config = _CONFIG.format(triage=TRIAGE, operator=OPERATOR, judge=json.dumps(_judge_model(real)), agent=agent)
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
