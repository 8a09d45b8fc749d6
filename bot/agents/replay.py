"""Asking an agent that keeps the conversation itself: the customer's turns are sent again, one by one."""

import time
import uuid
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.agents.access import call_headers
from bot.agents.base import Question
from bot.calls.caller import Caller
from bot.calls.failures import CallFailed, Fault

T = TypeVar("T")
Say = Callable[[str, dict[str, str]], Awaitable[T]]  # One attempt at sending a message, with these headers.


def customer_turns(question: Question) -> list[str]:
    return [*(turn.content for turn in question.history if turn.role == "user"), question.input]


async def replay(caller: Caller, turns: list[str], key: str, begin: Callable[[str], Say[T]]) -> tuple[T, float]:
    """The answer to the last turn, and the seconds that it took. `begin` opens a conversation with a new id.

    A call that failed may have been stored all the same, and the agent must not hear a turn twice. So a retry
    begins a new conversation and catches up.
    """
    going: tuple[str, Say[T], int] | None = None  # A conversation in a known state, and how many turns it has had.

    async def reach(goal: int) -> tuple[T, float]:
        nonlocal going
        name, say, said = going or (name := str(uuid.uuid4()), begin(name), 0)
        going = None
        while True:
            # Earlier turns must really happen in a new conversation, so only the last keeps the sample's key.
            headers = call_headers(key) if said == len(turns) - 1 else call_headers(name, said + 1)
            started = time.monotonic()
            try:
                answer = await say(turns[said], headers)
            except CallFailed as failure:
                if failure.fault is Fault.THROTTLED:
                    going = name, say, said
                raise
            said += 1
            if said == goal:
                going = name, say, said
                return answer, time.monotonic() - started
            caller.meter.spend_call(caller.role)

    for goal in range(1, len(turns)):
        await caller.call(partial(reach, goal))
    return await caller.call(partial(reach, len(turns)))
