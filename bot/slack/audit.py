"""Who changed what, and when, in the reader's language."""

from collections.abc import Sequence

from bot.domain.text import one_line
from bot.i18n import _
from bot.slack.blocks import Json, context, joined, md, moment, person, section
from bot.suite.case_fields import FIELDS
from storage.records.suite import AuditEntry

LINES_PER_BLOCK = 5


def audit_blocks(entries: Sequence[AuditEntry]) -> list[Json]:
    lines = [joined([moment(entry.at), person(entry.actor), what_happened(entry)]) for entry in entries]
    groups = [lines[start : start + LINES_PER_BLOCK] for start in range(0, len(lines), LINES_PER_BLOCK)]
    return [section(md(_("*Changes*"))), *(context(joined(group, "\n")) for group in groups)] if groups else []


def what_happened(entry: AuditEntry) -> str:
    detail = field_names(entry.detail.split()) if entry.action == "edited" else one_line(entry.detail, 100)
    sentences = {
        "created": _("Created"),
        "edited": _("Edited: {detail}"),
        "deleted": _("Deleted"),
        "archived": _("Archived"),
        "restored": _("Restored"),
        "assigned": _("Assigned to {detail}"),
        "unassigned": _("Unassigned from {detail}"),
        "standard_edited": _("Edited the Standard for {detail}"),
        "labelled": _("Added the label {detail}"),
        "unlabelled": _("Removed the label {detail}"),
        "label_renamed": _("Renamed the label {detail}"),
        "shared": _("Allowed it to be shown in reports"),
        "corrected_pass": _("Graded a reply as a pass for {detail}"),
        "corrected_fail": _("Graded a reply as a failure for {detail}"),
        "accepted": _("Accepted its problem: {detail}"),
        "unshared": _("Stopped it being shown in reports"),
    }
    return sentences[entry.action].format(detail=detail) if entry.action in sentences else f"{entry.action} {detail}"


def field_names(names: Sequence[str]) -> str:
    known = {
        **{one.name: one.label() for one in FIELDS},
        "name": _("Name"),
        "description": _("When to assign it"),
        "instructions": _("Scoring instructions"),
        "standard": _("Standard for all its cases"),
        "all_cases": _("Applies to every case, now and later"),
        "model": _("Judge model"),
        "sees_steps": _("Show Tool Steps to its judge"),
    }
    return ", ".join(known.get(name, name) for name in names)
