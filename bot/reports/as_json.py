"""A run as JSON, for scripts. Written as it is read, so that a large run takes no more memory than a small one."""

from dataclasses import asdict
from typing import Any, TextIO

from bot.domain.text import harmless_json
from bot.reports.comparison import Comparison
from bot.reports.explanation import change_of, explanation, grade_of
from bot.reports.headline import headline
from bot.reports.trend import cautions
from bot.runs.evidence import evidence_of
from bot.secrets import masked
from storage.database import Tx
from storage.records.grades import Tally
from storage.records.work import Evidence


def write_json(tx: Tx, comparison: Comparison, out: TextIO) -> None:
    run = comparison.run
    head = {
        "run": run.id,
        "verdict": comparison.summary.verdict,
        "headline": headline(comparison),
        "agent": run.version.agent,
        "version": run.version.name,
        "version_hash": run.version.hash,
        "partial": run.options.partial,
        "skipped": run.skipped,
        "notes": [*run.notes, *cautions(comparison)],
        "usage": asdict(run.usage),
    }
    out.write(harmless_json(head).removesuffix("}") + ', "cases": [')
    for position, evidence in enumerate(evidence_of(tx, run.id)):
        out.write((",\n" if position else "\n") + harmless_json(_case(comparison, evidence)))
    out.write("\n]}\n")


def _case(comparison: Comparison, evidence: Evidence) -> dict[str, Any]:
    result, reply = evidence.result, evidence.reply
    return {
        "id": evidence.case.id,
        "tester": comparison.testers[evidence.tester_id].name,
        "input": masked(evidence.case.content.input),
        "context": {name: masked(value) for name, value in evidence.case.content.context.items()},
        "critical": evidence.case.content.critical,
        "grade": grade_of(evidence),
        "change": change_of(evidence),
        "confirmed": bool(result and result.confirmed),
        "problem": result and result.problem,
        "accepted": bool(result and result.accepted and result.is_wrong),
        "explanation": explanation(comparison, evidence),
        "samples": _tally(result.tally if result else Tally()),
        "baseline": _tally(result.record.samples) if result and result.record else None,
        "judge_model": (evidence.scorecard and evidence.scorecard.model) or None,
        "reply": reply and reply.text,
        "tool_steps": None if reply is None or reply.steps is None else [asdict(step) for step in reply.steps],
    }


def _tally(tally: Tally) -> dict[str, int]:
    return {"passed": tally.passed, "failed": tally.failed}
