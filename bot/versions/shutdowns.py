"""Warning of the models in use whose servers have announced their end."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from bot.agents.base import AgentContext
from bot.calls.meter import Meter, Role
from bot.config import Config
from bot.errors import UserError
from bot.i18n import _
from bot.workspace import Workspace
from storage.queries import testers


async def shutdown_warnings(
    workspace: Workspace, config: Config, meter: Meter, versions: Iterable[tuple[str, str]]
) -> list[str]:
    """For the judges, the Copilot, and these versions, each given as an agent and a name."""
    models = []
    pinned = {tester.content.model for tester in await workspace.store.read(testers.live)}
    in_use: dict[Role, set[str]] = {"judge": {config.judge.model, *pinned}, "copilot": {config.copilot.model}}
    for role, model in ((role, model) for role, names in in_use.items() for model in names):
        with suppress(UserError):
            models.append((workspace.model(config, role, model, meter).chat, model))
    for agent, version in versions:
        with suppress(UserError):  # Whatever asks the agent says what is wrong with its config.
            context = AgentContext(
                agent=agent, version=version, folder=config.folder, endpoints=workspace.endpoints, meter=meter
            )
            if found := config.version(agent, version)[1].chat_model(context):
                models.append(found)
    days = await asyncio.gather(*(chat.shutdown_date(model) for chat, model in models))
    return sorted({_warning(model, day) for (_chat, model), day in zip(models, days, strict=True) if day})


def _warning(model: str, day: str) -> str:
    if day < datetime.now(UTC).date().isoformat():
        return _("The model {model} was due to shut down on {day}. Choose another.").format(model=model, day=day)
    return _("The model {model} shuts down on {day}. Choose another before then.").format(model=model, day=day)
