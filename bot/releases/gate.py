"""Which exact version is meant, and whether it is approved."""

from dataclasses import dataclass

from bot.config import Config
from bot.errors import UserError
from bot.i18n import _
from bot.versions import drafts
from bot.versions.resolution import ResolvedVersion, resolve
from bot.workspace import Workspace
from storage.database import Tx
from storage.queries import releases
from storage.records.releases import Release


@dataclass(frozen=True, kw_only=True)
class Candidate:
    agent: str
    name: str
    hash: str
    revision: str


@dataclass(frozen=True)
class Answer:
    approved: bool
    reason: str


async def find_version(
    workspace: Workspace, config: Config, agent: str, version: str, revision: str
) -> ResolvedVersion:
    """Asks the agent where need be, and raises CallFailed if it does not answer."""
    agent = config.agent_name(agent)
    # Approving a draft approves a prompt. It opens no gate for a deploy, which is asked about by its revision.
    is_draft = await workspace.store.read(drafts.of_version, config, agent, version)
    if config.version(agent, version)[1].needs_revision and not (revision.strip() or is_draft):
        message = _(
            "{agent} reports no version, so its config cannot tell two deploys apart. "
            "Add --revision, such as the commit, here and to the run."
        )
        raise UserError(message.format(agent=agent))
    async with workspace.metered(config) as meter:
        return await resolve(workspace, config, meter, agent, version, revision)


def candidate_of(resolved: ResolvedVersion) -> Candidate:
    return Candidate(agent=resolved.agent, name=resolved.name, hash=resolved.hash, revision=resolved.content.revision)


def check(tx: Tx, candidate: Candidate) -> Answer:
    """Approving a version approves its content under any name."""
    named = releases.named(tx, candidate.agent, candidate.name)
    exact = next(iter(releases.of_content(tx, candidate.agent, candidate.hash)), None)
    if exact and exact.rollback is None:
        reason = _("{version} is approved: release {id}, by {approver}.")
        return Answer(True, reason.format(version=candidate.name, id=exact.id, approver=exact.checklist.approver))
    return Answer(False, _refusal(candidate, exact, named))


def _refusal(candidate: Candidate, rolled_back: Release | None, named: list[Release]) -> str:
    if rolled_back:
        reason = _("{version} is not approved: release {id} was rolled back.")
        return reason.format(version=candidate.name, id=rolled_back.id)
    if named:
        reason = _(
            "{version} is not approved: its config, instructions, tools or revision differ from release {id}. "
            "Run it, and approve it again."
        )
        return reason.format(version=candidate.name, id=named[0].id)
    reason = _("{version} is not approved: it has no release. Run it, then approve it with `/codeer release`.")
    return reason.format(version=candidate.name)
