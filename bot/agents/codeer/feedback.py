"""Replies that customers or staff marked as bad in Codeer."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bot import limits
from bot.agents.codeer.api import EXTERNAL, Api, CodeerRecord, Identified, parse
from bot.agents.codeer.config import MARK, CodeerSettings
from bot.agents.codeer.parts import PROMPT, TEXT, Part, read_history, steps_of, turns_of
from bot.calls.endpoints import Endpoints
from bot.calls.failures import CallFailed, Fault
from bot.domain import keys
from bot.domain.text import digest
from storage.records.flags import AGENT, CUSTOMER, Gap, Message, Thread
from storage.text import storable

PAGE_SIZE = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class Feedback:
    key: str  # Names the reply, and is the same in every poll.
    link: str
    comment: str
    thread: Thread


class _History(Identified):
    name: str = ""
    external_user_id: str = ""
    updated_at: str = ""
    feedback_conversation_counts: Any = None


class _Profile(CodeerRecord):
    default_workspace_id: str


class _Me(CodeerRecord):
    profile: _Profile


async def negative_feedback(
    config: CodeerSettings, agent: str, folder: Path, endpoints: Endpoints, seen: dict[str, str]
) -> AsyncIterator[Feedback]:
    """Every reply with negative feedback, however old. Raises CallFailed, after yielding all that could be read.

    Pass the same `seen` to each poll, empty at first. It records the conversations whose feedback the caller has
    taken, and those are read again only when they change. So a key may come twice, but none is lost.
    """
    api = Api(config, agent, folder, endpoints)
    site, unreadable = "", None
    for history in await _histories(api, config.agent_id):
        user, counts = history.external_user_id, history.feedback_conversation_counts
        ours = history.name == MARK or user.startswith(MARK) or (user and user == config.external_user_id)
        state = digest(history.updated_at, counts)
        if ours or seen.get(history.id) == state or (isinstance(counts, dict) and not any(counts.values())):
            continue
        try:
            parts = await read_history(api, history.id)
        except CallFailed as failure:
            if failure.fault is not Fault.REJECTED:
                raise
            unreadable = failure
            continue
        messages = tuple(message for turn in turns_of(parts) for message in _messages(turn))
        for part in parts:
            comments = [given.content for given in part.feedbacks if given.type == "sys_improve"]
            if comments and part.part_kind == TEXT:
                site = site or await _workspace_address(api, config.base_url)
                yield Feedback(
                    key=keys.codeer_flag_key(config.agent_id, history.id, part.id),
                    link=f"{site}/histories/{history.id}",
                    comment=storable("\n".join(filter(None, comments))),
                    thread=_thread(messages, part.id),
                )
        if counts is not None:  # Without them, nothing in the list would show that feedback has arrived.
            seen[history.id] = state
    if unreadable:
        raise unreadable


async def _histories(api: Api, agent_id: str) -> list[_History]:
    path, query = f"{EXTERNAL}/histories", {"agent_id": agent_id, "order_by": "desc"}
    try:
        rows = await api.rows(path, PAGE_SIZE, **query, feedback_filter="improve_feedback")
    except CallFailed as failure:
        if failure.fault is not Fault.REJECTED:
            raise
        rows = await api.rows(path, PAGE_SIZE, **query)  # Codeer's own sources disagree on the filter's values.
    return parse(list[_History], rows)


async def _workspace_address(api: Api, base_url: str) -> str:
    me, base = parse(_Me, await api.call("GET", f"{EXTERNAL}/me")), urlsplit(base_url)
    host = base.netloc.rpartition("@")[2].removeprefix("api.")
    return f"{base.scheme}://{host}/workspaces/{me.profile.default_workspace_id}"


def _messages(turn: list[Part]) -> Iterator[Message]:
    yield from (
        Message(id=part.id, author=CUSTOMER, from_bot=False, text=part.text)
        for part in turn
        if part.part_kind == PROMPT
    )
    if answers := [
        Message(id=part.id, author=AGENT, from_bot=True, text=part.text) for part in turn if part.part_kind == TEXT
    ]:
        yield from answers[:-1]
        yield replace(answers[-1], steps=steps_of(turn))


def _thread(messages: tuple[Message, ...], flagged: str) -> Thread:
    if len(messages) <= limits.THREAD_MESSAGES:
        return Thread(messages=messages, flagged=flagged)
    end = 1 + [message.id for message in messages].index(flagged)
    return Thread(messages=messages[:end][-limits.THREAD_MESSAGES :], flagged=flagged, gap=Gap.TOO_LONG)
