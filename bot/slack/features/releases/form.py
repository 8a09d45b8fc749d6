"""The release checklist as a form, under the evidence that it rests on."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.i18n import _
from bot.releases import wording
from bot.releases.evidence import ReleaseEvidence
from bot.releases.gate import Candidate
from bot.runs.plan import RunRequest
from bot.slack import buttons, forms
from bot.slack.blocks import Json, actions, button, context, divider, joined, md, modal, option, prose, section, select
from bot.slack.features.drafts.views import difference
from bot.slack.features.releases.record import identity
from bot.slack.features.runs.launcher import run_button
from bot.slack.metadata import Metadata
from bot.versions.drafts import Standing
from storage.records.releases import Checklist
from storage.records.runs import Origin
from storage.records.suite import CaseFilter, Tester

APPROVE = "release.approve"
CHECK_AGAIN = "release.check_again"


@dataclass(frozen=True, kw_only=True)
class Shown(Metadata):
    """What an open form is about."""

    candidate: Candidate
    channel: str
    fingerprint: str
    doubted: list[int]  # The Testers whose evidence needs an override.


@dataclass(frozen=True)
class Answers:
    checklist: Checklist
    tester_ids: Sequence[int] | None = None  # None: every Tester.


def read(form: forms.Form) -> Answers:
    texts = {name: form.text(name) for name in (*wording.questions(), "override")}
    chosen = [int(one) for one in form.choices("testers")] if "testers" in form else None
    return Answers(Checklist(approver=form.choice("approver"), **texts), chosen)


def view(dossier: ReleaseEvidence, channel: str, answers: Answers, draft: Standing | None, refusal: str = "") -> Json:
    candidate = dossier.candidate
    doubted = [tester_id for tester_id, found in dossier.found.items() if found.concerns]
    wanting = [one for one in dossier.testers if one.id in doubted or one.id not in dossier.found]
    blocks = [section(prose(f"⛔ {refusal}"))] if refusal else []
    blocks += [
        section(md(_("*Version {version} of {agent}*"), version=candidate.name, agent=candidate.agent)),
        context(*identity(candidate.hash, candidate.revision)),
        *([*difference(draft), divider()] if draft else []),
        *(_evidence(dossier, tester, channel) for tester in dossier.testers),
    ]
    if dossier.taken_out:
        blocks.append(context(wording.taken_out(dossier.taken_out)))
    if not dossier.testers:
        blocks.append(section(_("No case of this agent is assigned to a Tester, so there is nothing to release on.")))
    blocks.append(
        actions(
            run_button(_("Run every Tester"), _request(candidate, None, channel)) if len(wanting) > 1 else None,
            button(_("Check again"), CHECK_AGAIN) if wanting else None,
            buttons.open_releases(),
        )
    )
    if dossier.found:
        blocks += [divider(), *_inputs(dossier, answers, needs_override=bool(doubted))]
    shown = Shown(candidate=candidate, channel=channel, fingerprint=dossier.fingerprint, doubted=doubted)
    return modal(_("Release"), blocks, callback=APPROVE, submit=_("Approve") if dossier.found else "", metadata=shown)


def _evidence(dossier: ReleaseEvidence, tester: Tester, channel: str) -> Json:
    found, request = dossier.found.get(tester.id), _request(dossier.candidate, tester.id, channel)
    if found is None:
        line = md(_("⬜ *{tester}:* no complete run of this version yet."), tester=tester.name)
        return section(line, run_button(_("Run"), request))
    icon = "⚠️" if found.concerns else "✅"
    line = md("{icon} *{tester}:* {outcome}", icon=icon, tester=tester.name, outcome=wording.outcome(found))
    lines = joined([line, *(f"• {wording.objection(concern)}" for concern in found.concerns)], "\n")
    return section(lines, run_button(_("Run again"), request) if found.concerns else None)


def _request(candidate: Candidate, tester_id: int | None, channel: str) -> RunRequest:
    cases = CaseFilter(agent=candidate.agent)
    return RunRequest(
        origin=Origin(requester="", channel=channel),
        tester_id=tester_id,
        cases=cases,
        version=candidate.name,
        revision=candidate.revision,
    )


def _inputs(dossier: ReleaseEvidence, answers: Answers, *, needs_override: bool) -> list[Json]:
    checklist = answers.checklist
    someone = {"type": "users_select", "action_id": "value", "initial_user": checklist.approver}
    hint = _("If you name someone else, the record says that you submitted it.")
    blocks = [forms.field("approver", _("Approver"), someone, hint=hint)]
    if len(dossier.testers) > 1:
        options = [option(tester.id, tester.name) for tester in dossier.testers]
        scope = select("value", options, answers.tester_ids or [one.id for one in dossier.testers], multi=True)
        blocks.append(forms.field("testers", _("Testers in scope"), scope, hint=_("The record names any left out.")))
    examples = {
        "scope": _("Orders and delivery. No refunds."),
        "handoffs": _("The support team, on weekdays from 9 to 18."),
        "stop_conditions": _("Any promise of money, or three complaints in a day."),
        "rollback_plan": _("Deploy the previous version again."),
    }
    for name, question in wording.questions().items():
        blocks.append(
            forms.text_input(name, question, getattr(checklist, name), multiline=True, example=examples[name])
        )
    if needs_override:
        hint = _("Needed to approve despite a ⚠️ above. It stays on the record, with the approver's name.")
        blocks.append(
            forms.text_input(
                "override", _("Reason to override"), checklist.override, multiline=True, optional=True, hint=hint
            )
        )
    return blocks
