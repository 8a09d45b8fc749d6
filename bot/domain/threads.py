"""Who said what in a flagged thread.

The agent is the flagged reply's author, and the customer is the person whom that reply answers. Nobody else's words,
and no part of the reply, reach a reading's history or input.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from storage.records.conversation import ToolStep, Turn
from storage.records.flags import STAFF, Flag, Message, Thread

_MENTION = re.compile(r"(?<![\w.])@(\w+)", re.ASCII)
_LEADING_MENTION = re.compile(r"\s*@(\w+)[\s,:、：　]*", re.ASCII)
_GREETING_CHARS = 12  # "Hi @U1" addresses that person; "I will ask @U1" further in does not.
_HOLDING = re.compile(
    r"let me (check|look|see)|(one|a) (moment|second)|looking (into|up|that)|checking|thinking"
    r"|お待ち|確認中|確認(いた)?します",
    re.IGNORECASE,
)
_HOLDING_CHARS = 80
_QUESTION = re.compile(r"[?？]|[すん]か")
_OFFER = re.compile(r"(can|may) (I|we) (help|assist)|helpful|ご用件|お困り", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Reading:
    history: tuple[Turn, ...]
    input: str
    reply: Message | None  # With all its parts, if it was split over several messages.
    comments: tuple[Message, ...]
    steps: tuple[ToolStep, ...]


@dataclass(slots=True)
class _Answer:
    """One reply of the agent: whom it answers (nobody, for a greeting) and where its parts stand."""

    customer: str | None
    positions: list[int] = field(default_factory=list)


def read_thread(thread: Thread) -> Reading:
    """Read a thread around its flagged reply. A flag on a person's message gives only that message, as a comment."""
    messages, flagged = thread.messages, _flagged_position(thread)
    if flagged is None or not messages[flagged].from_bot:
        return Reading(
            history=(), input="", reply=None, comments=() if flagged is None else (messages[flagged],), steps=()
        )

    agent = messages[flagged].author
    answers = _answers(messages, agent)
    answer = next(answer for answer in answers if flagged in answer.positions)
    start = answer.positions[0]
    theirs = {at for earlier in answers if earlier.customer in (answer.customer, None) for at in earlier.positions}

    turns = []
    for at, message in enumerate(messages[:start]):
        if at in theirs:
            turns.append(Turn("assistant", message.text))
        elif message.author == answer.customer:
            turns.append(Turn("user", _without_summons(message.text, agent)))
    history = _merged(turns)
    question = history.pop().content if history and history[-1].role == "user" else ""

    parts = [messages[at] for at in answer.positions]
    reply = replace(
        messages[flagged],
        text="\n".join(part.text for part in parts if part.text),
        files=tuple(name for part in parts for name in part.files),
        steps=tuple(step for part in parts for step in part.steps),
    )
    comments = tuple(
        message
        for at, message in enumerate(messages)
        if (at > start if message.author == answer.customer else not message.from_bot)
    )
    return Reading(history=tuple(history), input=question, reply=reply, comments=comments, steps=reply.steps)


def likeliest_reading(thread: Thread) -> Reading:
    """As `read_thread`, but guessing the reply if a person's message was flagged."""
    replies = candidate_replies(thread)
    return read_thread(replace(thread, flagged=replies[0].id) if replies else thread)


def has_reply(thread: Thread) -> bool:
    return any(message.from_bot for message in thread.messages)


def feedback(flag: Flag, reading: Reading) -> str:
    """What the reporters and others said. With no reply in the thread, all of it is the complaint."""
    comments = reading.comments if has_reply(flag.thread) else flag.thread.messages
    said = [report.comment for report in flag.reports] + [message.text for message in comments]
    return "\n".join(dict.fromkeys(filter(None, said)))


def customer_of(thread: Thread) -> str | None:
    """The author whom the flagged reply answers, or the likeliest reply if a person's message was flagged."""
    replies = candidate_replies(thread)
    if not replies:
        return None
    at = thread.messages.index(replies[0])
    return next(answer.customer for answer in _answers(thread.messages, replies[0].author) if at in answer.positions)


def candidate_replies(thread: Thread) -> list[Message]:
    """The bots' messages, likeliest first: a complaint is mostly about what the answering bot said just before it."""
    messages, flagged = thread.messages, _flagged_position(thread)
    anchor = len(messages) if flagged is None else flagged
    answered = Counter(
        message.author for before, message in pairwise(messages) if message.from_bot and not before.from_bot
    )

    def unlikeliness(at: int) -> tuple[bool, bool, int, bool, int]:
        return at != anchor, at == 0, -answered[messages[at].author], at > anchor, abs(anchor - at)

    bots = (at for at, message in enumerate(messages) if message.from_bot)
    return [messages[at] for at in sorted(bots, key=unlikeliness)]


def asks(text: str) -> bool:
    return bool(_QUESTION.search(text))


def _flagged_position(thread: Thread) -> int | None:
    return next((at for at, message in enumerate(thread.messages) if message.id == thread.flagged), None)


def _answers(messages: Sequence[Message], agent: str) -> list[_Answer]:
    answers: list[_Answer] = []
    waiting: list[Message] = []  # What others have said since the agent last spoke.
    speakers: set[str] = set()
    summoned = False  # This agent is called by name, so it would not answer a message that does not call it.
    for at, message in enumerate(messages):
        if not (message.from_bot and message.author == agent):
            if message.author not in (STAFF, agent):
                waiting.append(message)
                speakers.add(message.author)
            continue
        last = answers[-1] if answers else None
        current = last.customer if last else None
        busy = last is not None and (summoned or _is_holding(messages[last.positions[-1]].text))
        customer = _addressee(message.text)
        if customer not in speakers:
            customer = _likeliest_asker(waiting, agent, current, busy)
        asked = [said for said in waiting if said.author == customer]
        if last is None or customer != current or asked:
            answers.append(_Answer(customer))
            summoned = any(_summons(said.text, agent) for said in asked)
        answers[-1].positions.append(at)
        waiting = []
    return answers


def _likeliest_asker(waiting: list[Message], agent: str, current: str | None, busy: bool) -> str | None:
    """Whom a reply that names nobody answers. `busy` says that the agent was not free to turn to a newcomer."""
    calling = [message for message in waiting if _summons(message.text, agent)]
    pool = calling or waiting
    if any(message.author == current for message in pool):
        return current
    if current is not None and not calling:
        pool = [] if busy else [message for message in pool if not message.from_bot and not _addressee(message.text)]
    # A person comes before another bot, unless that bot is relaying a question; then, whoever spoke first.
    asker = min(pool, key=lambda message: message.from_bot and not _relays_question(message.text), default=None)
    return asker.author if asker else current


def _addressee(text: str) -> str | None:
    mention = _MENTION.search(text)
    return mention[1] if mention and mention.start() <= _GREETING_CHARS else None


def _summons(text: str, agent: str) -> bool:
    return _addressee(text) == agent or text.rstrip().endswith(f"@{agent}")


def _is_holding(text: str) -> bool:
    return len(text) <= _HOLDING_CHARS and bool(_HOLDING.search(text))


def _relays_question(text: str) -> bool:
    return asks(text) and not _OFFER.search(text)


def _without_summons(text: str, agent: str) -> str:
    mention = _LEADING_MENTION.match(text)
    # A bot that posts under its bot id (B…) is called by a user id (U…) that the thread does not tie to it.
    if mention and (mention[1] == agent or (agent.startswith("B") and mention[1].startswith(("U", "W")))):
        text = text[mention.end() :]
    return text.strip().removesuffix(f" @{agent}").rstrip()


def _merged(turns: Iterable[Turn]) -> list[Turn]:
    """One turn for each run of messages, since many agents insist that the roles alternate."""
    spoken = (turn for turn in turns if turn.content)
    return [
        Turn(role, "\n".join(turn.content for turn in run)) for role, run in groupby(spoken, lambda turn: turn.role)
    ]
