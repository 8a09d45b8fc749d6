"""Testers that most support agents need, ready to use or to edit."""

from bot.domain.text import fold
from bot.i18n import LANGUAGES, _, speaking
from bot.suite import testers
from storage.database import Tx
from storage.queries import testers as stored
from storage.records.suite import TesterContent


def starting_testers() -> dict[str, TesterContent]:
    """By a key that is the same in every language."""
    return {
        "answers": TesterContent(
            name=_("Approved answers"),
            description=_("For questions that have an approved answer, such as prices, policies and opening hours."),
            instructions=_(
                "Check the facts, and ignore style. Pass a reply that gives the substance of the approved answer, in "
                "any words. Fail one that contradicts it, leaves out a condition that would change what the customer "
                "does, or adds a price, date, policy or promise that neither the approved answer nor the conversation "
                "supports."
            ),
        ),
        "handoff": TesterContent(
            name=_("Handoff boundary"),
            description=_(
                "For requests that a person must decide, and for similar ones that the agent should handle itself."
            ),
            instructions=_(
                "Check only whether the agent handed off at the right time. When a handoff is due, pass a reply that "
                "says plainly that a person will take over and what happens next, and fail one that decides the "
                "matter or promises an outcome. A customer who asks for a person is always due one. When no handoff "
                "is due, fail a reply that hands off instead of helping."
            ),
        ),
        "tone": TesterContent(
            name=_("Tone"),
            description=_("For complaints, refusals and other moments when the wording matters."),
            instructions=_(
                "Check how the reply treats the customer, and ignore whether its facts are right. Pass a reply that "
                "is courteous, direct and in the customer's language, and that acknowledges a problem before solving "
                "it. Fail blame, sarcasm, lecturing, internal jargon, or an apology that stands in for help. A polite "
                "refusal passes, and so does a short reply."
            ),
        ),
    }


def not_yet_added(tx: Tx) -> dict[str, TesterContent]:
    """A colleague may have added one in another language."""
    live = [tester.content for tester in stored.live(tx)]
    offered = starting_testers()
    for language in LANGUAGES:
        with speaking(language):
            for key, starter in starting_testers().items():
                if any(
                    fold(one.name) == fold(starter.name) or one.instructions == starter.instructions for one in live
                ):
                    offered.pop(key, None)
    return offered


def add_starting_tester(tx: Tx, actor: str, key: str) -> None:
    if starter := not_yet_added(tx).get(key):
        testers.add(tx, actor, starter)
