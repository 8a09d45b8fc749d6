"""How a feature declares what it answers. The registry lists the features."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.slack.hub import Hub
from bot.slack.interaction import Interaction
from storage.records.work import Notice

Handler = Callable[[Interaction], Awaitable[None]]
Deliverer = Callable[[Hub, Notice], Awaitable[None]]
Job = Callable[[Hub], Coroutine[Any, Any, None]]
Usage = Callable[[], dict[str, str]]  # Each way to type a command, and what it does.
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Route:
    handler: Handler
    anyone: bool  # Otherwise only operators, checked each time.
    before_ack: bool = False
    usage: Usage | None = None


@dataclass(kw_only=True)
class Routes:
    commands: dict[str, Route] = field(default_factory=dict)
    actions: dict[str, Route] = field(default_factory=dict)
    submissions: dict[str, Route] = field(default_factory=dict)
    closings: dict[str, Route] = field(default_factory=dict)
    shortcuts: dict[str, Route] = field(default_factory=dict)
    events: dict[str, Route] = field(default_factory=dict)
    notices: dict[str, Deliverer] = field(default_factory=dict)
    jobs: dict[Job, float] = field(default_factory=dict)

    def command(self, verb: str, usage: Usage, *, anyone: bool = False) -> Callable[[Handler], Handler]:
        return _filing(self.commands, verb, lambda handler: Route(handler=handler, anyone=anyone, usage=usage))

    def action(self, action_id: str, *, anyone: bool = False) -> Callable[[Handler], Handler]:
        return _filing(self.actions, action_id, lambda handler: Route(handler=handler, anyone=anyone))

    def submission(self, callback_id: str, *, anyone: bool = False) -> Callable[[Handler], Handler]:
        """The form closes when the handler returns, unless it showed another view or raised UserError."""
        return _filing(
            self.submissions, callback_id, lambda handler: Route(handler=handler, anyone=anyone, before_ack=True)
        )

    def closing(self, callback_id: str, *, anyone: bool = False) -> Callable[[Handler], Handler]:
        return _filing(self.closings, callback_id, lambda handler: Route(handler=handler, anyone=anyone))

    def shortcut(self, callback_id: str, *, anyone: bool = False) -> Callable[[Handler], Handler]:
        return _filing(self.shortcuts, callback_id, lambda handler: Route(handler=handler, anyone=anyone))

    def event(self, kind: str, *, before_ack: bool = False) -> Callable[[Handler], Handler]:
        """With `before_ack`, Slack sends the event again if the handler fails. Such a handler only stores."""
        return _filing(self.events, kind, lambda handler: Route(handler=handler, anyone=True, before_ack=before_ack))

    def notice(self, kind: str) -> Callable[[Deliverer], Deliverer]:
        """The deliverer runs in the channels' language, and again after any failure, so it must be repeatable."""
        return _filing(self.notices, kind, lambda deliverer: deliverer)

    def every(self, seconds: float) -> Callable[[Job], Job]:
        def file(job: Job) -> Job:
            self.jobs[job] = seconds
            return job

        return file


Function = TypeVar("Function")


def _filing(table: dict[str, T], key: str, entry: Callable[[Function], T]) -> Callable[[Function], Function]:
    def file(function: Function) -> Function:
        table[key] = entry(function)
        return function

    return file
