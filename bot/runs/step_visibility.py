"""Until an agent has been seen to call a tool, a mistake in its config looks just like an agent that calls none."""

from dataclasses import replace

from bot.runs.plan import checks_of
from storage.database import Tx
from storage.queries import results, runs
from storage.records.runs import Circumstances, Run
from storage.records.versions import VersionContent


def steps_are_known(tx: Tx, agent: str, content: VersionContent) -> bool:
    if content.tools is not None:  # It is the bot, or the agent's platform, that holds them.
        return True
    earlier = runs.latest_with_steps_seen(tx, agent)
    return earlier is not None and _reading(earlier.version.content) == _reading(content)


def with_step_visibility(tx: Tx, run: Run, around: Circumstances) -> Circumstances:
    if run.version.content.tools is not None:
        return around
    if steps_are_known(tx, run.version.agent, run.version.content) or results.has_steps(tx, run.id):
        return replace(around, steps_seen=True)
    in_doubt = any(line.about_tools for line in checks_of(tx, run.id))
    return replace(around, steps_in_doubt=in_doubt and results.has_steps(tx, run.id, empty=True))


def _reading(content: VersionContent) -> tuple[object, ...]:
    return tuple(content.described().get(name) for name in ("kind", "tool_steps"))
