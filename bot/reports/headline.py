"""The first line of a report: the decision, short enough for a phone's notification."""

from collections.abc import Callable, Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.domain.text import one_line
from bot.domain.verdict import CASES_NAMED
from bot.i18n import _, language, ngettext
from bot.reports.comparison import Comparison
from bot.secrets import masked
from storage.records.baselines import Ending
from storage.records.runs import Cases, Regrading, Summary, Verdict
from storage.records.suite import Case

QUESTION_CHARS = 80


def is_public(case: Case) -> bool:
    return case.shareable or not case.source.private


def headline(comparison: Comparison, may_quote: Callable[[Case], bool] = is_public) -> str:
    summary, lead = comparison.summary, comparison.lead
    named = ""
    if lead:
        question = one_line(masked(lead.content.input[: QUESTION_CHARS * 4]), QUESTION_CHARS)
        named = _('"{question}"').format(question=question) if may_quote(lead) else _("Case {id}.").format(id=lead.id)
    if summary.verdict is Verdict.UNKNOWN:
        live = summary.circumstances.live
        fixed = _fixed(summary) if live and not summary.circumstances.same_reply else ""
        said = [*_cannot_tell(comparison), fixed, *_news(summary), _still_wrong(comparison) * live]
    elif summary.verdict is Verdict.FIRST:
        said = [_("First measurement: {passed} of {total} pass.").format(**_counts(summary)), *_news(summary)]
    else:
        said = list(_live(comparison, named) if summary.circumstances.live else _candidate(comparison))
    return " ".join(filter(None, [*said, *_cautions(summary)]))


def day_of(time: datetime, zone: str) -> str:
    local = time.astimezone(ZoneInfo(zone))
    return f"{local.month}月{local.day}日" if language() == "ja" else f"{local.day} {local:%b}"


def days_between(earlier: datetime, later: datetime) -> int:
    return round((later - earlier).total_seconds() / 86400)


def _live(comparison: Comparison, named: str) -> Iterator[str]:
    summary = comparison.summary
    news = list(_news(summary))
    if summary.verdict is Verdict.WORSE:
        yield _what_is_broken(comparison)
        yield named * bool(summary.broken)
        yield from (_fixed(summary), *news, *_gaps(summary))
        return
    news.insert(0, _fixed(summary))
    if new := summary.new_problems:
        sentence = ngettext(
            "New problem: case {ids} does not pass.", "New problems: cases {ids} do not pass.", new.count
        )
        news += [sentence.format(ids=_listed(new)), named]
    yield from news
    if summary.passed == summary.total:
        yield ngettext("The {total} case passes.", "All {total} cases pass.", summary.total).format(total=summary.total)
        return
    sentence = _("{passed} of {total} pass.") if any(news) else _("Nothing new: {passed} of {total} pass.")
    yield sentence.format(**_counts(summary))
    yield _still_wrong(comparison) * (summary.wrong.count > summary.new_problems.count)
    if count := summary.accepted:
        yield ngettext("{count} is accepted.", "{count} are accepted.", count).format(count=count)


def _what_is_broken(comparison: Comparison) -> str:
    summary = comparison.summary
    if not (count := summary.broken.count):
        return _("Broken: the suite as a whole passes less often than it did.")
    what = _broken_cases(summary)
    if summary.passed_until is None:
        return ngettext(
            "Broken: {cases} that used to pass now fails.", "Broken: {cases} that used to pass now fail.", count
        ).format(cases=what)
    sentence = ngettext(
        "Broken: {cases} that passed until {day} now fails.", "Broken: {cases} that passed until {day} now fail.", count
    )
    return sentence.format(cases=what, day=day_of(summary.passed_until, comparison.zone))


def _candidate(comparison: Comparison) -> Iterator[str]:
    summary = comparison.summary
    values = {
        "version": comparison.version_name,
        "other": comparison.baseline_name,
        "fixed": summary.fixed.count,
        **_counts(summary),
    }
    if summary.verdict is Verdict.WORSE:
        if summary.broken:
            yield _("Do not release {version}: {cases} broke.").format(cases=_broken_cases(summary), **values)
        elif summary.slid:
            yield _("Do not release {version}: the suite as a whole passes less often than on {other}.").format(
                **values
            )
        else:
            count = len(summary.failing_critical)
            sentence = ngettext(
                "Do not release {version}: {count} critical case fails.",
                "Do not release {version}: {count} critical cases fail.",
                count,
            )
            yield sentence.format(count=count, **values)
        yield _("{fixed} fixed.").format(**values) * bool(summary.fixed)
        yield from _gaps(summary)
    elif summary.verdict is Verdict.SAFER:
        yield _("{version} is safer than {other}: {fixed} fixed, none broke. {passed} of {total} pass.").format(
            **values
        )
    else:
        sentence = ngettext(
            "{version} is as good as {other} on this {total} case.",
            "{version} is as good as {other} on these {total} cases.",
            summary.total,
        )
        yield sentence.format(**values)
        yield _("{passed} of {total} pass.").format(**values) * (summary.passed < summary.total)
    if new := summary.new_problems:
        sentence = ngettext(
            "It misses more of case {ids} than was accepted.",
            "It misses more of cases {ids} than was accepted.",
            new.count,
        )
        yield sentence.format(ids=_listed(new))
    yield from _news(summary)


def _cannot_tell(comparison: Comparison) -> Iterator[str]:
    summary, run = comparison.summary, comparison.run
    if run.summary is None:
        sentence = _(
            "Can't tell: the latest run, {id}, is unfinished, with {done} of {pairs} done. Wait for it, or resume it."
        )
        yield sentence.format(id=run.id, done=run.done, pairs=run.pairs)
    elif not summary.total:
        sentence = _("Can't tell: no case was chosen that is assigned to {testers}. Add or import cases first.")
        yield sentence.format(testers=comparison.tester_names)
    elif count := summary.circumstances.same_reply:
        sentence = _(
            "Can't tell: the agent gave the same reply to {count} of {total} cases, so it may have stopped answering."
        )
        yield sentence.format(count=count, total=summary.total)
        return
    elif summary.agent_down and not summary.checked:
        time = f"{run.created_at.astimezone(ZoneInfo(comparison.zone)):%H:%M}" + " UTC" * (
            run.origin.schedule_id is None
        )
        yield _("Can't tell: the agent was down at {time}, so nothing was tested.").format(time=time)
    elif summary.incomplete:
        sentence = _("Can't tell: only {checked} of {total} checked.")
        yield sentence.format(checked=summary.total - summary.incomplete, total=summary.total)
    elif count := summary.uncompared:
        sentence = ngettext(
            "Can't tell: {version} fails {count} case that has not been run on {other}. Run it there first.",
            "Can't tell: {version} fails {count} cases that have not been run on {other}. Run them there first.",
            count,
        )
        yield sentence.format(version=comparison.version_name, count=count, other=comparison.baseline_name)
    else:
        yield _("Can't tell: the run ended before it had enough samples.")
    yield summary.cause


def _gaps(summary: Summary) -> Iterator[str]:
    """What a `worse` verdict could not see."""
    if count := summary.circumstances.same_reply:
        sentence = _("The agent gave the same reply to {count} of {total} cases, so it may have stopped answering.")
        yield sentence.format(count=count, total=summary.total)
    elif summary.incomplete:
        yield _("{checked} of {total} checked.").format(checked=summary.checked, total=summary.total)
        yield summary.cause


def _fixed(summary: Summary) -> str:
    recovered = summary.circumstances.slide_ending is Ending.MENDED
    sentence = ngettext("Fixed: case {ids} passes again.", "Fixed: cases {ids} pass again.", summary.fixed.count)
    if recovered:
        sentence = ngettext("Case {ids} passes again.", "Cases {ids} pass again.", summary.fixed.count)
    said = [_("Fixed: the suite as a whole passes as often as before.")] * recovered
    said += [sentence.format(ids=_listed(summary.fixed))] * bool(summary.fixed)
    if partly := summary.partly_fixed:
        sentence = ngettext(
            "Another Tester still fails case {ids}.", "Another Tester still fails cases {ids}.", partly.count
        )
        said.append(sentence.format(ids=_listed(partly)))
    return " ".join(said)


def _news(summary: Summary) -> Iterator[str]:
    """What has changed, though the agent has not."""
    if count := summary.flips.total:
        causes = {
            Regrading.JUDGE: _("a new judge"),
            Regrading.JUDGE_PROMPT: _("an upgrade of the bot"),
            Regrading.INSTRUCTIONS: _("new scoring instructions"),
            Regrading.STANDARD: _("an edited Standard"),
            Regrading.EXPECTED_OUTPUT: _("an edited expected output"),
        }
        sentence = ngettext(
            "{count} Grade changed because of {causes}, not the agent: {failed} to fail, {passed} to pass.",
            "{count} Grades changed because of {causes}, not the agent: {failed} to fail, {passed} to pass.",
            count,
        )
        why = ", ".join(causes[one] for one in summary.regradings)
        yield sentence.format(count=count, causes=why, failed=summary.flips.failed, passed=summary.flips.passed)
    for ending, cases in summary.endings.items():
        sentences = {
            Ending.REGRADED: ngettext(
                "Case {ids} passes only because it is graded differently.",
                "Cases {ids} pass only because they are graded differently.",
                cases.count,
            ),
            Ending.EDITED: ngettext(
                "Case {ids} passes since its input was edited.",
                "Cases {ids} pass since their inputs were edited.",
                cases.count,
            ),
            Ending.SHAKY: ngettext(
                "More samples show that case {ids} is unstable, not broken.",
                "More samples show that cases {ids} are unstable, not broken.",
                cases.count,
            ),
            Ending.NOISE: ngettext(
                "More samples show that the alarm for case {ids} was noise.",
                "More samples show that the alarms for cases {ids} were noise.",
                cases.count,
            ),
        }
        yield sentences[ending].format(ids=_listed(cases))
    if summary.circumstances.slide_ending is Ending.NOISE:
        yield _("More samples show that the fall across the suite was noise.")
    if gone := summary.circumstances.taken_out:
        sentence = ngettext(
            "Case {ids} was taken out of the suite while it was a problem.",
            "Cases {ids} were taken out of the suite while they were problems.",
            gone.count,
        )
        yield sentence.format(ids=_listed(gone))


def _still_wrong(comparison: Comparison) -> str:
    summary = comparison.summary
    count, days = summary.wrong.count, days_between(summary.oldest, comparison.run.created_at) if summary.oldest else 0
    if days < 1:
        return ngettext("{count} is still wrong.", "{count} are still wrong.", count).format(count=count) * bool(count)
    sentence = ngettext("{count} is still wrong, for {age}.", "{count} are still wrong, the oldest for {age}.", count)
    return sentence.format(count=count, age=ngettext("{days} day", "{days} days", days).format(days=days))


def _cautions(summary: Summary) -> Iterator[str]:
    around, critical = summary.circumstances, summary.failing_critical
    if count := summary.unconfirmed:
        yield ngettext("{count} change is unconfirmed.", "{count} changes are unconfirmed.", count).format(count=count)
    if critical and not len(critical) == summary.critical_broken == summary.broken.count:
        sentence = ngettext("Critical case {ids} fails.", "Critical cases {ids} fail.", len(critical))
        yield sentence.format(ids=_listed(Cases(len(critical), critical[:CASES_NAMED])))
    if lax := around.judge_passes_bad:
        sentence = ngettext(
            "The judge has begun to pass a reply that people called bad, in case {ids}.",
            "The judge has begun to pass replies that people called bad, in cases {ids}.",
            lax.count,
        )
        yield sentence.format(ids=_listed(lax))
    if harsh := around.judge_fails_good:
        sentence = ngettext(
            "The judge has begun to fail a reply that people called good, in case {ids}.",
            "The judge has begun to fail replies that people called good, in cases {ids}.",
            harsh.count,
        )
        yield sentence.format(ids=_listed(harsh))
    if outside := around.elsewhere:
        sentence = ngettext(
            "Outside this run, case {ids} still stops a release.",
            "Outside this run, cases {ids} still stop a release.",
            outside.count,
        )
        yield sentence.format(ids=_listed(outside))
    if around.approved_not_live:
        yield _("{version} is approved, not live yet.").format(version=around.approved_not_live)


def _broken_cases(summary: Summary) -> str:
    if summary.critical_broken == (count := summary.broken.count):
        return ngettext("{count} critical case", "{count} critical cases", count).format(count=count)
    return ngettext("{count} case", "{count} cases", count).format(count=count)


def _counts(summary: Summary) -> dict[str, int]:
    return {"passed": summary.passed, "total": summary.total}


def _listed(cases: Cases) -> str:
    return ", ".join(map(str, cases.first)) + "…" * (cases.count > len(cases.first))
