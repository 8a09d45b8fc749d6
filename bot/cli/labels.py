from typing import Annotated

import typer

from bot.cli.session import actor, read, write
from bot.cli.terminal import confirmed, say, say_json, warn
from bot.suite import labels

group = typer.Typer()


@group.command(help="Add a label.")
def add(name: str) -> None:
    say(f"Added the label {write(labels.create, name).name}.")


@group.command("list", help="List the labels, each after its number of cases.")
def list_(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False) -> None:
    counts = read(labels.counted)
    if as_json:
        say_json([{"name": label.name, "cases": count} for label, count in counts.items()])
    elif counts:
        say("\n".join(f"{count:>6}  {label.name}" for label, count in counts.items()))
    else:
        warn("There is no label yet. Add one with `codeer-bot label add`.")


@group.command(help="Rename a label. Its cases and schedules keep it.")
def rename(name: str, new_name: str) -> None:
    label = read(labels.named, name)
    say(f"Renamed the label {label.name} to {write(labels.rename, actor(), label.id, new_name).name}.")


@group.command(help="Delete a label. Its cases stay.")
def delete(name: str, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False) -> None:
    label = read(labels.named, name)
    if yes or confirmed(f"Take the label {label.name} off every case and delete it?"):
        say(f"Deleted the label {write(labels.delete, actor(), label.id).name}.")
    else:
        warn("Nothing was deleted. Add --yes to delete without being asked.")
