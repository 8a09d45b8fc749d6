"""One pair's result in words, the same in Slack, the terminal and files."""

from bot.domain.standards import parse_standard
from bot.domain.verdict import is_break, is_open, stops
from bot.i18n import _, ngettext
from bot.reports.comparison import Comparison
from bot.reports.headline import day_of, days_between
from bot.reviews.review import Review
from storage.records.baselines import ProblemState
from storage.records.grades import Grade, LineVerdict
from storage.records.runs import Change, Result
from storage.records.work import Evidence, RunPair

MARKS = {True: "✓", False: "✗", None: "?"}


def grade_of(pair: Evidence | RunPair) -> Grade:
    return pair.result.grade if pair.result else Grade.UNCHECKED


def change_of(pair: Evidence | RunPair) -> Change:
    return pair.result.change if pair.result else Change.UNKNOWN


def grade_name(grade: Grade) -> str:
    return {Grade.PASS: _("Pass"), Grade.FAIL: _("Fail"), Grade.UNCHECKED: _("Not checked")}[grade]


def standing(pair: Evidence | RunPair) -> str:
    """Where a pair stands, in a word or two."""
    result, failed = pair.result, grade_of(pair) is Grade.FAIL
    if result is None or result.change is Change.UNKNOWN:
        return _("Fails, not confirmed") if failed else _("Not checked")
    if is_break(result):
        return _("Acceptance ended") if result.lapsed else _("Broke")
    if result.is_wrong and result.accepted:
        return _("Accepted")
    if result.is_wrong and result.is_news and result.change is Change.UNCHANGED and not result.contest:
        return _("Acceptance ended") if result.lapsed else _("New problem")
    match result.change:
        case Change.FIXED:
            return _("Fixed") if result.confirmed else _("Passes, not confirmed")
        case Change.NEW:
            return _("New, fails") if result.is_wrong else _("New, passes")
        case Change.UNSTABLE if result.is_wrong:
            return _("Unstable")
    return _("Still fails") if result.is_wrong else _("Passes")


def fails_since(seen: Review) -> str:
    """For a Grade from a run that is no longer the last word."""
    result = seen.evidence.result
    if not (seen.run.options.live and seen.problem and result and not result.is_wrong):
        return ""
    return _("That was in run {run}. The case has failed since, and is still a problem.").format(run=seen.run.id)


def state_name(state: ProblemState) -> str:
    return {ProblemState.BROKEN: _("Broken"), ProblemState.FAILING: _("Failing"), ProblemState.UNSTABLE: _("Unstable")}[
        state
    ]


def age(comparison: Comparison, result: Result) -> str:
    """Of its problem on the live agent. Empty for one that has just begun."""
    if (
        result.since is None
        or not result.is_wrong
        or (days := days_between(result.since, comparison.run.created_at)) < 1
    ):
        return ""
    sentence = ngettext("A problem for {days} day, since {day}.", "A problem for {days} days, since {day}.", days)
    return sentence.format(days=days, day=day_of(result.since, comparison.zone))


def urgency(pair: Evidence | RunPair) -> tuple[int, bool, float]:
    """A sort key that puts first what a reader must see first."""
    if (result := pair.result) is None:
        return 5, True, 0
    is_unknown, oldest = result.change is Change.UNKNOWN, result.since.timestamp() if result.since else 0
    ranks = (
        is_break(result),
        stops(result),
        is_open(result) and result.change is Change.NEW,
        is_open(result) and result.change is Change.UNSTABLE and result.is_news,
        result.change is Change.FIXED or result.ending is not None or result.flip is not None,
        is_unknown,
        is_open(result),
        result.is_wrong,
        result.change is Change.NEW,
        True,
    )
    return ranks.index(True), not result.critical, oldest


def counts(comparison: Comparison, result: Result) -> str:
    """Such as "v41 passed 5 of 5, v42 passed 0 of 5."."""
    now = result.tally
    values = {"version": comparison.version_name, "passed": now.passed, "total": now.total}
    if result.record is None:
        return _("{version} passed {passed} of {total}.").format(**values)
    then = result.record.samples
    sentence = _("The baseline passed {had_passed} of {had_total}, {version} passed {passed} of {total}.")
    said = sentence.format(had_passed=then.passed, had_total=then.total, **values)
    return said if result.confirmed else _("{counts} Unconfirmed: too few samples.").format(counts=said)


def telling_lines(evidence: Evidence) -> list[LineVerdict]:
    """The lines that decided the Grade: all of them for a pass."""
    lines = list(evidence.scorecard.lines) if evidence.scorecard else []
    return [line for line in lines if not line.met] or lines


def reason_of(line: LineVerdict) -> str:
    """For a reader who may see the case, as is `cause_of`."""
    return f"{line.reason}\n{line.detail}".strip()


def cause_of(result: Result) -> str:
    return f"{result.cause}\n{result.detail}".strip()


def no_step_seen() -> str:
    return _("This agent has not yet shown any tool call, so a ban on one may pass only because calls are not seen.")


def doubt_about_steps(comparison: Comparison, evidence: Evidence) -> str:
    if not (comparison.summary.circumstances.steps_in_doubt and evidence.reply and evidence.reply.steps == ()):
        return ""
    standards = (evidence.standard, comparison.testers[evidence.tester_id].content.standard)
    return no_step_seen() * any(line.about_tools for one in standards for line in parse_standard(one))


def line_text(line: LineVerdict) -> str:
    return f"{MARKS[line.met]} {line.line}: {reason_of(line)}"


def explanation(comparison: Comparison, evidence: Evidence) -> str:
    if evidence.result is None:
        return comparison.run.stopped or _("The run ended before this case.")
    said = [line_text(line) for line in telling_lines(evidence)]
    if evidence.corrected is not None:
        said.insert(
            0, _("A person graded this reply: {grade}.").format(grade=grade_name(Grade.of([evidence.corrected])))
        )
    if evidence.result.tally.failed and False not in evidence.result.samples:
        said.insert(0, _("It failed in an earlier run of this very version, and samples add up."))
    if doubt := doubt_about_steps(comparison, evidence):
        said.append(doubt)
    cause = cause_of(evidence.result)
    if cause and not any(cause in one for one in said):
        said.append(cause)
    return "\n".join(said)
