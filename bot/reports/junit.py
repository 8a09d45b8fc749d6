"""A run as JUnit XML, which agrees with the exit code.

What makes a run exit 1 is a failure, and what makes it exit 3 is an error. A pair that fails without stopping the
run (a known or accepted failure, an unstable or a new one) is skipped, with its reason: neither red nor green.
"""

from typing import BinaryIO

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from bot.domain.context import in_brief
from bot.domain.text import harmless, one_line, shorten
from bot.domain.verdict import is_uncompared, stops
from bot.reports import explanation
from bot.reports.comparison import Comparison
from bot.reports.headline import headline
from bot.reports.trend import interval
from bot.runs.evidence import evidence_of
from storage.database import Tx
from storage.records.runs import Change, Summary
from storage.records.work import Evidence

NAME_CHARS = 80
DETAIL_CHARS = 2000


def write_junit(tx: Tx, comparison: Comparison, out: BinaryIO) -> None:
    run = comparison.run
    suite = TestSuite(harmless(f"{run.version.agent} {run.version.name}"))
    suite.timestamp = f"{run.created_at:%Y-%m-%dT%H:%M:%S}"
    facts = {"run": run.id, "verdict": comparison.summary.verdict, "headline": headline(comparison)}
    for name, value in (facts | {"partial": str(run.options.partial).lower()}).items():
        suite.add_property(name, harmless(str(value)))
    pairs = [_pair(comparison, one) for one in evidence_of(tx, run.id)]
    suite.add_testcases(_whole_suite(comparison) + pairs)
    document = JUnitXml("codeer-bot")
    document.add_testsuite(suite)
    document.update_statistics()  # type: ignore[no-untyped-call]
    document.write(out)


def _whole_suite(comparison: Comparison) -> list[TestCase]:
    """What no single pair shows: that there are no cases, that they slid together, or that the run is not whole."""
    summary = comparison.summary
    unfinished = comparison.run.summary is None or summary.circumstances.cut_short or summary.circumstances.same_reply
    if summary.total and not summary.slid and not unfinished:
        return []
    case = TestCase("The suite as a whole", harmless(comparison.run.version.agent))
    case.result = [
        (Failure if summary.slid else Error)(harmless(f"{headline(comparison)} {interval(comparison)}".strip()))
    ]
    return [case]


def _pair(comparison: Comparison, one: Evidence) -> TestCase:
    case = TestCase(
        harmless(f"Case {one.case.id}: {in_brief(one.case.content, NAME_CHARS)}"),
        harmless(f"{one.case.agent}.{comparison.testers[one.tester_id].name}"),
        round(one.reply.seconds, 3) if one.reply else 0,
    )
    if kind := _outcome(comparison.summary, one):
        why = shorten(explanation.explanation(comparison, one), DETAIL_CHARS)
        outcome = kind(harmless(f"{explanation.standing(one)}: {one_line(why, 200)}"))
        counts = [explanation.counts(comparison, one.result)] if one.result and one.result.samples else []
        reply = [f"Reply: {shorten(one.reply.text, DETAIL_CHARS)}"] if one.reply else []
        outcome.text = harmless("\n".join([why, *counts, *reply]))
        case.result = [outcome]
    return case


def _outcome(summary: Summary, one: Evidence) -> type[Failure | Error | Skipped] | None:
    result = one.result
    if result and stops(result, summary.verdict):
        return Failure
    if result is None or result.change is Change.UNKNOWN or (summary.uncompared and is_uncompared(result)):
        return Error
    return Skipped if result.is_wrong else None
