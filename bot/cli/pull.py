from bot.agents import codeer
from bot.agents.codeer.suite import read_suite
from bot.cli.import_ import UPDATES_SHOWN, agreed, print_listings
from bot.cli.options import Agent, SaveAtOnce
from bot.cli.session import actor, in_workspace, read, write
from bot.cli.terminal import say
from bot.domain.text import one_line
from bot.errors import UserError
from bot.suite import import_summary as summary
from bot.suite import importing, pulling
from bot.workspace import Workspace


def command(
    agent: Agent = "",
    yes: SaveAtOnce = False,
) -> None:
    async def fetch(workspace: Workspace) -> tuple[pulling.Incoming, importing.Destination]:
        config = workspace.config
        name = config.agent_name(agent)
        _version, settings = config.version(name, None)
        if not isinstance(settings, codeer.Config):
            raise UserError(f'{name} is not hosted on Codeer. Name an agent with kind = "codeer", or use import.')
        suite = await read_suite(settings, name, workspace.endpoints)
        return pulling.translate(suite), importing.Destination(name, config.limits.cases_per_agent)

    incoming, to = in_workspace(fetch)
    found = write(pulling.save, actor(), incoming, to) if yes else read(pulling.preview, incoming, to)
    _describe(incoming, found)
    if not yes:
        say(f"Ready: {_counts(incoming, found)}")
        if not agreed(found.changes_anything):
            return
        found = write(pulling.save, actor(), incoming, to)
    say(f"Saved: {_counts(incoming, found)}")
    if found.changes_anything:
        say(summary.review())


def _describe(incoming: pulling.Incoming, found: pulling.Preview) -> None:
    updates = [f"Case {one.existing.id}: {', '.join(one.changes)}" for one in found.cases.updated if one.existing]
    brief = {
        "New cases": [one_line(entry.row.input, summary.CELL_CHARS) for entry in found.cases.new],
        "Updates": updates,
        "New labels": found.new_labels,
    }
    whole = {
        "New Testers": found.new_testers,
        "Testers kept as they are here, though their instructions differ in Codeer": found.kept_testers,
        "Left out": [f"{one.id} ({one_line(one.input, 60)}): {one.reason}" for one in incoming.left_out],
    }
    for lists, most in ((brief, UPDATES_SHOWN), (whole, None)):
        print_listings([summary.Listing(heading, lines) for heading, lines in lists.items() if lines], most)


def _counts(incoming: pulling.Incoming, found: pulling.Preview) -> str:
    cases = found.cases
    return (
        f"{len(cases.new)} new, {len(cases.updated)} updated. Standards new or changed: {found.standards}. "
        f"Duplicates: {len(cases.unchanged) + len(cases.repeats)}. Left out: {len(incoming.left_out)}."
    )
