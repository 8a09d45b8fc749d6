"""One pair's result in words, the same in Slack, the terminal and files."""

from bot.i18n import _
from bot.reports.comparison import Comparison
from storage.records.grades import Grade, LineVerdict, Tally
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
    failed = grade_of(pair) is Grade.FAIL
    match change_of(pair):
        case Change.REGRESSED:
            return _("Broke")
        case Change.FIXED:
            return _("Fixed")
        case Change.UNSTABLE:
            return _("Unstable")
        case Change.NEW:
            return _("New, fails") if failed else _("New, passes")
        case Change.UNCHANGED:
            return _("Known failure") if failed else _("Passes")
    return _("Fails, not confirmed") if failed else _("Not checked")


def urgency(pair: Evidence | RunPair) -> tuple[int, bool]:
    """A sort key that puts first what a reader must see first."""
    critical, failed = bool(pair.result and pair.result.critical), grade_of(pair) is Grade.FAIL
    change = change_of(pair)
    if change is Change.REGRESSED:
        return 0, not critical
    if critical and failed:
        return 1, False
    order = {Change.NEW: 2 if failed else 7, Change.UNSTABLE: 3, Change.FIXED: 4, Change.UNKNOWN: 5}
    return order.get(change, 6 if failed else 8), not critical


def counts(comparison: Comparison, result: Result) -> str:
    """Such as "v41 passed 5 of 5, v42 passed 0 of 5."."""
    now = Tally.of(result.samples)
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
    cause = cause_of(evidence.result)
    if cause and not any(cause in one for one in said):
        said.append(cause)
    return "\n".join(said)
