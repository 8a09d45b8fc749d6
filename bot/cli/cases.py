import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

import typer
from pydantic_core import to_jsonable_python

from bot import limits
from bot.cli.session import Agent, SaveAtOnce, actor, in_workspace, read, write
from bot.cli.standards import warn_about
from bot.cli.terminal import confirmed, say, say_json, warn
from bot.config import Config
from bot.domain.context import context_text, read_entries
from bot.domain.exact_checks import hidden_steps
from bot.domain.text import fold, one_line
from bot.errors import UserError
from bot.reports.case_sheet import PairSheet, load_sheet
from bot.suite import assignments, case_fields, cases, edits, labels, replacing, testers
from bot.workspace import Workspace
from storage.database import Tx
from storage.records.grades import Grade
from storage.records.suite import Case, CaseContent, CaseFilter

group = typer.Typer()

CaseId = Annotated[int, typer.Argument(metavar="ID", min=1, max=limits.LARGEST_ID)]
CaseIds = Annotated[list[int], typer.Argument(metavar="ID...", min=1, max=limits.LARGEST_ID)]
Context = Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="May be repeated. KEY= removes one.")]
Text = Annotated[str | None, typer.Option(metavar="TEXT")]


def _with_field_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives it an option for each of a case's texts and switches, which arrive as keywords. Typer reads signatures."""
    *own, _keywords = inspect.signature(command).parameters.values()
    for field in (*case_fields.TEXTS, *case_fields.SWITCHES):
        if field.name not in {one.name for one in own}:
            name, is_text = field.name.replace("_", "-"), field.kind is case_fields.Kind.TEXT
            declared = f"--{name}" if is_text else f"--{name}/--not-{name}"
            option = typer.Option(None, declared, metavar="TEXT" if is_text else None, help=field.hint())
            own.append(
                inspect.Parameter(
                    field.name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=str if is_text else bool
                )
            )
    vars(command)["__signature__"] = inspect.Signature(own)
    return command


def _filled(given: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if value is not None}


@group.command("list", help="List cases, oldest first: the id, the input and any context, with tabs between.")
def list_(
    search: Annotated[str, typer.Argument(help="Words in the input, the expected output or the note.")] = "",
    tester: Annotated[str, typer.Option(metavar="NAME")] = "",
    label: Annotated[str, typer.Option(metavar="NAME")] = "",
    grade: Annotated[Grade | None, typer.Option(help="The latest Grade.")] = None,
    agent: Annotated[str, typer.Option(metavar="NAME", help="Only this agent's cases.")] = "",
    archived: Annotated[bool, typer.Option("--archived", help="List the archived cases instead.")] = False,
) -> None:
    def find(tx: Tx, agent_name: str | None) -> list[Case]:
        label_id = labels.named(tx, label).id if label else None
        tester_id = testers.id_or_all(tx, tester) if tester else None
        return cases.find(
            tx,
            CaseFilter(
                agent=agent_name,
                label_id=label_id,
                search=fold(search),
                tester_id=tester_id,
                grade=grade,
                archived=archived,
            ),
        )

    found = in_workspace(lambda space: space.store.read(find, space.config.agent_name(agent) if agent else None))
    for case in found:
        said = [case.content.input, *filter(None, [context_text(case.content.context)])]
        say("\t".join([str(case.id), *(one_line(text, 100) for text in said)]))
    if not found:
        warn("No case matches.")


@group.command(help="Show a case, with each Tester's Standard and latest Grade, and who changed what.")
def show(case_id: CaseId, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    sheet = read(load_sheet, case_id)
    case, content, names = sheet.case, sheet.case.content, [label.name for label in sheet.labels]
    if as_json:
        facts = {"id": case.id, "agent": case.agent, "archived": case.archived, "shareable": case.shareable}
        whole = facts | {"source": case.source, "content": content, "labels": names, "changes": sheet.changes}
        say_json(to_jsonable_python(whole | {"testers": list(map(_as_json, sheet.pairs))}))
        return
    marks = {one.name: getattr(content, one.name) for one in case_fields.SWITCHES}
    marks |= {"archived": case.archived, "private": case.source.private}
    say(", ".join([f"Case {case.id} of {case.agent}", *(mark for mark in marks if marks[mark])]))
    for turn in content.history:
        _part("Customer" if turn.role == "user" else "Agent", turn.content)
    _part("Input", content.input)
    for label, text in case_fields.optional_texts(content).items():
        _part(label, text)
    _part("Labels", ", ".join(names))
    _part("Source", case.source.link)
    for pair in sheet.pairs:
        _show_pair(pair)
    say()
    for entry in sheet.changes:
        say(f"{entry.at:%Y-%m-%d %H:%M} UTC  {entry.actor}  {entry.action} {entry.detail}".rstrip())


@group.command(help="Add a case. If the input is already a case, that one gains what is new.")
@_with_field_options
def add(
    input: Annotated[str, typer.Argument(help="What the customer asks.")],
    label: Annotated[list[str] | None, typer.Option(metavar="NAME", help="May be repeated.")] = None,
    tester: Annotated[str, typer.Option(metavar="NAME", help="Assign this Tester.")] = "",
    standard: Annotated[str, typer.Option(metavar="TEXT", help="That Tester's Standard.")] = "",
    context: Context = None,
    agent: Agent = "",
    **given: Any,
) -> None:
    if standard and not tester:
        raise UserError("A Standard belongs to one Tester. Name it with --tester.")
    content = CaseContent(input=input, context=read_entries(context or ()), **_filled(given))

    async def create(workspace: Workspace) -> str:
        store, config = workspace.store, workspace.config
        grader = await store.read(testers.named, tester) if tester else None
        standards = {grader.id: standard} if grader else {}
        new = cases.NewCase(agent=config.agent_name(agent), content=content, labels=label or (), standards=standards)
        twin = await store.read(cases.twin_of, new.agent, content)
        case = await store.write(cases.create, actor(), new, config.limits.cases_per_agent)
        if grader:
            await store.read(warn_about, config, standard, grader.content, new.agent)
        return (
            f"Case {case.id} already had this input, and has gained what is new." if twin else f"Added case {case.id}."
        )

    say(in_workspace(create))


@group.command(help="Change a case, or one Tester's Standard for it. What is not given stays.")
@_with_field_options
def edit(
    case_id: CaseId,
    shareable: Annotated[
        bool | None, typer.Option("--show-in-reports/--hide-from-reports", help="For a private case.")
    ] = None,
    tester: Annotated[str, typer.Option(metavar="NAME", help="Whose Standard to replace.")] = "",
    standard: Text = None,
    context: Context = None,
    **given: Any,
) -> None:
    changes = _filled(given)
    if bool(tester) != (standard is not None):
        raise UserError("Give --tester and --standard together.")
    if not (changes or context or tester or shareable is not None):
        raise UserError("Nothing to change. `codeer-bot case edit --help` lists the options.")

    def save(tx: Tx, config: Config) -> None:
        case = cases.get_live(tx, case_id)
        if shareable is not None and not case.source.private:
            raise UserError(f"Case {case_id} is not private, so reports always show it.")
        content = replace(case.content, context=read_entries(context or (), case.content.context), **changes)
        edits.edit_case(
            tx,
            actor(),
            edits.CaseEdit(case_id=case_id, from_revision=case.revision, content=content, shareable=shareable),
        )
        if standard is not None:
            pair = assignments.get(tx, case_id, grader := testers.named(tx, tester))
            edits.edit_standard(tx, actor(), case_id, pair.tester_id, pair.revision, standard)
            warn_about(tx, config, standard, grader.content, case.agent)

    in_workspace(lambda space: space.store.write(save, space.config))
    say(f"Saved case {case_id}.")


@group.command("replace", help="Find and replace in every Standard and expected output, after a preview.")
def replace_(old: str, new: str, yes: SaveAtOnce = False) -> None:
    found = write(replacing.save, actor(), old, new) if yes else read(replacing.preview, old, new)
    if not found.replacements:
        say(replacing.nothing_found(old))
        return
    for one in found.replacements:
        say(one.in_words)
    if not yes:
        say(f"This changes {found.counts}.")
        if not confirmed("Replace?"):
            warn("Nothing was saved. Add --yes to save without being asked.")
            return
        write(replacing.save, actor(), old, new, found.fingerprint)
    say(f"Changed {found.counts}.")


@group.command(help="Assign a Tester to cases. A Standard that it had before returns.")
def assign(tester: str, case_ids: CaseIds) -> None:
    _regroup(case_ids, lambda tx: edits.Regrouping(assign=[testers.named(tx, tester).id]), "Assigned")


@group.command(help="Unassign a Tester from cases. Its Standards are kept.")
def unassign(tester: str, case_ids: CaseIds) -> None:
    _regroup(case_ids, lambda tx: edits.Regrouping(unassign=[testers.named(tx, tester).id]), "Unassigned")


@group.command(help="Give cases a label, which is made if it is new.")
def label(
    name: str, case_ids: CaseIds, remove: Annotated[bool, typer.Option("--remove", help="Take it off.")] = False
) -> None:
    if remove:
        _regroup(case_ids, lambda tx: edits.Regrouping(unlabel=[labels.named(tx, name).id]), "Unlabelled")
    else:
        _regroup(case_ids, lambda _: edits.Regrouping(new_labels=[name]), "Labelled")


@group.command(help="Leave cases out of runs and lists, until they are restored.")
def archive(case_ids: CaseIds) -> None:
    say(f"Archived: {_set_archived(case_ids, True)}.")


@group.command(help="Bring archived cases back.")
def restore(case_ids: CaseIds) -> None:
    say(f"Restored: {_set_archived(case_ids, False)}.")


def _set_archived(case_ids: list[int], archived: bool) -> int:
    return in_workspace(
        lambda space: space.store.write(
            cases.set_archived, actor(), case_ids, archived, space.config.limits.cases_per_agent
        )
    )


def _regroup(case_ids: list[int], change: Callable[[Tx], edits.Regrouping], done: str) -> None:
    distinct = list(dict.fromkeys(case_ids))
    write(lambda tx: edits.regroup(tx, actor(), distinct, change(tx)))
    say(f"{done}: {len(distinct)}.")


def _show_pair(pair: PairSheet) -> None:
    say(f"\nTester {pair.tester.name}: {pair.assignment.latest_grade or 'not run as it is now'}")
    _part("Standard", pair.assignment.standard)
    _part("Standard for all its cases", pair.tester.content.standard)
    _part("Explanation", pair.latest.explanation if pair.latest else "")
    if reply := pair.latest and pair.latest.reply:
        _part("Reply", reply.text)
        steps = [f"{step.name}({step.arguments}) -> {step.result}" for step in reply.steps or ()]
        _part("Tool Steps", hidden_steps() if reply.steps is None else "\n".join(steps) or "The agent called no tool.")
    _part("Newest first", ", ".join(f"run {one.run_id} ({one.version}) {one.grade}" for one in pair.history))


def _part(name: str, text: str) -> None:
    if text:
        say(f"{name}: " + text.replace("\n", "\n    "))


def _as_json(pair: PairSheet) -> dict[str, object]:
    return {
        "name": pair.tester.name,
        "standard": pair.assignment.standard,
        "grade": pair.assignment.latest_grade,
        "explanation": pair.latest and pair.latest.explanation,
        "reply": pair.latest and pair.latest.reply,
        "history": [past._asdict() for past in pair.history],
    }
