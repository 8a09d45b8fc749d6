"""Approving and rolling back versions, and the gate that a deploy asks."""

from dataclasses import replace
from typing import Annotated, Any

import typer

from bot.calls.failures import CallFailed
from bot.cli.drafts import show_changes
from bot.cli.session import Agent, Revision, actor, in_workspace, read, write
from bot.cli.terminal import say, say_csv, say_json, warn
from bot.releases import approval, export, gate, wording
from bot.suite import testers
from bot.versions import drafts
from bot.workspace import Workspace
from storage.records.releases import Checklist, Release

group = typer.Typer()


def _answer(meaning: str) -> Any:
    return typer.Option(metavar="TEXT", help=f"{meaning} Default: as last time.")


@group.command(help="Approve an exact version on its latest complete runs.")
def approve(
    version: Annotated[str, typer.Option(metavar="NAME", help="The version to approve.")] = "current",
    agent: Agent = "",
    revision: Revision = "",
    tester: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A Tester in scope; repeat it. Default: every one.")
    ] = None,
    approver: Annotated[str, typer.Option(metavar="NAME", help="Default: you. Your login is recorded too.")] = "",
    scope: Annotated[str, _answer("What the agent supports.")] = "",
    handoffs: Annotated[str, _answer("Who answers handoffs.")] = "",
    stop_conditions: Annotated[str, _answer("When to stop it.")] = "",
    rollback_plan: Annotated[str, _answer("How to roll back.")] = "",
    override: Annotated[str, typer.Option(metavar="REASON", help="Approve despite what the evidence says.")] = "",
) -> None:
    checklist = Checklist(
        approver=approver or actor(),
        scope=scope,
        handoffs=handoffs,
        stop_conditions=stop_conditions,
        rollback_plan=rollback_plan,
        override=override,
    )

    async def run(workspace: Workspace) -> Release:
        store, config = workspace.store, workspace.config
        resolved = await gate.find_version(workspace, config, agent, version, revision)
        if draft := await store.read(drafts.of_version, config, resolved.agent, resolved.name):
            show_changes(drafts.beside_live(config, draft))
        ids = [await store.read(testers.id_or_all, name) for name in tester or [testers.ALL]]
        kept = {
            name: getattr(last.checklist, name)
            for last in await store.read(approval.recent, resolved.agent, 1)
            for name in wording.questions()
            if not getattr(checklist, name)
        }
        chosen = None if None in ids else list(filter(None, ids))
        return await store.write(
            approval.approve,
            config,
            resolved,
            approval.Approval(checklist=replace(checklist, **kept), recorded_by=actor(), tester_ids=chosen),
        )

    release = in_workspace(run)
    say(_line(release))
    for found in release.evidence:
        say(f"  {found.name}: {wording.outcome(found)}")
        for concern in found.concerns:
            say(f"    Overridden: {wording.objection(concern)}")
    if release.taken_out:
        say(f"  {wording.taken_out(release.taken_out)}")
    if release.left_out:
        say(f"  Not in scope: {', '.join(release.left_out)}")


@group.command("list", help="List the releases, newest first.")
def list_releases() -> None:
    found = read(approval.recent)
    for release in found:
        say(_line(release))
    if not found:
        warn("There is no release yet. Approve one with `codeer-bot release approve`.")


@group.command("export", help="Print every release as CSV.")
def export_releases(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the revision of every pair.")] = False,
) -> None:
    found = read(export.records)
    if as_json:
        say_json(found)
    else:
        say_csv(export.as_csv(found))


@group.command(help="Mark a release rolled back, which shuts its gate.")
def rollback(release: int, reason: Annotated[str, typer.Option(metavar="TEXT", help="Why.")] = "") -> None:
    publishes = read(lambda tx: approval.undoes_a_publish(tx, approval.get(tx, release)))
    say(_line(write(approval.roll_back, actor(), release, reason)))
    if publishes:
        warn("It was published from Slack, so the server will publish the earlier prompt again.")


def _line(release: Release) -> str:
    version, checklist = release.version, release.checklist
    parts = [
        f"Release {release.id}: {version.agent} {version.name} ({version.hash[:8]})",
        f"approved by {checklist.approver} on {release.created_at:%Y-%m-%d}",
        f"recorded by {release.recorded_by}" if release.recorded_by != checklist.approver else "",
        "with an override" if checklist.override else "",
        f"rolled back on {release.rollback.at:%Y-%m-%d}" if release.rollback else "",
    ]
    return ", ".join(filter(None, parts)) + "."


def gate_command(
    version: Annotated[str, typer.Option(metavar="NAME", help="The version about to be deployed.")],
    agent: Agent = "",
    revision: Revision = "",
) -> None:
    if not version.strip():  # An unset variable in a pipeline must not come to mean the live version.
        raise typer.BadParameter("Name a version.", param_hint="--version")

    async def ask(workspace: Workspace) -> gate.Answer:
        try:
            resolved = await gate.find_version(workspace, workspace.config, agent, version, revision)
        except CallFailed as failure:
            return gate.Answer(False, f"{version} is not approved: the agent did not say what it is. {failure}")
        return await workspace.store.read(gate.check, gate.candidate_of(resolved))

    answer = in_workspace(ask)
    say(answer.reason)
    raise typer.Exit(0 if answer.approved else 1)
