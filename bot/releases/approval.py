"""Approving a version and rolling it back. Each leaves the notice that posts its record."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from bot import limits
from bot.config import Config
from bot.domain.names import draft_number
from bot.domain.text import plain
from bot.errors import Conflict, UserError
from bot.i18n import _
from bot.releases import wording
from bot.releases.evidence import ReleaseEvidence, gather
from bot.releases.gate import candidate_of
from bot.runs.fixes import tell_reporters
from bot.versions import drafts
from bot.versions.drafts import RELEASE_NOTICE
from bot.versions.resolution import ResolvedVersion, remember
from storage.database import Tx
from storage.queries import drafts as stored_drafts
from storage.queries import notices, releases
from storage.records.drafts import Draft, DraftState
from storage.records.releases import Checklist, Objection, Release, TesterRun

PUBLISH_NOTICE = "publish"  # Subject: a draft, whose state says whether it is going out or coming back.


@dataclass(frozen=True, kw_only=True)
class Approval:
    checklist: Checklist
    recorded_by: str
    tester_ids: Collection[int] | None = None  # None: every Tester that has cases.
    channel: str = ""
    seen: str = ""  # The fingerprint of the evidence that the approver was shown, if they were.


def approve(tx: Tx, config: Config, resolved: ResolvedVersion, approval: Approval) -> Release:
    """Approving the same thing twice in a row gives the same record."""
    dossier = gather(tx, config, candidate_of(resolved))
    checklist = checked(approval.checklist)
    chosen = [one for one in dossier.testers if approval.tester_ids is None or one.id in approval.tester_ids]
    evidence = [dossier.found[one.id] for one in chosen if one.id in dossier.found]
    draft = drafts.of_version(tx, config, resolved.agent, resolved.name)
    same = _repeated(dossier, checklist, evidence) if len(evidence) == len(chosen) else None
    if same and (draft is None or (draft.release_id == same.id and draft.state is not DraftState.OPEN)):
        return same
    if draft and draft.state not in drafts.EDITABLE:
        raise UserError(drafts.state_sentence(draft))
    if approval.seen and approval.seen != dossier.fingerprint:
        raise Conflict(_("The evidence has changed since you opened this. Read it again, then approve."))
    if not chosen:
        raise UserError(
            _("No Tester in scope has cases of {agent}. Assign some and run them.").format(agent=resolved.agent)
        )
    if missing := [one.name for one in chosen if one.id not in dossier.found]:
        message = _("{version} has no complete run for {testers}. Run it, or leave that Tester out of scope.")
        raise UserError(message.format(version=resolved.name, testers=", ".join(missing)))
    objections = [f"{one.name}: {wording.objection(concern)}" for one in evidence for concern in one.concerns]
    if objections and not checklist.override:
        message = _("{version} is not approved. Mend this and run it again, or override it with a reason.")
        if all(concern.objection is Objection.FAILING for one in evidence for concern in one.concerns):
            message = _("{version} can be approved once you say why these may fail. Give that as the override.")
        raise UserError("\n".join([message.format(version=resolved.name), *objections]), field="override")

    version = remember(tx, resolved)
    checklist = checklist if objections else replace(checklist, override="")
    left_out = [one.name for one in dossier.testers if one not in chosen]
    release = get(
        tx,
        releases.add(
            tx, version, checklist, approval.recorded_by, evidence, left_out, dossier.taken_out, approval.channel
        ),
    )
    if draft is None:
        tell_on_evidence(tx, release)
    else:  # Its reporters hear once it is live.
        now = drafts.beside_live(config, draft)
        draft = draft if now.is_live else replace(draft, base=now.live, prompt=now.prompt)
        drafts.save(tx, replace(draft, state=DraftState.APPROVED, release_id=release.id, replaced=None, published=None))
    notices.add(tx, RELEASE_NOTICE, release.id)
    return release


def tell_on_evidence(tx: Tx, release: Release, name: str = "") -> None:
    if undisputed := {one.tester_id: one.run_id for one in release.evidence if not _disputed(one)}:
        tell_reporters(tx, release.version, undisputed, name)


def checked(checklist: Checklist) -> Checklist:
    answers = {name: plain(answer) for name, answer in asdict(checklist).items()}
    for name, question in {"approver": _("Approver"), **wording.questions()}.items():
        if not answers[name]:
            raise UserError(_('The checklist needs an answer to "{question}".').format(question=question), field=name)
    for name, answer in answers.items():
        _check_length(answer, name)
    return Checklist(**answers)


def get(tx: Tx, release_id: int) -> Release:
    release = releases.get(tx, release_id) if 0 < release_id <= limits.LARGEST_ID else None
    if release is None:
        raise UserError(_("There is no release {id}. Check its number.").format(id=release_id))
    return release


def recent(tx: Tx, agent: str | None = None, limit: int | None = None) -> list[Release]:
    return releases.recent(tx, agent, limit)


def roll_back(tx: Tx, actor: str, release_id: int, reason: str) -> Release:
    """With every other release of the same content, since any of them would keep the gate open."""
    release = get(tx, release_id)
    if release.rollback:
        raise UserError(_("Release {id} is already rolled back.").format(id=release_id))
    _check_length(reason, "reason")
    for one in releases.of_content(tx, release.version.agent, release.version.hash):
        if one.rollback is None:
            releases.mark_rolled_back(tx, one.id, actor, plain(reason))
            notices.add(tx, RELEASE_NOTICE, one.id)
            _take_back(tx, one)
    return get(tx, release_id)


def draft_of(tx: Tx, release: Release) -> Draft | None:
    """The draft whose latest approval this is."""
    draft = stored_drafts.get(tx, draft_number(release.version.name))
    return draft if draft and draft.release_id == release.id else None


def undoes_a_publish(tx: Tx, release: Release) -> bool:
    """Whether rolling it back will change the files, and run the publish command."""
    same = releases.of_content(tx, release.version.agent, release.version.hash)
    return any((draft := draft_of(tx, one)) and draft.published for one in same if one.rollback is None)


def _take_back(tx: Tx, release: Release) -> None:
    draft = draft_of(tx, release)
    if draft and draft.state is DraftState.PUBLISHING:
        raise UserError(_("{draft} is being published. Roll it back when that has ended.").format(draft=draft.name))
    if draft and draft.state in (DraftState.APPROVED, DraftState.LIVE):
        drafts.save(tx, replace(draft, state=DraftState.UNDOING if draft.published else DraftState.OPEN))
        if draft.published:
            notices.add(tx, PUBLISH_NOTICE, draft.id)


def _repeated(dossier: ReleaseEvidence, checklist: Checklist, evidence: list[TesterRun]) -> Release | None:
    last = dossier.previous
    if last is None or last.rollback or last.version.hash != dossier.candidate.hash:
        return None
    same_answers = last.checklist in (checklist, replace(checklist, override=""))
    same_runs = [(one.tester_id, one.run_id) for one in last.evidence] == [
        (one.tester_id, one.run_id) for one in evidence
    ]
    weighed = {(one.tester_id, concern) for one in last.evidence for concern in one.concerns}
    nothing_new = all((one.tester_id, concern) in weighed for one in evidence for concern in one.concerns)
    return last if same_answers and same_runs and nothing_new else None


def _disputed(found: TesterRun) -> bool:
    """An override lets a version out, but does not make a pass certain that a later run may have undone."""
    return any(concern.objection is Objection.LATER_RUN for concern in found.concerns)


def _check_length(answer: str, field: str) -> None:
    if len(answer) > limits.ANSWER_CHARS:
        message = _("An answer may have {limit} characters at most. Shorten it, or link to the rest.")
        raise UserError(message.format(limit=limits.ANSWER_CHARS), field=field)
