"""The first line of a report: the decision, short enough for a phone's notification. It quotes no case."""

from collections.abc import Iterator, Sequence

from bot.i18n import _, ngettext
from bot.reports.comparison import Comparison
from storage.records.runs import Summary, Verdict

CASES_NAMED = 5


def headline(comparison: Comparison) -> str:
    summary = comparison.summary
    values = {
        "version": comparison.version_name,
        "baseline": comparison.baseline_name,
        "testers": comparison.tester_names,
        "total": summary.total,
        "checked": summary.checked,
        "passed": summary.passed,
        "broke": summary.regressed,
        "critical": summary.critical_regressed,
        "fixed": summary.fixed,
        "known": summary.known_failures,
    }
    decision = " ".join(_decision(summary)).format(**values)
    return " ".join(filter(None, (decision, summary.cause, *_cautions(summary))))


def _decision(summary: Summary) -> Iterator[str]:
    known = summary.known_failures
    match summary.verdict:
        case Verdict.WORSE:
            yield _what_broke(summary)
            yield _("{fixed} fixed, {checked} of {total} checked.")
        case Verdict.SAFER:
            yield ngettext(
                "{version} is safer than {baseline} on this {total} case: {fixed} fixed, none broke.",
                "{version} is safer than {baseline} on these {total} cases: {fixed} fixed, none broke.",
                summary.total,
            )
            if known:
                yield ngettext("{known} known failure remains.", "{known} known failures remain.", known)
        case Verdict.SAME if known:
            yield ngettext(
                "No change from {baseline}: {checked} of {total} checked, {known} known failure.",
                "No change from {baseline}: {checked} of {total} checked, {known} known failures.",
                known,
            )
        case Verdict.SAME:
            yield _("No change from {baseline}: {checked} of {total} checked.")
        case Verdict.FIRST:
            yield _("First measurement: {passed} of {total} pass on {version}.")
        case _ if not summary.total:
            yield _("Can't tell: no case was chosen that is assigned to {testers}. Add or import cases first.")
        case _ if summary.checked < summary.total:
            yield _("Can't tell: only {checked} of {total} checked.")
        case _:
            yield _("Can't tell: a critical case has become unstable since {baseline}. {checked} of {total} checked.")


def _what_broke(summary: Summary) -> str:
    broke = summary.regressed
    if not broke:
        return _("Do not release {version}: the suite as a whole passes less often than on {baseline}.")
    if summary.critical_regressed == broke:
        return ngettext(
            "Do not release {version}: {broke} critical case broke since {baseline}.",
            "Do not release {version}: {broke} critical cases broke since {baseline}.",
            broke,
        )
    if summary.critical_regressed:
        return _("Do not release {version}: {broke} cases broke since {baseline}, {critical} of them critical.")
    return ngettext(
        "Do not release {version}: {broke} case broke since {baseline}.",
        "Do not release {version}: {broke} cases broke since {baseline}.",
        broke,
    )


def _cautions(summary: Summary) -> Iterator[str]:
    if count := summary.unconfirmed:
        yield ngettext("{count} change is unconfirmed.", "{count} changes are unconfirmed.", count).format(count=count)
    if count := summary.unstable:
        yield ngettext("{count} case is unstable.", "{count} cases are unstable.", count).format(count=count)
    if (count := summary.new_failures) and summary.verdict is not Verdict.FIRST:
        yield ngettext("{count} new case fails.", "{count} new cases fail.", count).format(count=count)
    if critical := summary.failing_critical:
        yield ngettext("Critical case {ids} fails.", "Critical cases {ids} fail.", len(critical)).format(
            ids=_listed(critical)
        )


def _listed(case_ids: Sequence[int]) -> str:
    return ", ".join(map(str, case_ids[:CASES_NAMED])) + ("…" if len(case_ids) > CASES_NAMED else "")
