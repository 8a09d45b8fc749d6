"""The triage card, and what else is shown about a flag."""

from bot import limits
from bot.domain.text import shorten
from bot.domain.threads import Reading, feedback, has_reply, read_thread
from bot.domain.vague_lines import advice
from bot.i18n import _
from bot.intake.proofs import SAMPLES
from bot.slack import buttons
from bot.slack.audience import Audience
from bot.slack.blocks import (
    Json,
    Message,
    Mrkdwn,
    actions,
    button,
    channel,
    context,
    joined,
    link,
    md,
    person,
    quote,
    section,
)
from storage.records.flags import Flag, FlagState, Gap, Proof
from storage.records.grades import Grade

DISMISS = "flag.dismiss"
REOPEN = "flag.reopen"
PASTE = "flag.paste"
PROVE_AGAIN = "flag.prove_again"
REPORTERS_NAMED = 5


def key(flag: Flag) -> str:
    return f"card {flag.id}"


def paste_button(flag: Flag) -> Json:
    return button(_("Paste conversation"), PASTE, flag.id)


def card(flag: Flag, audience: Audience, *, can_diagnose: bool) -> Message:
    visible = audience.may_see_from(flag.source)
    blocks = [section(md(_("🚩 *Flag {id}: a bad reply was reported*"), id=flag.id))]
    if visible:
        blocks += conversation(flag, read_thread(flag.thread), 600)
    elif audience.counts_only:
        blocks.append(
            context(_("This channel is shared with another organisation, so only operators can open the conversation."))
        )
    else:
        blocks.append(context(_("This conversation is private, so only operators can open it.")))
    blocks.append(context(*_origin(flag, visible)))
    if flag.state is FlagState.ADDED:
        blocks.append(section(_added(flag), buttons.open_case(flag.case_id) if flag.case_id else None))
        blocks += proof_blocks(flag, visible=visible, counts_only=audience.counts_only)
        if can_diagnose and flag.case_id and flag.proof and flag.proof.finished and False in flag.proof.samples:
            blocks.append(actions(buttons.fix([flag.case_id])))
    elif flag.state is FlagState.DISMISSED:
        dismissed = joined(
            [md(_("Dismissed by {person}."), person=person(flag.closed_by)), shorten(flag.reason, 600) * visible], " "
        )
        blocks.append(section(dismissed, button(_("Reopen"), REOPEN, flag.id)))
    else:
        diagnose = buttons.diagnose_flag(flag.id) if can_diagnose else None
        second = diagnose if has_reply(flag.thread) else paste_button(flag)
        blocks.append(actions(buttons.add_case(flag.id), second, button(_("Dismiss"), DISMISS, flag.id)))
    return Message(_("A bad reply was flagged (flag {id}).").format(id=flag.id), blocks)


def conversation(flag: Flag, reading: Reading, limit: int) -> list[Json]:
    blocks = [quote(_("Customer"), reading.input, limit)] if reading.input else []
    if reading.reply:
        blocks.append(quote(_("Bad reply"), reading.reply.text or ", ".join(reading.reply.files), limit))
    if said := feedback(flag, reading):
        blocks.append(quote(_("What people said"), said, limit))
    if missing := what_is_missing(flag, reading):
        blocks.append(context(f"⚠️ {missing}"))
    return blocks


def what_is_missing(flag: Flag, reading: Reading) -> str:
    match flag.thread.gap:
        case Gap.UNREADABLE:
            return _(
                "I could not read this thread, so the rest of the conversation is missing. "
                "Invite me to its channel, or type the customer's question in the form."
            )
        case Gap.DELETED:
            return _("The message was deleted before I could read its thread, so the conversation is missing.")
        case Gap.NOT_SAID if not has_reply(flag.thread):
            return _("A notice from Slack was flagged, such as someone joining, and not a reply from an agent.")
        case Gap.TOO_LONG:
            return _("This thread is longer than {limit} messages. I kept those around the reply.").format(
                limit=limits.THREAD_MESSAGES
            )
    if not has_reply(flag.thread):
        if any(message.files for message in flag.thread.messages):
            return _("I cannot read a screenshot or a file. Paste the conversation as text.")
        return _("I found no reply from an agent here. Paste the conversation as text.")
    if reading.reply is None:
        return _("A person's message was flagged, so the form asks which reply was meant.")
    return "" if reading.input else _("The customer's question is missing from this thread. Type it in the form.")


def _added(flag: Flag) -> Mrkdwn:
    if flag.case_id is None:
        return md(_("Added by {person} as a case that has since been erased."), person=person(flag.closed_by))
    if flag.joined:
        sentence = _("✅ Joined to case {case} by {person}. That case already had this conversation.")
    else:
        sentence = _("✅ Added as case {case} by {person}.")
    return md(sentence, case=flag.case_id, person=person(flag.closed_by))


def _origin(flag: Flag, visible: bool) -> list[Mrkdwn]:
    reporters = [person(report.reporter) for report in flag.reports if report.reporter]
    named = joined([*reporters[:REPORTERS_NAMED], "…" * (len(reporters) > REPORTERS_NAMED)], ", ")
    by = md(_("Flagged by {people}"), people=named) if reporters else md(_("Flagged by a customer"))
    if not visible:
        return [by]
    place = [channel(flag.source.channel)] if flag.source.channel else []
    return [by, *place, link(flag.source.link, _("View the conversation"))]


def proof_blocks(flag: Flag, *, visible: bool, counts_only: bool) -> list[Json]:
    proof = flag.proof
    if proof is None or flag.case_id is None:
        return []
    if not proof.finished:
        return [context(_("⏳ Checking it against the original reply and the current version…"))]
    again = button(_("Check again"), PROVE_AGAIN, flag.id)
    if not proof.has_tester:
        return [section(_("⚠️ This case has no Tester, so no run checks it. Open the case and assign one."), again)]
    proven = proof.original is Grade.FAIL and len(proof.samples) == SAMPLES
    blocks = [section(joined([_original(proof), _current(proof)], " "), None if proven else again)]
    notes = [] if counts_only else [proof.original_cause, proof.cause]
    if visible:
        notes += [f"⚠️ {one}" for one in ([advice(proof.vague_line)] if proof.vague_line else proof.warnings)]
    said = joined(dict.fromkeys(notes), "\n")
    return [*blocks, context(said)] if said else blocks


def _original(proof: Proof) -> str:
    if proof.original is Grade.FAIL:
        return _("Catches the original reply.")
    if proof.original is Grade.PASS:
        return _("⚠️ This Standard would have passed the very reply that was flagged. Open the case and tighten it.")
    return _("⚠️ The original reply could not be checked.")


def _current(proof: Proof) -> str:
    counts = {"failed": proof.samples.count(False), "total": len(proof.samples)}
    if not proof.samples:
        return _("The current version could not be checked.")
    if len(proof.samples) < SAMPLES:
        return _("The current version fails {failed} of {total}, and the other tries could not be checked.").format(
            **counts
        )
    if all(proof.samples) and proof.original is Grade.FAIL:
        return _("The current version fails {failed} of {total}, so the fault is mended or rare.").format(**counts)
    return _("The current version fails {failed} of {total}.").format(**counts)
