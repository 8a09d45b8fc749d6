"""A pair's latest Grade, the same in the list and in a case's detail."""

from bot.i18n import _
from bot.reports.explanation import grade_name
from storage.records.runs import Grade

ICONS = {Grade.FAIL: "❌", Grade.UNCHECKED: "🟡", Grade.PASS: "✅", None: "⚪"}


def grade_badge(grade: Grade | None) -> str:
    name = grade_name(grade) if grade else _("Not run yet")
    return f"{ICONS[grade]} {name}"
