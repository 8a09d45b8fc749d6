"""What the Copilot is told about a repair, and what its edit must pass before it is even tried."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from bot.config import Config
from bot.copilot.edits import Proposal
from bot.copilot.prompts import SOURCE_CHARS
from bot.domain import edit_guard
from bot.domain.context import lost_places
from bot.domain.prompt_edits import edited
from bot.domain.redaction import redact
from bot.domain.text import shorten
from bot.errors import UserError
from bot.repairs import subjects
from bot.repairs.subjects import Subject, why_failed
from bot.runs.evidence import evidence_of
from bot.secrets import masked
from storage.database import Tx
from storage.records.drafts import Attempt, Finding, Repair
from storage.records.versions import VersionContent

EDIT_CHARS, MOST_EDITS = 2400, 5  # So that one message shows it whole.
_REFUSALS = {
    Finding.MISFITS: 'It changed nothing, dropped a placeholder, or an "old" was not in exactly one place.',
    Finding.TOO_LARGE: f"It had over {MOST_EDITS} edits or {EDIT_CHARS} characters.",
    Finding.REPEATED: "It had been tried already.",
    Finding.LEAKS: "It held personal data, a private customer's words or invisible characters.",
    Finding.INVENTS: "It held a figure or a link that is in neither the instructions nor the Standards.",
    Finding.STILL_FAILS: "The agent still failed.",
    Finding.MEMORISES: "The agent passed that very question, but not in other words. State the general rule.",
    Finding.BREAKS: "The agent then did worse on other cases.",
}


@dataclass(frozen=True, kw_only=True)
class Briefing:
    parts: dict[str, str]
    shown: list[Subject]  # Every case whose text is in the parts.
    instructions: str


def briefing(tx: Tx, config: Config, repair: Repair, live: VersionContent) -> Briefing:
    """It never holds a rewording, or a reply to one."""
    shown: dict[int, Subject] = {}

    def described(case_id: int, reply: str, why: str) -> str:
        try:
            shown[case_id] = subject = subjects.load(tx, case_id)
        except UserError:  # It has left the suite since.
            return ""
        text = subject.described(*(map(redact, (reply, why)) if config.privacy.redact else (reply, why)))
        for own in edit_guard.personal_data(subject.standards, ""):  # The team's own, such as its help desk's number.
            text = text.replace(redact(own), own)
        return text

    parts = {"instructions": live.instructions or ""}
    parts["tools"] = shorten(json.dumps(live.tools, ensure_ascii=False), SOURCE_CHARS) if live.tools else ""
    for target in repair.targets:
        if target.tester_ids:
            parts[f"case-{target.case_id}"] = described(target.case_id, target.example.reply, target.example.why)
    for number, attempt in enumerate(repair.attempts, 1):
        said = [json.dumps(list(map(asdict, attempt.edits)), ensure_ascii=False)]
        said += [f"Refused. {_REFUSALS[attempt.finding]}"] if attempt.finding else []
        if attempt.run_id:
            said += [
                described(one.case.id, one.reply.text, why_failed(one.reply, [one.scorecard]))
                for one in evidence_of(tx, attempt.run_id, attempt.case_ids)
                if one.reply and one.scorecard and one.result and one.result.is_wrong
            ]
        else:
            said += [described(at, one.reply, one.why) for at, one in attempt.trials.items() if one.original.failed]
        parts[f"try-{number}"] = "\n\n".join(said)
    return Briefing(parts=parts, shown=list(shown.values()), instructions=parts["instructions"])


def screened(proposal: Proposal, told: Briefing, earlier: Sequence[Attempt], *, can_apply: bool) -> Attempt:
    """With a finding, if the edit is refused unseen."""
    added = "\n".join(edit.new for edit in proposal.edits)
    if len(proposal.edits) > MOST_EDITS or sum(len(one.old + one.new) for one in proposal.edits) > EDIT_CHARS:
        return Attempt(edits=(), finding=Finding.TOO_LARGE)
    known = "\n".join([told.instructions, told.parts["tools"], *(one.standards for one in told.shown)])
    said: Mapping[bool, list[str]] = {
        private: [one.conversation for one in told.shown if one.case.source.private is private]
        for private in (False, True)
    }
    if (
        edit_guard.personal_data(added, known)
        or edit_guard.has_hidden_text(added, known)
        or edit_guard.borrowed(added, said[True], known)
        or masked(added) != added
    ):
        return Attempt(edits=(), finding=Finding.LEAKS)
    borrowed = tuple(edit_guard.borrowed(added, said[False], known))
    attempt = Attempt(edits=proposal.edits, reason=shorten(proposal.reason, 1000), borrowed=borrowed)
    result = edited(told.instructions, proposal.edits)
    if edit_guard.unsourced(added, known):
        return replace(attempt, finding=Finding.INVENTS)
    if not proposal.edits or (can_apply and (result is None or lost_places(told.instructions, result))):
        return replace(attempt, finding=Finding.MISFITS)
    # Trying it until it is lucky would prove nothing.
    is_repeat = can_apply and any(result == edited(told.instructions, one.edits) for one in earlier)
    return replace(attempt, finding=Finding.REPEATED) if is_repeat else attempt
