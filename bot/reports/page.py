"""A run as one HTML file that needs nothing else. Written as it is read, a few pairs at a time."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

import jinja2

from bot.domain.exact_checks import hidden_steps
from bot.domain.text import harmless, one_line, shorten
from bot.domain.verdict import light
from bot.i18n import _, language, ngettext
from bot.reports import cost, differences, explanation, trend, version_changes
from bot.reports.comparison import Comparison
from bot.reports.findings import evidence_for
from bot.reports.headline import headline
from bot.suite.case_fields import optional_texts
from storage import bulk
from storage.database import Tx
from storage.queries import history, results
from storage.records.grades import Grade
from storage.records.runs import Change
from storage.records.work import Evidence, RunPair

TEMPLATES = Path(__file__).parent / "templates"
PAIRS_AT_ONCE = 200
RUNS_IN_HISTORY = 12


@dataclass(frozen=True)
class PageRow:
    evidence: Evidence
    history: dict[int, Grade]  # By run, oldest first.


def write_page(tx: Tx, comparison: Comparison, out: BinaryIO) -> None:
    run = comparison.run
    spending = cost.load_spending(tx, run)
    pairs = sorted(results.of_run(tx, run.id), key=explanation.urgency)
    versions = history.sharing_a_tester(tx, run, RUNS_IN_HISTORY)
    page = _template().stream(
        comparison=comparison,
        run=run,
        headline=headline(comparison),
        notes=[*run.notes, *trend.cautions(comparison)],
        light=light(comparison.summary),
        counts=trend.counts_of(run.id, run.version.name, comparison.summary),
        trend=trend.load_trend(tx, run),
        interval=trend.interval(comparison),
        changes=version_changes.version_changes(comparison),
        spending=spending,
        standings=Counter((explanation.standing(pair), _tone(pair)) for pair in pairs),
        versions=versions,
        rows=_rows(tx, run.id, pairs, list(versions)),
    )
    page.enable_buffering(100)
    page.dump(out, "utf-8")


def _rows(tx: Tx, run_id: int, pairs: Sequence[RunPair], past_run_ids: Sequence[int]) -> Iterator[PageRow]:
    for some in bulk.chunks(pairs, PAIRS_AT_ONCE):
        grades = history.grades(tx, past_run_ids, [pair.case_id for pair in some])
        for one in evidence_for(tx, run_id, some):
            yield PageRow(one, grades.get((one.case.id, one.tester_id), {}))


def _tone(pair: Evidence | RunPair) -> str:
    """The class that colours a pair."""
    tones = {Change.REGRESSED: "broke", Change.FIXED: "fixed", Change.UNSTABLE: "unstable", Change.UNKNOWN: "unchecked"}
    return tones.get(explanation.change_of(pair)) or explanation.grade_of(pair)


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    environment.filters |= {"one_line": one_line, "shorten": shorten, "as_text": version_changes.as_text, "tone": _tone}
    environment.globals |= {"_": _, "ngettext": ngettext, "language": language, "hidden_steps": hidden_steps}
    environment.globals |= {"explanation": explanation, "differences": differences, "cost": cost, "Grade": Grade}
    environment.globals |= {"changes_in_words": version_changes.changes_in_words, "optional_texts": optional_texts}
    # The page's policy lets these two run, and nothing else run or load.
    for name, file in (("style", "report.css"), ("script", "report.js")):
        text = (TEMPLATES / file).read_text(encoding="utf-8")
        digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
        environment.globals[name] = {"text": text, "hash": f"sha256-{digest}"}
    return environment.get_template("report.html")
