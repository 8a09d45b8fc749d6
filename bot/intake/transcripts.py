"""Pasted conversations as messages, and messages as the plain transcript that an operator corrects."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot import limits
from bot.domain.threads import asks, candidate_replies, customer_of, has_reply, read_thread
from bot.errors import UserError
from bot.i18n import _
from bot.intake.json_messages import read_json_messages
from bot.intake.speakers import Opening, Role, join_headings, opening
from storage.records.flags import AGENT, CUSTOMER, STAFF, Message, Thread
from storage.text import storable

_PLAIN_START = (f"{CUSTOMER}:", f"{AGENT}:", f"{STAFF}:")
_ESCAPE = "\\"  # Before a line of a message that would otherwise open a turn.
_SENTENCE = re.compile(r"[.!?。！？]\s*\Z|\S+ \S+ \S+|[ぁ-ん]{2}")
_SENTENCE_CHARS = 200


def split_transcript(text: str) -> tuple[Message, ...]:
    """The turns of a conversation, or nothing if the text is not one. Words before the first turn are staff's."""
    text = storable(text).replace("\r\n", "\n").strip()
    if text.startswith("```") and text.endswith("```"):
        text = text[3:-3].removeprefix("json").strip()
    messages = read_json_messages(text) or _from_lines(text)
    if len(messages) > limits.THREAD_MESSAGES:
        message = _("This conversation has more than {limit} messages. Paste only the part up to the bad reply.")
        raise UserError(message.format(limit=f"{limits.THREAD_MESSAGES:,}"))
    return tuple(replace(message, id=str(number)) for number, message in enumerate(messages, 1))


def pasted_thread(text: str, comments: Iterable[Message] = ()) -> Thread:
    """A pasted conversation, with its last reply flagged and what people said about it after it."""
    turns = split_transcript(text)
    if not any(turn.from_bot for turn in turns):
        message = _(
            'I cannot tell who said what. Begin each turn on a new line with "Customer:" or "Agent:", '
            "and include the bad reply."
        )
        raise UserError(message, field="transcript")
    remarks = (replace(said, author=STAFF, from_bot=False) for said in comments if said.text)
    return Thread(
        messages=(*turns, *remarks), flagged=next(turn.id for turn in reversed(turns) if turn.from_bot), guessed=True
    )


def unfolded(thread: Thread) -> Thread:
    """The conversation that a thread's message holds, or else the thread itself.

    An agent's answer may well quote a dialogue, and is left whole.
    """
    if read_thread(thread).input:
        return thread
    flagged = [message for message in thread.messages if message.id == thread.flagged]
    for holder in flagged if has_reply(thread) else [*flagged, *thread.messages[:1]]:
        with suppress(UserError):
            return pasted_thread(
                holder.text, (said for said in thread.messages if said != holder and not said.from_bot)
            )
    return thread


def corrected_thread(thread: Thread, text: str) -> Thread:
    """The thread as an operator rewrote it. Replies keep their Tool Steps, and the flag stays on its reply."""
    fresh, old = pasted_thread(text), thread.messages
    if len(fresh.messages) == len(old):
        twins: list[Message | None] = list(old)
    else:
        by_text = {message.text.strip(): message for message in sorted(old, key=lambda one: one.id == thread.flagged)}
        twins = [by_text.get(message.text) for message in fresh.messages]
    replies = [(new, twin) for new, twin in zip(fresh.messages, twins, strict=True) if twin and new.from_bot]
    steps = {new.id: twin.steps for new, twin in replies}
    flagged = next((new.id for new, twin in replies if twin.id == thread.flagged), fresh.flagged)
    return Thread(messages=tuple(replace(new, steps=steps.get(new.id, ())) for new in fresh.messages), flagged=flagged)


def write_transcript(messages: Iterable[Message], flagged: str = "") -> str:
    """One turn for each message. The flagged message's id, if known, settles who the customer and the agent are."""
    thread = Thread(messages=tuple(messages), flagged=flagged)
    agent = next((reply.author for reply in candidate_replies(thread)), None)
    people = (message.author for message in thread.messages if not message.from_bot and message.author != STAFF)
    customer = customer_of(thread) or next(people, None)
    names = {customer: CUSTOMER, CUSTOMER: CUSTOMER, agent: AGENT}
    speakers = [names.get(message.author, STAFF) for message in thread.messages]
    two_sided = {CUSTOMER, AGENT} <= set(speakers)
    turns = []
    for speaker, message in zip(speakers, thread.messages, strict=True):
        first, *rest = message.text.replace("\r\n", "\n").strip().split("\n")
        turns.append("\n".join([f"{speaker}: {first}", *(_escaped(line, two_sided) for line in rest)]))
    return "\n\n".join(turns)


def _escaped(line: str, two_sided: bool) -> str:
    found = opening(line.lstrip(_ESCAPE))
    if not found:
        return line
    # Once both sides are named, a line such as "Note: ..." is no longer taken for a third speaker.
    harmless = two_sided and found.role in (Role.FIELD, Role.NAME) and not line.startswith(_ESCAPE)
    return line if harmless else _ESCAPE + line


def _from_lines(text: str) -> list[Message]:
    plain = text.startswith(_PLAIN_START)
    lines = (text if plain else join_headings(text)).split("\n")
    openings = {at: found for at, line in enumerate(lines) if (found := opening(line))}
    authors = _authors([found for found in openings.values() if found.role is not Role.FIELD])
    turns: list[tuple[str, list[str]]] = [(STAFF, [])]
    quoted = False
    for at, line in enumerate(lines):
        if (found := openings.get(at)) and found.name in authors:
            turns.append((authors[found.name], [found.text]))
            quoted = line.startswith(">")
        elif line.startswith(_ESCAPE) and opening(line.lstrip(_ESCAPE)):
            turns[-1][1].append(line[1:])
        else:
            turns[-1][1].append(line.removeprefix(">").removeprefix(" ") if quoted else line)
    preamble, *messages = (
        Message(id="", author=author, from_bot=author == AGENT, text="\n".join(said).strip()) for author, said in turns
    )
    roles = {found.role for found in openings.values() if found.name in authors}
    written_here = plain and len(messages) == len(openings) and Role.NAME not in roles
    if not written_here and not _is_conversation(messages, roles, starts_at_once=not preamble.text):
        return []
    return [preamble, *messages] if preamble.text else messages


def _authors(openings: list[Opening]) -> dict[str, str]:
    """The author for each name that is a speaker."""
    roles = {found.name: found.role for found in openings}
    present = set(roles.values())
    by_role = {Role.CUSTOMER: CUSTOMER, Role.BOT: AGENT, Role.STAFF: STAFF}
    by_role[Role.DESK] = STAFF if Role.BOT in present else AGENT
    if {Role.QUESTION, Role.ANSWER} <= present and not {Role.CUSTOMER, Role.BOT, Role.DESK} & present:
        by_role |= {Role.QUESTION: CUSTOMER, Role.ANSWER: AGENT}
    authors = {name: by_role[role] for name, role in roles.items() if role in by_role}

    timed = bool(openings) and openings[0].timed
    named = (found.name for found in openings if found.role is Role.NAME and found.timed == timed)
    names = list(dict.fromkeys(named))
    for side in (CUSTOMER, AGENT):  # Whoever speaks first is asking.
        if side not in authors.values() and names:
            name = names.pop(0)
            authors[name] = name if side == CUSTOMER and timed else side
    # Without a time beside it, a further name is likelier to be part of a message.
    return authors | {name: name for name in names if timed}


def _is_conversation(messages: list[Message], roles: set[Role], *, starts_at_once: bool) -> bool:
    if {message.from_bot for message in messages if message.author != STAFF} != {True, False}:
        return False
    if Role.QUESTION in roles:
        return starts_at_once  # After an introduction, it is a list of common questions.
    if Role.NAME not in roles or Role.BOT in roles:
        return True
    # Bare names could as well be the headings of a list, so the words must read like talk.
    if roles != {Role.NAME}:
        return any(_SENTENCE.search(message.text[:_SENTENCE_CHARS]) for message in messages if not message.from_bot)
    return starts_at_once and any(asks(message.text) for message in messages if not message.from_bot)
