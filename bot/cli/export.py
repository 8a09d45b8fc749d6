from typing import Annotated

import typer

from bot.cli.session import in_workspace
from bot.cli.terminal import say_csv, say_json
from bot.suite import importing, testers
from bot.suite.casefile.rows import Row
from bot.suite.casefile.writing import write_case_file
from bot.workspace import Workspace
from storage.records.suite import CaseFilter


def command(
    tester: Annotated[str, typer.Option(metavar="NAME", help="Only its cases, with its Standards as rubric.")] = "",
    agent: Annotated[str, typer.Option(metavar="NAME", help="Only this agent's cases.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    async def export(workspace: Workspace) -> list[Row]:
        tester_id = (await workspace.store.read(testers.named, tester)).id if tester else None
        choice = CaseFilter(workspace.config.agent_name(agent) if agent else None, tester_id=tester_id)
        return await workspace.store.read(importing.export, choice)

    rows = in_workspace(export)
    if as_json:
        say_json([_as_json(row) for row in rows])
    else:
        say_csv(write_case_file(rows))


def _as_json(row: Row) -> dict[str, object]:
    texts = {name: getattr(row, name) for name in ("input", "expected_output", "note", "labels", "rubric", "critical")}
    return {"id": row.number, **texts, "history": [{"role": one.role, "content": one.content} for one in row.history]}
