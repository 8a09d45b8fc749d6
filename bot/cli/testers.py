from dataclasses import replace
from typing import Annotated, Any

import typer

from bot.cli.outcome import Outputs, finish
from bot.cli.session import Agent, AsJson, actor, in_workspace, read, write
from bot.cli.standards import warn_about
from bot.cli.terminal import confirmed, say, warn
from bot.domain.names import hint
from bot.domain.text import one_line
from bot.errors import UserError
from bot.reports.agreement import agreement_text, deletion_effects, preview_lines
from bot.reviews import calibration, review
from bot.reviews.calibration import agreements
from bot.runs import plan, tester_use
from bot.suite import testers
from bot.suite.starting_testers import starting_testers
from bot.workspace import Workspace
from storage.database import Tx
from storage.records.runs import Origin
from storage.records.suite import TesterContent

group = typer.Typer()

CHANGES_SHOWN = 20

Description = Annotated[str | None, typer.Option(metavar="TEXT", help="When to assign it.")]
Instructions = Annotated[str | None, typer.Option(metavar="TEXT", help="How the judge should score.")]
Model = Annotated[str | None, typer.Option(help="Its own judge model. Empty: the default one.")]
SeesSteps = Annotated[bool | None, typer.Option("--sees-steps/--no-sees-steps", help="Show Tool Steps to its judge.")]
Standard = Annotated[str | None, typer.Option(metavar="TEXT", help="Checks for all its cases, besides each one's own.")]
AllCases = Annotated[
    bool | None, typer.Option("--all-cases/--no-all-cases", help="Assign it to every case, now and later.")
]


@group.command(help="Add a Tester.")
def add(
    name: str,
    description: Description = None,
    instructions: Instructions = None,
    model: Model = None,
    sees_steps: SeesSteps = None,
    standard: Standard = None,
    all_cases: AllCases = None,
    starter: Annotated[str, typer.Option("--from", metavar="answers|handoff|tone", help="A starting Tester.")] = "",
) -> None:
    starters = starting_testers()
    if starter and starter not in starters:
        raise UserError(f'There is no starting Tester "{starter}". {hint(starter, starters)}')
    content = _with(
        starters.get(starter, TesterContent(name=name)),
        name=name,
        description=description,
        instructions=instructions,
        model=model,
        sees_steps=sees_steps,
        standard=standard,
        all_cases=all_cases,
    )
    say(f"Added the Tester {write(testers.add, actor(), content).name}.")
    _warn_about(content)


@group.command("list", help="List the Testers, each with its agreement with people.")
def list_() -> None:
    live, agreed = read(lambda tx: (testers.live(tx), agreements(tx)))
    for tester in live:
        say(f"{tester.name}\t{agreement_text(agreed[tester.id])}")
    if not live:
        warn(testers.none_yet())


@group.command(help="Show a Tester, its changes, and a few of its passes to review.")
def show(name: str) -> None:
    say("\n".join(read(_described, name)))


@group.command(help="Change a Tester. A change to its judging is first tried on the replies that people have graded.")
def edit(
    name: str,
    new_name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Its new name.")] = None,
    description: Description = None,
    instructions: Instructions = None,
    model: Model = None,
    sees_steps: SeesSteps = None,
    standard: Standard = None,
    all_cases: AllCases = None,
    yes: Annotated[bool, typer.Option("--yes", help="Save, whatever the trial shows.")] = False,
) -> None:
    tester = read(testers.named, name)
    content = _with(
        tester.content,
        name=new_name,
        description=description,
        instructions=instructions,
        model=model,
        sees_steps=sees_steps,
        standard=standard,
        all_cases=all_cases,
    )
    content = read(testers.checked, content, tester.id)
    if content == tester.content:
        say("Nothing changed.")
        return
    judging = testers.judges_differently(tester.content, content)
    if judging and (lines := preview_lines(in_workspace(lambda space: calibration.preview(space, tester.id, content)))):
        say("\n".join(lines))
        if not (yes or confirmed("Save it?")):
            raise UserError("Nothing was saved. Add --yes to save.")
    saved = write(
        testers.edit, actor(), testers.TesterEdit(tester_id=tester.id, from_revision=tester.revision, content=content)
    )
    say(f"Saved the Tester {saved.name}.")
    _warn_about(content)
    if tester.content.all_cases and not content.all_cases:
        say("New cases no longer get it. Those that have it keep it, until you unassign it.")
    if judging:
        say(f'Try it on a few representative cases with `codeer-bot tester rerun "{saved.name}"`.')


@group.command(help="Run a few of a Tester's critical, corrected, failing and passing cases.")
def rerun(
    name: str,
    agent: Agent = "",
    as_json: AsJson = False,
) -> None:
    async def run(workspace: Workspace) -> int:
        store = workspace.store
        tester = await store.read(testers.named, name)
        cases = await store.read(tester_use.representative, tester.id, workspace.config.agent_name(agent or None))
        prepared = await plan.prepare(
            workspace, plan.RunRequest(origin=Origin(requester=actor()), tester_id=tester.id, cases=cases)
        )
        return await finish(workspace, (await store.write(plan.start, prepared)).run, Outputs(as_json=as_json))

    raise typer.Exit(in_workspace(run))


@group.command(help="Delete a Tester, and pause its schedules. Its cases and past runs are kept.")
def delete(name: str, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    tester = read(testers.named, name)
    warn(deletion_effects(read(tester_use.use_of, tester.id)))
    if not (yes or confirmed(f"Delete {tester.name}?")):
        raise UserError("Nothing was deleted. Add --yes to delete.")
    write(tester_use.delete, actor(), tester.id)
    say(f"Deleted the Tester {tester.name}.")


def _with(base: TesterContent, **given: Any) -> TesterContent:
    return replace(base, **{name: value for name, value in given.items() if value is not None})


def _warn_about(content: TesterContent) -> None:
    if content.standard:
        in_workspace(lambda space: space.store.read(warn_about, space.config, content.standard, content))


def _described(tx: Tx, name: str) -> list[str]:
    tester = testers.named(tx, name)
    content = tester.content
    lines = [
        f"Name: {content.name}",
        f"When to assign it: {content.description}",
        f"Scoring instructions: {content.instructions}",
        f"Standard for all its cases: {content.standard}".replace("\n", "\n    "),
        f"Applies to every case: {'yes' if content.all_cases else 'no'}",
        f"Judge model: {content.model or '(the system default)'}",
        f"Sees Tool Steps: {'yes' if content.sees_steps else 'no'}",
        f"Cases: {tester_use.use_of(tx, tester.id).cases}",
        agreement_text(agreements(tx)[tester.id]),
    ]
    for one in review.passes_to_review(tx, tester.id):
        case = one.evidence.case
        lines += [
            f"\nWas it right to pass case {case.id}? {one_line(case.content.input, 200)}",
            f"  Reply: {one_line(one.replies[0].reply.text, 500)}",
            f'  codeer-bot correct {one.run.id} {case.id} pass|fail --tester "{tester.name}" --reply 1',
        ]
    changes = testers.history(tx, tester.id, CHANGES_SHOWN)
    return [*lines, "", *(f"{one.at:%Y-%m-%d %H:%M} UTC  {one.actor}  {one.action} {one.detail}" for one in changes)]
