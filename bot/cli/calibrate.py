from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import AsJson
from bot.cli.session import CANNOT_TELL, in_workspace
from bot.cli.terminal import say, warn
from bot.domain.text import harmless_json
from bot.reviews.calibration import Calibration, calibrate
from bot.reviews.calibration_file import read_labelled
from bot.suite import testers
from bot.workspace import Workspace
from storage.records.suite import TesterContent


def command(
    file: Annotated[Path, typer.Argument(help="JSON lines, each with input, reply, criterion and label.")],
    model: Annotated[str, typer.Option(help="The judge to measure. Default: the Tester's, or the config's.")] = "",
    tester: Annotated[str, typer.Option(metavar="NAME", help="Judge with this Tester's instructions.")] = "",
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the first N lines.")] = None,
    as_json: AsJson = False,
) -> None:
    examples = read_labelled(file)[:limit]

    async def measure(workspace: Workspace) -> Calibration:
        content = (await workspace.store.read(testers.named, tester)).content if tester else TesterContent("")
        warn(f"Replies to grade: {len(examples)}.")
        return await calibrate(workspace, replace(content, model=model or content.model, sees_steps=False), examples)

    found = in_workspace(measure)
    say(_as_json(found) if as_json else _as_text(found))
    for cause, count in found.not_checked.most_common():
        warn(f"{count} not checked: {cause}")
    if found.not_checked:
        raise typer.Exit(CANNOT_TELL)


def _as_json(found: Calibration) -> str:
    agreement = found.agreement
    return harmless_json(
        {
            "model": found.model,
            "checked": agreement.total,
            "not_checked": found.not_checked.total(),
            "agreement": agreement.agreed / agreement.total if agreement.total else None,
            "kappa": agreement.kappa,
            "false_passes": agreement.false_passes,
            "false_fails": agreement.false_fails,
            "disagreeing_lines": [example.number for example in found.disagreements],
        }
    )


def _as_text(found: Calibration) -> str:
    agreement = found.agreement
    agreed, total = agreement.agreed, agreement.total
    rows = {
        "Judge": found.model,
        "Agreement": f"{agreed / total:.1%} ({agreed} of {total})" if total else "unknown",
        "Cohen's kappa": "undefined" if agreement.kappa is None else f"{agreement.kappa:.2f}",
        "False passes": agreement.false_passes,
        "False fails": agreement.false_fails,
        "Not checked": found.not_checked.total(),
    }
    return "\n".join(f"{name:<15}{value}" for name, value in rows.items())
