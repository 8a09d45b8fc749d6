"""A Tester's standing in words, the same in Slack and the terminal."""

from bot.i18n import _, ngettext
from bot.reviews.calibration import Agreement, Calibration
from bot.runs.tester_use import Use


def agreement_text(agreement: Agreement) -> str:
    if not agreement.total:
        return _("Nobody has checked its Grades yet.")
    said = [_("Agreed on {agreed} of {total}.").format(agreed=agreement.agreed, total=agreement.total)]
    if count := agreement.false_passes:
        said.append(_("Passed {count} that you failed.").format(count=count))
    if count := agreement.false_fails:
        said.append(_("Failed {count} that you passed.").format(count=count))
    return " ".join(said)


def preview_lines(found: Calibration) -> list[str]:
    lines = []
    if found.agreement.total:
        sentence = _("With this change, on the replies that you graded: {agreement}")
        lines.append(sentence.format(agreement=agreement_text(found.agreement)))
    for example in found.disagreements:
        if example.passed:
            lines.append(_("Case {id}: it would fail a reply that you passed.").format(id=example.number))
        else:
            lines.append(_("Case {id}: it would pass a reply that you failed.").format(id=example.number))
    for cause, count in found.not_checked.most_common(3):
        sentence = ngettext(
            "{count} reply was not checked. {cause}", "{count} replies were not checked. {cause}", count
        )
        lines.append(sentence.format(count=count, cause=cause))
    return lines


def deletion_effects(use: Use) -> str:
    sentence = ngettext(
        "Deleting it ends its grading of {count} case. Cases and past runs are kept.",
        "Deleting it ends its grading of {count} cases. Cases and past runs are kept.",
        use.cases,
    )
    said = [sentence.format(count=use.cases)]
    if use.schedules:
        paused = ngettext("It also pauses schedule {ids}.", "It also pauses schedules {ids}.", len(use.schedules))
        said.append(paused.format(ids=", ".join(map(str, use.schedules))))
    return " ".join(said)
