"""Parts of views that several features show alike."""

import json
from collections.abc import Sequence

from bot.domain.context import in_brief
from bot.domain.exact_checks import hidden_steps
from bot.domain.text import one_line
from bot.i18n import _, ngettext
from bot.reports.explanation import grade_name
from bot.slack.audience import Audience
from bot.slack.blocks import TEXT, Json, Mrkdwn, button, context, md, moment, person, quote
from storage.records.baselines import Acceptance
from storage.records.conversation import ToolStep, Turn
from storage.records.grades import Grade
from storage.records.suite import Case

TURNS_SHOWN = 6
ICONS = {Grade.FAIL: "❌", Grade.UNCHECKED: "🟡", Grade.PASS: "✅", None: "⚪"}


def case_title(case: Case, audience: Audience, limit: int = 120) -> Mrkdwn:
    if not audience.may_see(case):
        return md(_("*Case {id} (private)*"), id=case.id)
    return md(_("*Case {id}:* {input}"), id=case.id, input=in_brief(case.content, limit))


def earlier_turns(history: Sequence[Turn], limit: int = 600) -> list[Json]:
    blocks = [
        quote(_("Customer") if one.role == "user" else _("Agent"), one.content, limit) for one in history[-TURNS_SHOWN:]
    ]
    if (hidden := len(history) - TURNS_SHOWN) > 0:
        sentence = ngettext(
            "{count} earlier turn is kept but not shown.", "{count} earlier turns are kept but not shown.", hidden
        )
        blocks.insert(0, context(md(sentence, count=hidden)))
    return blocks


def tool_steps(steps: tuple[ToolStep, ...] | None, audience: Audience, limit: int = TEXT) -> Json:
    if not steps:
        return context(hidden_steps() if steps is None else _("The agent called no tool."))
    shown = audience.masked_steps(steps[:50])
    room = max(40, limit // len(shown) // 2 - 20)
    lines = [
        f"{number}. {step.name}({_brief(step.arguments, room)})\n   → "
        + (_brief(step.result, room) if step.answered else _("(no recorded or canned result)"))
        for number, step in enumerate(shown, 1)
    ]
    return quote(_("Tool Steps ({count})").format(count=len(steps)), "\n".join(lines), limit, code=True)


def page_buttons(action_id: str, page: int, last: int) -> list[Json | None]:
    return [
        button(_("Previous"), f"{action_id}#previous", page - 1) if page else None,
        button(_("Next"), f"{action_id}#next", page + 1) if page < last else None,
    ]


def _brief(value: object, limit: int) -> str:
    return one_line(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), limit)


def grade_badge(grade: Grade | None) -> str:
    name = grade_name(grade) if grade else _("Not run yet")
    return f"{ICONS[grade]} {name}"


def accepted_by(acceptance: Acceptance, limit: int = 600) -> Mrkdwn:
    sentence = (
        _("Accepted by {who}, until {day}: {reason}") if acceptance.until else _("Accepted by {who}, {day}: {reason}")
    )
    day = acceptance.until.isoformat() if acceptance.until else moment(acceptance.at)
    return md(sentence, who=person(acceptance.author), day=day, reason=one_line(acceptance.reason, limit))
