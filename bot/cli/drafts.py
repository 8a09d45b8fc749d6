"""Drafts, and repairs that write them."""

import sys
from dataclasses import asdict
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any

import typer

from bot import limits
from bot.cli.session import Agent, AsJson, actor, in_workspace, read, write
from bot.cli.terminal import confirmed, say, say_json, warn
from bot.copilot.drafts import require_copilot
from bot.errors import UserError
from bot.releases import publishing
from bot.repairs import lifecycle, wording
from bot.repairs.loop import see_repair_through
from bot.text_files import read_text
from bot.versions import drafts
from bot.versions.draft_cautions import cautions
from bot.workspace import Workspace
from storage.records.drafts import Draft, Edit, Repair, RepairState
from storage.records.runs import Origin

group = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME", help="Such as draft-3.")]


@group.command(help="Save a file as a draft of the agent's instructions, and print the draft's name.")
def add(instructions: Annotated[Path, typer.Option(metavar="FILE", help="The whole text.")], agent: Agent = "") -> None:
    edit = drafts.with_instructions(instructions.name, read_text(instructions))

    async def save(workspace: Workspace) -> drafts.Standing:
        config = workspace.config
        draft = await workspace.store.write(drafts.add, config, actor(), config.agent_name(agent), edit)
        return drafts.beside_live(config, draft)

    now = in_workspace(save)
    say(now.draft.name)
    for caution in cautions(now):
        warn(caution)


@group.command("list", help="List the drafts, newest first.")
def list_() -> None:
    for draft in (found := read(drafts.listed)):
        say(_line(draft))
    if not found:
        warn("There is no draft. Make one with `codeer-bot draft add` or `codeer-bot fix`.")


@group.command(help="Print a draft's difference from the live prompt, as a patch.")
def show(name: Name) -> None:
    now = in_workspace(lambda space: space.store.read(drafts.standing, space.config, name))
    warn(_line(now.draft))
    if now.carried is None or now.is_live:
        show_changes(now)
        raise typer.Exit(0 if now.is_live else 2)
    for caution in cautions(now):
        warn(caution)
    if sys.stdout.isatty():
        say(now.patch.rstrip("\n"))
    else:
        sys.stdout.buffer.write(now.patch.encode())


@group.command(help="Write a draft to the files that the config names.")
def apply(name: Name) -> None:
    written, answer = in_workspace(lambda workspace: publishing.apply(workspace, name))
    say(f"Wrote {', '.join(written)}." if written else "The files hold that draft already.")
    warn(answer.reason)


@group.command(help="Take a draft off the list.")
def discard(name: Name) -> None:
    say(f"Discarded {write(drafts.discard, name).name}.")


def show_changes(now: drafts.Standing) -> None:
    for caution in cautions(now):
        warn(caution)
    for tool, edit in now.changes:
        warn("\n".join([f"In {tool or 'the instructions'}:", _edit_text(edit)]))


def fix_command(
    case_ids: Annotated[list[int], typer.Argument(metavar="CASE...", min=1, max=limits.LARGEST_ID)],
    agent: Agent = "",
    as_json: AsJson = False,
) -> None:
    async def fix(workspace: Workspace) -> Repair | None:
        config, store = workspace.config, workspace.store
        require_copilot(workspace)
        repair = await store.read(lifecycle.planned, config, Origin(requester=actor()), case_ids, agent)
        is_large = repair.estimate > config.limits.ask_above_calls and sys.stdin.isatty() and sys.stderr.isatty()
        if is_large and not confirmed(f"{wording.estimate(repair)} Go on?"):
            raise UserError("Nothing was run.")
        started = await store.write(lifecycle.start, config, repair)
        warn(f"{wording.headline(started.repair)} {wording.estimate(repair)}")
        said = set[str]()

        def tell(now: Repair) -> None:
            if now.state is RepairState.RUNNING and (doing := wording.progress(now)) not in said:
                said.add(doing)
                warn(doing)

        return await see_repair_through(workspace, started.repair.id, tell)

    if (repair := in_workspace(fix)) is None:
        raise UserError("One of its cases was erased, and the repair with it.")
    if as_json:
        say_json(_as_json(repair))
    else:
        _print(repair)
    raise typer.Exit(0 if repair.state is RepairState.FIXED else 1)


def _line(draft: Draft) -> str:
    return f"{draft.name}\t{draft.agent}\t{drafts.state_name(draft)}\t{draft.created_at:%Y-%m-%d}\t{draft.author}"


def _edit_text(edit: Edit) -> str:
    return "\n".join(
        indent(text, mark, lambda _line: True) for mark, text in (("  - ", edit.old), ("  + ", edit.new)) if text
    )


def _print(repair: Repair) -> None:
    say(wording.headline(repair))
    for number, attempt in wording.tries(repair):
        say(f"\nTry {number}. {wording.outcome(repair, attempt)}")
        for text in filter(None, [*map(_edit_text, attempt.edits), wording.borrowed(attempt)]):
            say(text)
    if repair.attempts and (last := repair.attempts[-1]).reason:
        say(f"\nThe Copilot says: {last.reason}")
    for target in repair.targets if repair.draft_id else ():
        say(f"\nCase {target.case_id}. {wording.evidence(target, last)}")
        if target.case_id in last.trials:
            say(f"Before: {target.example.reply}\nAfter: {last.trials[target.case_id].reply}")


def _as_json(repair: Repair) -> dict[str, Any]:
    after = repair.attempts[-1].trials if repair.attempts else {}
    return {
        "outcome": "fixed" if repair.state is RepairState.FIXED else "not_fixed",
        "draft": repair.draft_name,
        "headline": wording.headline(repair),
        "reason": repair.attempts[-1].reason if repair.attempts else "",
        "tries": [
            {"edits": list(map(asdict, one.edits)), "result": wording.outcome(repair, one), "run": one.run_id}
            for _number, one in wording.tries(repair)
        ],
        "cases": [
            {
                "id": one.case_id,
                "before": one.example.reply,
                "after": after[one.case_id].reply if one.case_id in after else None,
            }
            for one in repair.targets
        ],
    }
