"""Asking the Copilot for an edit, and for rewordings to test it on. Neither call sees the other's answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from bot.copilot.prompts import DATA_ONLY, TEXT, Cause, ask, conversation_text
from bot.domain.fix_rule import REWORDINGS
from bot.domain.text import fold
from bot.grading.structured import StructuredModel, strict_object
from storage.records.drafts import Edit
from storage.records.suite import CaseContent
from storage.text import storable

_PROPOSE = f"""\
An AI agent fails the cases below, each of which has a Standard (a checklist). Propose the smallest edit to its \
instructions that makes it pass them, and changes nothing else that it does. {DATA_ONLY}
- State a general rule. Never quote a customer, and never name a person, an order or an address from a conversation.
- Take facts only from the instructions and the Standards. Never invent a policy, a price, a figure or a link.
- cause: "instructions" if an edit can mend it. Otherwise give no edits, and name "data" (a fact is missing), "tools" \
(a tool is missing or fails) or "standard" (the reply is fine, and the Standard asks too much).
- In each edit, "old" is copied exactly from one place in the instructions, and "new" replaces it. An empty "old" adds \
"new" at the end. Write in the language of the instructions.
- Earlier tries are not in the instructions. Learn from why they were refused, and repeat none.
Answer with one JSON object and nothing else: {{"reason": "<two sentences>", "cause": "...", \
"edits": [{{"old": "...", "new": "..."}}]}}\
"""
_REWORD = f"""\
Write the customer's last message in {REWORDINGS} other ways, as different customers would, in its language. Keep its \
meaning, and every name, number and fact in it. {DATA_ONLY}
Answer with one JSON object and nothing else: {{"paraphrases": ["..."]}}\
"""
_EDITS = {"type": "array", "items": strict_object({"old": TEXT, "new": TEXT})}
_PROPOSAL = strict_object({"reason": TEXT, "cause": TEXT | {"enum": list(Cause)}, "edits": _EDITS})
_REWORDINGS = strict_object({"paraphrases": {"type": "array", "items": TEXT}})


@dataclass(frozen=True, kw_only=True)
class Proposal:
    reason: str
    cause: Cause
    edits: tuple[Edit, ...]


class _Proposed(BaseModel):
    reason: str = ""
    cause: Cause = Cause.INSTRUCTIONS
    edits: list[Edit]


class _Reworded(BaseModel):
    paraphrases: list[str]


async def propose(model: StructuredModel, parts: Mapping[str, str], language: str) -> Proposal:
    """Raises CallFailed when there is no usable answer."""

    def use(said: _Proposed) -> Proposal:
        edits = (Edit(*(storable(text).replace("\r", "") for text in (one.old, one.new))) for one in said.edits)
        return Proposal(reason=storable(said.reason), cause=said.cause, edits=tuple(edits))

    system = f"{_PROPOSE}\nWrite the reason for the locale {language}."
    return await ask(model, system, dict(parts), _PROPOSAL, _Proposed, use)


async def reword(model: StructuredModel, case: CaseContent) -> tuple[str, ...]:
    """Raises CallFailed unless at least one really differs."""

    def use(said: _Reworded) -> tuple[str, ...] | None:
        asked = _letters(case.input)
        # One that holds the whole question would pass on an edit that only memorises it.
        others = {_letters(one): storable(one) for one in said.paraphrases if _letters(one)}
        found = [
            one for letters, one in others.items() if letters != asked and (len(asked) < 12 or asked not in letters)
        ]
        return tuple(found[:REWORDINGS]) or None

    parts = {"conversation": conversation_text(case.history, case.input)}
    return await ask(model, _REWORD, parts, _REWORDINGS, _Reworded, use)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
