"""Operations on flags. Each leaves the notices that keep Slack in step with it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot import limits
from bot.config import Config
from bot.domain import keys
from bot.domain.redaction import redact, redact_thread
from bot.domain.text import shorten
from bot.domain.threads import has_reply
from bot.errors import UserError
from bot.i18n import _
from bot.intake.transcripts import corrected_thread, pasted_thread
from bot.secrets import masked, masked_steps, received
from bot.suite import cases
from storage.database import Tx
from storage.queries import flags as stored
from storage.queries import notices
from storage.records.flags import Drafting, Flag, FlagState, Proof, Thread
from storage.records.suite import Case, Source

CARD_NOTICE = "flag_card"  # Read the thread if that is still to do, and bring the triage card up to date.
REACTION_NOTICE = "reaction"  # Subject: the channel, the message and who reacted. Detail: the message's author.
DRAFT_NOTICE = "flag_draft"
PROOF_NOTICE = "flag_proof"
OUTCOME_NOTICE = "flag_outcome"  # Tell the reporters that it became a case, or was dismissed.


def find(tx: Tx, flag_id: int) -> Flag | None:
    return stored.get(tx, flag_id)


def get(tx: Tx, flag_id: int) -> Flag:
    flag = stored.get(tx, flag_id)
    if flag is None:
        raise UserError(_("This flag has been erased."))
    return flag


def get_open(tx: Tx, flag_id: int) -> Flag:
    flag = get(tx, flag_id)
    if flag.state is FlagState.ADDED:
        raise UserError(_("This flag has already become case {id}.").format(id=flag.case_id))
    if flag.state is FlagState.DISMISSED:
        raise UserError(_("This flag has been dismissed. Reopen it on its card first."))
    return flag


def note_reaction(tx: Tx, channel: str, ts: str, reporter: str, author: str) -> None:
    notices.add(tx, REACTION_NOTICE, f"{channel} {ts} {reporter}", author)


def hold(tx: Tx, config: Config, key: str, source: Source, thread: Thread) -> None:
    """Keep a message while its reporter is still typing, since it may be the only copy that we ever get."""
    if stored.by_key(tx, key) is None:
        stored.add(tx, key, FlagState.COLLECTING, source, _protected(config, thread), "")


def drop_held(tx: Tx, key: str) -> None:
    if (flag := stored.by_key(tx, key)) and not flag.reports:
        stored.delete(tx, flag.id)


def report(
    tx: Tx,
    config: Config,
    key: str,
    source: Source,
    thread: Thread,
    reporter: str,
    comment: str = "",
    *,
    state: FlagState = FlagState.OPEN,
    agent: str = "",
) -> tuple[Flag, bool]:
    """Make a flag, or join the one with this key. Also says whether this reporter is new to it."""
    flag = stored.by_key(tx, key)
    earlier = next((one for one in flag.reports if one.reporter == reporter), None) if flag else None
    if earlier is None and reporter:
        _check_rate(tx, reporter, config.limits.flags_per_minute)
    flag_id = flag.id if flag else stored.add(tx, key, state, source, _protected(config, thread), agent)
    comment = _keyless(comment.strip())[: limits.COMMENT_CHARS]
    comment = redact(comment) if config.privacy.redact else comment
    if earlier is None or comment not in earlier.comment:
        whole = f"{earlier.comment}\n{comment}".strip() if earlier else comment
        stored.save_report(tx, flag_id, reporter, shorten(whole, limits.COMMENT_CHARS))
        notices.add(tx, CARD_NOTICE, flag_id)
    return _want_draft(tx, config, get(tx, flag_id)), earlier is None


def report_transcript(
    tx: Tx, config: Config, source: Source, text: str, reporter: str, comment: str
) -> tuple[Flag, bool]:
    """The same conversation, pasted again in the same place, joins its flag."""
    thread = _protected(config, pasted_thread(text))
    # Named after the stand-ins, since a digest of the original would let its personal data be guessed.
    key = keys.pasted_flag_key(source.channel, thread.messages)
    return report(tx, config, key, source, thread, reporter, comment, state=FlagState.COLLECTING)


def set_thread(tx: Tx, config: Config, flag_id: int, thread: Thread, source: Source | None = None) -> Flag:
    """Store what was read from Slack, unless a transcript has taken its place or the case is saved."""
    flag = get(tx, flag_id)
    state = FlagState.OPEN if flag.state is FlagState.COLLECTING else flag.state
    thread = _protected(config, thread) if flag.thread.root and state is not FlagState.ADDED else flag.thread
    return _want_draft(
        tx, config, _save(tx, flag, replace(flag, state=state, thread=thread, source=source or flag.source))
    )


def pick_reply(tx: Tx, flag_id: int, message_id: str) -> Flag:
    flag = get_open(tx, flag_id)
    if not any(message.id == message_id and message.from_bot for message in flag.thread.messages):
        return flag  # Someone has rewritten the conversation since the menu was drawn.
    return _save(tx, flag, replace(flag, thread=replace(flag.thread, flagged=message_id)))


def supply_transcript(tx: Tx, config: Config, flag_id: int, text: str) -> Flag:
    """Give its conversation to a flag that has only a complaint."""
    flag = get_open(tx, flag_id)
    if has_reply(flag.thread):
        raise UserError(_("This flag has its conversation already. Close this window."))
    thread = _protected(config, pasted_thread(text, flag.thread.messages))
    return _want_draft(tx, config, _save(tx, flag, replace(flag, thread=thread)))


def correct_transcript(tx: Tx, flag_id: int, text: str) -> Flag:
    """What an operator types is left alone, so that a test account can take a stand-in's place."""
    flag = get_open(tx, flag_id)
    return _save(tx, flag, replace(flag, thread=corrected_thread(flag.thread, text)))


def add_case(tx: Tx, actor: str, flag_id: int, new: cases.NewCase, limit: int) -> Case:
    flag = get_open(tx, flag_id)
    joined = cases.twin_of(tx, new.agent, new.content) is not None
    case = cases.create(tx, actor, replace(new, source=flag.source), limit)
    _save(
        tx, flag, replace(flag, state=FlagState.ADDED, case_id=case.id, closed_by=actor, joined=joined, proof=Proof())
    )
    notices.add(tx, PROOF_NOTICE, flag_id)
    notices.add(tx, OUTCOME_NOTICE, flag_id)
    return case


def set_proof(tx: Tx, flag_id: int, proof: Proof) -> None:
    if flag := stored.get(tx, flag_id):
        stored.save(tx, replace(flag, proof=proof))
        if proof.finished:
            notices.add(tx, CARD_NOTICE, flag_id)


def prove_again(tx: Tx, flag_id: int) -> None:
    """A check that is under way is left to finish."""
    flag = get(tx, flag_id)
    cases.get(tx, flag.case_id or 0)
    if flag.proof and flag.proof.finished:
        _save(tx, flag, replace(flag, proof=Proof(round=flag.proof.round + 1)))
        notices.add(tx, PROOF_NOTICE, flag_id)


def dismiss(tx: Tx, actor: str, flag_id: int, reason: str) -> Flag:
    flag = get_open(tx, flag_id)
    notices.add(tx, OUTCOME_NOTICE, flag_id)
    return _save(tx, flag, replace(flag, state=FlagState.DISMISSED, closed_by=actor, reason=reason.strip()))


def reopen(tx: Tx, flag_id: int) -> Flag:
    flag = get(tx, flag_id)
    if flag.state is not FlagState.DISMISSED:
        raise UserError(_("This flag is not dismissed, so there is nothing to reopen."))
    return _save(tx, flag, replace(flag, state=FlagState.OPEN, closed_by="", reason=""))


def _save(tx: Tx, before: Flag, after: Flag) -> Flag:
    if after != before:
        stored.save(tx, after)
        if after.state is not FlagState.OPEN:
            stored.drop_covered_forms(tx, after.id)
        notices.add(tx, CARD_NOTICE, after.id)
    return after


def _want_draft(tx: Tx, config: Config, flag: Flag) -> Flag:
    if (
        config.copilot.model
        and flag.drafting is Drafting.NONE
        and flag.state is FlagState.OPEN
        and has_reply(flag.thread)
    ):
        flag = replace(flag, drafting=Drafting.WANTED)
        stored.save(tx, flag)
        notices.add(tx, DRAFT_NOTICE, flag.id)
    return flag


def _protected(config: Config, thread: Thread) -> Thread:
    messages = tuple(replace(one, text=_keyless(one.text), steps=masked_steps(one.steps)) for one in thread.messages)
    thread = replace(thread, messages=messages)
    return redact_thread(thread) if config.privacy.redact else thread


def _keyless(text: str) -> str:
    return masked(received(text))


def _check_rate(tx: Tx, reporter: str, limit: int) -> None:
    if stored.reports_since(tx, reporter, datetime.now(UTC) - timedelta(minutes=1)) >= limit:
        message = _("You have flagged {limit} replies in a minute, which is the limit. Wait a minute and flag again.")
        raise UserError(message.format(limit=limit))
